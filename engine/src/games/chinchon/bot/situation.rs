//! Encodes a round as the network's inputs: the table, and how the seat would stand after its move.

use super::board::{Board, WILD, beside, same_rank, spot};
use super::memory::{Memory, Trail};
use super::prospects::{LongRun, Prospects};
use super::stakes::Stakes;
use crate::bots::Sight;
use crate::bots::network::{Inputs, Shape};
use crate::cards::latin::Card;
use crate::games::chinchon::{Chinchon, ChinchonReward, Ending, Group};
use crate::rules::Seat;

pub const SHAPE: Shape = Shape { inputs: 322, outputs: 3 };

/// What a seat with seven cards is doing: drawing from the stock, having discarded, or having ended the round. Each has
/// its own network output.
#[derive(Clone, Copy)]
pub enum Stance {
    Drawing,
    Thrown(Card),
    Ended(Ending),
}

/// What the network is asked about one stance.
pub struct Guess {
    pub inputs: Inputs,
    pub output: usize,
    /// A heuristic worth, to which the network's output is added. With it, even an untrained network finishes its
    /// rounds.
    pub prior: f32,
    pub wins_match: bool,
}

pub struct Situation<'a> {
    sight: &'a Sight<Chinchon>,
    pub memory: Memory,
    pub stakes: Stakes<'a>,
    next: Seat,
    /// The rough worths of an ordinary close and of a Chinchón.
    close_worth: f32,
    chinchon_worth: f32,
    /// The inputs that do not depend on the move. Every guess starts with them.
    pub table: Inputs,
}

impl<'a> Situation<'a> {
    pub fn of(sight: &'a Sight<Chinchon>) -> Self {
        let in_play = &sight.view.in_play;
        let next = (1..in_play.len()).map(|step| (sight.seat + step) % in_play.len()).find(|seat| in_play[*seat]);
        let memory = Memory::of(sight);
        let stakes = Stakes::of(sight);
        let next = next.unwrap_or(sight.seat);
        let close_worth = stakes.worth(2, 12);
        let chinchon_worth = stakes.worth_of_chinchon();
        let mut this = Situation { sight, memory, stakes, next, close_worth, chinchon_worth, table: Inputs::new() };
        let mut table = Inputs::new();
        this.describe_players(&mut table);
        this.describe_stakes(&mut table);
        this.describe_rules(&mut table);
        this.table = table;
        this
    }

    fn describe_players(&self, inputs: &mut Inputs) {
        let Sight { view, options, seat: me, .. } = self.sight;
        let trails = &self.memory.trails;
        let rivals = || (0..trails.len()).filter(|seat| seat != me && view.in_play[*seat]).map(|seat| &trails[seat]);
        let next = &trails[self.next];
        inputs.one_of(5, rivals().count().saturating_sub(1));
        inputs.gauge(12, (next.turns as f32).min(6.0 + next.turns as f32 / 4.0));
        inputs.one_of(5, next.takes);
        inputs.amount((rivals().map(|trail| trail.takes).sum::<usize>() - next.takes) as f32 / 4.0);
        inputs.amount(next.held.iter().map(|card| options.points(*card).min(12)).sum::<i32>() as f32 / 15.0);
        inputs.amount(rivals().flat_map(|trail| &trail.held).filter(|card| options.is_wild(**card)).count() as f32);
        // A player who throws low cards has few loose ones left.
        inputs.some_of(11, next.last_points[0].map(|points| points as usize));
        for points in &next.last_points[1..] {
            inputs.amount(points.map_or(0.0, |points| 1.0 - points.min(10) as f32 / 10.0));
        }
        inputs.amount(trails[*me].takes.min(4) as f32 / 2.0);
        inputs.amount((12.0 - view.stock_size as f32).max(0.0) / 12.0);
    }

    /// Encodes the score, as how far the worths of some sample results differ from what they are early in a two-player
    /// match.
    fn describe_stakes(&self, inputs: &mut Inputs) {
        for (own, others) in [(0, 0), (8, 0), (50, 0), (0, 8), (0, 40)] {
            inputs.amount((self.stakes.worth(own, others) - (others - own) as f32 / 20.0).clamp(-4.0, 4.0) / 2.0);
        }
        inputs.amount((self.chinchon_worth - 2.5) / 2.0);
    }

    /// Encodes the options, as differences from the default preset.
    fn describe_rules(&self, inputs: &mut Inputs) {
        let Sight { view, options, seat: me, .. } = self.sight;
        inputs.amount(f32::from(12 - options.pack.suit_length().min(12)) / 2.0);
        inputs.amount((options.points(Card::JOKER) - 25) as f32 / 50.0);
        inputs.amount(options.clean_close_bonus.min(30) as f32 / 10.0);
        inputs.amount((options.close_max_points.min(45) - 5) as f32 / 10.0);
        inputs.flag(options.close_max_cards == 0);
        inputs.flag(options.close_max_cards > 1);
        inputs.flag(options.packs > 1);
        inputs.flag(options.lay_off);
        inputs.flag(options.one_wild_per_meld);
        inputs.flag(options.natural_chinchon);
        inputs.flag(!options.chinchon_full_hands);
        inputs.flag(options.chinchon == ChinchonReward::WinsMatch);
        for seat in [*me, self.next] {
            inputs.flag(options.desperate_close_at.is_some_and(|limit| view.scores[seat] >= limit));
        }
    }

    /// Encodes how much the next player may want the discard. `thrown` is empty if nothing was discarded.
    fn describe_danger(&self, thrown: Board, inputs: &mut Inputs) {
        let unseen = &self.memory.unseen;
        let Trail { held, thrown: unwanted, passed, .. } = &self.memory.trails[self.next];
        let held = held.iter().fold(0, |board, card| board | spot(&self.sight.options, *card));
        let natural = thrown & !WILD;
        let rank = if natural == 0 { 0 } else { same_rank(natural) };
        let near = beside(natural, 1);
        let sets = (unseen.count(rank).min(3) + 4 * (held & rank).count_ones().min(2)) as usize;
        inputs.some_of(12, (natural != 0).then_some(sets));
        let runs = [natural >> 2 | natural >> 1, near, natural << 1 | natural << 2]
            .into_iter()
            .filter(|pair| (pair & (held | unseen.naturals()) & !WILD).count_ones() == 2);
        let kind = |pair: Board| 2 * (pair & held).count_ones() as usize + usize::from(pair & (unwanted | passed) != 0);
        inputs.some_of(6, runs.map(kind));
        for cards in [rank, near, beside(natural, 2)] {
            [*unwanted, *passed, held].into_iter().for_each(|board| inputs.flag(cards & board != 0));
        }
        inputs.flag(thrown == WILD);
    }

    /// Builds the network's query for keeping the seven cards of `kept`.
    pub fn guess(&self, prospects: &Prospects, kept: Group, stance: Stance) -> Guess {
        let Sight { view, options, seat, .. } = self.sight;
        let (total, mut inputs) = (view.scores[*seat], self.table.clone());
        let (output, thrown, ending) = match stance {
            Stance::Drawing => (0, None, None),
            Stance::Thrown(card) => (1, Some(card), None),
            Stance::Ended(ending) => (2, None, Some(ending)),
        };
        inputs.one_of(3, output);
        inputs.one_of(4, self.memory.unseen.wilds as usize);
        inputs.some_of(11, thrown.map(|card| options.points(card) as usize));
        self.describe_danger(thrown.map_or(0, |card| spot(options, card)), &mut inputs);
        let now = ending.map_or_else(|| prospects.solver.cheapest(kept), |ending| ending.arrangement);
        let added = ending.map_or(now.points, |ending| ending.added(options, total));
        let prior = match ending {
            Some(ending) if ending.chinchon => self.chinchon_worth,
            Some(_) => self.stakes.worth(added, 15),
            None => 0.5 - now.points as f32 / 60.0 - now.loose.count_ones() as f32 / 20.0,
        };
        inputs.flag(ending.is_some_and(|ending| ending.chinchon));
        inputs.flag(ending.is_some() && now.loose == 0);
        inputs.flag(total + added >= options.out_at);
        inputs.amount(if ending.is_some() { prior / 2.0 } else { 0.0 });
        inputs.amount(self.stakes.worth(added, 0) / 2.0);
        if let Some(ending) = ending {
            // The round is over, so the inputs about later draws stay zero.
            inputs.width = SHAPE.inputs;
            return Guess { inputs, output, prior, wins_match: ending.wins_match(options) };
        }
        prospects.describe(kept, &now, options.close_max_points.min(options.out_at - total - 1), &mut inputs);
        let prior = prior + self.describe_long_run(prospects.long_run(kept), &mut inputs);
        Guess { inputs, output, prior, wins_match: false }
    }

    /// Encodes the nearest Chinchón, and returns an optimistic bonus for the prior. Without the bonus, self-play would
    /// close too soon to learn what a Chinchón is worth.
    fn describe_long_run(&self, LongRun { missing, outs }: LongRun, inputs: &mut Inputs) -> f32 {
        let chance = [1.0, 1.0, 0.35, 0.08, 0.0][missing as usize] * outs / (outs + 8.0);
        let promise = chance * (self.chinchon_worth - self.close_worth).max(0.0);
        for distance in 1..=3 {
            inputs.flag(missing.max(1) == distance);
            inputs.amount(if missing.max(1) == distance { 2.0 * promise } else { 0.0 });
        }
        inputs.gauge(8, 16.0 * chance);
        promise
    }
}

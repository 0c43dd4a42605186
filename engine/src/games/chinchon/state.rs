//! A match: where the cards are, and what each move does to them.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::scoring::{Payment, Settlement, Showdown, Shown};
use super::{Ending, Fact, HAND, Hand, Move, Options, Pile};
use crate::cards::latin::Card;
use crate::cards::{Chance, Purpose};
use crate::refusal::Refusal;
use crate::rules::{EventSink, Rules, Seat, format_1};
use crate::stored::{Stored, Upgrade, with_field};

/// Room for two 52-card packs and their jokers. The top card is last.
type Heap = ArrayVec<Card, 108>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Draw,
    Discard,
    Reentry,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    #[default]
    In,
    /// Out, and yet to answer the offer to come back.
    Offered,
    Out,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Sorted.
    pub hand: Hand,
    pub total: i32,
    pub standing: Standing,
    pub reentries_used: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chinchon {
    #[serde(skip)]
    pub(super) options: Options,
    pub(super) players: ArrayVec<Player, 8>,
    pub(super) round: u32,
    pub(super) dealer: Seat,
    pub(super) turn: Seat,
    pub(super) phase: Phase,
    pub(super) stock: Heap,
    pub(super) discards: Heap,
    reshuffles: u32,
    pub(super) winner: Option<Seat>,
    pub(super) last_result: Option<Settlement>,
    /// By seat: may not close until they have had a turn in this round.
    pub(super) must_wait: [bool; 8],
    /// By seat: 0 while in, and higher the later they went out. Players who went out in the same scoring share a
    /// number.
    pub(super) exit_order: [u32; 8],
}

impl Stored for Chinchon {
    const UPGRADES: &[Upgrade] = &[
        |old| format_1::state_without_options(Self::FORMAT_1_OPTIONS, old),
        |old| with_field(old, [false; 8]),
        |old| with_field(old, [0_u32; 8]),
    ];
}

/// Adds a card to a sorted hand, and returns its place.
pub fn take(hand: &mut Hand, card: Card) -> usize {
    let place = hand.iter().filter(|held| **held < card).count();
    hand.insert(place, card);
    place
}

impl Chinchon {
    pub(super) fn new(
        options: Options,
        seats: usize,
        dealer: Seat,
        chance: &Chance,
        facts: &mut impl EventSink<Fact>,
    ) -> Chinchon {
        let mut game = Chinchon {
            options,
            players: (0..seats).map(|_| Player::default()).collect(),
            round: 0,
            dealer,
            turn: dealer,
            phase: Phase::Draw,
            stock: Heap::new(),
            discards: Heap::new(),
            reshuffles: 0,
            winner: None,
            last_result: None,
            must_wait: [false; 8],
            exit_order: [0; 8],
        };
        game.deal(chance, facts);
        game
    }

    /// The seats of that standing in order of play, starting with `first`.
    fn seats_from(&self, first: Seat, standing: Standing) -> ArrayVec<Seat, 8> {
        let seats = (0..self.players.len()).map(|step| (first + step) % self.players.len());
        seats.filter(|seat| self.players[*seat].standing == standing).collect()
    }

    fn next_in(&self, after: Seat) -> Seat {
        self.seats_from(after + 1, Standing::In)[0]
    }

    fn next_exit(&self) -> u32 {
        // With two players the winner decides both places, so the order of going out is not recorded.
        if self.players.len() == 2 { 0 } else { self.exit_order.into_iter().fold(0, u32::max) + 1 }
    }

    fn deal(&mut self, chance: &Chance, facts: &mut impl EventSink<Fact>) {
        self.round += 1;
        self.must_wait = [!self.options.close_in_first_turn; 8];
        self.stock = self.options.cards().collect();
        chance.deck(self.round, &mut self.stock);
        self.stock.reverse();
        self.players.iter_mut().for_each(|player| player.hand.clear());
        let seats = self.seats_from(self.dealer + 1, Standing::In);
        for &seat in seats.iter().cycle().take(seats.len() * HAND) {
            let card = self.top_of(Pile::Stock);
            take(&mut self.players[seat].hand, card);
        }
        let upcard = self.top_of(Pile::Stock);
        self.discards = [upcard].into_iter().collect();
        (self.turn, self.phase) = (seats[0], Phase::Draw);
        let hands = self.players.iter().map(|player| player.hand.clone()).collect();
        facts.report(Fact::Dealt { round: self.round, dealer: self.dealer, hands, upcard, stock: self.stock.len() });
    }

    fn top_of(&mut self, pile: Pile) -> Card {
        let heap = if pile == Pile::Stock { &mut self.stock } else { &mut self.discards };
        heap.pop().expect("no turn begins on an empty stock, and an empty discard pile is refused")
    }

    /// Makes a move that `check` has accepted.
    pub(super) fn advance(
        &mut self,
        action: Move,
        ending: Option<Ending>,
        chance: &Chance,
        facts: &mut impl EventSink<Fact>,
    ) {
        let seat = self.turn;
        // An ending's groups refer to places in the hand before the closing discard.
        let held = self.players[seat].hand.clone();
        match action {
            Move::Draw { from } => {
                let card = self.top_of(from);
                take(&mut self.players[seat].hand, card);
                self.phase = Phase::Discard;
                facts.report(Fact::Drew { seat, from, card });
            }
            Move::Discard { card } => {
                self.must_wait[seat] = false;
                self.discard(card, facts);
                self.pass_turn(chance, facts);
            }
            Move::Close { card } => self.discard(card, facts),
            Move::Chinchon => {}
            Move::Reenter => {
                let still_in = self.seats_from(0, Standing::In);
                let total = still_in.iter().map(|seat| self.players[*seat].total).max().unwrap_or_default();
                let player = &mut self.players[seat];
                (player.standing, player.total) = (Standing::In, total);
                player.reentries_used += 1;
                self.exit_order[seat] = 0;
                facts.report(Fact::Reentered { seat, total });
                self.between_rounds(chance, facts);
            }
            Move::StayOut => {
                self.players[seat].standing = Standing::Out;
                facts.report(Fact::StayedOut { seat });
                self.between_rounds(chance, facts);
            }
        }
        if let Some(ending) = ending {
            self.score(&held, ending, facts);
            self.eliminate(ending, chance, facts);
        }
    }

    fn discard(&mut self, card: Card, facts: &mut impl EventSink<Fact>) {
        let hand = &mut self.players[self.turn].hand;
        hand.remove(hand.partition_point(|held| *held < card));
        self.discards.push(card);
        facts.report(Fact::Discarded { seat: self.turn, card });
    }

    fn pass_turn(&mut self, chance: &Chance, facts: &mut impl EventSink<Fact>) {
        (self.turn, self.phase) = (self.next_in(self.turn), Phase::Draw);
        if self.stock.is_empty() {
            self.stock = self.discards.drain(..self.discards.len() - 1).collect();
            self.reshuffles += 1;
            chance.shuffle(Purpose::Reshuffle, self.reshuffles, &mut self.stock);
            self.stock.reverse();
            facts.report(Fact::Reshuffled { stock: self.stock.len() });
        }
    }

    fn score(&mut self, closer_hand: &[Card], ending: Ending, facts: &mut impl EventSink<Fact>) {
        let (options, closer) = (&self.options, self.turn);
        let showdown = Showdown::new(options, closer_hand, &ending);
        let show = |seat: Seat| {
            let player = &self.players[seat];
            if seat != closer {
                return Shown::new(options, seat, &player.hand, showdown.price(&player.hand));
            }
            let added = ending.added(options, player.total);
            Shown::new(options, seat, closer_hand, Payment { arrangement: ending.arrangement, laid_off: 0, added })
        };
        let hands: Vec<_> = self.seats_from(0, Standing::In).into_iter().map(show).collect();
        hands.iter().for_each(|shown| self.players[shown.seat].total += shown.added);
        let settlement = Settlement { round: self.round, closer, chinchon: ending.chinchon, hands };
        facts.report(Fact::Scored { settlement: settlement.clone(), totals: self.scores().to_vec() });
        self.last_result = Some(settlement);
    }

    fn eliminate(&mut self, ending: Ending, chance: &Chance, facts: &mut impl EventSink<Fact>) {
        let played = self.seats_from(self.turn, Standing::In);
        let total = |seat: &Seat| self.players[*seat].total;
        let (out, still_in): (Vec<Seat>, Vec<Seat>) =
            played.iter().partition(|seat| total(seat) >= self.options.out_at);
        if ending.wins_match(&self.options) {
            self.winner = Some(self.turn);
        } else if still_in.len() < 2 || self.options.rounds_after(self.round) == Some(0) {
            self.winner = played.into_iter().min_by_key(total);
        }
        let exit = self.next_exit();
        for seat in out.into_iter().filter(|seat| Some(*seat) != self.winner) {
            self.exit_order[seat] = exit;
            let player = &mut self.players[seat];
            let may_return = self.winner.is_none() && player.reentries_used < self.options.reentries;
            player.standing = if may_return { Standing::Offered } else { Standing::Out };
            facts.report(Fact::WentOut { seat, may_return });
        }
        if self.winner.is_none() {
            self.between_rounds(chance, facts);
        }
    }

    /// Asks the next player about re-entry or, once all have answered, deals.
    fn between_rounds(&mut self, chance: &Chance, facts: &mut impl EventSink<Fact>) {
        if let Some(&seat) = self.seats_from(self.dealer + 1, Standing::Offered).first() {
            (self.turn, self.phase) = (seat, Phase::Reentry);
        } else {
            self.dealer = self.next_in(self.dealer);
            self.deal(chance, facts);
        }
    }

    pub(super) fn withdraw(
        &mut self,
        seat: Seat,
        chance: &Chance,
        facts: &mut impl EventSink<Fact>,
    ) -> Result<(), Refusal> {
        if self.players[seat].standing == Standing::In {
            self.exit_order[seat] = self.next_exit();
        }
        let player = &mut self.players[seat];
        if player.standing == Standing::Out {
            return Err(Refusal::AlreadyOut);
        }
        player.standing = Standing::Out;
        player.hand.drain(..).for_each(|card| self.stock.insert(0, card));
        if let [last] = self.seats_from(0, Standing::In)[..] {
            self.winner = Some(last);
        } else if self.phase == Phase::Reentry {
            self.between_rounds(chance, facts);
        } else if self.turn == seat {
            self.pass_turn(chance, facts);
        }
        Ok(())
    }
}

use rand::RngExt;
use rand::seq::IndexedRandom;
use strum::IntoEnumIterator;

use super::options::{ChinchonReward, FacePoints};
use super::refusal::Foul;
use super::*;
use crate::cards::latin::Pack;
use crate::games::conformance::{Dice, Inspect, shuffled};
use crate::rules::DiscardEvents;

impl Inspect for Chinchon {
    fn random_options(_: usize, dice: &mut Dice) -> Options {
        let pack = *Pack::ALL.choose(dice).unwrap();
        Options {
            pack,
            packs: dice.random_range(1..=2),
            jokers: dice.random_range(0..=2),
            wild_card: pack.cards().nth(dice.random_range(0..80)),
            wild_points: *[0, 3, 25].choose(dice).unwrap(),
            one_wild_per_meld: dice.random(),
            face_points: *[FacePoints::Ranked, FacePoints::Ten, FacePoints::Index].choose(dice).unwrap(),
            close_max_cards: dice.random_range(0..=7),
            close_max_points: dice.random_range(0..=40),
            desperate_close_at: dice.random_bool(0.3).then(|| dice.random_range(1..=60)),
            close_in_first_turn: dice.random(),
            clean_close_bonus: dice.random_range(0..=10),
            lay_off: dice.random(),
            chinchon: *[
                ChinchonReward::MinusTen,
                ChinchonReward::MinusFifty,
                ChinchonReward::Reset,
                ChinchonReward::WinsMatch,
            ]
            .choose(dice)
            .unwrap(),
            chinchon_full_hands: dice.random(),
            natural_chinchon: dice.random(),
            out_at: dice.random_range(1..=60),
            reentries: dice.random_range(0..=2),
            wild_chinchon_bonus: dice.random_bool(0.3).then_some(25),
            max_rounds: dice.random_bool(0.2).then(|| dice.random_range(1..=3)),
        }
    }

    fn every_refusal() -> Vec<Refusal> {
        Foul::iter().map(Refusal::from).collect()
    }

    fn every_move(options: &Options) -> Vec<Move> {
        let cards = options.pack.cards().chain([Card::JOKER]);
        let draws = [Pile::Stock, Pile::Discard].map(|from| Move::Draw { from });
        let with_cards = cards.flat_map(|card| [Move::Discard { card }, Move::Close { card }]);
        with_cards.chain(draws).chain([Move::Chinchon, Move::Reenter, Move::StayOut]).collect()
    }

    fn cards(&self) -> Vec<Card> {
        self.players.iter().flat_map(|player| &player.hand).chain(&self.stock).chain(&self.discards).copied().collect()
    }

    fn rearranged(&self, viewer: Seat, dice: &mut Dice) -> Chinchon {
        let mut twin = self.clone();
        let others = twin.players.iter_mut().enumerate().filter(|(seat, _)| *seat != viewer);
        let places: Vec<_> = others.flat_map(|(_, player)| &mut player.hand).chain(&mut twin.stock).collect();
        let cards = shuffled(places.iter().map(|card| **card).collect(), dice);
        places.into_iter().zip(cards).for_each(|(place, card)| *place = card);
        twin.players.iter_mut().for_each(|player| player.hand.sort());
        twin
    }

    fn disguised(fact: &Fact, viewer: Seat) -> Fact {
        let mut fact = fact.clone();
        match &mut fact {
            Fact::Dealt { hands, .. } => {
                hands
                    .iter_mut()
                    .enumerate()
                    .filter(|(seat, _)| *seat != viewer)
                    .for_each(|(_, hand)| hand.fill(Card::JOKER));
            }
            Fact::Drew { seat, from: Pile::Stock, card } if *seat != viewer => *card = Card::JOKER,
            _ => {}
        }
        fact
    }

    fn is_purposeful(&self, action: Move) -> bool {
        let Move::Discard { card } = action else { return true };
        let may_close = self.moves_on_turn().iter().any(|action| matches!(action, Move::Close { .. }));
        !may_close
            && self.view(self.turn).loose.iter().filter(|card| **card != Card::JOKER).max_by_key(|card| card.rank())
                == Some(&card)
    }
}

fn hand(options: &Options, names: &str) -> Hand {
    let mut hand: Hand = names.split(' ').map(|name| options.pack.parse(name).unwrap()).collect();
    hand.sort();
    hand
}

fn melds_of(options: &Options, names: &str) -> String {
    let hand = hand(options, names);
    let solver = Solver::new(options, &hand);
    format!("{:?}", scoring::laid_out(options, &hand, &solver.cheapest(solver.whole)))
}

#[test]
fn a_run_is_listed_low_to_high_with_each_wild_in_its_place() {
    let spanish = Options::preset("spanish", 2);
    assert_eq!(melds_of(&spanish, "6-cups joker 4-cups joker"), "[[4-cups, joker, 6-cups, joker]]");
    assert_eq!(melds_of(&spanish, "rey-cups joker caballo-cups"), "[[joker, caballo-cups, rey-cups]]");
    let wild_two = Options { wild_card: spanish.pack.parse("2-batons"), ..spanish };
    assert_eq!(melds_of(&wild_two, "3-batons 2-batons 4-batons"), "[[2-batons, 3-batons, 4-batons]]");
    assert_eq!(melds_of(&wild_two, "3-cups 2-batons 4-cups"), "[[3-cups, 4-cups, 2-batons]]");
}

#[test]
fn the_closer_pays_for_the_cheapest_arrangement_that_qualifies() {
    let options = Options { close_max_points: 10, ..Options::preset("spanish", 2) };
    // Two loose aces would cost 2, but only one card may be loose.
    let solver = Solver::new(&options, &hand(&options, "1-cups 1-coins 4-swords 5-swords 6-swords 8-swords joker"));
    assert_eq!(solver.cheapest(solver.whole).points, 2);
    assert_eq!(Ending::close(&options, &solver, solver.whole, 0).unwrap().arrangement.points, 8);
}

const CHANCE: Chance = Chance { key: [7; 32], stacked: &[] };

#[test]
fn a_resigning_players_cards_go_under_the_stock_and_the_round_goes_on() {
    let mut game = Chinchon::start(Options::preset("spanish", 3), 3, 2, &CHANCE, &mut DiscardEvents);
    game.apply(0, Move::Draw { from: Pile::Discard }, &CHANCE, &mut DiscardEvents).unwrap();
    let held = game.players[0].hand.clone();
    game.resign(0, &CHANCE, &mut DiscardEvents).unwrap();
    assert!(game.stock[..8].iter().rev().eq(&held));
    assert_eq!((game.turn(), game.view(1).discard_top), (Some(1), None));
    assert_eq!(game.legal_moves(1)[..], [Move::Draw { from: Pile::Stock }]);
    assert_eq!(game.resign(0, &CHANCE, &mut DiscardEvents), Err(Refusal::AlreadyOut));
    game.resign(2, &CHANCE, &mut DiscardEvents).unwrap();
    assert_eq!(game.winner(), Some(1));
}

#[test]
fn an_empty_stock_is_made_again_from_the_discards_below_the_top_one() {
    let mut game =
        Chinchon::start(Options { packs: 1, ..Options::preset("spanish-40", 5) }, 5, 4, &CHANCE, &mut DiscardEvents);
    let mut last = None;
    for seat in 0..4 {
        game.apply(seat, Move::Draw { from: Pile::Stock }, &CHANCE, &mut DiscardEvents).unwrap();
        let card = *last.insert(game.players[seat].hand[0]);
        game.apply(seat, Move::Discard { card }, &CHANCE, &mut DiscardEvents).unwrap();
    }
    assert_eq!((game.stock.len(), game.discards.len(), game.view(4).discard_top), (4, 1, last));
}

#[test]
fn without_close_in_first_turn_each_player_waits_a_turn_in_every_round_but_may_show_a_chinchon() {
    let options =
        Options { close_max_cards: 7, close_max_points: 100, out_at: 1000, ..Options::preset("traditional", 2) };
    let mut game = Chinchon::start(options, 2, 1, &CHANCE, &mut DiscardEvents);
    for may_close in [false, false, true, false, false, true] {
        let play = |game: &mut Chinchon, action| game.apply(game.turn, action, &CHANCE, &mut DiscardEvents);
        play(&mut game, Move::Draw { from: Pile::Stock }).unwrap();
        let card = game.players[game.turn].hand[0];
        assert_eq!(play(&mut game, Move::Close { card }).err(), (!may_close).then_some(Foul::CannotCloseYet.into()));
        assert!(may_close || play(&mut game, Move::Discard { card }).is_ok());
    }
    game.players[game.turn].hand = hand(&options, "1-cups 2-cups 3-cups 4-cups 5-cups 6-cups 7-cups");
    assert!(game.round == 3 && game.legal_moves(game.turn).contains(&Move::Chinchon));
}

/// The game after seat 0 has drawn those eight cards, and closed with the `rey-swords`.
fn closed_with(options: Options, totals: &[i32], names: &str) -> Chinchon {
    let mut game = Chinchon::start(options, totals.len(), totals.len() - 1, &CHANCE, &mut DiscardEvents);
    for (player, total) in game.players.iter_mut().zip(totals) {
        (player.total, player.hand) =
            (*total, hand(&options, "1-coins 1-cups 1-swords 1-batons 2-coins 2-swords 3-batons"));
    }
    (game.phase, game.players[0].hand) = (Phase::Discard, hand(&options, &format!("{names} rey-swords")));
    game.apply(0, Move::Close { card: hand(&options, "rey-swords")[0] }, &CHANCE, &mut DiscardEvents).unwrap();
    game
}

const NATURAL_RUN: &str = "2-cups 3-cups 4-cups 5-cups 6-cups 7-cups 8-cups";
const WILD_RUN: &str = "2-cups 3-cups 4-cups joker 6-cups 7-cups 8-cups";
const TWO_MELDS: &str = "2-cups 3-cups 4-cups joker 7-coins 7-cups 7-swords";

#[test]
fn each_kind_of_clean_hand_earns_what_the_house_gives_for_it() {
    let (spanish, rioplatense) = (Options::preset("spanish", 2), Options::preset("rioplatense", 2));
    for (options, names, total, winner) in [
        (Options { chinchon: ChinchonReward::MinusFifty, ..spanish }, WILD_RUN, -50, None),
        (Options { wild_chinchon_bonus: Some(25), ..spanish }, WILD_RUN, -10, None),
        (rioplatense, NATURAL_RUN, 0, Some(0)),
        (rioplatense, WILD_RUN, -25, None),
        (rioplatense, TWO_MELDS, -10, None),
        (Options { clean_close_bonus: 30, ..rioplatense }, WILD_RUN, -30, None),
    ] {
        let game = closed_with(options, &[0, 0], names);
        assert_eq!((game.scores()[0], game.winner()), (total, winner), "{names} under {options:?}");
    }
}

#[test]
fn after_the_last_round_the_lowest_total_wins_and_nobody_comes_back() {
    let options = Options { max_rounds: Some(1), reentries: 1, ..Options::preset("spanish", 4) };
    // Each of the others adds 7.
    for (totals, places) in
        [([20, 5, 99, 0], [3, 2, 4, 1]), ([7, 0, 99, 0], [1, 2, 4, 2]), ([8, 0, 50, 0], [3, 1, 4, 2])]
    {
        let game = closed_with(options, &totals, TWO_MELDS);
        assert_eq!((&game.places().unwrap()[..], game.was_conceded()), (&places[..], false));
    }
    assert_eq!(closed_with(Options { max_rounds: Some(2), ..options }, &[0; 4], TWO_MELDS).deal_number(), 2);
}

#[test]
fn in_the_last_round_the_coach_closes_only_to_win() {
    let advice = |max_rounds, totals: [i32; 2]| {
        let options = Options { max_rounds, ..Options::preset("spanish", 2) };
        let mut game = Chinchon::start(options, 2, 1, &CHANCE, &mut DiscardEvents);
        game.players.iter_mut().zip(totals).for_each(|(player, total)| player.total = total);
        game.players[0].hand = hand(&options, "2-cups 3-cups 4-cups 7-coins 7-cups 7-swords 1-batons rey-swords");
        game.phase = Phase::Discard;
        let advice = crate::bots::advise(&crate::bots::Sight::of(&game, &[], 0), 1).unwrap();
        advice.chance_of(Move::Close { card: hand(&options, "rey-swords")[0] })
    };
    assert!(advice(Some(1), [0, 10]) > 0.97 && advice(None, [0, 10]) < 0.9);
    assert!(advice(Some(1), [90, 0]) < 0.03 && advice(Some(1), [60, 0]) < advice(None, [60, 0]));
}

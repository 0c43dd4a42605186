use rand::{RngExt, SeedableRng};
use strum::IntoEnumIterator;

use super::deal::Phase;
use super::refusal::Foul;
use super::scoring::Reason;
use super::*;
use crate::bots::{Sight, advise};
use crate::cards::hungarian::Suit;
use crate::games::conformance::{Dice, Inspect, play_at_random, shuffled, tables};
use crate::rules::DiscardEvents;

const CHANCE: Chance = Chance { key: [0; 32], stacked: &[] };

impl<const SEATS: usize> Inspect for Match<SEATS> {
    fn random_options(_: usize, dice: &mut Dice) -> Options {
        Options { max_doubles: dice.random_range(0..=7), match_points: dice.random_range(1..=20) }
    }

    fn every_refusal() -> Vec<Refusal> {
        Foul::iter().map(Refusal::from).collect()
    }

    fn every_move(options: &Options) -> Vec<Move> {
        let with_card = |card| [Move::Play { card }, Move::Marriage { card }, Move::CallCard { card }];
        let others = [Move::Pass, Move::ThrowIn, Move::Snapszer, Move::Double];
        let calls = Suit::ALL.map(|suit| Move::CallSuit { suit });
        Self::pack(options).into_iter().flat_map(with_card).chain(others).chain(calls).collect()
    }

    fn cards(&self) -> Vec<Card> {
        let deal = &self.deal;
        [deal.hands, deal.undealt, deal.won].into_iter().flatten().flatten().chain(deal.trick.played()).collect()
    }

    /// The partner moves along with the called card.
    fn rearranged(&self, viewer: Seat, dice: &mut Dice) -> Self {
        let mut twin = self.clone();
        let deal = &mut twin.deal;
        let others = deal.hands.iter_mut().enumerate().filter(|(seat, _)| *seat != viewer).map(|(_, hand)| hand);
        let places: Vec<_> = others.chain(&mut deal.undealt).collect();
        let mut hidden = shuffled(places.iter().flat_map(|cards| **cards).collect(), dice).into_iter();
        places.into_iter().for_each(|cards| *cards = hidden.by_ref().take(cards.size()).collect());
        let holder = deal.called_card.and_then(|card| deal.hands.iter().position(|hand| hand.has(card)));
        deal.holder = holder.unwrap_or(deal.holder);
        twin
    }

    fn disguised(fact: &Fact, viewer: Seat) -> Fact {
        let mut fact = *fact;
        if let Fact::Dealt { hands, .. } | Fact::Called { packets: hands, .. } = &mut fact {
            *hands = std::array::from_fn(|seat| if seat == viewer { hands[seat] } else { CardSet::EMPTY });
        }
        fact
    }

    fn is_purposeful(&self, action: Move) -> bool {
        !matches!(action, Move::ThrowIn | Move::Snapszer | Move::Double)
    }
}

#[test]
fn a_move_has_the_same_public_sequel_whoever_the_secret_partner_is() {
    let (dice, mut compared) = (&mut Dice::seed_from_u64(11), 0);
    for table in tables::<Snapszer4>(60, dice) {
        play_at_random::<Snapszer4>(table, 200, dice, |game, _, chance, dice| {
            let (viewer, Some(seat)) = (dice.random_range(0..4), game.turn()) else { return };
            let twin = game.rearranged(viewer, dice);
            // By the rules, a defender's trick ends a snapszer at once.
            if twin.deal.holder == game.deal.holder || game.deal.snapszer_by.is_some() {
                return;
            }
            for action in game.legal_moves(seat).into_iter().filter(|it| *it != Move::ThrowIn) {
                let sequel = |game: &Snapszer4| {
                    let (mut game, mut facts) = (game.clone(), Vec::new());
                    game.apply(seat, action, chance, &mut facts).ok()?;
                    let events: Vec<_> = facts.iter().map(|fact| fact.seen_by(Viewer::Seat(viewer))).collect();
                    Some((events, game.turn(), game.view(viewer), game.public_view()))
                };
                if let Some(twins) = sequel(&twin) {
                    assert_eq!(Some(twins), sequel(game));
                    compared += 1;
                }
            }
        });
    }
    assert!(compared > 500, "{compared}");
}

fn card(name: &str) -> Card {
    Card::parse(name).unwrap()
}

/// The match after `moves`, which are written like `play ace-bells, pass`. Seat 0 is the caller, and each hand is
/// listed in the order in which it is dealt.
fn after<const SEATS: usize>(hands: [&str; SEATS], moves: &str) -> (Match<SEATS>, Vec<Fact>) {
    let hands = hands.map(|hand| hand.split(' ').map(|name| crate::cards::Named::code(card(name))).collect::<Vec<_>>());
    let packet = |half: usize| hands.iter().flat_map(move |hand| hand.chunks(hand.len() / 2).nth(half).unwrap());
    let (stacked, mut facts) = ([packet(0).chain(packet(1)).copied().collect()], Vec::new());
    let chance = Chance { stacked: &stacked, ..CHANCE };
    let mut game = Match::start(Options::default(), SEATS, SEATS - 1, &chance, &mut facts);
    for short in moves.split(", ") {
        let input = match short.split_once(' ') {
            Some(("call", suit)) if SEATS == 3 => MoveInput { suit: Some(suit.into()), ..MoveInput::bare("call") },
            Some((verb, name)) => MoveInput::with_card(verb, card(name)),
            None => MoveInput::bare(short),
        };
        let action = Move::read::<SEATS>(&game.options, &input).unwrap();
        game.apply(game.deal.turn, action, &chance, &mut facts).unwrap_or_else(|why| panic!("{short}: {why}"));
    }
    (game, facts)
}

const FOUR_HANDS: [&str; 4] = [
    "ace-hearts king-hearts ober-hearts ace-bells 10-bells 9-leaves",
    "unter-hearts 9-bells ace-leaves 10-leaves king-acorns 9-acorns",
    "10-hearts 9-hearts king-bells king-leaves ace-acorns 10-acorns",
    "ober-bells unter-bells ober-leaves unter-leaves ober-acorns unter-acorns",
];

fn result<const SEATS: usize>(game: &Match<SEATS>) -> Option<(Vec<Seat>, i32, Reason)> {
    let Fact::Scored { outcome, .. } = game.on_show.last_result? else { return None };
    Some((outcome.winners.iter().collect(), outcome.game_points, outcome.reason))
}

#[test]
fn a_side_with_66_goes_out_only_once_the_called_card_has_been_played() {
    let opening = "call ace-acorns, pass, pass, pass, pass, play ace-bells, play 9-bells, play king-bells, \
        play ober-bells, play ace-hearts, play unter-hearts, play 9-hearts, play unter-acorns, \
        play unter-leaves, play 9-leaves, play ace-leaves, play king-leaves";
    let (game, _) = after(FOUR_HANDS, opening);
    assert_eq!((result(&game), game.deal.are_sides_known), (None, false));
    let opening = "call 10-hearts, pass, pass, pass, pass, play ace-hearts, play unter-hearts, play 9-hearts, \
        play unter-bells, play ace-bells, play 9-bells, play king-bells, play ober-bells, marriage king-hearts";
    let (game, _) = after(FOUR_HANDS, opening);
    assert_eq!((result(&game), game.deal.tally[0]), (None, 73));
    let (game, _) = after(FOUR_HANDS, &format!("{opening}, play 9-acorns, play 10-hearts, play unter-leaves"));
    assert_eq!(result(&game), Some((vec![0, 2], 3, Reason::SixtySix)));
}

#[test]
fn a_snapszer_cancels_the_doubles_so_far() {
    let (game, _) = after(FOUR_HANDS, "call 10-hearts, pass, double, snapszer, double, pass, pass, pass");
    assert_eq!((game.deal.phase, game.deal.doubles, game.deal.snapszer_by), (Phase::Play, 1, Some(2)));
}

#[test]
fn throwing_in_costs_more_with_an_ace_only_among_three() {
    assert_eq!(result(&after(FOUR_HANDS, "call 10-hearts, throw_in").0), Some((vec![1, 3], 2, Reason::ThrownIn)));
    let plain = "10-hearts king-hearts ober-hearts unter-hearts 9-hearts 10-bells king-bells ober-bells";
    let aces = "ace-hearts ace-bells ace-leaves ace-acorns unter-bells 9-bells 10-leaves king-leaves";
    let rest = "ober-leaves unter-leaves 9-leaves 10-acorns king-acorns ober-acorns unter-acorns 9-acorns";
    for (hands, points) in [([plain, aces, rest], 2), ([aces, plain, rest], 4)] {
        assert_eq!(result(&after(hands, "call ZÖLD, throw_in").0), Some((vec![1, 2], points, Reason::ThrownIn)));
    }
}

#[test]
fn leavers_place_last_in_the_order_in_which_they_left_whatever_their_scores() {
    let (mut game, _) = after(FOUR_HANDS, "call 10-hearts");
    game.scores = [6, 5, 1, 1];
    for seat in [0, 1] {
        game.resign(seat, &CHANCE, &mut DiscardEvents).unwrap();
    }
    assert_eq!((game.resign(0, &CHANCE, &mut DiscardEvents), game.turn()), (Err(Refusal::AlreadyOut), Some(0)));
    game.apply(0, Move::ThrowIn, &CHANCE, &mut DiscardEvents).unwrap();
    assert_eq!(game.places().unwrap()[..], [4, 3, 2, 1]);
}

#[test]
fn the_master_doubles_a_snapszer_that_it_is_sure_to_break_and_no_other() {
    let doubles = |moves| {
        let (game, facts) = after(FOUR_HANDS, moves);
        advise(&Sight::of(&Match { options: Options { match_points: 30, ..game.options }, ..game }, &facts, 1), 1)
            .unwrap()
            .best
    };
    assert_eq!(doubles("call king-leaves, snapszer"), Move::Double);
    assert_eq!(doubles("call 10-hearts, snapszer"), Move::Pass);
}

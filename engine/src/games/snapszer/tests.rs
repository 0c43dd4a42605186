use rand::RngExt;
use rand::seq::IndexedRandom;

use super::options::FailedClose;
use super::refusal::Foul;
use super::*;
use crate::cards::Named;
use crate::games::conformance::{Dice, Inspect, shuffled};

impl Snapszer {
    pub fn deal(&self) -> &Deal {
        &self.deal
    }
}

impl Inspect for Snapszer {
    fn random_options(_: usize, dice: &mut Dice) -> Options {
        Options {
            snapszer: dice.random(),
            closer_takes_all: dice.random(),
            failed_close: *[FailedClose::Stake, FailedClose::AtLeastTwo, FailedClose::One].choose(dice).unwrap(),
            must_head: dice.random(),
            exchange_min_talon: dice.random_range(1..=9),
            auto_claim: dice.random(),
            match_points: dice.random_range(1..=20),
        }
    }

    fn every_refusal() -> Vec<Refusal> {
        use Foul::*;
        let (card, playable) = (Card::new(Rank::ALL[0], Suit::ALL[0]), CardSet::PACK);
        let plain = [CannotDeclare, CannotPass, MustPassOrDeclare, CannotMarry, CannotCloseTalon, CannotLayDown];
        let duties = [MustFollowSuit { playable }, MustTrump { playable }, MustHead { playable }];
        let others = [CannotClaim { points: 0 }, CannotExchange { card, min_talon: 0 }];
        plain.into_iter().chain(duties).chain(others).map(Refusal::from).collect()
    }

    fn every_move(_: &Options) -> Vec<Move> {
        let with_cards = CardSet::PACK.into_iter().flat_map(|card| [Move::Play { card }, Move::Marriage { card }]);
        with_cards
            .chain([Move::Pass, Move::Snapszer, Move::Exchange, Move::Close, Move::LayDown, Move::Claim])
            .collect()
    }

    fn cards(&self) -> Vec<Card> {
        let deal = &self.deal;
        let held = deal.hands.into_iter().chain(deal.won).flatten();
        held.chain(deal.lead).chain(deal.talon[deal.drawn.into()..].iter().copied()).collect()
    }

    fn rearranged(&self, viewer: Seat, dice: &mut Dice) -> Snapszer {
        let mut twin = self.clone();
        let deal = &mut twin.deal;
        let face_down = &mut deal.talon[usize::from(deal.drawn).min(TALON - 1)..TALON - 1];
        let mut hidden = shuffled(deal.hands[1 - viewer].into_iter().chain(face_down.iter().copied()).collect(), dice);
        face_down.fill_with(|| hidden.pop().unwrap());
        deal.hands[1 - viewer] = hidden.into_iter().collect();
        twin
    }

    fn disguised(fact: &Fact, viewer: Seat) -> Fact {
        let mut fact = *fact;
        match &mut fact {
            Fact::Dealt { hands, .. } => hands[1 - viewer] = CardSet::EMPTY,
            Fact::Drew { seat, card, face_up: false } if *seat != viewer => {
                *card = Card::from_code((card.code() + 1) % 20).unwrap()
            }
            _ => {}
        }
        fact
    }

    fn is_purposeful(&self, action: Move) -> bool {
        !matches!(action, Move::Snapszer | Move::Close | Move::LayDown | Move::Claim)
    }
}

fn cards(names: &str) -> CardSet {
    names.split(' ').map(|name| Card::parse(name).unwrap()).collect()
}

/// Seat 0 is on lead with the talon used up, and leaves are trumps.
fn endgame(hands: [&str; 2], tally: [u8; 2]) -> Deal {
    let deck = Snapszer::pack(&Options::preset("")).try_into().unwrap();
    let fresh = Deal::new(&Options::preset("schnapsen"), 1, &deck);
    Deal { hands: hands.map(cards), won: [cards("unter-hearts"); 2], tally, drawn: 10, trump: Suit::Leaves, ..fresh }
}

#[test]
fn laying_down_is_made_if_any_order_of_play_takes_every_trick() {
    // The ace of bells is safe only after the ace of trumps has drawn the unter.
    let mut deal = endgame(["ace-bells ace-leaves", "unter-leaves ober-acorns"], [40, 40]);
    let outcome = deal.advance(&Options::preset(""), 0, Move::LayDown, &mut Vec::new()).unwrap();
    assert_eq!((outcome.winner, deal.tally), (0, [67, 40]));
}

#[test]
fn a_false_lay_down_gives_the_cards_away_and_no_marriage() {
    let mut deal = endgame(["king-bells ober-bells", "ace-bells ober-acorns"], [50, 30]);
    let outcome = deal.advance(&Options::preset(""), 0, Move::LayDown, &mut Vec::new()).unwrap();
    assert_eq!((outcome.winner, outcome.reason, deal.tally), (1, scoring::Reason::LastTrick, [50, 51]));
}

#[test]
fn each_duty_in_answering_has_its_own_refusal() {
    let refusal = |preset, lead, card| {
        let deal = endgame(["ace-bells unter-bells unter-leaves 10-acorns", "ober-hearts"], [0, 0]);
        let deal = Deal { lead: Card::parse(lead), ..deal };
        deal.check(&Options::preset(preset), 0, Move::Play { card: Card::parse(card).unwrap() }).err()
    };
    let playable = |names| cards(names).into_iter().collect();
    for (preset, lead, card, duty) in [
        (
            "hungarian",
            "king-bells",
            "unter-leaves",
            Foul::MustFollowSuit { playable: playable("ace-bells unter-bells") },
        ),
        ("hungarian", "king-hearts", "10-acorns", Foul::MustTrump { playable: playable("unter-leaves") }),
        ("schnapsen", "king-bells", "unter-bells", Foul::MustHead { playable: playable("ace-bells") }),
    ] {
        assert_eq!(refusal(preset, lead, card), Some(duty.into()));
    }
    assert_eq!(refusal("hungarian", "king-bells", "unter-bells"), None);
}

#[test]
fn a_result_says_why_it_paid_what_it_did() {
    use scoring::Basis::*;
    use scoring::Reason::*;
    for (preset, reason, game_points, basis) in [
        ("hungarian", SixtySix, 3, NoTrick),
        ("hungarian", SixtySix, 2, Under33),
        ("hungarian", CloseMade, 1, AtLeast33),
        ("hungarian", CloseFailed, 2, Under33),
        ("schnapsen", CloseFailed, 2, FailedCloseMinimum),
        ("hungarian", scoring::Reason::LastTrick, 1, scoring::Basis::LastTrick),
        ("hungarian", SnapszerFailed, 6, scoring::Basis::Snapszer),
    ] {
        assert_eq!(DealOutcome { winner: 0, game_points, reason }.basis(&Options::preset(preset)), basis);
    }
}

#[test]
fn a_failed_close_can_cost_just_one_whatever_the_stake() {
    let options = Options { failed_close: FailedClose::One, ..Options::default() };
    for (hands, winner, game_points, basis) in [
        (["ober-bells", "ace-bells"], 1, 1, scoring::Basis::FailedCloseFixed),
        (["ace-bells", "ober-bells"], 0, 3, scoring::Basis::NoTrick),
    ] {
        let mut deal = Deal { closing: Some(Closing { by: 0, stake: 3 }), ..endgame(hands, [60, 0]) };
        let outcome = deal.advance(&options, 0, Move::LayDown, &mut Vec::new()).unwrap();
        assert_eq!((outcome.winner, outcome.game_points, outcome.basis(&options)), (winner, game_points, basis));
    }
}

#[test]
fn two_players_have_no_nines() {
    let refusal = Move::read(&Options::default(), &MoveInput::with_card("play", Card::new(Rank::Nine, Suit::Bells)));
    assert_eq!(refusal.unwrap_err().message().code(), "unknown_card");
}

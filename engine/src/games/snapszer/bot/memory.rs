//! What a seat has seen of a deal, and the deals that fit it.

use arrayvec::ArrayVec;
use rand::seq::{IteratorRandom, SliceRandom};

use super::clues::Clues;
use super::position::Position;
use crate::bots::{Dice, Sight};
use crate::cards::hungarian::{Card, CardSet, Rank};
use crate::games::snapszer::{Closing, Deal, Event, Move, Options, Snapszer, Stage, TALON};

pub struct Memory {
    /// The game's options, but with `auto_claim` on, since a good player goes out at once.
    pub options: Options,
    /// The deal as this seat knows it. The other hand has only the cards that have been shown, and the face-down cards
    /// are placeholders.
    pub known: Position,
    unseen: CardSet,
    unseen_in_other_hand: usize,
    /// What the other player has done, oldest first.
    deeds: Vec<Deed>,
}

enum Deed {
    Drew(Option<Card>),
    Moved { known: Position, action: Move },
}

/// The move that an event begins, and whose it is. A marriage's event does not name the card led, so that is taken from
/// `next`.
fn move_of(event: &Event, next: Option<&Event>) -> Option<(usize, Move)> {
    match (*event, next) {
        (Event::Passed { seat }, _) => Some((seat, Move::Pass)),
        (Event::SnapszerDeclared { seat }, _) => Some((seat, Move::Snapszer)),
        (Event::TrumpExchanged { seat, .. }, _) => Some((seat, Move::Exchange)),
        (Event::TalonClosed { seat, .. }, _) => Some((seat, Move::Close)),
        (Event::MarriageAnnounced { seat, .. }, Some(&Event::CardPlayed { card, .. })) => {
            Some((seat, Move::Marriage { card }))
        }
        (Event::CardPlayed { seat, card }, _) => Some((seat, Move::Play { card })),
        _ => None,
    }
}

/// Applies `event` to the public parts of `deal`.
fn follow(deal: &mut Deal, event: &Event) {
    match *event {
        Event::DealStarted { trump_card, dealer, .. } => {
            deal.talon.fill(trump_card);
            deal.turn = if deal.stage == Stage::AskingDealer { dealer } else { 1 - dealer };
        }
        Event::Passed { seat } => (deal.stage, deal.turn) = (Stage::ForehandMayDeclare, 1 - seat),
        Event::SnapszerDeclared { seat } => {
            deal.turn = if deal.stage == Stage::AskingDealer { 1 - seat } else { seat };
            (deal.stage, deal.snapszer_by) = (Stage::Playing, Some(seat));
        }
        Event::TrumpExchanged { gave, .. } => deal.talon.fill(gave),
        Event::TalonClosed { seat, stake } => deal.closing = Some(Closing { by: seat, stake }),
        Event::MarriageAnnounced { seat, points, .. } => deal.tally[seat] += points,
        Event::CardPlayed { seat, card } => (deal.stage, deal.lead, deal.turn) = (Stage::Playing, Some(card), 1 - seat),
        Event::TrickWon { seat, trick, points } => {
            deal.won[seat] |= CardSet::from(trick.lead) | trick.answer;
            deal.tally[seat] += points;
            (deal.lead, deal.turn) = (None, seat);
        }
        Event::TalonDrawn { .. } => deal.drawn += 1,
        _ => {}
    }
}

impl Memory {
    pub fn of(sight: &Sight<Snapszer>) -> Memory {
        let view = &sight.view;
        let me = sight.seat;
        let other = 1 - sight.seat;
        let options = Options { auto_claim: true, ..sight.options };
        let deal = Deal {
            hands: [CardSet::EMPTY; 2],
            won: [CardSet::EMPTY; 2],
            tally: [0; 2],
            talon: [Card::new(Rank::Unter, view.trump_suit); TALON],
            drawn: 0,
            trump: view.trump_suit,
            stage: if options.snapszer { Stage::AskingDealer } else { Stage::Playing },
            turn: me,
            lead: None,
            closing: None,
            snapszer_by: None,
        };
        let mut known = Position { deal, clues: Clues::new(options, deal.trump) };
        let mut deeds = Vec::new();
        let this_deal = sight.events.iter().rposition(|event| matches!(event, Event::DealStarted { .. }));
        let events = &sight.events[this_deal.unwrap_or(0)..];
        for (index, event) in events.iter().enumerate() {
            let ends_marriage = index > 0 && matches!(events[index - 1], Event::MarriageAnnounced { .. });
            match (move_of(event, events.get(index + 1)), event) {
                (Some((seat, action)), _) if seat == other && !ends_marriage => {
                    deeds.push(Deed::Moved { known, action });
                }
                (_, &Event::TalonDrawn { seat, card }) if seat == other => deeds.push(Deed::Drew(card)),
                _ => {}
            }
            follow(&mut known.deal, event);
            known.clues.hear(event);
        }
        let deal = &mut known.deal;
        (deal.hands[me], deal.hands[other]) = (view.hand, known.clues.shown[other]);
        let on_table: CardSet = deal.lead.into_iter().chain([deal.talon[TALON - 1]]).collect();
        Memory {
            options,
            unseen: CardSet::PACK - view.hand - deal.hands[other] - deal.won[0] - deal.won[1] - on_table,
            unseen_in_other_hand: view.hand_sizes[other] - deal.hands[other].size(),
            known,
            deeds,
        }
    }

    /// A determinization: a deal sampled uniformly from those that fit everything seen.
    pub fn sample(&self, dice: &mut Dice) -> Deal {
        let mut deal = self.known.deal;
        let denied = self.known.clues.denied[1 - deal.turn];
        let mut possible: ArrayVec<Card, 20> = (self.unseen - denied).into_iter().collect();
        possible.shuffle(dice);
        let held: CardSet = possible.drain(..self.unseen_in_other_hand).collect();
        deal.hands[1 - deal.turn] |= held;
        // Cards are denied only once drawing has stopped, so their place in the talon does not matter.
        let face_down = possible.into_iter().chain(self.unseen & denied);
        deal.talon[usize::from(deal.drawn)..].iter_mut().zip(face_down).for_each(|(place, card)| *place = card);
        deal
    }

    /// The other player's moves, latest first, each with the position before it. Their hand in that position is worked
    /// back from their hand in `imagined`, guessing which cards they drew when.
    pub fn moves_behind(&self, imagined: &Deal, dice: &mut Dice) -> impl Iterator<Item = (Position, Move)> {
        let other = 1 - imagined.turn;
        let mut hand = imagined.hands[other];
        let mut shown = self.known.clues.shown[other];
        self.deeds.iter().rev().filter_map(move |deed| match *deed {
            Deed::Drew(card) => {
                hand -= card.or_else(|| (hand - shown).into_iter().choose(dice))?;
                None
            }
            Deed::Moved { mut known, action } => {
                hand = match action {
                    Move::Play { card } | Move::Marriage { card } => hand | card,
                    Move::Exchange => (hand - known.deal.talon[TALON - 1]) | known.deal.trump_unter(),
                    _ => hand,
                };
                (known.deal.hands[other], shown) = (hand, known.clues.shown[other]);
                Some((known, action))
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::games::conformance::{play_at_random, tables};
    use crate::rules::Rules;

    #[test]
    fn an_imagined_deal_agrees_with_all_that_is_public_and_allows_the_moves_that_were_made() {
        let (dice, mut moves) = (&mut Dice::seed_from_u64(3), 0);
        for table in tables::<Snapszer>(20, dice) {
            play_at_random::<Snapszer>(table, 200, dice, |game, facts, _, dice| {
                let (Some(seat), real) = (game.turn(), game.deal()) else { return };
                let memory = Memory::of(&Sight::of(game, facts, seat));
                let imagined = memory.sample(dice);
                assert_eq!(Deal { hands: real.hands, talon: real.talon, ..imagined }, *real);
                assert_eq!(imagined.hands.map(CardSet::size), real.hands.map(CardSet::size));
                for (Position { deal, .. }, action) in memory.moves_behind(&imagined, dice) {
                    assert!(deal.legal_moves(&memory.options, 1 - seat).contains(&action), "{action:?} in {deal:?}");
                    assert!(!deal.is_open() || deal.hands[1 - seat].size() == 5);
                    moves += 1;
                }
            });
        }
        assert!(moves > 1000);
    }
}

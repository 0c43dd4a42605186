//! Exact alpha-beta search of a deal with every card known.

use super::habits::leading;
use crate::cards::hungarian::CardSet;
use crate::games::snapszer::{Deal, DealOutcome, Move, Options, beats};
use crate::rules::{DiscardEvents, Seat};

const MOST_GAME_POINTS: i8 = 6;

/// Game points from `seat`'s side: negative when lost.
pub fn game_points(outcome: DealOutcome, seat: Seat) -> i8 {
    if outcome.winner == seat { outcome.game_points as i8 } else { -(outcome.game_points as i8) }
}

/// The game points that best play gives `seat`. Nobody closes or declares from here on: with the cards known both
/// would look safer than they are. Each position visited adds one to `work`.
pub fn solve(deal: &Deal, options: &Options, seat: Seat, work: &mut u64) -> i8 {
    let value = search(deal, options, -MOST_GAME_POINTS, MOST_GAME_POINTS, work);
    if deal.turn == seat { value } else { -value }
}

fn search(deal: &Deal, options: &Options, mut floor: i8, ceiling: i8, work: &mut u64) -> i8 {
    let (mover, playable) = (deal.turn, deal.playable(options));
    let mut value_of = |action, floor: i8| {
        *work += 1;
        let mut next = *deal;
        match next.advance(options, mover, action, &mut DiscardEvents) {
            Some(outcome) => game_points(outcome, mover),
            None if next.turn == mover => search(&next, options, floor, ceiling, work),
            None => -search(&next, options, -ceiling, -floor, work),
        }
    };
    if deal.may_exchange(options) {
        return value_of(Move::Exchange, floor);
    }
    // Trying the likeliest cards first makes for early cut-offs.
    let promising: CardSet = match deal.lead {
        Some(lead) => playable.into_iter().filter(|card| beats(*card, lead, deal.trump)).collect(),
        None => {
            let unbeaten = playable.into_iter().filter(|card| (card.superiors() & deal.hands[1 - mover]).is_empty());
            playable.couples() | unbeaten.collect::<CardSet>()
        }
    };
    for card in promising.into_iter().chain(playable - promising) {
        let action = if deal.lead.is_some() { Move::Play { card } } else { leading(card, playable) };
        floor = floor.max(value_of(action, floor));
        if floor >= ceiling {
            break;
        }
    }
    floor
}

//! The usual reference player: short random roll-outs of sampled deals. It never closes or declares.

use rand::seq::IteratorRandom;

use super::Memory;
use crate::bots::Dice;
use crate::games::snapszer::Move;
use crate::rules::DiscardEvents;

const SAMPLES: usize = 12;
const TRICKS: usize = 6;

fn is_plain(action: &Move) -> bool {
    matches!(action, Move::Play { .. } | Move::Marriage { .. } | Move::Exchange | Move::Pass)
}

pub fn choose(memory: &Memory, legal: &[Move], dice: &mut Dice) -> Move {
    let rated = legal.iter().copied().filter(is_plain).map(|action| {
        let total: f32 = (0..SAMPLES).map(|_| share_of_points(memory, action, dice)).sum();
        (action, total)
    });
    rated.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(legal[0], |(action, _)| action)
}

fn share_of_points(memory: &Memory, first: Move, dice: &mut Dice) -> f32 {
    let (mut deal, options) = (memory.sample(dice), &memory.options);
    let me = deal.turn;
    let horizon = (deal.won[0] | deal.won[1]).size() + 2 * TRICKS;
    let mut next = Some(first);
    while let Some(action) = next {
        let over = deal.advance(options, deal.turn, action, &mut DiscardEvents).is_some();
        if over || (deal.won[0] | deal.won[1]).size() >= horizon {
            break;
        }
        next = deal.legal_moves(options, deal.turn).into_iter().filter(is_plain).choose(dice);
    }
    let mine = f32::from(deal.points(me));
    let theirs = f32::from(deal.points(1 - me));
    mine / (mine + theirs).max(1.0)
}

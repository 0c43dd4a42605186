use rand::SeedableRng;

use super::*;
use crate::bots::arena::play_match;
use crate::bots::{Level, Strategy, advise, choose};
use crate::games::conformance::{play_at_random, tables};
use crate::games::read_options;
use crate::games::snapszer::{Deal, Options};
use crate::rules::Rules;

/// Plain minimax over every legal move: the game points for seat 0.
fn true_value(deal: &Deal, options: &Options, action: Move) -> i8 {
    let mut next = *deal;
    if let Some(outcome) = next.advance(options, deal.turn, action, &mut DiscardEvents) {
        return outcome.game_points as i8 * if outcome.winner == 0 { 1 } else { -1 };
    }
    let values = next.legal_moves(options, next.turn).into_iter().map(|action| true_value(&next, options, action));
    if next.turn == 0 { values.max() } else { values.min() }.unwrap()
}

#[test]
fn the_snapszer_expert_and_master_are_perfect_once_the_talon_is_used_up() {
    let (dice, mut endgames) = (&mut Dice::seed_from_u64(9), 0);
    for (options, seats) in tables::<Snapszer>(40, dice) {
        let options = Options { auto_claim: true, ..options };
        play_at_random::<Snapszer>((options, seats), 200, dice, |game, facts, _, _| {
            let Some(seat) = game.turn().filter(|_| game.deal().drawn == 10) else { return };
            let value = |action| true_value(game.deal(), &options, action) * if seat == 0 { 1 } else { -1 };
            let best = game.legal_moves(seat).into_iter().map(value).max();
            for strategy in [Level::Expert, Level::Master].map(Strategy::Bot) {
                assert_eq!(choose(strategy, &Sight::of(game, facts, seat), 0).map(value), best, "{game:?}");
            }
            endgames += 1;
        });
    }
    assert!(endgames > 300);
}

#[test]
fn the_master_closes_more_often_where_a_failure_costs_only_one() {
    let closes = |failed_close: &str| {
        let overrides = serde_json::Map::from_iter([("failed_close".to_owned(), failed_close.into())]);
        let ((_, options), mut closes) = (read_options::<Snapszer>(None, &overrides, 2).unwrap(), 0);
        for seed in 0..100 {
            let decide = |sight: &Sight<Snapszer>, _| {
                advise(sight, Haste::MAX)
                    .map(|advice| advice.best)
                    .inspect(|it| closes += u32::from(*it == Move::Close))
            };
            play_match(options, 2, seed, decide).unwrap();
        }
        closes
    };
    assert!(closes("one") > closes("stake") * 5 / 4, "{} and {}", closes("one"), closes("stake"));
}

//! Properties that every game must have, checked over seeded random matches.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::{Kind, Rules, with_rules};
use crate::cards::{Chance, Named};
use crate::refusal::Refusal;
use crate::rules::{Seat, Viewer};
use crate::stored::Stored;

pub type Dice = Xoshiro256PlusPlus;

/// What the tests need to know of a game's insides.
pub trait Inspect: Rules {
    fn random_options(seats: usize, dice: &mut Dice) -> Self::Options;
    fn every_refusal() -> Vec<Refusal>;
    fn every_move(options: &Self::Options) -> Vec<Self::Move>;
    /// Every card, wherever it lies.
    fn cards(&self) -> Vec<Self::Card>;
    /// The same position, with the cards that `viewer` cannot see changed around.
    fn rearranged(&self, viewer: Seat, dice: &mut Dice) -> Self;
    /// The same fact, with other cards in place of those that `viewer` may not learn from it.
    fn disguised(fact: &Self::Fact, viewer: Seat) -> Self::Fact;
    /// Whether the random player should prefer this move, so that matches make progress and end.
    fn is_purposeful(&self, _action: Self::Move) -> bool {
        true
    }
}

pub fn shuffled<T>(mut items: Vec<T>, dice: &mut Dice) -> Vec<T> {
    items.shuffle(dice);
    items
}

/// Every preset at its smallest and largest table, then `mixes` random sets of options.
pub fn tables<R: Inspect>(mixes: usize, dice: &mut Dice) -> Vec<(R::Options, usize)> {
    let sizes = [*R::SEATS.start(), *R::SEATS.end()];
    let presets = R::PRESETS.iter().flat_map(|name| sizes.map(|seats| (R::preset(name, seats), seats)));
    let random = std::iter::repeat_with(|| {
        let seats = dice.random_range(R::SEATS);
        (R::random_options(seats, dice), seats)
    });
    presets.chain(random.filter(|(options, seats)| R::check_options(options, *seats).is_ok()).take(mixes)).collect()
}

/// Plays up to `moves` random moves, now and then resigning, and shows `check` each position with the facts so far.
pub fn play_at_random<R: Inspect>(
    (options, seats): (R::Options, usize),
    moves: usize,
    dice: &mut Dice,
    mut check: impl FnMut(&R, &[R::Fact], &Chance, &mut Dice),
) -> R {
    let (chance, mut facts) = (Chance { key: dice.random(), stacked: &[] }, Vec::new());
    let mut game = R::start(options, seats, chance.first_dealer(seats), &chance, &mut facts);
    for _ in 0..moves {
        check(&game, &facts, &chance, dice);
        let legal: Vec<_> =
            (0..seats).flat_map(|seat| game.legal_moves(seat).into_iter().map(move |it| (seat, it))).collect();
        assert_eq!(legal.is_empty(), game.places().is_some(), "{game:?}");
        let purposeful: Vec<_> = legal.iter().copied().filter(|(_, action)| game.is_purposeful(*action)).collect();
        let pool = if purposeful.is_empty() || dice.random_bool(0.1) { &legal } else { &purposeful };
        let Some(&(seat, action)) = pool.choose(dice) else { break };
        if dice.random_bool(0.002) {
            let before = game.clone();
            assert!(game.resign(dice.random_range(0..seats), &chance, &mut facts).is_ok() || game == before);
            assert!(game.places().is_none() || game.was_conceded());
        } else {
            game.apply(seat, action, &chance, &mut facts).unwrap();
            assert!(game.places().is_none() || !game.was_conceded());
        }
    }
    game
}

fn for_random_positions<R: Inspect>(seed: u64, mut check: impl FnMut(&R, &[R::Fact], &Chance, &mut Dice)) {
    let dice = &mut Dice::seed_from_u64(seed);
    let games: Vec<R> =
        tables::<R>(60, dice).into_iter().map(|table| play_at_random(table, 400, dice, &mut check)).collect();
    assert!(games.iter().filter(|game| game.places().is_some()).count() > games.len() / 2, "too few matches ended");
}

macro_rules! for_every_game {
    ($seed:expr, $rules:ident, $check:expr) => {
        for kind in Kind::ALL {
            with_rules!(*kind, $rules => for_random_positions::<$rules>($seed, $check));
        }
    };
}

#[test]
fn no_card_is_made_or_lost() {
    fn sorted<C: Named>(cards: Vec<C>) -> Vec<u8> {
        let mut codes: Vec<_> = cards.into_iter().map(C::code).collect();
        codes.sort_unstable();
        codes
    }
    for_every_game!(1, R, |game, _, _, _| assert_eq!(sorted(game.cards()), sorted(R::pack(game.options()))));
}

#[test]
fn a_move_is_accepted_exactly_when_listed_and_a_refusal_changes_nothing() {
    for_every_game!(2, R, |game, _, chance, dice| {
        let seats = game.turn().into_iter().chain([dice.random_range(0..game.scores().len())]);
        for (seat, legal) in seats.map(|seat| (seat, game.legal_moves(seat))) {
            for action in R::every_move(game.options()) {
                let (mut after, mut facts) = (game.clone(), Vec::new());
                let accepted = after.apply(seat, action, chance, &mut facts).is_ok();
                assert_eq!(
                    legal.iter().filter(|it| **it == action).count(),
                    usize::from(accepted),
                    "{action:?} in {game:?}"
                );
                assert!(accepted || (after == *game && facts.is_empty()));
            }
        }
    });
}

#[test]
fn states_and_moves_survive_storage() {
    for_every_game!(3, R, |game, _, _, _| {
        assert_eq!(R::decode(&game.encode()).unwrap().resume(*game.options()), *game);
        for action in game.legal_moves(game.turn().unwrap_or(0)) {
            assert_eq!(R::read_move(game.options(), &R::spell_move(action)), Ok(action));
            assert_eq!(serde_json::to_value(R::spell_move(action)).unwrap(), serde_json::to_value(action).unwrap());
        }
    });
}

#[test]
fn nothing_that_a_seat_is_told_depends_on_hidden_cards() {
    for_every_game!(4, R, |game, facts, chance, dice| {
        let seat = dice.random_range(0..game.scores().len());
        let twin = game.rearranged(seat, dice);
        assert_eq!(twin.view(seat), game.view(seat));
        assert_eq!(twin.legal_moves(seat), game.legal_moves(seat));
        for fact in facts.iter().rev().take(6) {
            let event = |fact| R::event(game.options(), fact, Viewer::Seat(seat));
            assert_eq!(event(&R::disguised(fact, seat)), event(fact));
        }
        for action in R::every_move(game.options()) {
            let refusal = |game: &R| game.clone().apply(seat, action, chance, &mut Vec::new()).err();
            assert_eq!(refusal(&twin), refusal(game));
        }
    });
}

#[test]
fn a_watcher_is_told_nothing_that_any_one_seat_does_not_know() {
    for_every_game!(5, R, |game, facts, _, dice| for seat in 0..game.scores().len() {
        assert_eq!(game.rearranged(seat, dice).public_view(), game.public_view());
        for fact in facts.iter().rev().take(6) {
            let event = |fact| R::event(game.options(), fact, Viewer::Watcher);
            assert_eq!(event(&R::disguised(fact, seat)), event(fact));
        }
    });
}

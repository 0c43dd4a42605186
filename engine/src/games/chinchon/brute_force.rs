//! Tests the solver and laying off against slow code that follows the rule book word for word.

use rand::{RngExt, SeedableRng};

use super::scoring::{Showdown, laid_out};
use super::{Chinchon, Ending, Hand, Options, Solver};
use crate::cards::latin::Card;
use crate::games::conformance::{Dice, Inspect, shuffled};

/// How many cards stand for another if `cards`, in this order, are the run that `target` spells out.
fn stand_ins(options: &Options, cards: &[Card], target: &[Card]) -> Option<usize> {
    let standing_in: Vec<_> =
        cards.iter().zip(target).filter(|(card, wanted)| card != wanted).map(|(card, _)| *card).collect();
    is_allowed(options, cards, &standing_in).then_some(standing_in.len())
}

fn is_allowed(options: &Options, cards: &[Card], standing_in: &[Card]) -> bool {
    standing_in.len() < cards.len()
        && standing_in.iter().all(|card| options.is_wild(*card))
        && (!options.one_wild_per_meld || standing_in.len() <= 1)
}

fn runs(options: &Options, length: usize) -> Vec<Vec<Card>> {
    let pack: Vec<_> = options.pack.cards().collect();
    pack.chunks(options.pack.suit_length().into()).flat_map(|suit| suit.windows(length).map(<[Card]>::to_vec)).collect()
}

/// Puts each card of `cards` that is wanted in `target` in its place, and the others in the places left.
fn arranged(cards: &[Card], target: &[Card]) -> Vec<Card> {
    let mut rest = cards.to_vec();
    let placed: Vec<_> =
        target.iter().map(|wanted| rest.iter().position(|card| card == wanted).map(|at| rest.remove(at))).collect();
    placed.into_iter().filter_map(|card| card.or_else(|| rest.pop())).collect()
}

fn fewest_stand_ins_as_run(options: &Options, cards: &[Card]) -> Option<usize> {
    runs(options, cards.len()).iter().filter_map(|run| stand_ins(options, &arranged(cards, run), run)).min()
}

fn is_set_of(options: &Options, cards: &[Card], rank: u8) -> bool {
    let standing_in: Vec<_> =
        cards.iter().copied().filter(|card| *card == Card::JOKER || card.rank() != rank).collect();
    (3..=4).contains(&cards.len()) && is_allowed(options, cards, &standing_in)
}

fn is_meld(options: &Options, cards: &[Card]) -> bool {
    let suits: std::collections::BTreeSet<_> =
        cards.iter().filter(|card| !options.is_wild(**card)).map(|card| card.suit()).collect();
    (0..13).any(|rank| is_set_of(options, cards, rank))
        || (cards.len() >= 3 && suits.len() < 2 && fewest_stand_ins_as_run(options, cards).is_some())
}

fn splits(cards: &[Card]) -> impl Iterator<Item = (Vec<Card>, Vec<Card>)> {
    (0..1u32 << cards.len()).map(|chosen| {
        let part = |wanted| (0..cards.len()).filter(|at| chosen >> at & 1 == wanted).map(|at| cards[at]).collect();
        (part(1), part(0))
    })
}

/// The points and the number of the loose cards of every arrangement.
fn arrangements(options: &Options, cards: &[Card]) -> Vec<(i32, u32)> {
    let all_loose = (cards.iter().map(|card| options.points(*card)).sum(), cards.len() as u32);
    let melded =
        splits(cards).filter(|(meld, _)| is_meld(options, meld)).flat_map(|(_, rest)| arrangements(options, &rest));
    melded.chain([all_loose]).collect()
}

/// Random hands seldom meld, so this shuffles only a few suits and neighbouring ranks of two packs, with their wilds.
fn crowded_cards(options: &Options, dice: &mut Dice) -> Vec<Card> {
    let (suits, low, width) = (dice.random_range(1..=4), dice.random_range(0..=5), dice.random_range(5..=13));
    let is_near = |card: &Card| card.suit() < suits && (low..low + width).contains(&options.pack.place(*card));
    shuffled(
        Options { packs: 2, ..*options }.cards().filter(|card| options.is_wild(*card) || is_near(card)).collect(),
        dice,
    )
}

fn sorted(cards: &[Card]) -> Hand {
    let mut hand: Hand = cards.iter().copied().collect();
    hand.sort();
    hand
}

#[test]
fn the_solver_agrees_with_brute_force() {
    let (dice, mut chinchons) = (&mut Dice::seed_from_u64(5), 0);
    for _ in 0..10_000 {
        let options = &Chinchon::random_options(2, dice);
        let hand = sorted(&crowded_cards(options, dice)[..dice.random_range(7..=8)]);
        let (solver, all) = (Solver::new(options, &hand), arrangements(options, &hand));
        for most_loose in 0..=8 {
            let expected = all.iter().copied().filter(|(_, loose)| *loose <= most_loose).min();
            assert_eq!(
                solver.cheapest_leaving(solver.whole, most_loose).map(|it| it.cost()),
                expected,
                "{hand:?} {options:?}"
            );
        }
        for meld in laid_out(options, &hand, &solver.cheapest(solver.whole)) {
            let is_in_order = runs(options, meld.len()).iter().any(|run| stand_ins(options, &meld, run).is_some());
            assert!(is_in_order || (0..13).any(|rank| is_set_of(options, &meld, rank)), "{meld:?} {options:?}");
        }
        let is_chinchon = |seven: &[Card]| {
            fewest_stand_ins_as_run(options, seven).is_some_and(|wilds| wilds == 0 || !options.natural_chinchon)
        };
        let has_chinchon = splits(&hand).any(|(seven, _)| seven.len() == 7 && is_chinchon(&seven));
        assert_eq!(solver.chinchon(solver.whole).is_some(), has_chinchon, "{hand:?} {options:?}");
        chinchons += usize::from(has_chinchon);
    }
    assert!(chinchons > 20);
}

/// Whether `added` can go on a meld as it is shown.
fn fits(options: &Options, shown: &[Card], added: &[Card]) -> bool {
    let as_run = runs(options, shown.len()).iter().filter_map(|run| stand_ins(options, shown, run)).min();
    let naturals = |rank| shown.iter().filter(|card| **card != Card::JOKER && card.rank() == rank).count();
    let as_set = (0..13)
        .rev()
        .filter(|rank| is_set_of(options, shown, *rank))
        .max_by_key(|rank| (naturals(*rank), *rank == shown[0].rank()));
    match as_set.filter(|rank| as_run.is_none_or(|wilds| shown.len() - naturals(*rank) <= wilds)) {
        Some(rank) => is_set_of(options, &[shown, added].concat(), rank),
        None => runs(options, shown.len() + added.len()).iter().any(|run| {
            (0..=added.len()).any(|below| {
                let (inner, outer) =
                    (&run[below..below + shown.len()], [&run[..below], &run[below + shown.len()..]].concat());
                let placed = arranged(added, &outer);
                stand_ins(options, shown, inner) == as_run
                    && stand_ins(options, &[&placed[..below], shown, &placed[below..]].concat(), run).is_some()
            })
        }),
    }
}

fn cheapest_after_laying_off(options: &Options, melds: &[Hand], cards: &[Card]) -> i32 {
    let Some((meld, others)) = melds.split_first() else {
        return arrangements(options, cards).into_iter().min().unwrap().0;
    };
    let kept = splits(cards).filter(|(added, _)| added.is_empty() || fits(options, meld, added));
    kept.map(|(_, kept)| cheapest_after_laying_off(options, others, &kept)).min().unwrap()
}

#[test]
fn laying_off_agrees_with_brute_force() {
    let (dice, mut laid_off) = (&mut Dice::seed_from_u64(6), 0);
    for _ in 0..600 {
        let options = &Options { lay_off: true, ..Chinchon::random_options(2, dice) };
        let cards = crowded_cards(options, dice);
        let Some((closer, other)) = cards.get(..14).map(|cards| (sorted(&cards[..7]), sorted(&cards[7..]))) else {
            continue;
        };
        let arrangement = Solver::new(options, &closer).cheapest(0x7f);
        let open = if arrangement.loose == 0 { Default::default() } else { laid_out(options, &closer, &arrangement) };
        let payment = Showdown::new(options, &closer, &Ending { arrangement, chinchon: false }).price(&other);
        assert_eq!(
            payment.added,
            cheapest_after_laying_off(options, &open, &other),
            "{other:?} on {open:?} {options:?}"
        );
        laid_off += usize::from(payment.laid_off != 0);
    }
    assert!(laid_off > 100);
}

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::hungarian::{
    CardSet, {self},
};
use super::latin::Pack;
use super::{Chance, Named, Purpose};

const PACKS: [Pack; 4] = [Pack::Spanish40, Pack::Spanish48, Pack::French40, Pack::French52];

#[test]
fn cards_are_read_as_people_type_them() {
    for typed in ["Ace of Leaves", "zöld ász", "ZOLD_ASZ", "leaves-ace", " zo\u{308}ld  a\u{301}sz "] {
        assert_eq!(hungarian::Card::parse(typed).map(Named::name), Some("ace-leaves"), "{typed}");
    }
    for (pack, typed, name) in [
        (Pack::Spanish48, "7 de copas", Some("7-cups")),
        (Pack::Spanish48, "7 di coppe", Some("7-cups")),
        (Pack::Spanish48, "As de Oros", Some("1-coins")),
        (Pack::Spanish48, "12-bastos", Some("rey-batons")),
        (Pack::Spanish48, "10 espadas", Some("sota-swords")),
        (Pack::Spanish48, "Comodín", Some("joker")),
        (Pack::Spanish48, "re di spade", Some("rey-swords")),
        (Pack::French52, "K of spades", Some("king-spades")),
        (Pack::French52, "10 de tréboles", Some("10-clubs")),
        (Pack::Spanish40, "8-cups", None),
        (Pack::French40, "10-hearts", None),
        (Pack::Spanish48, "ace-hearts", None),
        (Pack::Spanish48, "- cups", None),
        (Pack::Spanish48, "", None),
    ] {
        assert_eq!(pack.parse(typed).map(Named::name), name, "{typed}");
    }
}

#[test]
fn every_card_survives_any_case_order_and_separator() {
    let dice = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let mut retype = |name: &str| {
        let mut words: Vec<_> = name.split('-').collect();
        words.rotate_left(dice.random_range(0..2) % name.split('-').count());
        let text = words.join([" ", "_", " of ", "–", "\u{a0}"].choose(dice).unwrap());
        text.chars().map(|c| if dice.random() { c.to_ascii_uppercase() } else { c }).collect::<String>()
    };
    for _ in 0..20 {
        CardSet::PACK.into_iter().for_each(|card| assert_eq!(hungarian::Card::parse(&retype(card.name())), Some(card)));
        PACKS
            .iter()
            .for_each(|pack| pack.cards().for_each(|card| assert_eq!(pack.parse(&retype(card.name())), Some(card))));
    }
}

#[test]
fn any_text_is_a_card_of_the_pack_or_nothing() {
    let dice = &mut Xoshiro256PlusPlus::seed_from_u64(2);
    let pieces =
        ["-", " ", "ace", "10", "9", "13", "cups", "hearts", "de", "joker", "\0", "é", "\u{301}", "İ", "ﬃ", "🂡"];
    for _ in 0..20_000 {
        let text: String = (0..dice.random_range(0..5)).map(|_| *pieces.choose(dice).unwrap()).collect();
        assert!(hungarian::Card::parse(&text).is_none_or(|card| CardSet::PACK_WITH_NINES.has(card)));
        for pack in PACKS {
            assert!(
                pack.parse(&text).is_none_or(|card| card.name() == "joker" || pack.cards().any(|it| it == card)),
                "{text}"
            );
        }
    }
}

/// The values are those of the worked example in `docs/fair-deals.md`.
#[test]
fn the_shuffle_is_pinned() {
    let chance = Chance { key: Chance::key(&[0; 32], ["Anna", ""]), stacked: &[] };
    let mut order: Vec<u8> = (0..20).collect();
    chance.shuffle(Purpose::Deal, 1, &mut order);
    assert_eq!(hex::encode(chance.key), "04b059a231d9fa52f64bc67531659895892d70627d8510fb8d6fe293c770a660");
    assert_eq!(order, [13, 16, 19, 0, 9, 5, 3, 2, 8, 12, 10, 14, 11, 7, 18, 15, 4, 17, 6, 1]);
    assert_eq!(chance.first_dealer(2), 0);
}

fn chi_squared(counts: &[u32]) -> f64 {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    counts.iter().map(|count| (f64::from(*count) - expected).powi(2) / expected).sum()
}

/// The bounds are the 99.9th percentiles of the statistics for a fair shuffle.
#[test]
fn the_shuffle_and_the_lot_are_unbiased() {
    let (mut places, mut orders, mut dealers) = ([0; 400], std::collections::HashMap::<_, u32>::new(), [0; 7]);
    for game in 0..60_000u32 {
        let chance = Chance { key: Chance::key(&[1; 32], [game.to_string().as_str()]), stacked: &[] };
        let (mut deck, mut few): ([usize; 20], _) = (std::array::from_fn(|card| card), [0, 1, 2, 3, 4]);
        chance.shuffle(Purpose::Deal, 1, &mut deck);
        chance.shuffle(Purpose::Reshuffle, 1, &mut few);
        deck.iter().enumerate().for_each(|(place, card)| places[place * 20 + card] += 1);
        *orders.entry(few).or_default() += 1;
        dealers[chance.first_dealer(7)] += 1;
    }
    assert!(chi_squared(&places) * 19.0 / 20.0 < 449.8);
    assert_eq!(orders.len(), 120);
    assert!(chi_squared(&orders.into_values().collect::<Vec<_>>()) < 172.4);
    assert!(chi_squared(&dealers) < 22.5);
}

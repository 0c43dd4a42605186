//! The Hungarian-suited cards of Snapszer: twenty for two players, and four nines besides for three or four.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize, Serializer};

use super::{Named, spelling, written_by_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Suit {
    Hearts,
    Bells,
    Leaves,
    Acorns,
}

impl Suit {
    pub const ALL: [Suit; 4] = [Suit::Hearts, Suit::Bells, Suit::Leaves, Suit::Acorns];

    pub fn name(self) -> &'static str {
        ["hearts", "bells", "leaves", "acorns"][self as usize]
    }

    pub fn parse(text: &str) -> Option<Suit> {
        spelling::find(&SUIT_WORDS, &spelling::fold(text)).map(|suit| Suit::ALL[usize::from(suit)])
    }
}

/// High to low.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    Ace,
    Ten,
    King,
    Ober,
    Unter,
    Nine,
}

impl Rank {
    pub const ALL: [Rank; 6] = [Rank::Ace, Rank::Ten, Rank::King, Rank::Ober, Rank::Unter, Rank::Nine];
}

/// Codes are stored, so the nines come after the twenty cards that had theirs first.
const FIRST_NINE: u8 = 20;

#[rustfmt::skip]
const NAMES: [&str; 24] = [
    "ace-hearts", "10-hearts", "king-hearts", "ober-hearts", "unter-hearts",
    "ace-bells", "10-bells", "king-bells", "ober-bells", "unter-bells",
    "ace-leaves", "10-leaves", "king-leaves", "ober-leaves", "unter-leaves",
    "ace-acorns", "10-acorns", "king-acorns", "ober-acorns", "unter-acorns",
    "9-hearts", "9-bells", "9-leaves", "9-acorns",
];
const RANK_WORDS: [&str; 6] = [
    "ace a asz ass daus sau",
    "10 ten x tizes tiz zehn zehner",
    "king k kiraly konig",
    "ober felso",
    "unter also",
    "9 nine ix kilences kilenc neun neuner",
];
const SUIT_WORDS: [&str; 4] = [
    "hearts heart piros herz",
    "bells bell tok schellen schelle",
    "leaves leaf zold laub grun blatt",
    "acorns acorn makk eichel",
];

/// A card's name: `<rank>-<suit>`, or `joker`.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(value_type = String, format = "card", examples("ace-leaves")))]
pub struct Card(u8);

impl Card {
    pub const fn new(rank: Rank, suit: Suit) -> Card {
        Card(if matches!(rank, Rank::Nine) { FIRST_NINE + suit as u8 } else { suit as u8 * 5 + rank as u8 })
    }

    pub fn parse(text: &str) -> Option<Card> {
        let canonical = NAMES.iter().position(|name| *name == text).map(|index| Card(index as u8));
        let card = |(rank, suit)| Card::new(Rank::ALL[usize::from(rank)], Suit::ALL[usize::from(suit)]);
        canonical.or_else(|| spelling::rank_and_suit(text, &RANK_WORDS, &SUIT_WORDS).map(card))
    }

    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(if self.0 < FIRST_NINE { self.0 / 5 } else { self.0 - FIRST_NINE }) & 3]
    }

    pub fn rank(self) -> Rank {
        if self.0 < FIRST_NINE { Rank::ALL[usize::from(self.0 % 5)] } else { Rank::Nine }
    }

    pub fn points(self) -> u8 {
        [11, 10, 4, 3, 2, 0][self.rank() as usize]
    }

    /// The higher cards of this card's suit.
    pub fn superiors(self) -> CardSet {
        CardSet((1 << self.0) - 1).of(self.suit())
    }
}

impl Named for Card {
    fn name(self) -> &'static str {
        NAMES[usize::from(self.0)]
    }

    fn code(self) -> u8 {
        self.0
    }

    fn from_code(code: u8) -> Option<Card> {
        (usize::from(code) < NAMES.len()).then_some(Card(code))
    }
}

written_by_name!(Card, Card::parse);

/// A set of cards, which iterates in the order of their codes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct CardSet(u32);

impl CardSet {
    pub const EMPTY: CardSet = CardSet(0);
    pub const PACK: CardSet = CardSet((1 << FIRST_NINE) - 1);
    pub const PACK_WITH_NINES: CardSet = CardSet((1 << NAMES.len()) - 1);

    pub fn of(self, suit: Suit) -> CardSet {
        CardSet(self.0 & (0b11111 << (suit as u8 * 5) | 1 << (FIRST_NINE + suit as u8)))
    }

    /// Suit by suit, high to low.
    pub fn in_order(self) -> impl Iterator<Item = Card> {
        Suit::ALL.into_iter().flat_map(move |suit| self.of(suit))
    }

    /// Which ranks of `suit`, but the nine, are in the set, as a number below 32.
    pub fn pattern(self, suit: Suit) -> usize {
        (self.0 >> (suit as u8 * 5) & 0b11111) as usize
    }

    /// A bit for each card's code.
    pub fn bits(self) -> u32 {
        self.0
    }

    pub fn has(self, card: Card) -> bool {
        self.0 >> card.0 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn size(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn points(self) -> u8 {
        self.into_iter().map(Card::points).sum()
    }

    /// The kings and obers whose partner is in the set too.
    pub fn couples(self) -> CardSet {
        const KINGS: u32 = 0b00100_00100_00100_00100;
        let kings = self.0 & KINGS & self.0 >> 1;
        CardSet(kings | kings << 1)
    }

    /// This set, or `other` if it is empty.
    pub fn or(self, other: CardSet) -> CardSet {
        if self.is_empty() { other } else { self }
    }
}

impl From<Card> for CardSet {
    fn from(card: Card) -> CardSet {
        CardSet(1 << card.0)
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> CardSet {
        cards.into_iter().fold(CardSet::EMPTY, BitOr::bitor)
    }
}

pub struct Cards(u32);

impl Iterator for Cards {
    type Item = Card;

    fn next(&mut self) -> Option<Card> {
        let card = (self.0 != 0).then(|| Card(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(card)
    }
}

impl IntoIterator for CardSet {
    type Item = Card;
    type IntoIter = Cards;

    fn into_iter(self) -> Cards {
        Cards(self.0)
    }
}

impl BitAnd for CardSet {
    type Output = CardSet;

    fn bitand(self, other: CardSet) -> CardSet {
        CardSet(self.0 & other.0)
    }
}

impl<T: Into<CardSet>> BitOr<T> for CardSet {
    type Output = CardSet;

    fn bitor(self, other: T) -> CardSet {
        CardSet(self.0 | other.into().0)
    }
}

impl<T: Into<CardSet>> Sub<T> for CardSet {
    type Output = CardSet;

    fn sub(self, other: T) -> CardSet {
        CardSet(self.0 & !other.into().0)
    }
}

impl<T: Into<CardSet>> BitOrAssign<T> for CardSet {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl<T: Into<CardSet>> SubAssign<T> for CardSet {
    fn sub_assign(&mut self, other: T) {
        *self = *self - other;
    }
}

impl Serialize for CardSet {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        if out.is_human_readable() { out.collect_seq(self.in_order()) } else { out.serialize_u32(self.0) }
    }
}

//! The twenty Hungarian-suited cards of Snapszer.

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
}

/// High to low.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    Ace,
    Ten,
    King,
    Ober,
    Unter,
}

impl Rank {
    pub const ALL: [Rank; 5] = [Rank::Ace, Rank::Ten, Rank::King, Rank::Ober, Rank::Unter];
}

#[rustfmt::skip]
const NAMES: [&str; 20] = [
    "ace-hearts", "10-hearts", "king-hearts", "ober-hearts", "unter-hearts",
    "ace-bells", "10-bells", "king-bells", "ober-bells", "unter-bells",
    "ace-leaves", "10-leaves", "king-leaves", "ober-leaves", "unter-leaves",
    "ace-acorns", "10-acorns", "king-acorns", "ober-acorns", "unter-acorns",
];
const RANK_WORDS: [&str; 5] =
    ["ace a asz ass daus sau", "10 ten x tizes tiz zehn zehner", "king k kiraly konig", "ober felso", "unter also"];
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
        Card(suit as u8 * 5 + rank as u8)
    }

    pub fn parse(text: &str) -> Option<Card> {
        let canonical = NAMES.iter().position(|name| *name == text).map(|index| index as u8);
        let typed = || spelling::rank_and_suit(text, &RANK_WORDS, &SUIT_WORDS).map(|(rank, suit)| suit * 5 + rank);
        canonical.or_else(typed).map(Card)
    }

    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.0 / 5) & 3]
    }

    pub fn rank(self) -> Rank {
        Rank::ALL[usize::from(self.0 % 5)]
    }

    pub fn points(self) -> u8 {
        [11, 10, 4, 3, 2][self.rank() as usize]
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
        (code < 20).then_some(Card(code))
    }
}

written_by_name!(Card, Card::parse);

/// A set of cards, which iterates suit by suit, high to low.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct CardSet(u32);

impl CardSet {
    pub const EMPTY: CardSet = CardSet(0);
    pub const PACK: CardSet = CardSet((1 << 20) - 1);

    pub fn of(self, suit: Suit) -> CardSet {
        CardSet(self.0 & (0b11111 << (suit as u8 * 5)))
    }

    /// Which ranks of `suit` are in the set, as a number below 32.
    pub fn pattern(self, suit: Suit) -> usize {
        (self.0 >> (suit as u8 * 5) & 0b11111) as usize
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
        if out.is_human_readable() { out.collect_seq(*self) } else { out.serialize_u32(self.0) }
    }
}

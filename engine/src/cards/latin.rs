//! The Spanish and French packs of Chinchón.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Named, spelling, written_by_name};

/// Ranks are numbered alike in every pack: the ace is 0, and the three face cards start here.
pub const FIRST_FACE: u8 = 10;

/// The first word of each entry is the canonical one. The Spanish packs have no tenth number card.
const SPANISH_RANKS: [&str; 13] = [
    "1 ace a as asso uno one",
    "2 dos due two",
    "3 tres tre three",
    "4 cuatro quattro four",
    "5 cinco cinque five",
    "6 seis sei six",
    "7 siete sette seven",
    "8 ocho otto eight",
    "9 nueve nove nine",
    "",
    "sota 10 fante jack knave",
    "caballo 11 cavallo knight horse",
    "rey 12 re king",
];
const SPANISH_SUITS: [&str; 4] = [
    "coins coin oros oro denari ori",
    "cups cup copas copa coppe",
    "swords sword espadas espada spade",
    "batons baton bastos basto bastoni clubs",
];
const FRENCH_RANKS: [&str; 13] = [
    "ace a 1 as asso",
    "2 two dos deux due",
    "3 three tres trois tre",
    "4 four cuatro quatre quattro",
    "5 five cinco cinq cinque",
    "6 six seis sei",
    "7 seven siete sept sette",
    "8 eight ocho huit otto",
    "9 nine nueve neuf nove",
    "10 ten diez dix dieci",
    "jack j jota valet fante",
    "queen q reina dama dame donna",
    "king k rey roi re",
];
const FRENCH_SUITS: [&str; 4] = [
    "spades spade picas pica pique picche",
    "hearts heart corazones corazon coeur cœur cuori",
    "diamonds diamond diamantes rombos carreau quadri",
    "clubs club treboles trebol trefle fiori",
];
const JOKER_WORDS: [&str; 4] = ["joker", "comodin", "jolly", "mono"];

const FRENCH: u8 = 64;

/// Names by code; empty where no card has the code.
static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let canonical = |synonyms: &'static str| synonyms.split(' ').next().filter(|word| !word.is_empty());
    let name = |code: u8| {
        let (ranks, suits) = if code < FRENCH { (SPANISH_RANKS, SPANISH_SUITS) } else { (FRENCH_RANKS, FRENCH_SUITS) };
        let rank = usize::from(Card(code).rank());
        let suit = usize::from(Card(code).suit());
        Some(format!("{}-{}", canonical(ranks.get(rank)?)?, canonical(suits[suit])?))
    };
    (0..Card::JOKER.0).map(|code| name(code).unwrap_or_default()).chain(["joker".to_owned()]).collect()
});

/// A card's name: `<rank>-<suit>`, or `joker`.
// Cards sort by suit, then rank, with jokers last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(value_type = String, format = "card", examples("ace-leaves")))]
pub struct Card(u8);

impl Card {
    pub const JOKER: Card = Card(127);

    pub fn suit(self) -> u8 {
        self.0 >> 4 & 3
    }

    pub fn rank(self) -> u8 {
        self.0 & 15
    }

    fn from_name(text: &str) -> Option<Card> {
        NAMES.iter().position(|name| name == text).and_then(|code| Card::from_code(code as u8))
    }
}

impl Named for Card {
    fn name(self) -> &'static str {
        &NAMES[usize::from(self.0)]
    }

    fn code(self) -> u8 {
        self.0
    }

    fn from_code(code: u8) -> Option<Card> {
        let exists = code < Card::JOKER.0 && code & 15 < 13 && (code >= FRENCH || code & 15 != 9);
        (exists || code == Card::JOKER.0).then_some(Card(code))
    }
}

written_by_name!(Card, Card::from_name);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub enum Pack {
    #[serde(rename = "spanish-40")]
    Spanish40,
    #[serde(rename = "spanish-48")]
    Spanish48,
    #[serde(rename = "french-40")]
    French40,
    #[serde(rename = "french-52")]
    French52,
}

impl Pack {
    pub const ALL: [Pack; 4] = [Pack::Spanish40, Pack::Spanish48, Pack::French40, Pack::French52];

    pub fn name(self) -> String {
        format!("{}-{}", if self.is_french() { "french" } else { "spanish" }, 4 * self.suit_length())
    }

    fn number_cards(self) -> u8 {
        match self {
            Pack::Spanish40 | Pack::French40 => 7,
            Pack::Spanish48 => 9,
            Pack::French52 => 10,
        }
    }

    fn is_french(self) -> bool {
        matches!(self, Pack::French40 | Pack::French52)
    }

    pub fn suit_length(self) -> u8 {
        self.number_cards() + 3
    }

    /// Where `card` stands in a run of its suit, from 0.
    pub fn place(self, card: Card) -> u8 {
        if card.rank() < FIRST_FACE { card.rank() } else { card.rank() - FIRST_FACE + self.number_cards() }
    }

    fn card(self, rank: u8, suit: u8) -> Card {
        Card(if self.is_french() { FRENCH } else { 0 } | suit << 4 | rank)
    }

    fn has_rank(self, rank: u8) -> bool {
        rank < self.number_cards() || rank >= FIRST_FACE
    }

    /// One of each card, without jokers: suit by suit, low to high.
    pub fn cards(self) -> impl Iterator<Item = Card> {
        let ranks = move || (0..13).filter(move |rank| self.has_rank(*rank));
        (0..4).flat_map(move |suit| ranks().map(move |rank| self.card(rank, suit)))
    }

    /// The card of this pack, or the joker, that `text` names.
    pub fn parse(self, text: &str) -> Option<Card> {
        if let Some(card) = self.cards().find(|card| card.name() == text) {
            return Some(card);
        }
        let (ranks, suits) =
            if self.is_french() { (FRENCH_RANKS, FRENCH_SUITS) } else { (SPANISH_RANKS, SPANISH_SUITS) };
        match spelling::rank_and_suit(text, &ranks, &suits) {
            Some((rank, suit)) => self.has_rank(rank).then(|| self.card(rank, suit)),
            None => spelling::pick(text, &JOKER_WORDS).map(|_| Card::JOKER),
        }
    }
}

//! Why the referee said no. Each game adds the refusals of its own rules, in its own folder.

use std::ops::RangeInclusive;

use crate::cards::{AnyCard, Named, spelling};
use crate::message::{Message, Param, excerpt};

/// An unknown word is quoted only up to this length.
const LONGEST_WORD: usize = 40;

/// Its values are shown to the player, so they may draw only on what that player can see.
/// A `field` is a JSON Pointer into their request.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum Refusal {
    UnknownGame(Unknown),
    UnknownPreset(Unknown),
    UnknownOption(Unknown),
    UnknownBot(Unknown),
    UnknownMove(Unknown),
    UnknownCard(Unknown),
    OutOfRange {
        field: String,
        value: i64,
        min: i64,
        max: i64,
    },
    TooMany {
        field: String,
        max: usize,
    },
    WrongOption {
        field: String,
        why: String,
    },
    SurplusCard {
        deck: usize,
        card: AnyCard,
    },

    EntropyTooLong {
        limit: usize,
    },
    /// A clock can be started only on another person whose turn it is.
    NobodyToWaitFor,
    /// A challenge to nobody, or to someone twice.
    NoOpponents,
    TooFewOpponents {
        min: usize,
    },
    WrongSeries,
    MoveNeedsField {
        name: &'static str,
    },
    MoveTakesNoField {
        name: &'static str,
    },
    NotInHand {
        card: AnyCard,
        hand: Vec<AnyCard>,
    },
    /// A move or an option is against the rules of one game.
    #[cfg_attr(test, strum(disabled))]
    OfGame(Message),

    NoSeat,
    NoSuchChallenge,
    StillWaiting,
    GameFull,
    AlreadyStarted,
    CalledOff,
    GameOver,
    GameNotOver,
    NotYourTurn {
        turn: usize,
    },
    /// Another move of the same seat came first.
    TurnTaken,
    AlreadyOut,
    NotTheCreator,
    OwnChallenge,
    HintsOff,
}

/// The kind of mistake behind a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The request has the wrong shape.
    Malformed,
    /// It names something that is not the caller's to see.
    NotFound,
    /// It might be allowed at another time, or to another player.
    Untimely,
    /// It is against the rules.
    Invalid,
}

impl Mistake {
    /// As in HTTP.
    pub fn status(self) -> u16 {
        match self {
            Mistake::Malformed => 400,
            Mistake::NotFound => 404,
            Mistake::Untimely => 409,
            Mistake::Invalid => 422,
        }
    }
}

/// A word that is none of those allowed. For a card, `valid` has only examples.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Unknown {
    pub field: String,
    pub text: String,
    pub valid: Vec<String>,
}

impl Unknown {
    pub fn new(field: &str, text: &str, valid: impl IntoIterator<Item = impl Into<String>>) -> Unknown {
        Unknown { field: field.into(), text: text.into(), valid: valid.into_iter().map(Into::into).collect() }
    }

    /// Says that the word is unknown, and gives the known ones under the name `list`.
    pub fn message(&self, id: &'static str, list: &'static str) -> Message {
        let word = excerpt(&self.text, LONGEST_WORD);
        Message::new(id).at(&self.field).text("text", &word).with(list, Param::Names(self.valid.clone()))
    }

    pub fn card<C: Named>(field: &str, text: &str, pack: impl IntoIterator<Item = C>) -> Unknown {
        let pack: Vec<C> = pack.into_iter().collect();
        Unknown::new(field, text, pack.iter().step_by(pack.len() / 4 + 1).map(|card| card.name()))
    }
}

/// A name as one step of a JSON Pointer.
pub fn pointer_step(name: &str) -> String {
    name.replace('~', "~0").replace('/', "~1")
}

/// The one of `choices` whose name `text` spells.
pub fn pick<T: Copy>(field: &str, text: &str, choices: &[T], name: fn(T) -> &'static str) -> Result<T, Unknown> {
    let mut all = choices.iter().copied();
    let exact = all.clone().find(|choice| name(*choice) == text);
    exact
        .or_else(|| all.find(|choice| spelling::fold(name(*choice)) == spelling::fold(text)))
        .ok_or_else(|| Unknown::new(field, text, choices.iter().copied().map(name)))
}

impl Refusal {
    pub fn mistake(&self) -> Mistake {
        self.explain().0
    }

    pub fn message(&self) -> Message {
        self.explain().1
    }

    fn explain(&self) -> (Mistake, Message) {
        use Mistake::*;
        use Refusal::*;
        let unknown = |id, list, word: &Unknown| (Invalid, word.message(id, list));
        let deck = |id, deck: usize| Message::new(id).at(&format!("/decks/{deck}")).number("deck", deck);
        let move_field = |id, name| (Malformed, Message::new(id).about(&format!("/{name}")));
        let untimely = |id| (Untimely, Message::new(id));
        match self {
            UnknownGame(word) => unknown("unknown_game", "valid", word),
            UnknownPreset(word) => unknown("invalid_options.preset", "valid", word),
            UnknownOption(word) => unknown("invalid_options.option", "valid", word),
            UnknownBot(word) => unknown("invalid_options.bot", "valid", word),
            UnknownMove(word) => unknown("unknown_move", "valid", word),
            UnknownCard(word) => unknown("unknown_card", "examples", word),
            OutOfRange { field, value, min, max } => {
                let message = Message::new(if min == max { "invalid_options.fixed" } else { "invalid_options.range" });
                (Invalid, message.about(field).number("value", *value).number("min", *min).number("max", *max))
            }
            TooMany { field, max } => {
                (Invalid, Message::new("invalid_options.too_many").about(field).number("max", *max))
            }
            WrongOption { field, why } => (Invalid, Message::new("invalid_options").about(field).text("why", why)),
            SurplusCard { deck: at, card } => (Invalid, deck("invalid_options.surplus_card", *at).card(*card)),
            EntropyTooLong { limit } => {
                (Invalid, Message::new("invalid_entropy").at("/entropy").number("limit", *limit))
            }
            NobodyToWaitFor => (Untimely, Message::new("game_not_active.nobody_to_wait_for")),
            NoOpponents => (Invalid, Message::new("invalid_options.opponents").at("/to")),
            TooFewOpponents { min } => (Invalid, Message::new("invalid_options.too_few").at("/to").number("min", *min)),
            WrongSeries => (Invalid, Message::new("invalid_options.series").at("/best_of")),
            MoveNeedsField { name } => move_field("malformed_request.needs_field", name),
            MoveTakesNoField { name } => move_field("malformed_request.takes_no_field", name),
            NotInHand { card, hand } => {
                let message = Message::new("card_not_in_hand").at("/card").card(*card);
                (Invalid, message.with("hand", Param::Cards(hand.clone())))
            }
            OfGame(message) => (Invalid, message.clone()),
            NoSeat => (NotFound, Message::new("not_found.game")),
            NoSuchChallenge => (NotFound, Message::new("not_found.challenge")),
            StillWaiting => untimely("game_not_active.waiting"),
            GameFull => untimely("game_full"),
            AlreadyStarted => untimely("already_started"),
            CalledOff => untimely("game_not_active.called_off"),
            GameOver => untimely("game_not_active"),
            GameNotOver => untimely("game_not_over"),
            NotYourTurn { turn } => (Untimely, Message::new("not_your_turn").number("turn", *turn)),
            TurnTaken => untimely("not_your_turn.taken"),
            AlreadyOut => untimely("already_out"),
            NotTheCreator => untimely("not_the_creator"),
            OwnChallenge => untimely("own_challenge"),
            HintsOff => untimely("hints_off"),
        }
    }

    pub fn require_turn(turn: Option<usize>, seat: usize) -> Result<(), Refusal> {
        match turn {
            None => Err(Refusal::GameOver),
            Some(turn) if turn == seat => Ok(()),
            Some(turn) => Err(Refusal::NotYourTurn { turn }),
        }
    }

    pub fn not_in_hand<C: Named>(card: C, hand: impl IntoIterator<Item = C>) -> Refusal {
        Refusal::NotInHand { card: card.into(), hand: AnyCard::list(hand) }
    }

    pub fn require_within<T: PartialOrd + TryInto<i64>>(
        field: &str,
        value: T,
        range: RangeInclusive<T>,
    ) -> Result<(), Refusal> {
        if range.contains(&value) {
            return Ok(());
        }
        let (min, max) = range.into_inner();
        let [value, min, max] = [value, min, max].map(|number| number.try_into().unwrap_or(i64::MAX));
        Err(Refusal::OutOfRange { field: field.into(), value, min, max })
    }

    pub fn require_at_most(field: &str, count: usize, max: usize) -> Result<(), Refusal> {
        if count <= max { Ok(()) } else { Err(Refusal::TooMany { field: field.into(), max }) }
    }
}

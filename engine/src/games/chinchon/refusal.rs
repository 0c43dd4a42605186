//! The moves and options that Chinchón's own rules refuse.

use crate::cards::AnyCard;
use crate::message::Message;
use crate::refusal::{Refusal, Unknown};

#[derive(Clone, Debug)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum Foul {
    UnknownWildCard(Unknown),
    JokerAsWildCard,
    NoStock { seats: usize },
    UnknownPile(Unknown),
    MustAnswerReentry,
    NoReentryOffered,
    DiscardPileEmpty,
    AlreadyDrawn,
    MustDrawFirst,
    CannotClose { card: AnyCard, loose_cards: u32, loose_points: i32, max_cards: i32, max_points: i32 },
    CannotCloseYet,
    NoChinchon,
    NoNaturalChinchon,
}

impl From<Foul> for Refusal {
    fn from(foul: Foul) -> Refusal {
        let wrong_move = |id| Message::new(id).at("/type");
        Refusal::OfGame(match foul {
            Foul::UnknownWildCard(word) => word.message("invalid_options.wild_card", "examples"),
            Foul::JokerAsWildCard => Message::new("invalid_options.joker").at("/options/wild_card"),
            Foul::NoStock { seats } => {
                Message::new("invalid_options.no_stock").at("/options/packs").number("seats", seats)
            }
            Foul::UnknownPile(word) => word.message("unknown_pile", "valid"),
            Foul::MustAnswerReentry => wrong_move("must_answer_reentry"),
            Foul::NoReentryOffered => wrong_move("no_reentry_offered"),
            Foul::DiscardPileEmpty => Message::new("discard_pile_empty").at("/from"),
            Foul::AlreadyDrawn => wrong_move("already_drawn"),
            Foul::MustDrawFirst => wrong_move("must_draw_first"),
            Foul::CannotClose { card, loose_cards, loose_points, max_cards, max_points } => {
                Message::new("cannot_close")
                    .at("/card")
                    .card(card)
                    .number("loose_cards", loose_cards)
                    .number("loose_points", loose_points)
                    .number("max_cards", max_cards)
                    .number("max_points", max_points)
            }
            Foul::CannotCloseYet => wrong_move("cannot_close.first_turn"),
            Foul::NoChinchon => wrong_move("no_chinchon"),
            Foul::NoNaturalChinchon => wrong_move("no_chinchon.natural"),
        })
    }
}

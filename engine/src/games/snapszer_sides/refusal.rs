//! The moves that these rules refuse. Where the two-handed game has the same rule, its message is reused.

use crate::cards::AnyCard;
use crate::cards::hungarian::CardSet;
use crate::message::{Message, Param};
use crate::refusal::{Refusal, Unknown};

#[derive(Clone, Debug)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum Foul {
    UnknownSuit(Unknown),
    MustCall,
    CannotCall,
    MustPassOrDeclare,
    CannotPass,
    CannotThrowIn,
    CannotDeclare,
    CannotDouble { max_doubles: i32 },
    CannotMarry,
    MustFollowSuit { playable: CardSet },
    MustTrump { playable: CardSet },
    MustHead { playable: CardSet },
}

impl From<Foul> for Refusal {
    fn from(foul: Foul) -> Refusal {
        let wrong_move = |id| Message::new(id).at("/type");
        let wrong_card = |id, playable: CardSet| {
            Message::new(id).at("/card").with("playable", Param::Cards(AnyCard::list(playable.in_order())))
        };
        Refusal::OfGame(match foul {
            Foul::UnknownSuit(word) => word.message("unknown_suit", "valid"),
            Foul::MustCall => wrong_move("must_call"),
            Foul::CannotCall => wrong_move("cannot_call"),
            Foul::MustPassOrDeclare => wrong_move("must_pass_or_declare.sides"),
            Foul::CannotPass => wrong_move("cannot_pass.sides"),
            Foul::CannotThrowIn => wrong_move("cannot_throw_in"),
            Foul::CannotDeclare => wrong_move("cannot_declare.sides"),
            Foul::CannotDouble { max_doubles } => wrong_move("cannot_double").number("max_doubles", max_doubles),
            Foul::CannotMarry => wrong_move("cannot_marry"),
            Foul::MustFollowSuit { playable } => wrong_card("must_follow_suit", playable),
            Foul::MustTrump { playable } => wrong_card("must_trump", playable),
            Foul::MustHead { playable } => wrong_card("must_head.sides", playable),
        })
    }
}

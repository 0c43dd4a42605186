//! The moves that Snapszer's own rules refuse.

use crate::cards::AnyCard;
use crate::cards::hungarian::{Card, CardSet};
use crate::message::{Message, Param};
use crate::refusal::Refusal;

#[derive(Clone, Copy, Debug)]
pub enum Foul {
    CannotClaim { points: u8 },
    CannotDeclare,
    CannotPass,
    MustPassOrDeclare,
    CannotMarry,
    CannotExchange { card: Card, min_talon: i32 },
    CannotCloseTalon,
    CannotLayDown,
    MustFollowSuit { playable: CardSet },
    MustTrump { playable: CardSet },
    MustHead { playable: CardSet },
}

impl From<Foul> for Refusal {
    fn from(foul: Foul) -> Refusal {
        let wrong_move = |id| Message::new(id).at("/type");
        let wrong_card =
            |id, playable| Message::new(id).at("/card").with("playable", Param::Cards(AnyCard::list(playable)));
        Refusal::OfGame(match foul {
            Foul::CannotClaim { points } => wrong_move("cannot_claim").number("points", points),
            Foul::CannotDeclare => wrong_move("cannot_declare"),
            Foul::CannotPass => wrong_move("cannot_pass"),
            Foul::MustPassOrDeclare => wrong_move("must_pass_or_declare"),
            Foul::CannotMarry => wrong_move("cannot_marry"),
            Foul::CannotExchange { card, min_talon } => {
                wrong_move("cannot_exchange").card(card).number("min_talon", min_talon)
            }
            Foul::CannotCloseTalon => wrong_move("cannot_close.talon"),
            Foul::CannotLayDown => wrong_move("cannot_lay_down"),
            Foul::MustFollowSuit { playable } => wrong_card("must_follow_suit", playable),
            Foul::MustTrump { playable } => wrong_card("must_trump", playable),
            Foul::MustHead { playable } => wrong_card("must_head", playable),
        })
    }
}

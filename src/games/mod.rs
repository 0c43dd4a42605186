//! The rules of the games, as pure functions of options, chance and moves.

pub mod chinchon;
#[cfg(test)]
pub mod conformance;
mod input;
mod refusal;
mod rules;
pub mod snapszer;

pub use input::{MoveInput, read_decks, read_options};
pub use refusal::{Fault, Refusal};
pub use rules::{EventSink, Moves, Rules, ScoreLine, Scores, Seat, Unheard};

use crate::cards::words;

/// Declares [`Kind`], and `with_rules!(kind, R => …)`, which runs an expression with `R` as that kind's [`Rules`].
macro_rules! register {
    ($d:tt $($folder:ident::$game:ident),+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, utoipa::ToSchema)]
        #[serde(rename_all = "snake_case")]
        #[schema(as = GameKind)]
        pub enum Kind { $($game),+ }

        impl Kind {
            pub const ALL: &[Kind] = &[$(Kind::$game),+];
        }

        macro_rules! with_rules {
            ($d kind:expr, $d rules:ident => $d body:expr) => {
                match $d kind {
                    $(crate::games::Kind::$game => {
                        type $d rules = crate::games::$folder::$game;
                        $d body
                    })+
                }
            };
        }
        pub(crate) use with_rules;
    };
}

// Stored games hold a position in this list, so new games go last.
register!($ snapszer::Snapszer, chinchon::Chinchon);

impl Kind {
    pub fn name(self) -> &'static str {
        with_rules!(self, R => R::NAME)
    }

    pub fn parse(text: &str) -> Result<Kind, Refusal> {
        Kind::ALL.iter().copied().find(|kind| kind.name() == words::fold(text)).ok_or_else(|| {
            let names: Vec<_> = Kind::ALL.iter().map(|kind| kind.name()).collect();
            Refusal::unknown("unknown_game", "game", text, &names)
        })
    }
}

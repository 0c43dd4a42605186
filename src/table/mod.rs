//! A game at a table: its seats, clock, versions and log, around any of the engines. Pure, like them: the time
//! and the seed come in as arguments.

mod absence;
mod coach;
mod draft;
mod events;
pub mod format_1;
mod game;
mod log;
mod offer;
mod play;
mod record;
mod replay;
mod seats;
mod setup;
mod snapshot;
#[cfg(test)]
mod tests;
mod view;
mod waiting;

pub use coach::{Hint, Review};
pub use draft::{Draft, Lifetimes};
pub use events::Event;
pub use game::{Duty, Game, Occupant, Status, Version};
pub use log::{Entry, Fact, Page, ResignReason, engine_facts};
pub use offer::{Challenge, Offer, OfferStatus};
pub use record::{Record, ScoreSheet};
pub use replay::{Told, audit, verify};
pub use setup::{NewChallenge, NewGame, QuickMatch, Setup, read_entropy, read_level};
pub use snapshot::Snapshot;
pub use view::{BotNames, GameLine, GameSummary, GameView, OpenTable, WatchView};
pub use waiting::Wait;

//! A game at a table: its seats, clock, versions and log, around any of the engines. Pure, like them: the time
//! and the seed come in as arguments.

mod draft;
mod events;
mod game;
mod log;
mod play;
mod record;
mod replay;
mod setup;
mod snapshot;
mod stored;
#[cfg(test)]
mod tests;
mod view;

pub use draft::{Change, Draft, Lifetimes};
pub use events::{Stamped, TableEvent, each_event};
pub use game::{Duty, Game, Occupant, Status, Version};
pub use log::{Entry, Note, Page, ResignReason, facts};
pub use record::{Record, ScoreSheet};
pub use replay::{Told, audit, verify};
pub use setup::{NewGame, QuickMatch, Setup, read_entropy, read_level};
pub use snapshot::Snapshot;
pub use view::{GameView, OpenTable, Terms};

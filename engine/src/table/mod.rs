//! A game at a table: its seats, clock, versions and log, around any of the engines. Pure, like them: the time
//! and the seed come in as arguments.

mod absence;
mod bot_moves;
mod coach;
mod draft;
mod events;
mod format_1;
mod format_3;
mod game;
pub mod limits;
mod local;
mod log;
mod no_shows;
mod offer;
mod past;
mod person;
mod play;
mod record;
mod replay;
mod seats;
mod series;
mod setup;
mod stand_in;
mod tallies;
mod terms;
#[cfg(test)]
mod tests;
mod timeline;
mod view;
mod waiting;

pub use coach::{Hint, Review};
pub use draft::{Draft, Lifetimes};
pub use events::{Event, GameChange};
pub use game::{Duty, Game, Occupant, Status, Version};
pub use local::LocalMatch;
pub use log::{AbortReason, Entry, Fact, LogPage, ResignReason, engine_facts};
pub use offer::{Challenge, Offer, OfferStatus};
pub use past::Replay;
pub use person::{Names, Person, Profile};
pub use record::{Record, ScoreSheet};
pub use replay::{Narration, audit, verify};
pub use series::SeriesView;
pub use setup::{NewChallenge, NewGame, QuickMatch, Setup, read_entropy, read_level};
pub use tallies::Tallies;
pub use timeline::Timeline;
pub use view::{GameLine, GameSummary, GameView, OpenTable, Ranking, ViewChanges, WatchView};
pub use waiting::Wait;

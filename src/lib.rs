//! Talon is a REST service that referees Snapszer and Chinchón. Its interfaces are HTTP and the command line;
//! this library only holds the program. `docs/architecture.md` is the map.

mod accounts;
mod auth;
mod base;
mod challenges;
mod cli;
mod clock;
mod duties;
mod error;
mod export;
mod friends;
mod games;
mod http;
mod ids;
mod jobs;
mod json;
mod limits;
mod lobby;
mod matchmaking;
mod metrics;
mod moderation;
mod news;
mod outbound;
mod outbox;
mod play;
mod player_data;
mod random;
mod ratings;
mod retention;
mod series;
mod server;
#[cfg(test)]
mod simulation;
mod store;
mod tournaments;
mod words;

pub use cli::run;

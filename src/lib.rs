//! Talon is a REST service that referees Snapszer and Chinchón. Its interfaces are HTTP and the command line;
//! this library only holds the program. `docs/architecture.md` is the map.

mod api;
mod auth;
mod bots;
mod cards;
mod cli;
mod clock;
mod error;
mod games;
mod id;
mod json;
mod limits;
mod metrics;
mod outbound;
mod service;
mod store;
mod stored;
mod table;
mod text;

pub use cli::run;

//! Talon is a REST service that referees Snapszer and Chinchón. Its interfaces are HTTP and the command line;
//! this library only holds the program. `docs/architecture.md` is the map.

mod auth;
mod base;
mod cli;
mod common;
mod features;
mod games;
mod http;
mod management;
mod server;
mod services;
#[cfg(test)]
mod simulation;
mod store;

pub use cli::run;

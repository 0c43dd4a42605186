//! Clients' connections: how many there may be, and how fast each is read.

pub mod chunked;
mod crowding;
mod socket;

pub use crowding::{Capacity, Crowding};
pub use socket::{ConnectionState, InPhase, Phase, Socket};

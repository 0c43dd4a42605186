//! The routes of a player's own account.

pub mod profile;
pub mod sign_in;

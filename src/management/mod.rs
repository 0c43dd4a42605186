//! Work that reaches across the features, such as deleting an account or suspending a player.

pub mod accounts;
pub mod export;
pub mod moderation;
pub mod retention;

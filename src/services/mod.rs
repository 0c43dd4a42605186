//! What several features rely on: live updates, webhooks and push, and ratings.

pub mod news;
pub mod outbox;
pub mod ratings;

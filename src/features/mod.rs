//! What players do. Each feature has its own routes and queries, and imports no other feature.

pub mod challenges;
pub mod duties;
pub mod friends;
pub mod lobby;
pub mod matchmaking;
pub mod play;
pub mod player_data;
pub mod series;
pub mod tournaments;

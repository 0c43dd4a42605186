//! All that concerns one player, in order, from any point on.
//!
//! Nothing is stored for it. A change is dropped into the inboxes of those who are listening, and whoever was not finds
//! what they missed from their games' logs, by its time.

mod cursor;
mod feed;
mod inbox;

pub use cursor::Cursor;
pub use feed::{Feed, News};
pub use inbox::Inboxes;

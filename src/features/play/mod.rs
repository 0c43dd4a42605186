//! The routes for what is done from a seat: moving, asking the coach, and looking back.

pub mod coach;
pub mod history;
pub mod lists;
pub mod moves;
pub mod shares;

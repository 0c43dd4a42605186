//! Small parts that every layer uses. None of them touches the database.

pub mod clock;
pub mod error;
pub mod ids;
pub mod json;
pub mod limits;
pub mod outbound;
pub mod random;
pub mod words;

//! The operator's routes, and those by which players keep themselves safe.

pub mod operator;
pub mod safety;

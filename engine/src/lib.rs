//! Talon's referee: cards, rules and bots for Snapszer and Chinchón, and a table to play them at.
//!
//! It has no I/O, no clock and no randomness of its own, so it runs anywhere, WebAssembly included. This plays a whole
//! match against a bot:
//!
//! ```
//! use talon_engine::{LocalMatch, NewGame, rules::MoveInput, table::verify};
//!
//! let request = NewGame { game: "snapszer".into(), bots: Some(vec!["regular".into()]), ..NewGame::default() };
//! let (seed, now) = ([7; 32], 0); // An app takes these from its platform.
//! let mut table = LocalMatch::start(&request, &["Anna"], seed, now)?;
//!
//! // A refusal changes nothing, and says why.
//! let refusal = table.play(0, &MoveInput::bare("claim")).unwrap_err();
//! assert_eq!(refusal.to_string(), "You need 66 points to go out, and have 0.");
//!
//! // The bot takes its turns, and Anna always makes her first legal move.
//! while let Some(seat) = table.next_turn()? {
//!     let moves = table.game().legal_moves(seat)?;
//!     table.play(seat, &moves[0])?;
//! }
//!
//! // A view is the same JSON that the server sends.
//! let view = serde_json::to_value(table.view(0)?)?;
//! assert_eq!(view["status"], "finished");
//! println!("Places: {}", view["places"]);
//!
//! verify(&table.record()?, |_| {})?;
//! # Ok::<(), anyhow::Error>(())
//! ```
//!
//! Start from [`table`], which is a game around its rules, or from [`games`], which has the rules and bots of each.
//!
//! The feature `openapi` derives utoipa's schemas for all that is shown, and adds the `catalogue` of presets and options,
//! which is read from them. The feature `diesel` lets ids stand in queries.

pub mod bots;
pub mod cards;
#[cfg(feature = "openapi")]
pub mod catalogue;
mod error;
pub mod games;
pub mod id;
pub mod message;
pub mod refusal;
pub mod rules;
pub mod stored;
pub mod table;
pub mod text;
pub mod time;
pub mod words;
pub mod wrong_input;

pub use error::{Error, Result};
pub use table::{LocalMatch, NewGame};

//! Who a caller is: tokens, identity providers, and the names that a player may take.

mod apple;
mod audit_log;
mod authenticator;
pub mod identities;
mod keys;
mod names;
mod provider;
mod recovery;
mod refresh;
pub mod sessions;
pub mod staff;
mod tokens;

pub use apple::{Apple, AppleCode, AppleToken};
pub use audit_log::AuditEntry;
pub use authenticator::{Authenticator, Grant, OnSignUp};
pub use names::NameFilter;
pub use provider::{APPLE, Provider, Providers};
pub use recovery::RecoveryCode;
pub use refresh::RefreshToken;
pub use tokens::{ACCESS_SECONDS, Caller, TICKET_SECONDS, Tokens};

//! Why a table did not do what it was asked.

use crate::refusal::Refusal;
use crate::stored::Damage;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Refused(Box<Refusal>),
    #[error(transparent)]
    Damaged(#[from] Damage),
}

impl Error {
    pub(crate) fn damaged(why: &str) -> Error {
        Damage(why.to_owned()).into()
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        Error::Refused(refusal.into())
    }
}

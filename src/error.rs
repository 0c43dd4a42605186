//! Why a request was not carried out. `api/` gives each its status, its code and its words.

use crate::{games::Refusal, stored::Damage};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[error("{self:?}")]
pub enum Error {
    #[cfg_attr(test, strum(disabled))]
    Rule(Box<Refusal>),
    /// The same whether the game does not exist or the caller has no seat in it.
    NoSuchGame,
    NoSuchInvite,
    NoSuchPlayer,
    NoSuchIdentity,
    NoSuchReport,
    NoSuchChallenge,
    NotWatchable,
    /// A challenge to nobody, or to someone twice.
    NoOpponents,
    OwnChallenge,
    TooManyEmotes,
    InvalidDeviceToken,
    StillWaiting,
    GameFull,
    CalledOff,
    GameNotOver,
    NotTheCreator,
    HintsOff,
    /// Another move of the same seat came first.
    TurnTaken,
    VersionMismatch {
        version: i64,
    },
    KeyReused,
    TooManyGames,
    TooManyWatches,
    /// The player has walked out of too many quick matches.
    CoolingOff {
        seconds: u64,
    },
    TooManyBlocks,
    TooManyReports,
    /// A player tried to block, report or challenge themselves.
    Oneself,
    InvalidName,
    NameNotAllowed,
    InvalidNote,
    InvalidAvatar,
    EntropyTooLong,
    Denied(Denial),
    Suspended,
    /// A token that was sent to be linked, rather than to sign in with.
    InvalidIdToken(Denial),
    IdentityInUse,
    /// Unlinking it would leave the player no way to sign in.
    LastWayIn,
    /// Worth trying again.
    Unavailable(Outage),
    Unreadable(Damage),
}

/// Why a token does not sign its bearer in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum Denial {
    #[default]
    Invalid,
    Expired,
    Revoked,
    AccountDeleted,
    UnknownRefreshToken,
    ReplacedRefreshToken,
    UnknownRecoveryCode,
    NoProvider,
    UnknownIssuer,
    WrongAudience,
    WrongSignature,
    NotYetValid,
    /// A provider's token of another kind, such as a notice of logout.
    NotForSignIn,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum Outage {
    #[default]
    Database,
    Overload,
    Shutdown,
    ProviderKeys,
}

impl Error {
    pub fn is_unavailable(&self) -> bool {
        matches!(self, Error::Unavailable(_))
    }

    /// The server's own failure, as against its answer of no.
    pub fn is_failure(&self) -> bool {
        matches!(self, Error::Unavailable(_) | Error::Unreadable(_))
    }

    /// What may be said of it in a log. A refusal's values may be hidden cards.
    pub fn loggable(&self) -> String {
        match self {
            Error::Rule(refusal) => format!("{refusal:?}").chars().take_while(char::is_ascii_alphabetic).collect(),
            Error::Unreadable(damage) => damage.to_string(),
            other => format!("{other:?}"),
        }
    }

    pub fn damaged(why: &str) -> Error {
        Error::Unreadable(Damage(why.to_owned()))
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        Error::Rule(refusal.into())
    }
}

impl From<Denial> for Error {
    fn from(denial: Denial) -> Error {
        Error::Denied(denial)
    }
}

impl From<Outage> for Error {
    fn from(outage: Outage) -> Error {
        Error::Unavailable(outage)
    }
}

impl From<Damage> for Error {
    fn from(damage: Damage) -> Error {
        Error::Unreadable(damage)
    }
}

//! Why a request was not carried out. Each error is one line, with its status, its code and its parameters.
//! `locales/` has the words.

mod problem;
#[cfg(test)]
mod tests;

pub use problem::Problem;
use problem::{invalid, malformed, problem, too_many, unavailable, unknown, unknown_game, untimely};
use talon_engine::id::GameId;
use talon_engine::message::Param;
use talon_engine::refusal::{Refusal, Unknown};
use talon_engine::stored::Damage;

use crate::common::json::JsonError;
use crate::common::limits;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Declares an enum, and the [`Problem`] that each of its variants becomes.
macro_rules! errors {
    ($(#[$about:meta])* $name:ident { $(
        $(#[$note:meta])* $variant:ident $({ $($field:ident: $type:ty),+ })? $(($only:ident: $its_type:ty))? => $problem:expr,
    )+ }) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[cfg_attr(test, derive(strum::EnumIter))]
        $(#[$about])*
        pub enum $name { $($(#[$note])* $variant $({ $($field: $type),+ })? $(($its_type))?,)+ }

        impl From<$name> for Problem {
            fn from(error: $name) -> Problem {
                match error { $($name::$variant $({ $($field),+ })? $(($only))? => $problem,)+ }
            }
        }
    };
}

errors! {
    #[derive(thiserror::Error)]
    #[error("{self:?}")]
    Error {
        #[cfg_attr(test, strum(disabled))]
        Refused(refusal: Box<Refusal>) => (*refusal).into(),
        #[cfg_attr(test, strum(disabled))]
        Request(fault: Box<RequestError>) => (*fault).into(),
        #[cfg_attr(test, strum(disabled))]
        Json(error: Box<JsonError>) => (*error).into(),
        Denied(denial: AuthError) => denial.into(),
        /// Worth trying again.
        Unavailable(outage: Outage) => outage.into(),
        /// A transaction has raced with another. The store tries it again, so a caller sees this only under overload.
        Conflict => unavailable("unavailable"),
        Unreadable(damage: Damage) => Problem { cause: Some(damage.0), ..problem(500, "game_unreadable") },

        /// It is answered as if the caller had no seat in the game.
        NoSuchGame => problem(404, "not_found.game"),
        NoSuchInvite => problem(404, "not_found.invite").at("/invite_code"),
        NoSuchPlayer => problem(404, "not_found.player"),
        NoSuchIdentity => problem(404, "not_found.identity"),
        NoSuchReport => problem(404, "not_found.report"),
        NoSuchReplay => problem(404, "not_found.replay"),
        NoSuchFriendCode => problem(404, "not_found.friend_code"),
        NoSuchTournament => problem(404, "not_found.tournament"),
        NoSuchTournamentInvite => problem(404, "not_found.tournament_invite").at("/invite_code"),
        NoSuchEntrant => problem(404, "not_found.entrant"),
        FullButWatchable { game: GameId } => untimely("game_full.watchable").text("game_id", &game.to_string()),
        NotWatchable => problem(404, "not_found.watchable"),
        VersionMismatch { version: i64 } => problem(412, "version_mismatch").number("version", version),
        KeyReused => invalid("idempotency_key_reused"),
        TooManyGames => untimely("too_many_games").number("limit", limits::OPEN_GAMES),
        TooManyBlocks => untimely("too_many_blocks").number("limit", limits::BLOCKS),
        TooManyChallengesWaiting => untimely("too_many_challenges").number("limit", limits::CHALLENGES),
        TooManyChallengesSent { seconds: u64 } => too_many("rate_limited.challenges", seconds),
        TooManyEmotes => too_many("rate_limited.emotes", limits::EMOTE_SECONDS as u64),
        TooManyWatches => too_many("rate_limited.watches", 5).number("limit", limits::STREAMS_AT_ONCE),
        TooManyReports => too_many("rate_limited.reports", 3600).number("limit", limits::REPORTS_A_DAY),
        /// The player has walked out of too many quick matches.
        CoolingOff { seconds: u64 } => too_many("rate_limited.walkouts", seconds),
        /// A player tried to block, report or challenge themselves.
        Oneself => invalid("not_another_player"),
        InvalidName => invalid("invalid_name").at("/name").number("limit", limits::NAME_CHARS),
        NameNotAllowed => invalid("invalid_name.not_allowed").at("/name"),
        InvalidNote => invalid("invalid_note").at("/note").number("limit", limits::NOTE_CHARS),
        InvalidAvatar => invalid("invalid_avatar").at("/avatar").number("limit", limits::AVATAR_CHARS),
        InvalidDeviceToken => invalid("invalid_device_token").at("/token").number("limit", limits::DEVICE_TOKEN_BYTES),
        InvalidChannel => invalid("invalid_device_token.channel").at("/quiet_channel").number("limit", limits::CHANNEL_BYTES),
        Suspended => problem(403, "suspended"),
        /// A token that was sent to be linked, rather than to sign in with.
        InvalidIdToken(why: AuthError) => Problem { status: 422, code: "invalid_id_token", ..why.into() }.at("/id_token"),
        InvalidAppleCode => invalid("invalid_apple_code"),
        IdentityInUse => untimely("identity_in_use").at("/id_token"),
        /// Unlinking it would leave the player no way to sign in.
        LastWayIn => untimely("last_sign_in"),
        /// A program asked for a quick match, or for a rated tournament.
        BotAccount => untimely("bot_account"),
        NothingToShare => untimely("game_not_active.no_result"),

        /// For maintenance.
        Closed => untimely("closed"),
        AppTooOld { oldest: String } => problem(403, "update_required").text("oldest_app_version", &oldest),
        InvalidAppVersion => invalid("invalid_options.app_version").at("/oldest_app_version"),
        InvalidAnnouncement => invalid("invalid_options.announcement").at("/announcement").number("limit", limits::NOTE_CHARS),
        /// A member of staff who may not act.
        MayOnlyRead => problem(403, "forbidden"),
        OnlyTheOperator => problem(403, "forbidden.staff"),
        TooManyStaff => untimely("too_many_staff").number("limit", limits::STAFF),
        WrongSuspensionEnd => invalid("invalid_options.until").at("/until"),
        NoReplay => untimely("game_not_active.no_replay"),
        NothingToVoid => untimely("game_not_active.nothing_to_void"),

        NoSuchKey => problem(404, "not_found.key"),
        InvalidKey => invalid("invalid_data").number("limit", limits::DATA_KEY_CHARS),
        InvalidValue => invalid("invalid_data.value").at("/value").number("limit", limits::DATA_VALUE_BYTES),
        TooManyKeys => untimely("too_many_keys").number("limit", limits::DATA_KEYS),
        ReadOnlyKey => problem(403, "forbidden.data"),
        DataChanged { version: i64 } => problem(412, "version_mismatch.data").number("version", version),

        TooManyFriends => untimely("too_many_friends").number("limit", limits::FRIENDS),
        TooManyFriendRequestsWaiting => untimely("too_many_friends.waiting").number("limit", limits::FRIEND_REQUESTS_WAITING),
        TooManyFriendRequestsSent { seconds: u64 } => too_many("rate_limited.friend_requests", seconds),

        /// One of those whom the operator has named for a game.
        UnavailablePlayer { place: usize } => problem(404, "not_found.unavailable_player").at(&format!("/players/{place}")),
        BusyPlayer { place: usize } =>
            untimely("too_many_games.theirs").at(&format!("/players/{place}")).number("limit", limits::OPEN_GAMES),
        WrongPlayerCount { fewest: usize, most: usize } => {
            let id = if fewest == most { "invalid_options.player_count" } else { "invalid_options.player_range" };
            invalid(id).at("/players").number("min", fewest).number("max", most)
        },
        PlayerTwice => invalid("invalid_options.player_twice").at("/players"),
        LabelsTooLong => invalid("invalid_options.labels").at("/labels").number("limit", limits::LABELS_BYTES),

        TooManyTournaments => untimely("too_many_tournaments").number("limit", limits::OPEN_TOURNAMENTS),
        TournamentFull { limit: usize } => untimely("tournament_full").number("limit", limit),
        TournamentStarted => untimely("already_started.tournament"),
        TournamentOver => untimely("tournament_over"),
        RemovedFromTournament => untimely("removed"),
        TooFewEntrants => untimely("too_few_entrants").number("min", *limits::ENTRANTS.start()),
        NotTheOrganiser => untimely("not_the_creator.tournament"),
        RatedByPlayer => invalid("invalid_options.rated").at("/rated"),
        WrongStartTime =>
            invalid("invalid_options.starts_at").at("/starts_at").number("days", limits::TOURNAMENT_WAITING_DAYS),
    }
}

errors! {
    /// What can be wrong with a request as HTTP.
    RequestError {
        NoRoute => problem(404, "not_found"),
        WrongMethod { allowed: String } => problem(405, "method_not_allowed").text("allowed", &allowed),
        NotUnderstood { why: String } => malformed("malformed_request").text("why", &why),
        Internal => problem(500, "internal_error"),
        NoToken => problem(401, "unauthenticated.no_token"),
        NotTheOperator => problem(401, "unauthenticated.operator"),
        NoOperator => problem(404, "not_found.operator"),
        NotTheMetricsToken => problem(401, "unauthenticated.metrics"),
        NoMetrics => problem(404, "not_found.metrics"),
        BodyEndedEarly => malformed("malformed_request.ended_early"),
        BodyTooLarge { limit: usize } => problem(413, "too_large").number("limit", limit),
        BodyTooSlow => problem(408, "request_timeout"),
        NotOneCredential { valid: &'static [&'static str] } => malformed("malformed_request.one_credential")
            .with("valid", Param::Names(valid.iter().map(ToString::to_string).collect())),
        WrongQuery { name: String, why: String } =>
            malformed("malformed_request.query").text("name", &name).text("why", &why),
        QueryOutOfRange { name: &'static str, min: u32, max: u32 } =>
            malformed("malformed_request.query_range").text("name", name).number("min", min).number("max", max),
        WrongIdempotencyKey { least: usize } => malformed("malformed_request.idempotency_key")
            .number("min", least).number("limit", limits::IDEMPOTENCY_KEY_BYTES),
        WrongAppVersion => malformed("malformed_request.app_version"),
        WrongEventId => malformed("malformed_request.event_id"),
        WrongCursor => malformed("malformed_request.cursor"),
        UnknownLanguage(word: Unknown) => unknown("unknown_language", word),
        UnknownReason(word: Unknown) => unknown("unknown_reason", word),
        UnknownEmote(word: Unknown) => unknown("unknown_emote", word),
        UnknownPushKind(word: Unknown) => unknown("unknown_kind", word),
        UnknownFormat(word: Unknown) => unknown("invalid_options.format", word),
        UnknownGameInQuery(word: Unknown) => unknown_game(word),
        UnknownGameInPath(word: Unknown) => Problem { status: 404, code: "not_found", ..unknown_game(word) },
        TooManyRequests { wait: u64 } => too_many("rate_limited", wait),
        TooManySignUps { wait: u64 } => too_many("rate_limited.sign_ups", wait),
        TooManyGuesses { wait: u64 } => too_many("rate_limited.guesses", wait),
    }
}

errors! {
    /// Why a token does not sign its bearer in.
    #[derive(Copy, Default)]
    AuthError {
        #[default]
        Invalid => problem(401, "unauthenticated"),
        Expired => problem(401, "token_expired"),
        Revoked => problem(401, "unauthenticated.revoked"),
        AccountDeleted => problem(401, "unauthenticated.deleted").text("reason", "deleted"),
        UnknownRefreshToken => problem(401, "unauthenticated.unknown_refresh"),
        UnknownRecoveryCode => problem(401, "unauthenticated.recovery_code"),
        NoProvider => problem(401, "unauthenticated.no_provider"),
        UnknownIssuer => problem(401, "unauthenticated.issuer"),
        WrongAudience => problem(401, "unauthenticated.audience"),
        NoAudience => problem(401, "unauthenticated.no_audience"),
        WrongNonce => problem(401, "unauthenticated.nonce"),
        WrongSignature => problem(401, "unauthenticated.signature"),
        NotYetValid => problem(401, "unauthenticated.early"),
        /// A provider's token of another kind, such as a notice of logout.
        NotForSignIn => problem(401, "unauthenticated.kind"),
    }
}

errors! {
    #[derive(Copy, Default)]
    Outage {
        #[default]
        Database => unavailable("unavailable.database"),
        Overload => unavailable("unavailable"),
        Busy { seconds: u64 } => problem(503, "unavailable").number("retry_after", seconds),
        Shutdown => unavailable("unavailable.shutdown"),
        ProviderKeys => unavailable("unavailable.provider"),
    }
}

macro_rules! causes {
    ($($cause:ty => $variant:ident),+) => {$(
        impl From<$cause> for Error {
            fn from(cause: $cause) -> Error { Error::$variant(cause.into()) }
        }
    )+};
}
causes!(Refusal => Refused, RequestError => Request, JsonError => Json, AuthError => Denied, Outage => Unavailable, Damage => Unreadable);

impl Error {
    pub fn is_unavailable(&self) -> bool {
        matches!(self, Error::Unavailable(_) | Error::Conflict)
    }

    pub fn is_database_failure(&self) -> bool {
        matches!(self, Error::Unavailable(Outage::Database))
    }

    /// True if the request was refused, and false if the server failed.
    pub fn is_refusal(&self) -> bool {
        Problem::from(self.clone()).status < 500
    }

    /// What may be said of it in a log. A refusal's values may be hidden cards.
    pub fn loggable(&self) -> String {
        match self {
            Error::Refused(refusal) => refusal.message().id.to_owned(),
            Error::Unreadable(damage) => damage.to_string(),
            other => format!("{other:?}"),
        }
    }

    pub fn damaged(why: &str) -> Error {
        Error::Unreadable(Damage(why.to_owned()))
    }
}

impl From<talon_engine::Error> for Error {
    fn from(error: talon_engine::Error) -> Error {
        match error {
            talon_engine::Error::Refused(refusal) => Error::Refused(refusal),
            talon_engine::Error::Damaged(damage) => Error::Unreadable(damage),
        }
    }
}

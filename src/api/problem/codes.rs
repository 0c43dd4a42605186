//! The status, code and parameters of every error.

use super::{
    Param::{Card, Cards, Names},
    Problem, tame,
};
use crate::{
    error::{Denial, Error, Outage},
    games::{Refusal, Unknown},
    json::Flaw,
    limits,
};

const LONGEST_WORD: usize = 40;

/// What can be wrong with a request before it reaches the service.
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum Fault {
    NoRoute,
    WrongMethod { allowed: String },
    NotUnderstood { why: String },
    Internal,
    NoToken,
    NotTheOperator,
    NoOperator,
    BodyEndedEarly,
    BodyTooLarge,
    BodyTooSlow,
    NotOneCredential { valid: &'static [&'static str] },
    WrongQuery { name: String, why: String },
    QueryOutOfRange { name: &'static str, min: u32, max: u32 },
    WrongIdempotencyKey,
    WrongEventId,
    UnknownLanguage(Unknown),
    UnknownReason(Unknown),
    UnknownEmote(Unknown),
    WrongCursor,
    TooManyRequests { wait: u64 },
    TooManySignUps { wait: u64 },
    TooManyGuesses { wait: u64 },
}

fn malformed(message: &'static str) -> Problem {
    Problem::new(400, message)
}

fn untimely(message: &'static str) -> Problem {
    Problem::new(409, message)
}

fn invalid(message: &'static str) -> Problem {
    Problem::new(422, message)
}

fn too_many(message: &'static str, wait: u64) -> Problem {
    Problem::new(429, message).number("retry_after", wait)
}

fn unknown(message: &'static str, list: &'static str, Unknown { field, text, valid }: Unknown) -> Problem {
    invalid(message).at(&field).text("text", &tame(&text, LONGEST_WORD)).with(list, Names(valid))
}

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Problem {
        use Fault::*;
        match fault {
            NoRoute => Problem::new(404, "not_found"),
            WrongMethod { allowed } => Problem::new(405, "method_not_allowed").text("allowed", &allowed),
            NotUnderstood { why } => malformed("malformed_request").text("why", &why),
            Internal => Problem::new(500, "internal_error"),
            NoToken => Problem::new(401, "unauthenticated.no_token"),
            NotTheOperator => Problem::new(401, "unauthenticated.operator"),
            NoOperator => Problem::new(404, "not_found.operator"),
            UnknownReason(word) => unknown("unknown_reason", "valid", word),
            UnknownEmote(word) => unknown("unknown_emote", "valid", word),
            WrongCursor => malformed("malformed_request.cursor"),
            BodyEndedEarly => malformed("malformed_request.ended_early"),
            BodyTooLarge => Problem::new(413, "too_large").number("limit", limits::BODY_BYTES),
            BodyTooSlow => Problem::new(408, "request_timeout"),
            NotOneCredential { valid } => malformed("malformed_request.one_credential")
                .with("valid", Names(valid.iter().map(ToString::to_string).collect())),
            WrongQuery { name, why } => malformed("malformed_request.query").text("name", &name).text("why", &why),
            QueryOutOfRange { name, min, max } => {
                malformed("malformed_request.query_range").text("name", name).number("min", min).number("max", max)
            }
            WrongIdempotencyKey => {
                malformed("malformed_request.idempotency_key").number("limit", limits::IDEMPOTENCY_KEY_BYTES)
            }
            UnknownLanguage(word) => unknown("unknown_language", "valid", word),
            WrongEventId => malformed("malformed_request.event_id"),
            TooManyRequests { wait } => too_many("rate_limited", wait),
            TooManySignUps { wait } => too_many("rate_limited.sign_ups", wait),
            TooManyGuesses { wait } => too_many("rate_limited.guesses", wait),
        }
    }
}

impl From<Flaw> for Problem {
    fn from(flaw: Flaw) -> Problem {
        match flaw {
            Flaw::NotText => malformed("malformed_request.not_text"),
            Flaw::NotAnObject => malformed("malformed_request.not_an_object"),
            Flaw::TooDeep => malformed("malformed_request.too_deep").number("limit", limits::JSON_DEPTH),
            Flaw::NotJson { why } => malformed("malformed_request.not_json").text("why", &why),
            Flaw::WrongField { path, pointer, why } => {
                malformed("malformed_request.field").at(&pointer).text("path", &path).text("why", &why)
            }
        }
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Problem {
        use Error::*;
        match error {
            Rule(refusal) => (*refusal).into(),
            NoSuchGame => Problem::new(404, "not_found.game"),
            NoSuchInvite => Problem::new(404, "not_found.invite").at("/invite_code"),
            NoSuchPlayer => Problem::new(404, "not_found.player"),
            NoSuchIdentity => Problem::new(404, "not_found.identity"),
            NoSuchReport => Problem::new(404, "not_found.report"),
            NoSuchChallenge => Problem::new(404, "not_found.challenge"),
            NotWatchable => Problem::new(404, "not_found.watchable"),
            NoOpponents => invalid("invalid_options.opponents").at("/to"),
            OwnChallenge => untimely("own_challenge"),
            TooManyEmotes => too_many("rate_limited.emotes", limits::EMOTE_SECONDS as u64),
            InvalidDeviceToken => {
                invalid("invalid_device_token").at("/token").number("limit", limits::DEVICE_TOKEN_BYTES)
            }
            StillWaiting => untimely("game_not_active.waiting"),
            GameFull => untimely("game_full"),
            CalledOff => untimely("game_not_active.called_off"),
            GameNotOver => untimely("game_not_over"),
            NotTheCreator => untimely("not_the_creator"),
            HintsOff => untimely("hints_off"),
            TurnTaken => untimely("not_your_turn.taken"),
            VersionMismatch { version } => Problem::new(412, "version_mismatch").number("version", version),
            KeyReused => invalid("idempotency_key_reused"),
            TooManyGames => untimely("too_many_games").number("limit", limits::OPEN_GAMES),
            TooManyWatches => too_many("rate_limited.watches", 5).number("limit", limits::WATCHES),
            InvalidName => invalid("invalid_name").at("/name").number("limit", limits::NAME_CHARS),
            NameNotAllowed => invalid("invalid_name.not_allowed").at("/name"),
            InvalidNote => invalid("invalid_note").at("/note").number("limit", limits::NOTE_CHARS),
            CoolingOff { seconds } => too_many("rate_limited.walkouts", seconds),
            TooManyBlocks => untimely("too_many_blocks").number("limit", limits::BLOCKS),
            TooManyReports => too_many("rate_limited.reports", 3600).number("limit", limits::REPORTS_A_DAY),
            Oneself => invalid("not_another_player"),
            Suspended => Problem::new(403, "suspended"),
            InvalidAvatar => invalid("invalid_avatar").at("/avatar").number("limit", limits::AVATAR_CHARS),
            EntropyTooLong => invalid("invalid_entropy").at("/entropy").number("limit", limits::ENTROPY_BYTES),
            Denied(denial) => denial.into(),
            InvalidIdToken(denial) => {
                Problem { status: 422, code: "invalid_id_token", ..denial.into() }.at("/id_token")
            }
            IdentityInUse => untimely("identity_in_use").at("/id_token"),
            LastWayIn => untimely("last_sign_in"),
            Unavailable(outage) => outage.into(),
            Unreadable(damage) => Problem { cause: Some(damage.0.into()), ..Problem::new(500, "game_unreadable") },
        }
    }
}

impl From<Denial> for Problem {
    fn from(denial: Denial) -> Problem {
        let message = match denial {
            Denial::Invalid => "unauthenticated",
            Denial::Expired => "token_expired",
            Denial::Revoked => "unauthenticated.revoked",
            Denial::AccountDeleted => "unauthenticated.deleted",
            Denial::UnknownRefreshToken => "unauthenticated.unknown_refresh",
            Denial::ReplacedRefreshToken => "unauthenticated.replaced_refresh",
            Denial::UnknownRecoveryCode => "unauthenticated.recovery_code",
            Denial::NoProvider => "unauthenticated.no_provider",
            Denial::UnknownIssuer => "unauthenticated.issuer",
            Denial::WrongAudience => "unauthenticated.audience",
            Denial::WrongSignature => "unauthenticated.signature",
            Denial::NotYetValid => "unauthenticated.early",
            Denial::NotForSignIn => "unauthenticated.kind",
        };
        Problem::new(401, message)
    }
}

impl From<Outage> for Problem {
    fn from(outage: Outage) -> Problem {
        let message = match outage {
            Outage::Overload => "unavailable",
            Outage::Database => "unavailable.database",
            Outage::Shutdown => "unavailable.shutdown",
            Outage::ProviderKeys => "unavailable.provider",
        };
        Problem::new(503, message).number("retry_after", 1)
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Problem {
        use Refusal::*;
        let move_of = |message| invalid(message).at("/type");
        let card_of = |message| invalid(message).at("/card");
        let deck = |message, deck: usize| invalid(message).at(&format!("/decks/{deck}")).number("deck", deck);
        match refusal {
            UnknownGame(word) => unknown("unknown_game", "valid", word),
            UnknownPreset(word) => unknown("invalid_options.preset", "valid", word),
            UnknownOption(word) => unknown("invalid_options.option", "valid", word),
            UnknownBot(word) => unknown("invalid_options.bot", "valid", word),
            UnknownMove(word) => unknown("unknown_move", "valid", word),
            UnknownPile(word) => unknown("unknown_pile", "valid", word),
            UnknownCard(word) => unknown("unknown_card", "examples", word),
            UnknownWildCard(word) => unknown("invalid_options.wild_card", "examples", word),
            OutOfRange { field, value, min, max } => {
                let message = if min == max { "invalid_options.fixed" } else { "invalid_options.range" };
                invalid(message).about(&field).number("value", value).number("min", min).number("max", max)
            }
            TooMany { field, max } => invalid("invalid_options.too_many").about(&field).number("max", max),
            WrongOption { field, why } => invalid("invalid_options").about(&field).text("why", &why),
            JokerAsWildCard => invalid("invalid_options.joker").at("/options/wild_card"),
            NoStock { seats } => invalid("invalid_options.no_stock").at("/options/packs").number("seats", seats),
            SurplusCard { deck: at, card } => deck("invalid_options.surplus_card", at).with("card", Card(card)),
            MissingCards { deck: at, cards } => {
                let names = cards.iter().map(|card| card.name().to_owned()).collect();
                deck("invalid_options.missing_cards", at).with("cards", Names(names))
            }
            MoveNeedsField { name } => malformed("malformed_request.needs_field").about(&format!("/{name}")),
            MoveTakesNoField { name } => malformed("malformed_request.takes_no_field").about(&format!("/{name}")),

            GameOver => untimely("game_not_active"),
            NotYourTurn { turn } => untimely("not_your_turn").number("turn", turn),
            AlreadyOut => untimely("already_out"),
            NotInHand { card, hand } => card_of("card_not_in_hand").with("card", Card(card)).with("hand", Cards(hand)),

            CannotClaim { points } => move_of("cannot_claim").number("points", points),
            CannotDeclare => move_of("cannot_declare"),
            CannotPass => move_of("cannot_pass"),
            MustPassOrDeclare => move_of("must_pass_or_declare"),
            CannotMarry => move_of("cannot_marry"),
            CannotExchange { card, min_talon } => {
                move_of("cannot_exchange").with("card", Card(card)).number("min_talon", min_talon)
            }
            CannotCloseTalon => move_of("cannot_close.talon"),
            CannotLayDown => move_of("cannot_lay_down"),
            MustFollowSuit { playable } => card_of("must_follow_suit").with("playable", Cards(playable)),
            MustTrump { playable } => card_of("must_trump").with("playable", Cards(playable)),
            MustHead { playable } => card_of("must_head").with("playable", Cards(playable)),

            MustAnswerReentry => move_of("must_answer_reentry"),
            NoReentryOffered => move_of("no_reentry_offered"),
            DiscardPileEmpty => invalid("discard_pile_empty").at("/from"),
            AlreadyDrawn => move_of("already_drawn"),
            MustDrawFirst => move_of("must_draw_first"),
            CannotClose { card, loose_cards, loose_points, max_cards, max_points } => card_of("cannot_close")
                .with("card", Card(card))
                .number("loose_cards", loose_cards)
                .number("loose_points", loose_points)
                .number("max_cards", max_cards)
                .number("max_points", max_points),
            CannotCloseYet => move_of("cannot_close.first_turn"),
            NoChinchon => move_of("no_chinchon"),
            NoNaturalChinchon => move_of("no_chinchon.natural"),
        }
    }
}

//! Whom an answer is for.

use actix_web::http::Method;
use actix_web::http::header::HeaderName;
use actix_web::{HttpMessage, HttpRequest};
use talon_engine::bots::BotNames;
use talon_engine::id::PlayerId;
use talon_engine::table::{Game, Names};
use talon_engine::words::Language;

use super::Site;
use super::extract::shared;
use super::gzip::{Gzip, accepts_gzip};
use super::language::language_of;
use super::throttle::{Admission, Cost, Meter, Throttle};
use crate::base::Base;
use crate::common::error::Result;

const PREFER: HeaderName = HeaderName::from_static("prefer");

/// The client whom an answer is for. Their language and their rate limit are known only once their token has been
/// checked, so both are looked up on demand.
pub struct Reader(pub(super) HttpRequest);

impl Reader {
    pub fn language(&self) -> &'static Language {
        language_of(&self.0)
    }

    /// What the addresses in the answer start with.
    pub fn prefix(&self) -> &str {
        &shared::<Site>(&self.0).prefix
    }

    pub fn bots(&self) -> &'static BotNames {
        &self.language().bots
    }

    /// What the people and the bots of those games are called.
    pub async fn names<'a>(&self, games: impl IntoIterator<Item = &'a Game>) -> Result<Names> {
        shared::<Base>(&self.0).names(games.into_iter().flat_map(Game::named_players), self.bots()).await
    }

    pub fn gzip(&self) -> Option<Gzip> {
        Gzip::if_accepted(&self.0)
    }

    pub fn accepts_gzip(&self) -> bool {
        accepts_gzip(&self.0)
    }

    pub fn wants_body(&self) -> bool {
        self.0.method() != Method::HEAD
    }

    /// By `Prefer`, as in RFC 7240.
    pub fn prefers_minimal(&self) -> bool {
        let lines = self.0.headers().get_all(PREFER).filter_map(|line| line.to_str().ok());
        lines.flat_map(|line| line.split([',', ';'])).filter_map(|preference| preference.split_once('=')).any(
            |(name, value)| {
                name.trim().eq_ignore_ascii_case("return")
                    && value.trim().trim_matches('"').eq_ignore_ascii_case("minimal")
            },
        )
    }

    pub fn charge(&self, cost: Cost) {
        self.0.extensions().get::<Admission>().inspect(|admission| admission.charge(cost));
    }

    /// `None` with rate limits off.
    pub fn meter(&self, player: PlayerId) -> Option<Meter> {
        shared::<Throttle>(&self.0).meter(player)
    }

    /// Lets the player's other requests go on while this one waits.
    pub fn release_slot(&self) {
        self.0.extensions_mut().get_mut().into_iter().for_each(Admission::release_slot);
    }
}

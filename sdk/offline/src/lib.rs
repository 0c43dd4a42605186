//! The engine behind one JSON call, for the SDKs to play offline.
//!
//! The engine is stateless: each request brings the match as it was `saved`, and an answer that changes it has the new
//! save. So a call can run on any thread, and one that fails leaves the match as it was.
//!
//! | `action` | takes | its `body` is that of |
//! |---|---|---|
//! | `create` | `body`, `people`, `seed` | `POST /v1/games` |
//! | `moves`, `resign` | `saved`, `body`, `version` | `POST /v1/games/{id}/<action>` |
//! | `view` | `saved`, `at` | `GET /v1/games/{id}` |
//! | `events`, `hint`, `review`, `scores`, `record` | `saved`, `after` | `GET /v1/games/{id}/<action>` |
//! | `bot` | `saved` | The view, after one move of a bot |
//! | `rules` | `query` | `GET /v1/rules` |
//! | `summary` | `saved` | What the next three need to know of one match |
//! | `lines` | `summaries`, `query` | `GET /v1/players/me/games` |
//! | `stats` | `summaries`, `tally` | `GET /v1/players/me/stats` |
//! | `opening` | `summaries`, `tally` | The `updates` that a stream opens with, the matches to `forget`, and the new `tally` |
//! | The empty text | | Any other route, which is always `needs_server` |
//!
//! Every request has `now`, in milliseconds, and may have a `language` and a `seat`. With a `player`, which is a name, it
//! finds only that player's matches. An answer is either a `problem` or a `body`. One about a single match also has the
//! `update` that the player's stream would bring, and `is_bots_turn`.

mod ffi;
mod overview;
mod problem;
#[cfg(test)]
mod tests;

use std::panic::catch_unwind;

use overview::{Overview, Summary, Tally};
use problem::Problem;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json, to_value};
use talon_engine::cards::spelling::fold;
use talon_engine::catalogue::Catalogue;
use talon_engine::message::Message;
use talon_engine::refusal::Refusal;
use talon_engine::rules::{MoveInput, Seat};
use talon_engine::table::Version;
use talon_engine::time::Millis;
use talon_engine::words::Language;
use talon_engine::{Error, LocalMatch, NewGame};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    action: String,
    now: Millis,
    language: Option<String>,
    #[serde(default)]
    seat: Seat,
    #[serde(default, with = "hex")]
    saved: Vec<u8>,
    #[serde(default)]
    body: Value,
    /// The version that the player saw. As with `If-Match`, the request is refused if the match is at another.
    version: Option<Version>,
    after: Option<Version>,
    at: Option<Version>,
    /// The names of those who take the seats that bots do not.
    #[serde(default)]
    people: Vec<String>,
    /// 32 random bytes.
    #[serde(default, with = "hex")]
    seed: Vec<u8>,
    player: Option<String>,
    query: Option<Value>,
    #[serde(default)]
    summaries: Vec<Summary>,
    tally: Option<Tally>,
}

#[derive(Deserialize)]
struct RulesQuery {
    seats: Option<usize>,
}

fn answer(request: &[u8]) -> Vec<u8> {
    let answer = match serde_json::from_slice::<Request>(request) {
        Ok(request) => {
            let language = problem::language(request.language.as_deref());
            let outcome = catch_unwind(|| request.carry_out(problem::language(request.language.as_deref())));
            outcome.unwrap_or_else(|_| Err(Problem::internal())).unwrap_or_else(|problem| problem.worded(language))
        }
        Err(error) => Problem::malformed(talon_engine::wrong_input::explain(&error)).worded(problem::language(None)),
    };
    answer.to_string().into()
}

impl Request {
    fn body<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        T::deserialize(&self.body).map_err(Problem::malformed)
    }

    fn create(&self) -> Result<LocalMatch, Problem> {
        let (game, people): (NewGame, Vec<_>) = (self.body()?, self.people.iter().map(String::as_str).collect());
        let seed = self.seed[..].try_into().map_err(|_| Problem::malformed("`seed` must be 32 bytes"))?;
        let (setup, bots) = game.settle()?;
        if people.len() + bots.len() < setup.seats {
            return Err(Problem(422, Message::new("needs_server.people").at("/bots")));
        }
        if game.turn_seconds.is_some() {
            return Err(Problem(422, Message::new("needs_server.clock").at("/turn_seconds")));
        }
        if setup.series.is_some() {
            return Err(Problem(422, Message::new("needs_server.series").at("/best_of")));
        }
        Ok(LocalMatch::start(&game, &people, seed, self.now)?)
    }

    fn query<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        T::deserialize(self.query.as_ref().unwrap_or(&json!({}))).map_err(Problem::malformed)
    }

    fn carry_out(&self, language: &'static Language) -> Result<Value, Problem> {
        let overview = || Overview {
            player: fold(self.player.as_deref().unwrap_or_default()).into(),
            summaries: &self.summaries,
            tally: self.tally.clone().unwrap_or_default(),
        };
        let body = match self.action.as_str() {
            "" => return Err(Problem::needs_server()),
            "rules" => to_value(Catalogue::new(self.query::<RulesQuery>()?.seats.unwrap_or(2), language))?,
            "lines" => overview().lines(&self.query()?)?,
            "stats" => overview().stats(),
            "opening" => overview().opening(),
            _ => return self.act_on_match(language),
        };
        Ok(json!({"body": body}))
    }

    /// Loads the saved match. Someone else's match is "not found", as on a server.
    fn resume(&self) -> Result<LocalMatch, Error> {
        let table = (!self.saved.is_empty()).then(|| LocalMatch::resume(&self.saved, self.now)).transpose()?;
        let is_own = |table: &LocalMatch| {
            let mut people = table.names.people.values();
            self.player.as_ref().is_none_or(|player| people.any(|person| fold(&person.name) == fold(player)))
        };
        table.filter(is_own).ok_or(Refusal::NoSeat.into())
    }

    fn act_on_match(&self, language: &'static Language) -> Result<Value, Problem> {
        let (seat, is_new) = (self.seat, self.action == "create");
        let mut table = if is_new { self.create()? } else { self.resume()? };
        table.names.bots = &language.bots;
        let before = if is_new { 0 } else { table.game().version };
        if self.version.is_some_and(|seen| seen != before) {
            return Err(Problem(412, Message::new("version_mismatch").number("version", before)));
        }
        match self.action.as_str() {
            "moves" => table.play(seat, &self.body::<MoveInput>()?)?,
            "resign" => table.resign(seat)?,
            "bot" => _ = table.play_for_bot()?,
            _ => {}
        }
        let (game, view) = (table.game(), to_value(table.view(seat)?)?);
        let update = json!({
            "type": "game", "game_id": game.id, "version": game.version, "change": table.change_after(seat, before),
            "status": game.status(), "open": !game.status().is_over(), "my_turn": game.progress.turn == Some(seat),
            "deadline": view["deadline"], "events": to_value(table.events(seat, before)?)?, "view": view,
        });
        let body = match self.action.as_str() {
            "view" if let Some(version) = self.at => to_value(table.as_at(version)?.view(seat, &table.names)?)?,
            "create" | "moves" | "resign" | "bot" | "view" => view,
            "summary" => to_value(Summary::of(&table, seat, &update)?)?,
            "events" => {
                let events = to_value(table.events(seat, self.after.unwrap_or(0))?)?;
                json!({"events": events, "has_more": false, "next_after": game.version})
            }
            "hint" => to_value(table.hint(seat)?)?,
            "review" => to_value(table.review(seat)?)?,
            "scores" => to_value(table.scores()?)?,
            "record" => to_value(table.record()?)?,
            _ => return Err(Problem::needs_server()),
        };
        let saved = (game.version != before).then(|| hex::encode(table.save()));
        Ok(json!({"body": body, "update": update, "saved": saved, "is_bots_turn": table.is_bots_turn()}))
    }
}

//! Answers that cover all of a player's saved matches: the list, the statistics and a stream's first updates.
//!
//! They are built from a summary of each match, so that one unreadable match does not hide the others.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json, to_value};
use talon_engine::games::Kind;
use talon_engine::id::GameId;
use talon_engine::rules::Seat;
use talon_engine::table::{Status, Tallies};
use talon_engine::time::Millis;
use talon_engine::{Error, LocalMatch};

use crate::problem::Problem;

/// Of a player's matches that are over, this many are kept for their reviews.
const KEPT_WHEN_OVER: usize = 20;
const USUAL_PAGE: usize = 20;
const LONGEST_PAGE: usize = 100;

#[derive(Serialize, Deserialize)]
pub struct Summary {
    id: GameId,
    game: Kind,
    status: Status,
    updated_at: Millis,
    /// `None` if the match does not count in the statistics: its deck was stacked, or it is not finished.
    is_won: Option<bool>,
    #[serde(default)]
    tallies: Tallies,
    line: Value,
    /// The match's update for a new stream. `None` once the match is over.
    update: Option<Value>,
}

impl Summary {
    pub fn of(table: &LocalMatch, seat: Seat, update: &Value) -> Result<Summary, Problem> {
        let game = table.game();
        Ok(Summary {
            id: game.id,
            game: game.kind(),
            status: game.status(),
            updated_at: game.progress.updated_at,
            is_won: game.places()?.filter(|_| !game.is_stacked()).map(|places| places[seat] == 1),
            tallies: game.tallies_of(seat),
            line: to_value(table.line(seat)?)?,
            update: (!game.status().is_over()).then(|| update.clone()),
        })
    }
}

/// The results of matches that are no longer kept, by player. Apps store it, so a new field needs a default.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tally(BTreeMap<String, PlayersTally>);

#[derive(Clone, Default, Serialize, Deserialize)]
struct PlayersTally {
    /// By the name of the game.
    results: BTreeMap<String, Results>,
    /// The matches most recently added to `results`. An app that was killed may not have removed them yet, and they
    /// must not count twice.
    counted: Vec<GameId>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Results {
    wins: u32,
    losses: u32,
    streak: u32,
    tallies: Tallies,
}

impl PlayersTally {
    fn with(&self, matches: &[&Summary]) -> PlayersTally {
        let mut results = self.results.clone();
        let mut uncounted = Vec::from_iter(matches.iter().filter(|summary| !self.counted.contains(&summary.id)));
        uncounted.sort_by_key(|summary| summary.updated_at);
        for summary in uncounted {
            let Some(is_won) = summary.is_won else { continue };
            let Results { wins, losses, streak, tallies } = results.entry(summary.game.name().to_owned()).or_default();
            *if is_won { wins } else { losses } += 1;
            *streak = if is_won { *streak + 1 } else { 0 };
            summary.tallies.iter().for_each(|(name, count)| *tallies.entry(name.clone()).or_default() += count);
        }
        PlayersTally { results, counted: matches.iter().map(|summary| summary.id).collect() }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LinesQuery {
    game: Option<String>,
    status: Option<String>,
    /// The time and the id of the last line of the page before, with a dash between.
    cursor: Option<String>,
    limit: Option<usize>,
    opponent: Option<String>,
}

pub struct Overview<'a> {
    pub player: String,
    /// The summaries of that player's matches, the newest first.
    pub summaries: &'a [Summary],
    pub tally: Tally,
}

impl Overview<'_> {
    fn own_tally(&self) -> PlayersTally {
        self.tally.0.get(&self.player).cloned().unwrap_or_default()
    }

    pub fn lines(&self, query: &LinesQuery) -> Result<Value, Problem> {
        let game = query.game.as_deref().map(Kind::parse).transpose().map_err(Error::from)?;
        let status = |word: &str| serde_json::from_value(word.trim().to_lowercase().into()).map_err(Problem::malformed);
        let statuses: Vec<Status> =
            query.status.iter().flat_map(|it| it.split(',')).map(status).collect::<Result<_, _>>()?;
        let read_cursor = |text: &str| {
            let place = text.split_once('-').and_then(|(time, id)| Some((time.parse().ok()?, GameId::parse(id)?)));
            place.ok_or_else(|| Problem::malformed("`cursor` is not the `next_cursor` of a page"))
        };
        let before = query.cursor.as_deref().map(read_cursor).transpose()?;
        let limit = query.limit.unwrap_or(USUAL_PAGE);
        if !(1..=LONGEST_PAGE).contains(&limit) {
            return Err(Problem::malformed(format!("`limit` must be from 1 to {LONGEST_PAGE}")));
        }
        // Every opponent is a bot, so a filter by player leaves nothing.
        let mut found = Vec::from_iter(self.summaries.iter().filter(|it| {
            query.opponent.is_none()
                && game.is_none_or(|game| game == it.game)
                && (statuses.is_empty() || statuses.contains(&it.status))
                && before.is_none_or(|before| (it.updated_at, it.id) < before)
        }));
        found.sort_by_key(|it| Reverse((it.updated_at, it.id)));
        let last = found.get(limit).map(|_| found[limit - 1]);
        let lines = Vec::from_iter(found.iter().take(limit).map(|it| &it.line));
        Ok(json!({"games": lines, "next_cursor": last.map(|it| format!("{}-{}", it.updated_at, it.id))}))
    }

    pub fn stats(&self) -> Value {
        let all = self.own_tally().with(&Vec::from_iter(self.summaries));
        let standing = |game: &Kind| {
            let Results { wins, losses, streak, tallies: counted } =
                all.results.get(game.name()).cloned().unwrap_or_default();
            let mut tallies = game.blank_tallies();
            tallies.extend(counted);
            json!({"game": game, "wins": wins, "losses": losses, "streak": streak, "tallies": tallies,
                "against_people": {"wins": 0, "losses": 0}, "against_bots": {"wins": wins, "losses": losses},
                "rated_games": 0, "rating": null, "uncertainty": null, "unproven": 0, "provisional": true,
                "opponents_needed": 5, "newcomers_met": 0, "rank": null})
        };
        json!({"standings": Vec::from_iter(Kind::ALL.iter().map(standing))})
    }

    pub fn opening(mut self) -> Value {
        let (open, mut over): (Vec<_>, Vec<_>) = self.summaries.iter().partition(|it| !it.status.is_over());
        over.sort_by_key(|it| Reverse(it.updated_at));
        let own = self.own_tally().with(over.get(KEPT_WHEN_OVER..).unwrap_or_default());
        let ready =
            json!({"type": "ready", "open_game_ids": Vec::from_iter(open.iter().map(|it| it.id)), "fresh": true});
        let updates = Vec::from_iter(open.iter().flat_map(|it| &it.update).chain([&ready]));
        self.tally.0.insert(self.player, own.clone());
        json!({"updates": updates, "forget": own.counted, "tally": self.tally})
    }
}

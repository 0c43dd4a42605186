//! Brings a run to its end, and notes how everything then stands.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;

use diesel::prelude::*;
use serde_json::{Value, json};
use talon_engine::games::Kind;
use talon_engine::rules::Viewer;
use talon_engine::table::{Fact, Names};

use super::history::{GameAtRest, History, OPERATOR, Request, items, text};
use super::players::World;
use super::{one_in, pause};
use crate::games::game_of;
use crate::store::schema::{GameRow, games, tournaments};
use crate::store::{self, on};

/// The most calls of `wind_down`: enough for a whole tournament, if each match of each series takes one call.
const ROUNDS: usize = 60;

impl World {
    async fn call(&self, who: &str, operation: &'static str, subject: &str, query: &str) -> Value {
        let request = Request { operation, subject: subject.to_owned(), query: query.to_owned(), ..Request::default() };
        self.send(who, request).await.answer.clone()
    }

    fn living(&self) -> Vec<String> {
        self.knowledge.borrow().people.iter().filter(|(_, it)| !it.is_deleted).map(|(id, _)| id.clone()).collect()
    }

    async fn tournament_ids(&self, is_wanted: fn(i16) -> bool) -> Vec<String> {
        let all = tournaments::table.select((tournaments::id, tournaments::status)).order(tournaments::id);
        let rows: Vec<(i64, i16)> = self.cluster.network.database.query(move |conn| on!(conn, all.load(conn))).await;
        rows.into_iter().filter(|(_, status)| is_wanted(*status)).map(|(id, _)| format!("{id:016x}")).collect()
    }

    /// Players resign about half of their games at a time, and the clocks end the others. Returns whether any is open.
    async fn wind_down(&self) -> bool {
        for player in self.living() {
            let open = Vec::from_iter(self.knowledge.borrow().people[&player].picture.games.keys().cloned());
            for game in open.iter().filter(|_| one_in(2)) {
                self.call(&player, "resign", game, "").await;
            }
        }
        pause(12_000..13_000).await;
        let open = games::table.filter(games::status.lt(2)).count();
        self.cluster.network.database.query(move |conn| on!(conn, open.get_result::<i64>(conn))).await > 0
    }

    /// The `sign_up` action makes players who have no app, and so never resign. Their games end on the clock, unless
    /// someone has started a clock on them that outlasts the run.
    async fn resign_unseen_games(&self) {
        let has_no_app =
            |player: &String| self.history.borrow().of(&["stream_updates", "list_updates"]).all(|it| it.who != *player);
        for player in self.living().into_iter().filter(has_no_app) {
            for game in items(&self.call(&player, "list_games", "", "status=active").await["games"]) {
                self.call(&player, "resign", text(&game["id"]), "").await;
            }
        }
    }

    async fn game_at_rest(&self, row: GameRow) -> GameAtRest {
        let game = game_of(&row).unwrap();
        let pages = self.cluster.network.database.query(move |conn| store::games::pages(conn, row.id, 1, i64::MAX));
        let (id, log) = (game.id.to_string(), game.whole_log(&pages.await).unwrap());
        talon_engine::table::audit(&game, &log).unwrap();
        let mut people = vec![None; game.setup().seats];
        for fact in log.iter().flat_map(|(_, entry)| entry.facts.iter()) {
            match fact {
                Fact::Joined { seat, player } => people[*seat] = Some(player.to_string()),
                Fact::BotJoined { seat, .. } => people[*seat] = None,
                Fact::Left { seat } if game.person_at(*seat).is_none() => people[*seat] = None,
                _ => {}
            }
        }
        let mut events_of = BTreeMap::new();
        for player in people.iter().flatten().filter(|player| !self.is_deleted(player)) {
            let page = self.call(player, "list_events", &id, "limit=500").await;
            events_of.insert(player.clone(), items(&page["events"]).to_vec());
        }
        GameAtRest {
            summary: self.call(OPERATOR, "inspect_game", &id, "").await,
            record: self.call(OPERATOR, "inspect_record", &id, "").await,
            events: items(&json!(game.events(&log, Viewer::Watcher, &Names::default()).unwrap())).to_vec(),
            rating_changes: game.progress.rating_changes.clone(),
            id,
            people,
            events_of,
        }
    }

    async fn note_how_things_stand(&self) -> History {
        let (database, mut end) = (&self.cluster.network.database, History::default());
        for row in database.query(|conn| on!(conn, games::table.order(games::id).load::<GameRow>(conn))).await {
            let game = self.game_at_rest(row).await;
            end.games.insert(game.id.clone(), game);
        }
        for id in self.tournament_ids(|_| true).await {
            end.tournaments.insert(id.clone(), self.call(OPERATOR, "inspect_tournament", &id, "").await);
        }
        for player in self.living() {
            end.stats.insert(player.clone(), self.call(&player, "get_stats", "", "").await);
            end.friends.insert(player.clone(), self.call(&player, "list_friends", "", "").await);
        }
        for (game, reader) in Kind::ALL.iter().map(|kind| kind.name()).zip(self.living().iter().cycle()) {
            end.boards.insert(game.to_owned(), self.call(reader, "get_leaderboard", game, "limit=100").await);
        }
        let mut cursor = Some(String::new());
        while let Some(after) = cursor {
            let page = self.call(OPERATOR, "list_actions", "", &format!("limit=100&cursor={after}")).await;
            end.actions.extend_from_slice(items(&page["actions"]));
            cursor = page["next_cursor"].as_str().map(str::to_owned);
        }
        end.overview = self.call(OPERATOR, "get_overview", "", "").await;
        end.rows = database.dump().await;
        let webhooks = self.cluster.network.webhooks.lock();
        end.webhooks = webhooks.iter().map(|(id, body)| (id.clone(), serde_json::from_str(body).unwrap())).collect();
        let History { exchanges, disagreements, damaged, .. } = self.history.take();
        History { exchanges, disagreements, damaged, ..end }
    }
}

pub async fn play_to_the_end(world: &World) -> History {
    world.cluster.network.has_faults.store(false, Relaxed);
    world.reopen().await;
    for player in world.living() {
        world.call(OPERATOR, "restore_player", &player, "").await;
    }
    for id in world.tournament_ids(|status| status == 0).await {
        if text(&world.call(OPERATOR, "start_any_tournament", &id, "").await["code"]) == "too_few_entrants" {
            world.call(OPERATOR, "cancel_any_tournament", &id, "").await;
        }
    }
    let mut quiet_rounds = 0;
    for round in 0..ROUNDS {
        if round == ROUNDS / 2 {
            world.resign_unseen_games().await;
        }
        quiet_rounds = if world.wind_down().await { 0 } else { quiet_rounds + 1 };
        // Long enough for work that has failed a few times to be tried again.
        if quiet_rounds == 14 {
            break;
        }
    }
    while world.call(OPERATOR, "resend_webhooks", "", "").await["count"] != 0 {
        pause(5_000..6_000).await;
    }
    let history = world.note_how_things_stand().await;
    world.cluster.shut_down();
    history
}

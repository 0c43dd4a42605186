//! Regression tests for bugs between features. Each is a fixed script, so it does not depend on a lucky seed.

mod evenings;
mod finding;
mod games;
mod just_results;
mod people;
mod running_live;
mod tournaments;

use std::rc::Rc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use serde_json::{Value, json};

use super::actions::with;
use super::history::{Exchange, OPERATOR, Outcome, Request, STRANGER, items, millis, text};
use super::in_a_new_world;
use super::players::World;

/// Runs a story with random faults turned off.
fn tell(story: impl AsyncFnOnce(&World)) {
    in_a_new_world(1, async |world| {
        world.cluster.network.has_faults.store(false, Relaxed);
        story(&world).await;
        world.cluster.shut_down();
    });
}

async fn wait(seconds: u64) {
    tokio::time::sleep(Duration::from_secs(seconds)).await;
}

fn request(operation: &'static str, subject: &str, body: Value) -> Request {
    Request { operation, subject: subject.to_owned(), body, ..Request::default() }
}

fn id(thing: &Value) -> &str {
    text(&thing["id"])
}

fn invitation(to: &Value) -> Value {
    json!({"invite_code": to["invite_code"]})
}

/// That field of each entrant's standing, by seed.
fn by_seed(tournament: &Value, pointer: &str) -> Value {
    let mut standings = items(&tournament["standings"]).to_vec();
    standings.sort_by_key(|standing| standing["seed"].as_u64());
    standings.iter().map(|standing| standing.pointer(pointer).cloned()).collect()
}

impl World {
    /// The answer to a request that must succeed.
    async fn answer(&self, who: &str, request: Request) -> Value {
        let exchange = self.send(who, request).await;
        assert!(exchange.is_success(), "{exchange:?}");
        exchange.answer.clone()
    }

    async fn post(&self, who: &str, operation: &'static str, body: Value) -> Value {
        self.answer(who, request(operation, "", body)).await
    }

    async fn on(&self, who: &str, operation: &'static str, subject: &str) -> Value {
        self.answer(who, request(operation, subject, Value::Null)).await
    }

    async fn players<const COUNT: usize>(&self) -> [String; COUNT] {
        let mut ids = Vec::new();
        for _ in 0..COUNT {
            ids.push(id(&self.post(STRANGER, "sign_up", json!({"name": "Anna"})).await["player"]).to_owned());
        }
        ids.try_into().unwrap()
    }

    /// Starts a game: the first player creates it and the others join. Each uses their id as their entropy.
    async fn table(&self, players: &[String], mut terms: Value) -> String {
        terms["entropy"] = json!(players[0]);
        let game = self.post(&players[0], "create_game", terms).await;
        for player in &players[1..] {
            self.post(player, "join_game", json!({"invite_code": game["invite_code"], "entropy": player})).await;
        }
        id(&game).to_owned()
    }

    /// Whose turn it is, and their first legal move, with `If-Match`.
    async fn next_move(&self, game: &str) -> (String, Request) {
        let summary = self.on(OPERATOR, "inspect_game", game).await;
        let player = text(&summary["seats"][summary["turn"].as_u64().unwrap() as usize]["player_id"]);
        let mut view = self.on(player, "get_game", game).await;
        let chosen = request("make_move", game, view["legal_moves"][0].take());
        (player.to_owned(), Request { version: view["version"].as_i64(), ..chosen })
    }

    async fn play(&self, game: &str, moves: usize) -> Rc<Exchange> {
        let mut last = None;
        for _ in 0..moves {
            let (player, chosen) = self.next_move(game).await;
            last = Some(self.send(&player, chosen).await).filter(|it| it.is_success());
            assert!(last.is_some());
        }
        last.unwrap()
    }

    async fn poll(&self, who: &str, after: &Value) -> Value {
        let query = format!("events=true&cursor={}", after["cursor"].as_str().unwrap_or("0"));
        self.answer(who, Request { query, ..request("list_updates", "", Value::Null) }).await
    }

    /// The updates of that type since an earlier poll.
    async fn updates(&self, who: &str, after: &Value, kind: &str) -> Vec<Value> {
        items(&self.poll(who, after).await["updates"]).iter().filter(|update| update["type"] == kind).cloned().collect()
    }

    async fn open_games(&self, who: &str) -> Vec<String> {
        let ready = self.updates(who, &Value::Null, "ready").await;
        items(&ready[0]["open_game_ids"]).iter().map(|id| text(id).to_owned()).collect()
    }

    async fn resign_only_game(&self, player: &str) -> Value {
        self.on(player, "resign", &self.open_games(player).await[0]).await
    }

    /// Creates a tournament that the first player organises. All enter it in order, each with their id as their
    /// entropy.
    async fn entered(&self, players: &[String], terms: Value) -> Value {
        let terms = with(json!({"name": "Cup", "game": "snapszer", "format": "knockout"}), terms);
        let mut tournament = self.post(&players[0], "create_tournament", terms).await;
        for player in players {
            let entry = json!({"invite_code": tournament["invite_code"], "entropy": player});
            tournament = self.post(player, "join_tournament", entry).await;
        }
        tournament
    }

    async fn started(&self, players: &[String], terms: Value) -> Value {
        self.on(&players[0], "start_tournament", id(&self.entered(players, terms).await)).await
    }

    /// The tournament as it stands once the background work has caught up.
    async fn latest(&self, tournament: &Value) -> Value {
        wait(1).await;
        self.on(OPERATOR, "inspect_tournament", id(tournament)).await
    }

    async fn rated_game(&self, winner: &str, loser: &str) -> String {
        let terms = json!({"game": "snapszer", "players": [winner, loser], "rated": true});
        id(&self.on(loser, "resign", id(&self.post(OPERATOR, "arrange_game", terms).await)).await).to_owned()
    }

    async fn standing(&self, player: &str) -> Value {
        let stats = self.on(player, "get_stats", "").await;
        items(&stats["standings"]).iter().find(|it| it["game"] == "snapszer").unwrap().clone()
    }

    /// Plays a rated game for each pair of players, which the earlier one in the list wins.
    async fn all_play_all(&self, players: &[String]) {
        for (place, winner) in players.iter().enumerate() {
            for loser in &players[place + 1..] {
                self.rated_game(winner, loser).await;
            }
        }
        wait(2).await;
    }

    async fn outage(&self, seconds: u64) {
        self.cluster.shut_down();
        wait(seconds).await;
        self.cluster.revive_all().await;
        wait(1).await;
    }
}

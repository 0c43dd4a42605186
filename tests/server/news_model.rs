//! A seeded model of three apps, which play at random on two instances while they drop, poll, restart and lose their
//! memory. Whatever happens, each must end with the server's picture, and have heard each piece of rare news once.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::support::*;

const QUERY: &str = "events=true&views=all";

struct App {
    player: Client,
    cursor: String,
    /// One that has caught up.
    stream: Option<Stream>,
    /// What a cold start loses.
    views: BTreeMap<String, Value>,
    challenges: BTreeSet<String>,
    events: BTreeMap<String, Vec<Value>>,
    heard: Vec<String>,
    /// What the model knows that it must hear.
    owed: Vec<String>,
}

impl App {
    fn new(player: Client) -> App {
        let (views, challenges, events, heard, owed) = Default::default();
        App { cursor: player.updates("").0, player, stream: None, views, challenges, events, heard, owed }
    }

    fn take(&mut self, update: &Value) {
        let id = update["game_id"].as_str().unwrap_or_default().to_owned();
        match text(&update["type"]) {
            "game" => {
                if matches!(text(&update["change"]), "started" | "ended") {
                    self.heard.push(format!("{} {id}", text(&update["change"])));
                }
                self.take_events(&id, update);
                self.views.extend(update.get("view").map(|view| (id.clone(), view.clone())));
                if update["open"] == false {
                    self.views.remove(&id);
                }
            }
            "left" => {
                self.views.remove(&id);
                self.events.remove(&id);
                self.heard.push(format!("left {id}"));
            }
            "emote" => self.heard.push(format!("emote {id}")),
            "challenge" if update["challenge"]["status"] == "pending" => drop(self.challenges.insert(id)),
            "challenge" => drop(self.challenges.remove(&id)),
            _ => {}
        }
    }

    /// Fetches by version what was not replayed, which a stream that has caught up never leaves it to do in an open game.
    fn take_events(&mut self, id: &str, update: &Value) {
        let version = |it: &Value| it["version"].as_i64().unwrap();
        let (known, told) = (self.events.entry(id.to_owned()).or_default(), items(&update["events"]));
        let (has, first) = (known.last().map_or(0, version), told.first().map_or(version(update) + 1, version));
        if first > has + 1 {
            assert!(self.stream.is_none() || update["open"] == false, "a gap before {update}");
            let page = self.player.get(&format!("/v1/games/{id}/events?after={has}&limit=500")).ok();
            known.extend(items(&page["events"]).iter().filter(|event| version(event) < first).cloned());
        }
        known.extend(told.iter().filter(|event| version(event) > has).cloned());
    }

    /// Opens a stream, and keeps it if it catches up within so many messages.
    fn connect(&mut self, server: &Server, patience: usize) {
        self.stream = None;
        let mut stream = self
            .player
            .at(server)
            .with("last-event-id", &self.cursor)
            .stream(&format!("/v1/players/me/stream?{QUERY}"));
        for _ in 0..patience {
            let (id, update) = stream.next().unwrap();
            self.take(&update);
            self.cursor = id;
            if update["type"] == "ready" {
                self.stream = Some(stream);
                return;
            }
        }
    }

    fn poll(&mut self, server: &Server) {
        self.stream = None;
        let page = self.player.at(server).get(&format!("/v1/players/me/updates?{QUERY}&cursor={}", self.cursor)).ok();
        items(&page["updates"]).iter().for_each(|update| self.take(update));
        self.cursor = text(&page["cursor"]).to_owned();
    }

    fn open_games(&self) -> Vec<Value> {
        let listed =
            |status| items(&self.player.get(&format!("/v1/games?limit=100&status={status}")).ok()["games"]).to_vec();
        [listed("active"), listed("waiting")].concat()
    }

    /// Reads the stream until the app has the server's picture. If that never comes, the stream's patience runs out.
    fn converge(&mut self) {
        let by_id = |view: Value| (text(&view["id"]).to_owned(), view);
        let games: BTreeMap<_, _> = self.open_games().into_iter().map(by_id).collect();
        let challenges: BTreeSet<_> =
            items(&self.player.get("/v1/challenges").ok()["challenges"]).iter().map(|it| by_id(it.clone()).0).collect();
        while !(self.views == games && self.challenges == challenges && self.heard.len() >= self.owed.len()) {
            let (id, update) = self.stream.as_mut().unwrap().next().unwrap();
            self.take(&update);
            self.cursor = id;
        }
        assert_eq!(self.heard, self.owed);
    }
}

/// Does something as one of the players, and notes who must hear of it.
fn act(apps: &mut [App], server: &Server, dice: &mut Xoshiro256PlusPlus) {
    let [actor, other] = [0, dice.random_range(1..3)].map({
        let first = dice.random_range(0..3_usize);
        move |step| (first + step) % 3
    });
    let (player, other_id) = (apps[actor].player.at(server), apps[other].player.id().clone());
    let (own, others) = (apps[actor].open_games(), apps[other].open_games());
    let game = own.choose(dice).cloned().unwrap_or_default();
    let post = |rest: &str, body: Value| player.post(&format!("/v1/games/{}{rest}", text(&game["id"])), body);
    let table = others.iter().find(|view| view["status"] == "waiting" && own.iter().all(|it| it["id"] != view["id"]));
    let mut owe = |what: &str, view: &Value, is_for: &dyn Fn(&Value) -> bool| {
        apps.iter_mut()
            .filter(|app| is_for(app.player.id()))
            .for_each(|app| app.owed.push(format!("{what} {}", text(&view["id"]))));
    };
    let seated_at = |view: &Value| {
        let seats = view["seats"].clone();
        move |id: &Value| items(&seats).iter().any(|seat| seat["player_id"] == *id)
    };
    let (before, after) = match (dice.random_range(0..12), table) {
        (0, _) if own.len() < 6 => {
            return drop(player.post("/v1/games", json!({"game": "chinchon", "seats": dice.random_range(2..=3)})).ok());
        }
        (1, _) if own.len() < 6 => {
            let answer = player.post("/v1/challenges", json!({"game": "snapszer", "to": [other_id]}));
            assert!([201, 429].contains(&answer.status), "{}", answer.text);
            if answer.json()["status"] == "accepted" {
                owe("started", &answer.json(), &|id| id == player.id() || *id == other_id);
            }
            return;
        }
        (2..=4, Some(table)) => {
            (table, player.post("/v1/games/join", json!({"invite_code": table["invite_code"]})).ok())
        }
        (5, _) if game.is_object() => (&game, post("/resign", json!({})).json()),
        (6, _) if game.is_object() => {
            if post("/emotes", json!({"emote": "oops"})).status == 204 {
                owe("emote", &game, &seated_at(&game));
            }
            return;
        }
        _ if game["legal_moves"][0].is_object() => {
            let mut view = game.clone();
            while view["legal_moves"][0].is_object() {
                view = post("/moves", sensible_move(&view)).ok();
            }
            (&game, view)
        }
        _ => return,
    };
    match (text(&before["status"]), after["status"].as_str()) {
        ("waiting", Some("active")) => owe("started", &after, &seated_at(&after)),
        (_, Some("finished" | "aborted")) => owe("ended", &after, &seated_at(&after)),
        ("waiting", Some("waiting")) if !seated_at(&after)(player.id()) => owe("left", &after, &|id| id == player.id()),
        _ => {}
    }
}

#[test]
fn whatever_drops_and_restarts_each_app_ends_with_the_servers_picture() {
    let seed = std::env::var("TALON_FAULT_SEED").map_or(1, |seed| seed.parse().unwrap());
    let (dice, server) = (&mut dice(seed), Server::start());
    let instances = [&server, &server.twin()];
    let mut apps = ["Anna", "Béla", "Cili"].map(|name| App::new(server.player(name)));
    for step in 1..=400 {
        act(&mut apps, instances[dice.random_range(..2_usize)], dice);
        let (app, instance) = (&mut apps[dice.random_range(..3_usize)], instances[dice.random_range(..2_usize)]);
        match dice.random_range(0..16) {
            0 => app.stream = None,
            1 => app.poll(instance),
            2 | 3 => app.connect(instance, dice.random_range(1..20)),
            4 => {
                (app.views, app.challenges) = Default::default();
                app.connect(instance, dice.random_range(1..20));
            }
            5..=8 if app.stream.is_some() => app.converge(),
            _ => {}
        }
        if step % 130 == 0 {
            instance.restart();
            apps.iter_mut().for_each(|app| app.stream = None);
        }
    }
    for app in &mut apps {
        app.connect(&server, usize::MAX);
        app.converge();
        assert!(["started", "ended", "emote"].iter().all(|kind| app.heard.iter().any(|it| it.starts_with(kind))));
        for (id, events) in &app.events {
            let game = Game::of(&json!({"id": id}), &[&app.player]);
            let (all, is_out) = (game.events(0), game.view(0)["status"] == "active" && !app.views.contains_key(id));
            assert!(*events == all || is_out && all.starts_with(events), "{id}");
        }
    }
}

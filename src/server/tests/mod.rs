//! Whatever depends on the time, against a real SQLite file and a clock that the test turns.

mod clocks;
mod deletion;
mod matchmaking;
mod news;
mod retention;

mod series;
mod tournaments;
mod upgrades;

use std::path::PathBuf;

use diesel::connection::SimpleConnection;
use diesel::{Connection, SqliteConnection};
use parking_lot::Mutex;
use serde_json::{Value, json};
use talon_engine::id::{GameId, PlayerId};
use talon_engine::rules::Viewer;
use talon_engine::table::{Game, Names};
use talon_engine::time::SECOND;
use tempfile::TempDir;

use super::*;
use crate::base::{Actor, IdempotencyKey};
use crate::games::Call;
use crate::management::accounts::ProfileChange;
use crate::store::{Location, maintenance, settings};

const HOUR: Millis = 3600 * SECOND;

struct Rig {
    service: Arc<Service>,
    time: Arc<Mutex<Millis>>,
    file: PathBuf,
    _folder: TempDir,
}

fn call(player: PlayerId) -> Call {
    Call::by(player)
}

fn no_key() -> IdempotencyKey {
    IdempotencyKey::default()
}

fn named(name: &str) -> ProfileChange {
    ProfileChange { name: Some(name.to_owned()), ..ProfileChange::default() }
}

fn parsed<T: serde::de::DeserializeOwned>(value: Value) -> T {
    serde_json::from_str(&value.to_string()).unwrap()
}

fn view(game: &Game, seat: usize) -> Value {
    json!(game.view(seat, &Names::default()).unwrap())
}

impl Rig {
    fn new() -> Rig {
        Rig::on(&[], 1000 * HOUR)
    }

    fn on(database: &[u8], now: Millis) -> Rig {
        let folder = TempDir::new().unwrap();
        let (file, time) = (folder.path().join("talon.db"), Arc::new(Mutex::new(now)));
        std::fs::write(&file, database).unwrap();
        let (database, clock) = (Location::Sqlite(file.clone()), Clock::manual(time.clone()));
        let conn = &mut maintenance::open(&database).unwrap();
        upgrade(conn).unwrap();
        let secret = settings::get_or(conn, "jwt_secret", vec![7; 32]).unwrap();
        let (store, signals) = Store::start(&database, None);
        let settings = Settings {
            tokens: Tokens::new(&secret, &[], clock.clone()).unwrap(),
            clock,
            providers: Providers::default(),
            apple: None,
            outbox: Outbox::default(),
            names: NameFilter::default(),
            retention: Retention { games: Some(24 * HOUR), tournaments: Some(24 * HOUR), guests: None },
            lifetimes: Lifetimes { waiting: 2 * HOUR, idle: 3 * HOUR, moves: 1000 },
            key_lifetime: HOUR,
            bot_threads: 1,
        };
        let (service, _) = Service::new(settings, store, signals).unwrap();
        Rig { service, time, file, _folder: folder }
    }

    /// Moves the clock on, with no outage, and does all the work that is then due.
    async fn wait(&self, span: Millis) {
        *self.time.lock() += span;
        let pulse = self.time.lock().to_be_bytes();
        self.service.games.base.store.write(move |tx| settings::set(tx, "served_at", &pulse)).await.unwrap();
        loop {
            let started = self.service.runner.round(&self.service).await.unwrap();
            if started.is_empty() {
                break;
            }
            futures_util::future::try_join_all(started).await.unwrap();
        }
        self.service.janitor.clone().expire_keys().await.unwrap();
    }

    async fn player(&self, name: &str) -> PlayerId {
        parsed(json!(self.service.accounts.sign_up(named(name), false, no_key()).await.unwrap())["player"]["id"].take())
    }

    /// The first player creates it and the others join.
    async fn table(&self, players: &[PlayerId], request: Value) -> GameId {
        let games = &self.service.games;
        let game = crate::features::lobby::create(games, &call(players[0]), &parsed(request)).await.unwrap().game;
        for player in &players[1..] {
            crate::features::lobby::join(games, &call(*player), &game.origin.invite_code.to_string(), None)
                .await
                .unwrap();
        }
        game.id
    }

    async fn game(&self, id: GameId) -> Arc<Game> {
        self.service.games.load(id).await.unwrap()
    }

    async fn events(&self, id: GameId, kind: &str) -> Vec<Value> {
        let game = self.game(id).await;
        let log = self.service.games.log(&game, 0, game.version).await.unwrap();
        let events: Vec<Value> = parsed(json!(game.events(&log, Viewer::Seat(0), &Names::default()).unwrap()));
        events.into_iter().filter(|event| event["type"] == kind).collect()
    }

    /// The first legal move of the person whose turn it is.
    async fn play(&self, id: GameId) -> Arc<Game> {
        let game = self.game(id).await;
        let seat = game.progress.turn.unwrap();
        let action = parsed(view(&game, seat)["legal_moves"][0].take());
        self.service.games.play(&call(game.person_at(seat).unwrap()), id, &action).await.unwrap().game
    }

    async fn resign(&self, player: PlayerId, id: GameId) -> Arc<Game> {
        self.service.games.resign(&call(player), id).await.unwrap().game
    }

    fn execute(&self, sql: &str) {
        let mut conn = SqliteConnection::establish(&self.file.to_string_lossy()).unwrap();
        conn.batch_execute(&format!("PRAGMA busy_timeout = 5000; {sql}")).unwrap();
    }

    /// Whether any live row holds `text`.
    fn holds(&self, text: &str) -> bool {
        let copy = self.file.with_extension(format!("{:x}", rand::random::<u64>()));
        self.execute(&format!("VACUUM INTO '{}'", copy.display()));
        String::from_utf8_lossy(&std::fs::read(copy).unwrap()).contains(text)
    }

    /// Makes a game unreadable, until [`Rig::repair`].
    fn damage(&self, id: GameId) {
        self.execute(&format!(
            "CREATE TABLE sound AS SELECT id, progress FROM games WHERE id = {0};
             UPDATE games SET progress = x'ff', version = version + 1 WHERE id = {0}",
            id.0
        ));
    }

    fn repair(&self) {
        self.execute(
            "UPDATE games SET progress = sound.progress, version = version - 1 FROM sound WHERE games.id = sound.id",
        );
    }
}

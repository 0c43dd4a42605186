//! Each player's app, which pieces its screens together from the player's stream or from long polls.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use serde_json::Value;

use super::actions::with;
use super::history::{Disagreement, Outcome, Request, items, text};
use super::players::World;
use super::{one_in, pause};
use crate::common::random;

pub const FOLLOWING: &str = "events=true&views=changes";
/// A difference is reported only if it lasts through this many fresh reads, since an app may lag while an instance
/// stalls or restarts.
const READS_TO_DISAGREE: usize = 6;

/// What one player's app shows. Each map is keyed by id.
#[derive(Default)]
pub struct AppState {
    pub games: BTreeMap<String, Rc<Value>>,
    pub challenges: BTreeMap<String, Value>,
    friends: BTreeMap<String, Value>,
    /// The player's own name, as it was last read. `None` once the app is told to read it again.
    name: Option<Value>,
    status: Value,
    /// The challenges and the status that this connection has sent. At `ready`, whatever it has not sent is dropped.
    opening: Vec<String>,
}

impl AppState {
    /// Merges `view_changes` into the last view, as the SDKs do.
    fn complete_view(&self, update: &mut Value) {
        if let Some(changes) = update.as_object_mut().and_then(|fields| fields.remove("view_changes")) {
            let last = self.games.get(text(&update["game_id"])).expect("changes come only for a view that the app has");
            update["view"] = with(Value::clone(last), changes);
        }
    }

    fn take(&mut self, update: &Value) {
        let (game, view) = (text(&update["game_id"]).to_owned(), &update["view"]);
        let is_open = update["open"] != false && (view["status"] == "waiting" || view["status"] == "active");
        match text(&update["type"]) {
            "game" if view.is_null() => {}
            "game" if is_open => drop(self.games.insert(game, view.clone().into())),
            "game" | "left" => drop(self.games.remove(&game)),
            "challenge" if update["challenge"]["status"] == "pending" => {
                self.opening.push(game.clone());
                self.challenges.insert(game, update["challenge"]["status"].clone());
            }
            "challenge" => drop(self.challenges.remove(&game)),
            "friend" => drop(self.friends.insert(text(&update["player_id"]).to_owned(), update["status"].clone())),
            "profile" => self.name = None,
            "status" => {
                self.opening.push("status".to_owned());
                self.status = update["server"].clone();
            }
            "ready" => {
                self.games.retain(|id, _| items(&update["open_game_ids"]).iter().any(|open| open == id));
                self.challenges.retain(|id, _| self.opening.contains(id));
                if !self.opening.iter().any(|told| told == "status") {
                    self.status = Value::Null;
                }
            }
            _ => {}
        }
    }

    fn screens(&self) -> BTreeMap<String, Value> {
        let games = self.games.iter().map(|(id, view)| (format!("game {id}"), Value::clone(view)));
        let challenges = self.challenges.iter().map(|(id, status)| (format!("challenge {id}"), status.clone()));
        let friends = self.friends.iter().map(|(id, status)| (format!("friend {id}"), status.clone()));
        let name = self.name.iter().map(|name| ("their name".to_owned(), name.clone()));
        let status = ("the announcement".to_owned(), self.status["announcement"]["en"].clone());
        games
            .chain([status])
            .chain(challenges)
            .chain(friends)
            .chain(name)
            .filter(|(_, shown)| !shown.is_null())
            .collect()
    }
}

impl World {
    fn show(self: &Rc<Self>, who: &str, update: &Value) {
        let view = &update["view"];
        self.knowledge.borrow_mut().learn_game(who, view);
        self.knowledge.borrow_mut().people.get_mut(who).unwrap().picture.take(update);
        if view["status"] == "finished" && one_in(if view["tournament_id"].is_string() { 3 } else { 20 }) {
            self.react(who);
        }
    }

    pub async fn follow(self: Rc<Self>, who: String) {
        let (polls, mut cursor) = (one_in(3), "0".to_owned());
        while !self.is_deleted(&who) {
            self.knowledge.borrow_mut().people.get_mut(&who).unwrap().picture.opening.clear();
            let mut request = Request {
                operation: if polls { "list_updates" } else { "stream_updates" },
                query: format!("{FOLLOWING}&cursor={cursor}{}", if polls { "&wait=20" } else { "" }),
                listening_time: Duration::from_secs(random::within(5..90)),
                ..Request::default()
            };
            let mut on_message = |id: Option<String>, update: &mut Value| {
                cursor = id.expect("each message has an id");
                self.knowledge.borrow().people[&who].picture.complete_view(update);
                self.show(&who, update);
            };
            let exchange = self.attempt(&who, &mut request, &mut on_message).await;
            if polls && exchange.outcome == Outcome::Answered(200) {
                items(&exchange.answer["updates"]).iter().for_each(|update| self.show(&who, update));
                cursor = text(&exchange.answer["cursor"]).to_owned();
            }
            pause(if exchange.is_success() { 0..1000 } else { 500..2000 }).await;
        }
    }

    /// What a freshly started app would show. `None` for a player who is suspended or deleted.
    async fn fresh_screens(&self, who: &str) -> Option<BTreeMap<String, Value>> {
        let read = async |operation, query: &str| {
            let exchange = self.send(who, Request { operation, query: query.to_owned(), ..Request::default() }).await;
            exchange.is_success().then(|| exchange.answer.clone())
        };
        let mut picture = AppState { name: Some(read("get_me", "").await?["name"].take()), ..AppState::default() };
        picture.status = read("get_status", "").await?;
        for status in ["waiting", "active"] {
            for view in items(&read("list_games", &format!("status={status}&limit=100")).await?["games"]) {
                picture.games.insert(text(&view["id"]).to_owned(), view.clone().into());
            }
        }
        for challenge in items(&read("list_challenges", "").await?["challenges"]) {
            picture.challenges.insert(text(&challenge["id"]).to_owned(), challenge["status"].clone());
        }
        for friend in items(&read("list_friends", "").await?["friends"]) {
            picture.friends.insert(text(&friend["player_id"]).to_owned(), friend["status"].clone());
        }
        Some(picture.screens())
    }

    /// Reads the player's name if the app does not know it. The answer is dropped if a `profile` update arrives
    /// meanwhile.
    async fn read_own_name(&self, who: &str) {
        let with_name = |change: &dyn Fn(&mut Option<Value>)| {
            let mut knowledge = self.knowledge.borrow_mut();
            let name = &mut knowledge.people.get_mut(who).unwrap().picture.name;
            change(name);
            name.clone()
        };
        if with_name(&|name| _ = name.get_or_insert_default()) == Some(Value::Null) {
            let me = self.send(who, Request { operation: "get_me", ..Request::default() }).await;
            with_name(&|name| name.iter_mut().for_each(|name| name.clone_from(&me.answer["name"])));
        }
    }

    /// Each subject on which the app and a fresh read differ, with the app's value and the fresh one.
    async fn differences(&self, who: &str) -> Vec<(String, Value, Value)> {
        self.read_own_name(who).await;
        let Some(fresh) = self.fresh_screens(who).await else { return Vec::new() };
        let shown = self.knowledge.borrow().people[who].picture.screens();
        let side = |screens: &BTreeMap<String, Value>, subject| screens.get(subject).cloned().unwrap_or_default();
        let both = |subject| (String::clone(subject), side(&shown, subject), side(&fresh, subject));
        shown.keys().chain(fresh.keys()).map(both).filter(|(_, shown, fresh)| shown != fresh).collect()
    }

    pub async fn keep_comparing(self: Rc<Self>, who: String) {
        while self.is_acting() && !self.is_deleted(&who) {
            pause(5_000..30_000).await;
            let mut lasting = self.differences(&who).await;
            for _ in 1..READS_TO_DISAGREE {
                if !lasting.is_empty() {
                    pause(4_000..5_000).await;
                    let now = self.differences(&who).await;
                    lasting.retain(|difference| now.contains(difference));
                }
            }
            let disagreement = |(subject, shown, fresh)| Disagreement { player: who.clone(), subject, shown, fresh };
            self.history.borrow_mut().disagreements.extend(lasting.into_iter().map(disagreement));
        }
    }
}

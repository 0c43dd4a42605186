//! What the simulated players have learnt from the server's answers, and how they choose what to act on.
//!
//! They share all ids and codes, and favour the latest ones, so that their actions collide.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::{Value, json};

use super::following::AppState;
use super::history::{Exchange, Request, items, text};
use super::{one_in, pick};
use crate::common::random;

/// Every player's name starts with this and is used only once, so that promises can search answers and rows for it.
pub const NAME_MARK: &str = "Zq";
/// Only quick matches use these `turn_seconds`, which is how the promises recognise one.
pub const QUICK_MATCH_CLOCKS: [u32; 2] = [21, 601];
const LATEST: usize = 5;

#[derive(Default)]
pub struct Person {
    pub access_token: String,
    pub refresh_token: String,
    pub recovery_code: Option<String>,
    /// The access token of a second sign-in, made with the recovery code.
    pub spare_token: Option<String>,
    pub is_deleted: bool,
    pub picture: AppState,
    /// The ids of the player's games, oldest first.
    games: Vec<String>,
    last_reads: BTreeMap<&'static str, Rc<Value>>,
}

#[derive(Default)]
pub struct Knowledge {
    pub people: BTreeMap<String, Person>,
    /// The `POST`s that have been acknowledged, by who sent them.
    pub acknowledged: BTreeMap<String, Vec<Request>>,
    /// The successful requests of each operation other than a `GET`, oldest first.
    successes: BTreeMap<&'static str, Vec<Rc<Exchange>>>,
    pub games: Vec<String>,
    invite_codes: Vec<String>,
    /// The latest answer about each tournament.
    pub tournaments: Vec<Value>,
    /// The few kinds of game that this run is about.
    favourites: Vec<Value>,
    names_made: usize,
}

fn note(list: &mut Vec<String>, value: &Value) {
    if let Some(value) = value.as_str().filter(|value| !list.iter().any(|known| known == value)) {
        list.push(value.to_owned());
    }
}

fn latest<T: Clone>(list: &[T]) -> Option<T> {
    pick(if one_in(10) { list } else { &list[list.len().saturating_sub(LATEST)..] })
}

impl Knowledge {
    pub fn new() -> Knowledge {
        let seats = [("snapszer", 2), ("chinchon", 2), ("chinchon", 3), ("snapszer-3", 3), ("snapszer-4", 4)];
        let favourites = (0..random::within(1..4)).filter_map(|_| pick(&seats));
        let favourites = favourites.map(|(game, seats)| json!({"game": game, "seats": seats})).collect();
        Knowledge { favourites, ..Knowledge::default() }
    }

    pub fn learn(&mut self, exchange: &Rc<Exchange>) {
        let Exchange { who, request, answer, .. } = &**exchange;
        if let Some(player) = exchange.deleted_player() {
            self.people.entry(player.to_owned()).or_default().is_deleted = true;
        }
        if !exchange.is_success() {
            return;
        }
        if request.method() != "GET" {
            self.successes.entry(request.operation).or_default().push(exchange.clone());
        }
        if request.method() == "POST" && !matches!(request.operation, "sign_up" | "refresh_tokens") {
            self.acknowledged.entry(who.clone()).or_default().push(request.clone());
        }
        if answer["access_token"].is_string() {
            self.learn_tokens(request, answer);
        }
        if answer["standings"].is_array() && answer["format"].is_string() {
            let known = self.tournaments.iter().position(|known| known["id"] == answer["id"]);
            match known {
                Some(place) => self.tournaments[place] = answer.clone(),
                None => self.tournaments.push(answer.clone()),
            }
        }
        if let Some(person) = self.people.get_mut(who) {
            person.recovery_code = answer["recovery_code"].as_str().map(Into::into).or(person.recovery_code.take());
            if matches!(request.operation, "get_game" | "get_tournament") {
                person.last_reads.insert(request.operation, answer.clone().into());
            }
        }
        self.learn_game(who, answer);
    }

    fn learn_tokens(&mut self, request: &Request, answer: &Value) {
        let person = self.people.entry(text(&answer["player"]["id"]).to_owned()).or_default();
        if request.body["recovery_code"].is_string() {
            person.spare_token = Some(text(&answer["access_token"]).to_owned());
        } else {
            person.access_token = text(&answer["access_token"]).to_owned();
            person.refresh_token = text(&answer["refresh_token"]).to_owned();
        }
    }

    pub fn learn_game(&mut self, who: &str, view: &Value) {
        if view["seats"].is_array() {
            note(&mut self.games, &view["id"]);
            note(&mut self.invite_codes, &view["invite_code"]);
            self.people.get_mut(who).into_iter().for_each(|person| note(&mut person.games, &view["id"]));
        }
    }

    pub fn fresh_name(&mut self) -> String {
        self.names_made += 1;
        format!("{NAME_MARK}{}x", self.names_made)
    }
}

/// Chooses what one player, or the operator, acts on.
pub struct Choices<'a> {
    pub known: &'a mut Knowledge,
    pub who: &'a str,
}

impl Choices<'_> {
    pub fn me(&mut self) -> &mut Person {
        self.known.people.get_mut(self.who).expect("only players ask for this")
    }

    /// Picks another player, usually one of a few neighbours by id, so that the same players meet repeatedly.
    pub fn other_player(&self) -> Option<String> {
        let people = self.known.people.iter().filter(|(_, person)| !person.is_deleted || one_in(10));
        let ids: Vec<_> = people.map(|(id, _)| id.clone()).collect();
        let own = ids.iter().position(|id| id == self.who).unwrap_or_else(|| random::within(0..ids.len().max(1)));
        let near = &ids[own.saturating_sub(2)..ids.len().min(own + 3)];
        let others = if one_in(5) { &ids } else { near }.iter().filter(|id| *id != self.who);
        pick(&Vec::from_iter(others.cloned()))
    }

    pub fn other_players(&self, count: usize) -> Option<Vec<String>> {
        let mut others = Vec::new();
        (0..4 * count).filter_map(|_| self.other_player()).for_each(|id| note(&mut others, &id.into()));
        others.get(..count).map(<[String]>::to_vec)
    }

    pub fn own_game(&mut self) -> Option<String> {
        latest(&self.me().games)
    }

    /// The view of a random game that the player's app shows as open, and that `suits` accepts.
    pub fn open_view(&mut self, suits: impl Fn(&Value) -> bool) -> Option<Rc<Value>> {
        pick(&Vec::from_iter(self.me().picture.games.values().filter(|view| suits(view)).cloned()))
    }

    pub fn own_game_that_is(&mut self, status: &str) -> Option<String> {
        let view = self.open_view(|view| view["status"] == status).filter(|_| !one_in(10));
        view.map(|view| text(&view["id"]).to_owned()).or_else(|| self.own_game().filter(|_| one_in(4)))
    }

    pub fn any_game(&self) -> Option<String> {
        latest(&self.known.games)
    }

    pub fn invite_code(&self) -> Option<String> {
        latest(&self.known.invite_codes)
    }

    pub fn challenge(&mut self) -> Option<String> {
        let pending = Vec::from_iter(self.me().picture.challenges.keys().cloned());
        pick(&pending).or_else(|| self.any_game().filter(|_| one_in(8)))
    }

    /// One of the two latest tournaments that `suits` accepts.
    pub fn tournament_that(&self, suits: impl Fn(&Value) -> bool) -> Option<Value> {
        let suitable: Vec<_> = self.known.tournaments.iter().filter(|it| suits(it)).collect();
        pick(&suitable[suitable.len().saturating_sub(2)..]).cloned()
    }

    pub fn own_tournament(&self) -> Option<Value> {
        self.tournament_that(|it| items(&it["standings"]).iter().any(|entrant| entrant["player_id"] == self.who))
    }

    /// A successful request of that operation, usually a recent one. With `is_own`, only this player's count.
    pub fn earlier(&self, operation: &str, is_own: bool) -> Option<Rc<Exchange>> {
        let all = self.known.successes.get(operation)?.iter();
        latest(&Vec::from_iter(all.filter(|it| !is_own || it.who == self.who).cloned()))
    }

    /// The player's last answer to that operation, for a conditional `GET`.
    pub fn last_read(&mut self, operation: &str) -> Option<Rc<Value>> {
        self.me().last_reads.get(operation).cloned()
    }

    pub fn pool(&self) -> Value {
        let mut pool = pick(&self.known.favourites).unwrap_or_default();
        pool["turn_seconds"] = QUICK_MATCH_CLOCKS[usize::from(one_in(6))].into();
        pool
    }

    /// Random terms for a table, with options that keep the match short.
    pub fn terms(&self) -> Value {
        let mut terms =
            pick(&self.known.favourites).filter(|_| !one_in(4)).unwrap_or(json!({"game": "snapszer", "seats": 2}));
        terms["options"] = match text(&terms["game"]) {
            "chinchon" => json!({"out_at": 30, "close_max_cards": 7, "close_max_points": 100}),
            _ => json!({"match_points": 1}),
        };
        terms["turn_seconds"] = json!(pick(&[None, Some(6), Some(30), Some(30)]));
        terms["best_of"] = json!((terms["seats"] == 2 && one_in(2)).then_some(3));
        terms["watchable"] = one_in(2).into();
        terms
    }

    pub fn entropy(&self) -> String {
        format!("{:x}", random::any::<u32>())
    }
}

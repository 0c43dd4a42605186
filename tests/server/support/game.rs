//! A game and its players.

use super::{Answer, Client, Server, Value, items, json, text};

/// Options under which any hand may close, so that a match takes a few turns.
pub fn quick_chinchon() -> Value {
    json!({"game": "chinchon", "options": {"close_max_cards": 7, "close_max_points": 100}})
}

/// In Chinchón, closes when it can and keeps its melds; otherwise the first move, which is an ordinary one.
pub fn sensible_move(view: &Value) -> Value {
    let legal = items(&view["legal_moves"]);
    let close = legal.iter().find(|action| action["type"] == "close" && action["card"].is_string());
    let loose = view["state"]["loose"].as_array().filter(|loose| !loose.is_empty());
    let spare = loose.map(|loose| &loose[view["version"].as_u64().unwrap() as usize / 4 % loose.len()]);
    close.or(legal.iter().find(|action| Some(&action["card"]) == spare)).unwrap_or(&legal[0]).clone()
}

pub struct Game {
    pub id: String,
    /// By seat.
    pub players: Vec<Client>,
}

impl Game {
    /// Creates a game, and fills the seats that bots do not take.
    pub fn start(server: &Server, request: Value) -> Game {
        let mut game = Game::create(server, request);
        let created = game.view(0);
        for seat in items(&created["seats"]).iter().filter(|seat| seat["name"].is_null()) {
            let player = server.player(&format!("Player {}", seat["seat"]));
            assert_eq!(
                player.post("/v1/games/join", json!({"invite_code": created["invite_code"]})).ok()["seat"],
                seat["seat"]
            );
            game.players.push(player);
        }
        game
    }

    pub fn create(server: &Server, request: Value) -> Game {
        let creator = server.player("Anna");
        Game::of(&creator.post("/v1/games", request).ok(), &[&creator])
    }

    /// Seat 0 deals, so its first move is `pass`.
    pub fn snapszer(server: &Server) -> Game {
        Game::start(server, json!({"game": "snapszer", "first_dealer": 0}))
    }

    pub fn of(view: &Value, players: &[&Client]) -> Game {
        Game { id: text(&view["id"]).to_owned(), players: players.iter().copied().cloned().collect() }
    }

    pub fn at(&self, server: &Server) -> Game {
        Game { id: self.id.clone(), players: self.players.iter().map(|player| player.at(server)).collect() }
    }

    /// Its `id` in the database.
    pub fn row(&self) -> i64 {
        i64::from_str_radix(&self.id, 16).unwrap()
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/v1/games/{}{rest}", self.id)
    }

    pub fn get(&self, seat: usize, rest: &str) -> Answer {
        self.players[seat].get(&self.path(rest))
    }

    pub fn post(&self, seat: usize, rest: &str, body: Value) -> Answer {
        self.players[seat].post(&self.path(rest), body)
    }

    pub fn view(&self, seat: usize) -> Value {
        self.get(seat, "").ok()
    }

    pub fn pass(&self) -> Answer {
        self.post(0, "/moves", json!({"type": "pass"}))
    }

    pub fn resign(&self, seat: usize) -> Value {
        self.post(seat, "/resign", json!({})).ok()
    }

    /// The view of the next person to move, after any bots; `None` once the game is over.
    pub fn next_turn(&self) -> Option<(usize, Value)> {
        let mut view = self.view(0);
        loop {
            match view["turn"].as_u64()? as usize {
                0 => return Some((0, view)),
                seat if seat < self.players.len() => return Some((seat, self.view(seat))),
                _ => view = self.get(0, &format!("?after={}&wait=30", view["version"])).ok(),
            }
        }
    }

    /// Makes up to `moves` sensible moves, and returns seat 0's view.
    pub fn play(&self, moves: usize) -> Value {
        for (seat, view) in std::iter::from_fn(|| self.next_turn()).take(moves) {
            self.post(seat, "/moves", sensible_move(&view)).ok();
        }
        self.view(0)
    }

    /// Makes that many ordinary moves, which never end a round of Chinchón.
    pub fn dawdle(&self, moves: usize) {
        let mut view = Value::Null;
        for _ in 0..moves {
            if !view["legal_moves"][0].is_object() {
                view = self.next_turn().unwrap().1;
            }
            view = self.post(view["seat"].as_u64().unwrap() as usize, "/moves", view["legal_moves"][0].clone()).ok();
        }
    }

    pub fn play_out(&self) -> Value {
        let view = self.play(20_000);
        assert_eq!(view["status"], "finished");
        view
    }

    /// Every event, through small pages.
    pub fn events(&self, seat: usize) -> Vec<Value> {
        let (mut events, mut after) = (Vec::new(), json!(0));
        loop {
            let page = self.get(seat, &format!("/events?after={after}&limit=17")).ok();
            events.extend_from_slice(items(&page["events"]));
            if page["has_more"] == false {
                return events;
            }
            after = page["next_after"].clone();
        }
    }
}

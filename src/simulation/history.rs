//! All that was asked and answered, and how things stood at the end. The promises are judged by this alone.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use serde_json::Value;
use talon_engine::time::Millis;

use super::cluster::START;

/// The senders that are not players. A player is named by their id.
pub const OPERATOR: &str = "operator";
pub const STRANGER: &str = "stranger";
const STORY_LINES: usize = 14;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Request {
    pub operation: &'static str,
    /// The id or the code in the request's path. Two are separated by a slash.
    pub subject: String,
    pub query: String,
    pub body: Value,
    pub key: Option<String>,
    /// For `If-Match`, or in a `GET` for `If-None-Match`.
    pub version: Option<i64>,
    /// A token to use in place of the sender's usual one.
    pub token: Option<String>,
    pub listening_time: Duration,
    /// The view that a move was chosen from, or the answer that `If-None-Match` stands for.
    pub seen: Rc<Value>,
    pub first_sent: Option<Millis>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Answered(u16),
    /// The client hung up, or the instance died.
    CutShort,
    Hung,
}

/// One attempt at a request.
#[derive(Debug, PartialEq)]
pub struct Exchange {
    pub who: String,
    pub request: Request,
    pub sent: Millis,
    pub answered: Millis,
    pub outcome: Outcome,
    pub answer: Value,
}

impl Exchange {
    pub fn is_success(&self) -> bool {
        matches!(self.outcome, Outcome::Answered(200..300))
    }

    /// Whether the answer was a 4xx, which means that this attempt changed nothing.
    pub fn is_refusal(&self) -> bool {
        matches!(self.outcome, Outcome::Answered(400..500))
    }

    /// When the first attempt was sent. The request may have taken effect at any time since.
    pub fn first_sent(&self) -> Millis {
        self.request.first_sent.unwrap_or(self.sent)
    }

    /// The player whose account this answer shows to be deleted.
    pub fn deleted_player(&self) -> Option<&str> {
        match (self.request.operation, self.outcome) {
            ("delete_me", Outcome::Answered(204 | 401)) => Some(&self.who),
            ("delete_player", Outcome::Answered(204 | 404)) => Some(&self.request.subject),
            _ => None,
        }
    }

    /// What the sender now believes: the answer or, after a 304, their cached copy.
    pub fn shown(&self) -> &Value {
        if self.outcome == Outcome::Answered(304) { &self.request.seen } else { &self.answer }
    }
}

/// A game as it stands at the end of the run.
pub struct GameAtRest {
    pub id: String,
    /// The game's summary and record, as the operator sees them.
    pub summary: Value,
    pub record: Value,
    /// Whoever sat down last in each seat, even if they have since deleted their account.
    pub people: Vec<Option<String>>,
    pub rating_changes: Vec<i32>,
    /// The events as a watcher sees them and, in `events_of`, as each player does who still has an account.
    pub events: Vec<Value>,
    pub events_of: BTreeMap<String, Vec<Value>>,
}

impl GameAtRest {
    pub fn seated(&self) -> impl Iterator<Item = (usize, &str)> {
        self.people.iter().enumerate().filter_map(|(seat, player)| Some((seat, player.as_deref()?)))
    }

    fn time_of(&self, is_it: impl Fn(&Value) -> bool) -> Option<Millis> {
        self.events.iter().find(|event| is_it(event)).map(|event| millis(&event["at"]))
    }

    pub fn started_at(&self) -> Option<Millis> {
        self.time_of(|event| event["type"] == "game_started")
    }

    pub fn ended_at(&self) -> Millis {
        self.time_of(|event| event["type"] == "game_finished" || event["type"] == "game_aborted").unwrap_or(Millis::MAX)
    }

    /// When that seat resigned or went out for good, or else when the game ended.
    pub fn out_at(&self, seat: usize) -> Millis {
        let is_out = |event: &Value| {
            event["type"] == "resigned" || event["type"] == "stayed_out" || event["may_reenter"] == false
        };
        self.time_of(|event| event["seat"] == seat && is_out(event)).unwrap_or(self.ended_at())
    }
}

/// Something that a player's app went on showing, although a fresh read kept saying otherwise.
pub struct Disagreement {
    pub player: String,
    pub subject: String,
    pub shown: Value,
    pub fresh: Value,
}

#[derive(Default)]
pub struct History {
    /// In the order of their answers.
    pub exchanges: Vec<Rc<Exchange>>,
    pub disagreements: Vec<Disagreement>,
    /// The games that could not be read for a while.
    pub damaged: Vec<String>,
    /// The webhooks that were delivered, by id.
    pub webhooks: BTreeMap<String, Value>,
    pub games: BTreeMap<String, GameAtRest>,
    pub tournaments: BTreeMap<String, Value>,
    /// By player or by game, the last answers of `get_stats`, `list_friends` and `get_leaderboard`.
    pub stats: BTreeMap<String, Value>,
    pub friends: BTreeMap<String, Value>,
    pub boards: BTreeMap<String, Value>,
    pub actions: Vec<Value>,
    pub overview: Value,
    pub rows: Vec<(&'static str, String)>,
}

/// A broken promise.
pub struct Breach {
    /// The id of the game, tournament or player whose last requests are printed with the failure.
    pub subject: String,
    pub what: String,
}

/// Something that some operations turn on and others off, such as a suspension.
pub struct Switch<'a> {
    on: Vec<&'a Exchange>,
    off: Vec<&'a Exchange>,
}

impl Switch<'_> {
    /// Whether it was on for all of `from..=to`, in every order in which the requests could have taken effect.
    pub fn is_surely_on(&self, from: Millis, to: Millis) -> bool {
        let may_undo = |on: &Exchange, off: &Exchange| off.sent <= to && off.answered >= on.first_sent();
        let holds = |on: &Exchange| self.off.iter().all(|off| off.is_refusal() || !may_undo(on, off));
        self.on.iter().any(|on| on.is_success() && on.answered < from && holds(on))
    }

    /// Whether it could have been on at any time in `from..=to`.
    pub fn may_be_on(&self, from: Millis, to: Millis) -> bool {
        let undoes = |on: &Exchange, off: &Exchange| off.first_sent() > on.answered && off.answered < from;
        let is_undone = |on: &Exchange| self.off.iter().any(|off| off.is_success() && undoes(on, off));
        self.on.iter().any(|on| !on.is_refusal() && on.sent <= to && !is_undone(on))
    }
}

impl History {
    pub fn of<'a>(&'a self, operations: &'a [&str]) -> impl Iterator<Item = &'a Exchange> {
        self.exchanges.iter().map(|it| &**it).filter(|it| operations.contains(&it.request.operation))
    }

    pub fn acknowledged<'a>(&'a self, operations: &'a [&str]) -> impl Iterator<Item = &'a Exchange> {
        self.of(operations).filter(|it| it.is_success())
    }

    /// The `data` of the message of that type about a game.
    pub fn webhook(&self, kind: &str, game: &str) -> Option<&Value> {
        self.webhooks.values().find(|it| it["data"]["game_id"] == game && it["type"] == kind).map(|it| &it["data"])
    }

    pub fn suspension(&self, player: &str) -> Switch<'_> {
        let theirs = |operations| self.of(operations).filter(|it| it.request.subject == player).collect();
        let (on, restorations): (Vec<_>, Vec<_>) = (theirs(&["suspend_player"]), theirs(&["restore_player"]));
        // A timed suspension ends by itself, so it also counts as a request that turns the switch off.
        let timed = on.iter().copied().filter(|it: &&Exchange| it.request.body["until"].is_string());
        Switch { off: timed.chain(restorations).collect(), on }
    }

    pub fn closure(&self) -> Switch<'_> {
        let (on, off) = self.of(&["set_status"]).partition(|it| it.request.body["closed"] == true);
        Switch { on, off }
    }

    /// The block of `other` by `one`, and the block of `one` by `other`.
    pub fn blocks(&self, one: &str, other: &str) -> [Switch<'_>; 2] {
        [(one, other), (other, one)].map(|(by, of)| {
            let theirs =
                |operations| self.of(operations).filter(|it| it.who == by && it.request.subject == of).collect();
            Switch { on: theirs(&["block_player"]), off: theirs(&["unblock_player"]) }
        })
    }

    /// A friendship is on once `add_friend` has answered `friend`. A removal or a block ends it.
    pub fn friendship(&self, one: &str, other: &str) -> Switch<'_> {
        let is_theirs = |it: &&Exchange| [[one, other], [other, one]].contains(&[&it.who, &it.request.subject]);
        let on = self.of(&["add_friend"]).filter(is_theirs).filter(|it| it.answer["status"] == "friend");
        Switch { on: on.collect(), off: self.of(&["remove_friend", "block_player"]).filter(is_theirs).collect() }
    }

    /// The players whose accounts are known to be deleted, and since when.
    pub fn deletions(&self) -> BTreeMap<&str, Millis> {
        self.exchanges.iter().rev().filter_map(|it| Some((it.deleted_player()?, it.answered))).collect()
    }

    pub fn summary(&self) -> String {
        let finished = self.games.values().filter(|game| game.summary["status"] == "finished").count();
        let (requests, games, tournaments) = (self.exchanges.len(), self.games.len(), self.tournaments.len());
        format!("{requests} requests, {games} games of which {finished} finished, {tournaments} tournaments")
    }

    /// The last changes that were asked for by or about `subject`.
    pub fn story_of(&self, subject: &str) -> String {
        let line = |it: &Rc<Exchange>| {
            let (request, answer) = (&it.request, &it.answer);
            let gist = ["code", "id", "status", "version"].map(|field| &answer[field]).map(Value::to_string).join(" ");
            let (sent, answered) = (it.sent - START, it.answered - START);
            let asked = format!("{} {} {} {}", it.who, request.method(), request.path(), request.body);
            format!("    {sent}-{answered} ms: {asked} -> {:?} {gist}\n", it.outcome).replace(" null", "")
        };
        let changes = self.exchanges.iter().filter(|it| it.request.method() != "GET");
        let lines: Vec<_> = changes.map(line).filter(|line| line.contains(subject)).collect();
        lines[lines.len().saturating_sub(STORY_LINES)..].concat()
    }
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn millis(time: &Value) -> Millis {
    text(time).parse::<jiff::Timestamp>().unwrap().as_millisecond()
}

/// Every object in `value`, at any depth, that has this field.
pub fn objects_with<'a>(value: &'a Value, field: &str) -> Vec<&'a Value> {
    let (mut found, mut unvisited) = (Vec::new(), vec![value]);
    while let Some(value) = unvisited.pop() {
        found.extend(value.get(field).map(|_| value));
        unvisited.extend(items(value).iter().chain(value.as_object().into_iter().flat_map(|fields| fields.values())));
    }
    found
}

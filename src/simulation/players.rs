//! The players of one run, and the faults that are injected while they act.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use diesel::prelude::*;
use serde_json::json;
use tokio::task::{JoinHandle, spawn_local};

use super::actions::{ACTIONS, Action, REACTIONS, THEMES};
use super::choices::{Choices, Knowledge};
use super::client::OPERATIONS;
use super::cluster::Cluster;
use super::history::{History, OPERATOR, Request, STRANGER, text};
use super::{one_in, pause, pick};
use crate::base::jobs::RETRY_SECONDS;
use crate::common::random;
use crate::store::on;
use crate::store::schema::games;

pub struct World {
    pub cluster: Cluster,
    pub knowledge: RefCell<Knowledge>,
    pub history: RefCell<History>,
    /// The weight of each of `ACTIONS` in this run.
    weights: Vec<u32>,
    actions_left: Cell<usize>,
    /// The tasks that must finish before the remaining games are played out.
    tasks: RefCell<Vec<JoinHandle<()>>>,
}

fn is_the_operators(action: &Action) -> bool {
    OPERATIONS[action.operation].1.starts_with("/v1/admin/")
}

impl World {
    pub async fn new() -> World {
        // Swarm testing: a bug between two features shows only if both are frequent, and the rest stay out of the way.
        let theme = pick(THEMES).filter(|_| one_in(3)).unwrap_or_default();
        let factor = |action: &Action| match action.weight {
            _ if theme.contains(&action.operation) => 40,
            100.. => 1,
            _ => pick(&[0, 1, 1, 1, 5]).unwrap_or(1),
        };
        World {
            weights: ACTIONS.iter().map(|action| action.weight * factor(action)).collect(),
            cluster: Cluster::start().await,
            knowledge: Knowledge::new().into(),
            history: RefCell::default(),
            actions_left: Cell::default(),
            tasks: RefCell::default(),
        }
    }

    /// Returns once that many actions have been taken, and answered.
    pub async fn act(self: &Rc<Self>, actions: usize) {
        self.actions_left.set(actions);
        for _ in 0..pick(&[8, 16, 24, 36]).unwrap_or_default() {
            self.spawn(self.clone().live_one_life_after_another());
        }
        self.spawn(self.clone().keep_acting(OPERATOR.to_owned()));
        self.spawn(self.clone().kill_instances());
        self.spawn(self.clone().damage_games());
        self.spawn(self.clone().keep_reopening());
        self.spawn(self.clone().use_up_webhooks_tries());
        let next = || self.tasks.borrow_mut().pop();
        while let Some(task) = next() {
            task.await.unwrap();
        }
    }

    fn spawn(&self, task: impl Future<Output = ()> + 'static) {
        self.tasks.borrow_mut().push(spawn_local(task));
    }

    pub fn is_acting(&self) -> bool {
        self.actions_left.get() > 0
    }

    pub fn is_deleted(&self, who: &str) -> bool {
        self.knowledge.borrow().people.get(who).is_some_and(|person| person.is_deleted)
    }

    /// Whoever deletes their account comes back as someone new.
    async fn live_one_life_after_another(self: Rc<Self>) {
        while self.is_acting() {
            let body = json!({"name": self.knowledge.borrow_mut().fresh_name()});
            let signed_up = self.send(STRANGER, Request { operation: "sign_up", body, ..Request::default() }).await;
            let id = text(&signed_up.answer["player"]["id"]).to_owned();
            assert!(!id.is_empty(), "{signed_up:?}");
            spawn_local(self.clone().follow(id.clone()));
            self.spawn(self.clone().keep_comparing(id.clone()));
            self.clone().keep_acting(id).await;
        }
    }

    async fn keep_acting(self: Rc<Self>, who: String) {
        while self.is_acting() && !self.is_deleted(&who) {
            let Some(request) = self.choose(&who) else {
                pause(50..300).await;
                continue;
            };
            self.actions_left.set(self.actions_left.get() - 1);
            let is_in_a_hurry = one_in(5);
            let sending = self.clone().send_unheeded(who.clone(), request);
            if is_in_a_hurry {
                self.spawn(sending);
                pause(0..10).await;
            } else {
                sending.await;
                pause(0..1200).await;
            }
        }
    }

    fn choose(&self, who: &str) -> Option<Request> {
        let known = &mut *self.knowledge.borrow_mut();
        if one_in(12) {
            return late_repeat(known.acknowledged.get(who)?);
        }
        let own = ACTIONS.iter().zip(&self.weights).filter(|(action, _)| is_the_operators(action) == (who == OPERATOR));
        let mut lot = random::within(0..own.clone().map(|(_, weight)| weight).sum::<u32>().max(1));
        let (action, _) =
            own.into_iter().find(|(_, weight)| lot.checked_sub(**weight).map(|rest| lot = rest).is_none())?;
        let choices = &mut Choices { known, who };
        let staff = choices.earlier("add_staff", true).filter(|_| one_in(4));
        let request = action.request(choices)?;
        Some(Request {
            token: staff.map(|it| text(&it.answer["token"]).to_owned()).or(request.token.clone()),
            ..request
        })
    }

    pub fn react(self: &Rc<Self>, who: &str) {
        let reaction = pick(REACTIONS).and_then(|name| ACTIONS.iter().find(|action| action.operation == name));
        let request = reaction.and_then(|it| it.request(&mut Choices { known: &mut self.knowledge.borrow_mut(), who }));
        if let Some(request) = request.filter(|_| self.is_acting()) {
            self.spawn(self.clone().send_unheeded(who.to_owned(), request));
        }
    }

    async fn send_unheeded(self: Rc<Self>, who: String, request: Request) {
        self.send(&who, request).await;
    }

    /// Kills and revives instances. If all die at once, the outage may outlast a turn's clock.
    async fn kill_instances(self: Rc<Self>) {
        while self.is_acting() {
            pause(5_000..60_000).await;
            let victim = random::within(0..self.cluster.size());
            (0..self.cluster.size()).filter(|place| *place == victim || one_in(3)).for_each(|it| self.cluster.kill(it));
            pause(if one_in(3) { 6_000..40_000 } else { 0..2_000 }).await;
            self.cluster.revive_all().await;
        }
    }

    /// Reopens the server regularly, since little can happen while the operator has it closed.
    async fn keep_reopening(self: Rc<Self>) {
        while self.is_acting() {
            pause(10_000..20_000).await;
            self.reopen().await;
        }
    }

    pub async fn reopen(&self) {
        self.send(OPERATOR, Request { operation: "set_status", body: json!({"closed": false}), ..Request::default() })
            .await;
    }

    /// Makes a series' last match unreadable for a while, just when the next is due. This makes a job fail while the
    /// database is up. Each match is damaged only once, or the job's next retry could come after the run has ended.
    async fn damage_games(self: Rc<Self>) {
        while self.is_acting() {
            pause(20_000..60_000).await;
            let is_new = |id: &String| !self.history.borrow().damaged.contains(id);
            let Some(id) = self.match_that_has_just_ended().filter(is_new) else { continue };
            self.history.borrow_mut().damaged.push(id.clone());
            let row = i64::from_str_radix(&id, 16).unwrap();
            let swap_origin = async |new: Vec<u8>| {
                let swap = move |conn: &mut crate::store::Conn| {
                    let old: Vec<u8> = on!(conn, games::table.find(row).select(games::origin).get_result(conn))?;
                    on!(conn, diesel::update(games::table.find(row)).set(games::origin.eq(&new)).execute(conn))?;
                    Ok(old)
                };
                self.cluster.network.database.query(swap).await
            };
            let sound = swap_origin(Vec::new()).await;
            pause(12_000..15_000).await;
            swap_origin(sound).await;
        }
    }

    /// Marks the queued webhooks as out of retries, since using them up would take hours.
    async fn use_up_webhooks_tries(self: Rc<Self>) {
        while self.is_acting() {
            pause(2_000..10_000).await;
            let sql = format!("UPDATE jobs SET attempts = {} WHERE kind = 'webhook'", RETRY_SECONDS.len());
            // On PostgreSQL this may lose a race for the rows, so an error is ignored.
            self.cluster.network.database.run(move |link| link.read(|conn| conn.run(&sql))).await.ok();
        }
    }

    fn match_that_has_just_ended(&self) -> Option<String> {
        let webhooks = self.cluster.network.webhooks.lock();
        let latest = webhooks.iter().rev().take(200).filter(|(_, body)| body.contains("game.ended"));
        let mut ends = latest.map(|(_, body)| serde_json::from_str::<serde_json::Value>(body).unwrap()["data"].take());
        let end = ends.find(|end| end["series"]["is_over"] == false && end["tournament_id"].is_null())?;
        Some(text(&end["game_id"]).to_owned())
    }
}

/// A request that was answered long ago arrives again. A move may have lost its `If-Match` on the way.
fn late_repeat(earlier: &[Request]) -> Option<Request> {
    let others: Vec<_> = earlier.iter().filter(|request| request.operation != "make_move").cloned().collect();
    let candidates = if one_in(2) { earlier } else { &others };
    let request = pick(&candidates[candidates.len().saturating_sub(12)..])?;
    Some(Request { version: request.version.filter(|_| one_in(2)), ..request })
}

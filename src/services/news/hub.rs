//! Passes each change to the mailboxes of the streams and long polls that have subscribed to its topic.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use futures_util::FutureExt;
use parking_lot::Mutex;
use talon_engine::id::{PlayerId, TournamentId};
use talon_engine::table::Game;
use tokio::sync::Notify;
use tokio::time::sleep;

use super::access::Role;
use crate::common::error::{Outage, Result};
use crate::common::random;
use crate::store::Topic;

/// Milliseconds between a spectator's looks into their mailbox.
const LOOK_EVERY: std::ops::Range<u64> = 300..700;

#[derive(Clone, Copy, PartialEq)]
pub enum Waking {
    Always,
    /// Not for the player's own move, if that passes the turn on: its answer has told them.
    UnlessOwnMove,
    /// Twice a second, at a moment of its own, so that a crowd of spectators does not wake all at once.
    NowAndThen,
}

impl Waking {
    pub fn of(role: Role, defers_own: bool) -> Waking {
        match role {
            Role::Spectator => Waking::NowAndThen,
            Role::Player if defers_own => Waking::UnlessOwnMove,
            Role::Player => Waking::Always,
        }
    }
}

/// What waits for one listener. It holds only the latest version of each game, so a slow reader costs no memory.
#[derive(Default)]
pub struct Mail {
    pub games: Vec<Arc<Game>>,
    /// With their versions.
    pub tournaments: BTreeMap<TournamentId, i64>,
    pub has_notices: bool,
    pub has_account_change: bool,
    pub has_presence_change: bool,
    pub has_switch_change: bool,
}

struct Mailbox {
    player: PlayerId,
    waking: Waking,
    mail: Mutex<Option<Mail>>,
    bell: Notify,
    is_closed: AtomicBool,
}

impl Mailbox {
    fn put(&self, game: &Arc<Game>) {
        let mut mail = self.mail.lock();
        let games = &mut mail.get_or_insert_default().games;
        match games.iter_mut().find(|held| held.id == game.id) {
            Some(held) if held.version < game.version => *held = game.clone(),
            Some(_) => {}
            None => games.push(game.clone()),
        }
    }
}

#[derive(Default)]
pub struct Hub {
    mailboxes: Mutex<HashMap<Topic, Vec<Arc<Mailbox>>>>,
    /// Tournaments that have changed, and whose listeners have not yet been told.
    pub(super) changed_tournaments: Mutex<BTreeSet<TournamentId>>,
    is_shut_down: AtomicBool,
}

impl Hub {
    fn each(&self, topic: Topic, act: impl Fn(&Mailbox)) {
        self.mailboxes.lock().get(&topic).into_iter().flatten().for_each(|mailbox| act(mailbox));
    }

    /// `mover` is the player whose own request has just made this version.
    pub(super) fn deliver(&self, game: &Arc<Game>, mover: Option<PlayerId>) {
        let has_passed_on = mover.filter(|_| game.progress.turn.is_some() && game.person_to_move() != mover);
        self.each(Topic::Game(game.id), |mailbox| {
            mailbox.put(game);
            if mailbox.waking != Waking::UnlessOwnMove || has_passed_on != Some(mailbox.player) {
                mailbox.bell.notify_one();
            }
        });
    }

    /// Says that something other than a game has changed, for its listeners to read from the database.
    pub(super) fn wake(&self, topic: Topic) {
        self.each(topic, |mailbox| {
            let mut mail = mailbox.mail.lock();
            let mail = mail.get_or_insert_default();
            mail.has_notices |= matches!(topic, Topic::Inbox(_));
            mail.has_account_change |= matches!(topic, Topic::Account(_));
            mail.has_presence_change |= matches!(topic, Topic::Presence(_));
            mailbox.bell.notify_one();
        });
    }

    /// Tells every player's feed that the operator's switches have changed. Each such feed listens to an inbox.
    pub(super) fn wake_every_player(&self) {
        // In order, so that a seed of the simulation repeats.
        for inbox in self.topics().into_iter().filter(|topic| matches!(topic, Topic::Inbox(_))) {
            self.each(inbox, |mailbox| {
                mailbox.mail.lock().get_or_insert_default().has_switch_change = true;
                mailbox.bell.notify_one();
            });
        }
    }

    pub(super) fn note_changed(&self, id: TournamentId) {
        if self.has_listeners(Topic::Tournament(id)) {
            self.changed_tournaments.lock().insert(id);
        }
    }

    pub(super) fn deliver_tournament(&self, id: TournamentId, version: i64) {
        self.each(Topic::Tournament(id), |mailbox| {
            mailbox.mail.lock().get_or_insert_default().tournaments.insert(id, version);
            mailbox.bell.notify_one();
        });
    }

    pub(super) fn has_listeners(&self, topic: Topic) -> bool {
        self.mailboxes.lock().contains_key(&topic)
    }

    pub(super) fn topics(&self) -> Vec<Topic> {
        Vec::from_iter(BTreeSet::from_iter(self.mailboxes.lock().keys().copied()))
    }

    /// Ends every stream and long poll. Their clients connect again.
    pub(super) fn close_all(&self) {
        for mailbox in self.mailboxes.lock().values().flatten() {
            mailbox.is_closed.store(true, Ordering::SeqCst);
            mailbox.bell.notify_one();
        }
    }

    /// Ends them all, and refuses new ones.
    pub fn shut_down(&self) {
        self.is_shut_down.store(true, Ordering::SeqCst);
        self.close_all();
    }
}

/// A mailbox at the hub, for as long as this lasts. Listen to a topic before reading it, so that no change is missed.
pub struct Subscription {
    hub: Arc<Hub>,
    mailbox: Arc<Mailbox>,
    topics: BTreeSet<Topic>,
}

impl Subscription {
    pub fn new(hub: Arc<Hub>, player: PlayerId, waking: Waking) -> Subscription {
        let mailbox = Mailbox { player, waking, mail: Mutex::default(), bell: Notify::new(), is_closed: false.into() };
        Subscription { hub, mailbox: mailbox.into(), topics: BTreeSet::new() }
    }

    pub fn player(&self) -> PlayerId {
        self.mailbox.player
    }

    pub fn listen_to(&mut self, topic: Topic) {
        if self.topics.insert(topic) {
            self.hub.mailboxes.lock().entry(topic).or_default().push(self.mailbox.clone());
        }
    }

    pub fn listens_to(&self, topic: Topic) -> bool {
        self.topics.contains(&topic)
    }

    pub fn keep_topics(&mut self, is_wanted: impl Fn(&Topic) -> bool) {
        for topic in self.topics.extract_if(.., |topic| !is_wanted(topic)) {
            let mut mailboxes = self.hub.mailboxes.lock();
            if mailboxes.len() < mailboxes.capacity() / 8 {
                mailboxes.shrink_to(1024);
            }
            if let Entry::Occupied(mut filed) = mailboxes.entry(topic) {
                filed.get_mut().retain(|mailbox| !Arc::ptr_eq(mailbox, &self.mailbox));
                if filed.get().is_empty() {
                    filed.remove();
                }
            }
        }
    }

    /// Leaves a game in its own mailbox, for later.
    pub fn remind(&self, game: &Arc<Game>) {
        self.mailbox.put(game);
        self.mailbox.bell.notify_one();
    }

    /// Returns when there may be mail. It may be cancelled.
    pub async fn woken(&self) {
        if self.mailbox.waking != Waking::NowAndThen {
            return self.mailbox.bell.notified().await;
        }
        while self.mailbox.bell.notified().now_or_never().is_none() {
            sleep(Duration::from_millis(random::within(LOOK_EVERY))).await;
        }
    }

    /// Fails if the hub is closing its streams.
    pub fn check_open(&self) -> Result<()> {
        let is_closed = self.mailbox.is_closed.load(Ordering::SeqCst) || self.hub.is_shut_down.load(Ordering::SeqCst);
        if is_closed { Err(Outage::Shutdown.into()) } else { Ok(()) }
    }

    pub fn take_mail(&self) -> Option<Mail> {
        self.mailbox.mail.lock().take()
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.keep_topics(|_| false);
    }
}

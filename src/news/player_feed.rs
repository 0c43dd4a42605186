//! Following all that concerns one player.
//!
//! It opens with the notices after the reader's cursor, then each open game and challenge as it stands. From then on it
//! tells of every version of every game. Games are always read before notices, so a notice is never told after a later
//! version of its game.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use futures_util::{StreamExt, stream};
use talon_engine::id::Id;
use talon_engine::stored::Stored;
use talon_engine::table::{Entry, Game, OfferStatus, Person, Status, Version};
use talon_engine::time::{Millis, SECOND};

use super::News;
use super::delivery::Feed;
use super::game_feed::VERSIONS_AT_ONCE;
use super::hub::{Listener, Waking};
use super::notices::Notice;
use crate::auth::Grant;
use crate::error::{Outage, Result};
use crate::limits;
use crate::store::schema::NoticeRow;
use crate::store::{Conn, Topic, games, notices};

const LOADS_AT_ONCE: usize = 16;
/// An older emote is no longer worth telling.
const EMOTE_LIFETIME: Millis = 300 * SECOND;

pub enum Item {
    /// The game has reached `version`, by the entries in `log`. It may since have gone further.
    Game {
        game: Arc<Game>,
        version: Version,
        log: Vec<(Version, Entry)>,
    },
    /// With the players who have been invited, and have no seat.
    Challenge(Arc<Game>, Vec<Person>),
    /// A notice that is told just as it is stored.
    Notice(Notice),
    /// Those at the player's tables who are connected.
    Presence(Vec<Id>),
    Ready {
        open: Vec<Id>,
        is_fresh: bool,
    },
}

impl Item {
    pub fn game_id(&self) -> Option<Id> {
        if let Item::Game { game, .. } = self { Some(game.id) } else { None }
    }

    /// About how many versions' worth of work it is.
    pub fn weight(&self) -> usize {
        if let Item::Game { log, .. } = self { log.len().max(1) } else { 1 }
    }
}

/// What is still to be told.
enum Step {
    Notice(NoticeRow),
    Game(Arc<Game>),
    PendingChallenge(Id),
    Presence,
    Ready { is_fresh: bool },
}

/// An open game, as far as the reader has been told of it.
#[derive(Default)]
struct Followed {
    version: Version,
    /// `None` until they have been told how it stands.
    status: Option<Status>,
    people: Vec<Id>,
}

pub struct PlayerFeed {
    news: Arc<News>,
    listener: Listener,
    wants_events: bool,
    /// The number of the last notice that has been told.
    pub cursor: i64,
    steps: VecDeque<Step>,
    followed: BTreeMap<Id, Followed>,
    /// The people of the game that ended last, who may yet play again.
    last_table: Vec<Id>,
    /// `None` if the reader may have been told anything before this feed.
    connected: Option<Vec<Id>>,
    has_caught_up: bool,
}

impl PlayerFeed {
    /// With no cursor, or one whose notices are no longer kept, it starts from now.
    pub async fn open(
        news: &Arc<News>,
        grant: Grant,
        cursor: Option<i64>,
        wants_events: bool,
        waking: Waking,
    ) -> Result<PlayerFeed> {
        let (store, player, mut listener) = (&news.games.base.store, grant.caller.player, news.listen(grant, waking)?);
        listener.listen_to(Topic::Inbox(player));
        let read = move |conn: &mut Conn| {
            let last = notices::last(conn, player.0)?;
            Ok((
                last,
                games::ids_of_player(conn, player.0, true, i64::MIN, limits::MOST_OPEN_GAMES)?,
                games::pending_offers(conn, player.0)?,
            ))
        };
        let (last, ids, offers) = store.look_up(read).await?;
        ids.iter().for_each(|id| _ = listener.listen_to(Topic::Game(Id(*id))));
        let loaded: Vec<_> =
            stream::iter(ids).map(|id| news.games.load(Id(id))).buffered(LOADS_AT_ONCE).collect().await;
        let mut open: Vec<_> = loaded
            .into_iter()
            .filter_map(|game| unless_unreadable(game.map(Some)).transpose())
            .collect::<Result<_>>()?;
        open.retain(|game| !game.status().is_over() && game.seat_of(player).is_ok());
        let missed = match cursor {
            Some(number) => store.look_up(move |conn| notices::after(conn, player.0, number)).await?,
            None => None,
        };

        let (is_fresh, missed) = (missed.is_none(), missed.unwrap_or_default());
        let is_about = |row: &NoticeRow, id: Id| matches!(Notice::decode(&row.body), Ok(Notice::Challenge { game, .. }) if game == id);
        let offers: Vec<_> =
            offers.into_iter().rev().map(Id).filter(|id| !missed.iter().any(|row| is_about(row, *id))).collect();
        let followed = |game: &Arc<Game>| {
            (game.id, Followed { version: game.version, status: None, people: game.player_ids().collect() })
        };
        Ok(PlayerFeed {
            news: news.clone(),
            listener,
            wants_events,
            cursor: cursor.filter(|_| !is_fresh).unwrap_or(last),
            followed: open.iter().map(followed).collect(),
            steps: (missed.into_iter().map(Step::Notice))
                .chain(offers.into_iter().map(Step::PendingChallenge))
                .chain(open.into_iter().map(Step::Game))
                .chain([Step::Presence, Step::Ready { is_fresh }])
                .collect(),
            last_table: Vec::new(),
            connected: is_fresh.then(Vec::new),
            has_caught_up: false,
        })
    }

    pub fn backlog(&self) -> usize {
        self.steps.len()
    }

    /// Whether a reader could stop here, and lose nothing by resuming from the cursor.
    pub fn is_between_notices(&self) -> bool {
        matches!(self.steps.front(), Some(Step::Notice(_)))
    }

    /// Of all that changes with no notice: the versions of the open games, and who is connected.
    pub fn digest(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.followed.iter().for_each(|(id, followed)| (id, followed.version).hash(&mut hasher));
        self.connected.hash(&mut hasher);
        hasher.finish()
    }

    /// `None` if there is nothing to tell until the next refresh.
    pub async fn next(&mut self) -> Result<Option<Item>> {
        while let Some(step) = self.steps.pop_front() {
            let item = match step {
                Step::Game(game) => self.tell_latest(game).await,
                Step::Notice(row) => Box::pin(self.tell_notice(row)).await,
                Step::PendingChallenge(id) => Box::pin(self.tell_challenge(id, None)).await,
                Step::Presence => Box::pin(self.tell_presence()).await,
                Step::Ready { is_fresh } => {
                    self.has_caught_up = true;
                    Ok(Some(Item::Ready { open: self.followed.keys().copied().collect(), is_fresh }))
                }
            };
            if let item @ Some(_) = unless_unreadable(item)? {
                return Ok(item);
            }
        }
        Ok(None)
    }

    async fn tell_notice(&mut self, row: NoticeRow) -> Result<Option<Item>> {
        self.cursor = row.number;
        let (id, version, is_arrival) = match Notice::decode(&row.body)? {
            Notice::Seated { game, version } => (game, version, true),
            Notice::Milestone { game, version } => (game, version, false),
            Notice::Challenge { game, version } => return self.tell_challenge(game, Some(version)).await,
            notice @ Notice::Left { game, version, .. } => {
                if self.followed.get(&game).is_some_and(|followed| followed.version < version) {
                    self.unfollow(game);
                }
                return Ok(Some(Item::Notice(notice)));
            }
            notice @ (Notice::Friend { .. } | Notice::Tournament { .. }) => return Ok(Some(Item::Notice(notice))),
            notice @ Notice::Emote { .. } => {
                let is_recent = self.news.games.base.clock.now() - row.created_at < EMOTE_LIFETIME;
                return Ok(is_recent.then_some(Item::Notice(notice)));
            }
        };
        if is_arrival {
            self.listener.listen_to(Topic::Game(id));
        }
        let game = self.news.games.load(id).await?;
        let has_seat = game.seat_of(self.listener.player()).is_ok();
        // Whoever sits down is told how the table came to be as it is.
        let start = if is_arrival { (version - VERSIONS_AT_ONCE).max(0) } else { version - 1 };
        if is_arrival && !self.followed.contains_key(&id) {
            if has_seat && (self.has_caught_up || !game.status().is_over()) {
                self.followed.insert(id, Followed { version: start, ..Followed::default() });
                self.listener.remind(&game);
            } else {
                self.unfollow(id);
            }
        }
        if !has_seat {
            return Ok(None);
        }
        let after =
            self.followed.get(&id).map(|followed| followed.version).filter(|told| *told < version).unwrap_or(start);
        let (reached, item) = self.tell_game(game, after, version).await;
        if reached < version {
            self.cursor = row.number - 1;
            self.steps.push_front(Step::Notice(row));
        }
        item.map(Some)
    }

    async fn tell_latest(&mut self, game: Arc<Game>) -> Result<Option<Item>> {
        let is_news = |it: &&Followed| it.version < game.version || it.version == game.version && it.status.is_none();
        let Some(after) = self.followed.get(&game.id).filter(is_news).map(|followed| followed.version) else {
            return Ok(None);
        };
        let (reached, item) = self.tell_game(game.clone(), after, game.version).await;
        if reached < game.version {
            self.steps.push_front(Step::Game(game));
        }
        item.map(Some)
    }

    /// Tells of some of the versions from `after` to `goal`, and returns the one that it has reached.
    async fn tell_game(&mut self, game: Arc<Game>, after: Version, goal: Version) -> (Version, Result<Item>) {
        let after = if self.wants_events { after } else { after.max(goal - VERSIONS_AT_ONCE) };
        let version = goal.min(after + VERSIONS_AT_ONCE);
        let log = unless_unreadable(self.news.games.log(&game, after, version - after).await);
        if let Some(followed) = self.followed.get_mut(&game.id) {
            followed.version = followed.version.max(version);
            followed.status = (version == game.version).then(|| game.status()).or(followed.status);
            if !game.player_ids().eq(followed.people.iter().copied()) {
                followed.people = game.player_ids().collect();
                self.steps.push_back(Step::Presence);
            }
            if followed.status.is_some_and(Status::is_over) {
                self.last_table = game.player_ids().collect();
                self.unfollow(game.id);
            }
        }
        (version, log.map(|log| Item::Game { game, version, log }))
    }

    fn unfollow(&mut self, id: Id) {
        self.listener.keep_topics(|topic| *topic != Topic::Game(id));
        self.steps.extend(self.followed.remove(&id).map(|_| Step::Presence));
    }

    /// A challenge is shown as it stands, so of its notices only the last is told.
    async fn tell_challenge(&self, id: Id, notice: Option<Version>) -> Result<Option<Item>> {
        let (games, player) = (&self.news.games, self.listener.player());
        let game = games.load(id).await?;
        let offer = game.offer_known_to(player)?;
        let is_news = match notice {
            Some(version) => version == game.version || !offer.was_pending_at(version),
            None => offer.status() == OfferStatus::Pending,
        };
        let Some(game) = games.open_to(player, Vec::from_iter(is_news.then_some(game))).await?.pop() else {
            return Ok(None);
        };
        Ok(Some(Item::Challenge(game.clone(), games.invitees(&game).await?)))
    }

    async fn tell_presence(&mut self) -> Result<Option<Item>> {
        let people = self.followed.values().flat_map(|followed| &followed.people).chain(&self.last_table);
        let others: HashSet<_> = people.copied().filter(|player| *player != self.listener.player()).collect();
        self.listener.keep_topics(|topic| !matches!(topic, Topic::Presence(player) if !others.contains(player)));
        others.iter().for_each(|player| _ = self.listener.listen_to(Topic::Presence(*player)));
        let mut connected = Vec::from_iter(self.news.presence.among(others).await?);
        connected.sort_unstable();
        let has_changed = self.connected.replace(connected.clone()).as_ref() != Some(&connected);
        Ok(has_changed.then_some(Item::Presence(connected)))
    }
}

/// A game that is damaged or has been deleted must not keep the reader from all the others.
fn unless_unreadable<T: Default>(outcome: Result<T>) -> Result<T> {
    outcome.or_else(|error| if error.is_unavailable() { Err(error) } else { Ok(T::default()) })
}

impl Feed for PlayerFeed {
    fn listener(&self) -> &Listener {
        &self.listener
    }

    async fn refresh(&mut self) -> Result<()> {
        let (mut mail, player, cursor) = (self.listener.take().await?, self.listener.player(), self.cursor);
        mail.games.retain(|game| self.followed.get(&game.id).is_some_and(|followed| followed.version < game.version));
        // A game may get here sooner than the word that it has left a notice.
        let has_notice =
            |game: &Arc<Game>| self.followed[&game.id].status != Some(game.status()) || game.seat_of(player).is_err();
        if mail.has_notices || mail.games.iter().any(has_notice) {
            let rows = Box::pin(self.news.games.base.store.look_up(move |conn| notices::after(conn, player.0, cursor)))
                .await?;
            // Too far behind: the reader connects again, and starts afresh.
            self.steps.extend(rows.ok_or(Outage::Overload)?.into_iter().map(Step::Notice));
        }
        self.steps
            .extend(mail.games.into_iter().map(Step::Game).chain(mail.has_presence_change.then_some(Step::Presence)));
        Ok(())
    }

    fn has_news(&self) -> bool {
        !self.steps.is_empty()
    }
}

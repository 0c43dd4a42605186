//! The one feed beneath every stream and long poll. It follows all that concerns a player, or else a single game.
//!
//! A player's feed opens with the notices after the reader's position, then each open game and challenge as it stands.
//! From then on it tells of every version of every game. Games are always read before notices, so a notice is never told
//! after a later version of its game.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use talon_engine::id::{GameId, PlayerId};
use talon_engine::stored::Stored;
use talon_engine::table::{BotNames, Entry, Fact, Game, Names, OfferStatus, Status, Version};
use talon_engine::time::{Millis, SECOND};

use super::News;
use super::access::Role;
use super::hub::{Listener, Mail};
use super::notices::Notice;
use super::position::Position;
use crate::error::{Outage, Result};
use crate::store::schema::NoticeRow;
use crate::store::{Conn, Topic, games, notices};

/// Bounds the memory that one reader can tie up.
const VERSIONS_AT_ONCE: Version = 48;
/// An older emote is no longer worth telling.
const EMOTE_LIFETIME: Millis = 300 * SECOND;

pub enum Item {
    Game(GameNews),
    Challenge {
        game: Arc<Game>,
        names: Names,
        is_gone: bool,
    },
    /// A notice that is told just as it is stored.
    Notice(Notice),
    /// Those at the player's tables who are connected.
    Presence(Vec<PlayerId>),
    Ready {
        open: Vec<GameId>,
        is_fresh: bool,
    },
}

/// The game has reached `version`, by the entries in `log`. It may since have gone further.
pub struct GameNews {
    pub game: Arc<Game>,
    pub names: Names,
    pub version: Version,
    pub log: Vec<(Version, Entry)>,
}

/// What is still to be told.
enum Step {
    /// While a stream catches up, a notice brings only its own version, and `skips_moves`.
    Notice {
        row: NoticeRow,
        skips_moves: bool,
    },
    Game(Arc<Game>),
    PendingChallenge(GameId),
    Presence,
    Ready {
        open: Vec<GameId>,
        is_fresh: bool,
    },
}

#[derive(Clone, Copy)]
enum Scope {
    Player,
    Game(Role),
}

pub struct Feed {
    news: Arc<News>,
    pub listener: Listener,
    scope: Scope,
    /// Without events, only the latest few entries are read.
    wants_events: bool,
    bots: &'static BotNames,
    /// How far the reader has been told. The games in it are those that are followed.
    pub position: Position,
    steps: VecDeque<Step>,
    /// What the reader last saw, so that nothing is told unless it differs. The game that ended last stays here, since
    /// its people may yet play again.
    shown_games: BTreeMap<GameId, (Arc<Game>, Names)>,
    shown_presence: Option<Vec<PlayerId>>,
}

impl Feed {
    fn new(news: &Arc<News>, listener: Listener, scope: Scope, wants_events: bool, bots: &'static BotNames) -> Feed {
        let (position, steps, shown_games) = Default::default();
        Feed {
            news: news.clone(),
            listener,
            scope,
            wants_events,
            bots,
            position,
            steps,
            shown_games,
            shown_presence: None,
        }
    }

    /// It tells of the versions after `after`, which by default is the present one, and starts with how the game stands.
    pub async fn of_game(
        news: &Arc<News>,
        mut listener: Listener,
        (role, id): (Role, GameId),
        after: Option<Version>,
        bots: &'static BotNames,
    ) -> Result<(Feed, Arc<Game>)> {
        let game = news.listen_and_look(&mut listener, role, id).await?;
        let mut feed = Feed::new(news, listener, Scope::Game(role), true, bots);
        // A reader is ahead if the database has gone back in time. They go on from where it is.
        feed.position.versions.insert(game.id, after.unwrap_or(game.version).min(game.version));
        feed.steps.push_back(Step::Game(game.clone()));
        Ok((feed, game))
    }

    /// With no position, or one whose notices are no longer kept, it starts from now. Moves that were missed are told
    /// only if the position `has_versions`.
    pub async fn of_player(
        news: &Arc<News>,
        mut listener: Listener,
        from: Option<Position>,
        wants_events: bool,
        bots: &'static BotNames,
    ) -> Result<Feed> {
        let (store, player) = (&news.games.base.store, listener.player());
        listener.listen_to(Topic::Inbox(player));
        let read = move |conn: &mut Conn| {
            Ok((notices::last(conn, player)?, games::open_ids(conn, player)?, games::pending_offers(conn, player)?))
        };
        let (last_notice, ids, offers) = store.read(read).await?;
        ids.iter().for_each(|id| listener.listen_to(Topic::Game(*id)));
        let mut open = news.games.load_all(ids).await?;
        open.retain(|game| game.is_open_for(player));
        let missed = match from.as_ref().map(|from| from.notice) {
            Some(number) => store.read(move |conn| notices::after(conn, player, number)).await?,
            None => None,
        };

        let is_fresh = missed.is_none();
        let mut feed = Feed::new(news, listener, Scope::Player, wants_events, bots);
        feed.position = from.filter(|_| !is_fresh).unwrap_or(Position { notice: last_notice, ..Position::default() });
        feed.shown_presence = is_fresh.then(Vec::new);
        feed.plan_opening(missed.unwrap_or_default(), offers, open, is_fresh);
        Ok(feed)
    }

    fn plan_opening(&mut self, missed: Vec<NoticeRow>, offers: Vec<GameId>, open: Vec<Arc<Game>>, is_fresh: bool) {
        let (mut changed, mut seated_at, mut offers_told) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        for notice in missed.iter().flat_map(|row| Notice::decode(&row.body)) {
            match notice {
                Notice::Milestone { game, .. } => changed.insert(game),
                Notice::Seated { game, .. } => seated_at.insert(game),
                Notice::Challenge { game, .. } => offers_told.insert(game),
                _ => false,
            };
        }
        let (skips_moves, versions) = (!self.position.has_versions, &mut self.position.versions);
        versions.retain(|id, _| changed.contains(id) || open.iter().any(|game| game.id == *id));
        for game in open.iter().filter(|game| skips_moves || !seated_at.contains(&game.id)) {
            let told = versions.entry(game.id).or_insert(game.version);
            *told = game.version.min(*told);
        }
        let ready = Step::Ready { open: open.iter().map(|game| game.id).collect(), is_fresh };
        self.steps.extend(missed.into_iter().map(|row| Step::Notice { row, skips_moves }));
        self.steps.extend(offers.into_iter().rev().filter(|id| !offers_told.contains(id)).map(Step::PendingChallenge));
        self.steps.extend(open.into_iter().map(Step::Game).chain([Step::Presence, ready]));
    }

    pub fn backlog(&self) -> usize {
        self.steps.len()
    }

    /// Of what changes with no notice and no version: names, and who is connected.
    pub fn digest(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        for (player, profile) in self.shown_games.values().flat_map(|(_, names)| &names.people) {
            (player, &profile.name, &profile.avatar).hash(&mut hasher);
        }
        self.shown_presence.hash(&mut hasher);
        hasher.finish()
    }

    /// `None` if there is nothing to tell until the next refresh.
    pub async fn next(&mut self) -> Result<Option<Item>> {
        while let Some(step) = self.steps.pop_front() {
            let item = match step {
                Step::Game(game) => self.tell_latest(game).await,
                Step::Notice { row, skips_moves } => Box::pin(self.tell_notice(row, skips_moves)).await,
                Step::PendingChallenge(id) => Box::pin(self.tell_challenge(id, None)).await,
                Step::Presence => Box::pin(self.tell_presence()).await,
                Step::Ready { open, is_fresh } => Ok(Some(Item::Ready { open: self.still_open(open), is_fresh })),
            };
            match item {
                Ok(None) => {}
                // One game that is damaged or has been deleted must not keep a player from all the others.
                Err(error) if !error.is_unavailable() && matches!(self.scope, Scope::Player) => {}
                item => return item,
            }
        }
        Ok(None)
    }

    /// Those that were open at the start or have been shown as open since, less those that have ended.
    fn still_open(&self, at_the_start: Vec<GameId>) -> Vec<GameId> {
        let is_open = |id: &GameId| match self.shown_games.get(id) {
            Some((game, _)) => game.is_open_for(self.listener.player()),
            None => at_the_start.contains(id),
        };
        self.position.versions.keys().copied().filter(is_open).collect()
    }

    async fn tell_notice(&mut self, row: NoticeRow, skips_moves: bool) -> Result<Option<Item>> {
        self.position.notice = row.number;
        let (id, version, is_arrival) = match Notice::decode(&row.body)? {
            Notice::Seated { game, version } => (game, version, true),
            Notice::Milestone { game, version } => (game, version, false),
            Notice::Challenge { game, version } => return self.tell_challenge(game, Some(version)).await,
            Notice::ChallengeGone { game } => {
                let game = self.news.games.load(game).await?;
                return Ok(Some(Item::Challenge { names: self.names_in(&game).await?, game, is_gone: true }));
            }
            notice @ Notice::Left { game, version, .. } => {
                if self.position.versions.get(&game).is_some_and(|told| *told < version) {
                    self.unfollow(game);
                    self.shown_games.remove(&game);
                }
                return Ok(Some(Item::Notice(notice)));
            }
            notice @ (Notice::Friend { .. } | Notice::Tournament { .. }) => return Ok(Some(Item::Notice(notice))),
            notice @ Notice::Emote { .. } => {
                let is_recent = self.news.games.base.clock.now() - row.created_at < EMOTE_LIFETIME;
                return Ok(is_recent.then_some(Item::Notice(notice)));
            }
        };
        let (player, is_followed) = (self.listener.player(), self.position.versions.contains_key(&id));
        if is_arrival {
            self.listener.listen_to(Topic::Game(id));
        }
        let game = self.news.games.load(id).await?;
        let has_seat = game.seat_of(player).is_ok();
        // Whoever sits down is told how the table came to be as it is.
        let start = if is_arrival { (version - VERSIONS_AT_ONCE).max(0) } else { version - 1 };
        if is_arrival && !is_followed {
            if has_seat && (!skips_moves || game.is_open_for(player)) {
                self.position.versions.insert(id, start);
                self.listener.remind(&game);
            } else {
                self.unfollow(id);
            }
        }
        let after = match self.position.versions.get(&id) {
            _ if !has_seat => return Ok(None),
            Some(&told) if told < version => told,
            Some(_) if !skips_moves => return Ok(None),
            _ => start,
        };
        let news = self.tell_game(game, after, version).await?;
        if news.version < version {
            self.position.notice = row.number - 1;
            self.steps.push_front(Step::Notice { row, skips_moves });
        }
        Ok(Some(Item::Game(news)))
    }

    async fn tell_latest(&mut self, game: Arc<Game>) -> Result<Option<Item>> {
        let Some(&told) = self.position.versions.get(&game.id).filter(|told| **told <= game.version) else {
            return Ok(None);
        };
        if told == game.version && self.shown_games.contains_key(&game.id) {
            let names = self.names_in(&game).await?;
            if matches!(&self.shown_games[&game.id], (shown, old) if shown.version == told && *old == names) {
                return Ok(None);
            }
        }
        let news = self.tell_game(game.clone(), told, game.version).await?;
        if news.version < game.version {
            self.steps.push_front(Step::Game(game));
        }
        Ok(Some(Item::Game(news)))
    }

    /// Tells of some of the versions from `after` to `goal`.
    async fn tell_game(&mut self, game: Arc<Game>, after: Version, goal: Version) -> Result<GameNews> {
        let after = if self.wants_events { after } else { after.max(goal - VERSIONS_AT_ONCE) };
        let version = goal.min(after + VERSIONS_AT_ONCE);
        let log = match self.news.games.log(&game, after, version - after).await {
            Err(error) if !error.is_unavailable() && matches!(self.scope, Scope::Player) => Vec::new(),
            log => log?,
        };
        let news = GameNews { names: self.names_in(&game).await?, game, version, log };
        if let Some(told) = self.position.versions.get_mut(&news.game.id) {
            *told = version.max(*told);
            self.note_as_shown(&news);
        }
        Ok(news)
    }

    fn note_as_shown(&mut self, GameNews { game, names, version, log }: &GameNews) {
        let is_end = |fact: &Fact| matches!(fact, Fact::Finished { .. } | Fact::Aborted { .. });
        let is_latest = *version == game.version;
        let has_ended = game.status().is_over() && (is_latest || log.iter().any(|(_, it)| it.facts.iter().any(is_end)));
        if has_ended && matches!(self.scope, Scope::Player) {
            self.shown_games.retain(|id, _| self.position.versions.contains_key(id));
            self.unfollow(game.id);
        }
        if is_latest || has_ended {
            let earlier = self.shown_games.insert(game.id, (game.clone(), names.clone()));
            let has_new_people = earlier.is_none_or(|(earlier, _)| !earlier.player_ids().eq(game.player_ids()));
            if has_new_people && matches!(self.scope, Scope::Player) {
                self.steps.push_back(Step::Presence);
            }
        }
    }

    /// It listens first, so that no new name is missed.
    async fn names_in(&mut self, game: &Game) -> Result<Names> {
        game.player_ids().for_each(|player| self.listener.listen_to(Topic::Account(player)));
        self.news.games.base.names(game.named_players(), self.bots).await
    }

    fn unfollow(&mut self, id: GameId) {
        self.listener.keep_topics(|topic| *topic != Topic::Game(id));
        self.steps.extend(self.position.versions.remove(&id).map(|_| Step::Presence));
    }

    /// A challenge is shown as it stands, so of its notices only the last is told.
    async fn tell_challenge(&mut self, id: GameId, notice: Option<Version>) -> Result<Option<Item>> {
        let (game, player) = (self.news.games.load(id).await?, self.listener.player());
        let offer = game.offer_known_to(player)?;
        let is_pending = offer.status() == OfferStatus::Pending;
        if !notice.map_or(is_pending, |version| version == game.version || !offer.was_pending_at(version)) {
            return Ok(None);
        }
        // A block may have parted the player from it since, and then a later notice says so.
        let theirs = move |conn: &mut Conn| games::pending_offers(conn, player);
        if is_pending && !self.news.games.base.store.read(theirs).await?.contains(&id) {
            return Ok(None);
        }
        Ok(Some(Item::Challenge { names: self.names_in(&game).await?, game, is_gone: false }))
    }

    /// It also stops listening to those who have left the player's tables.
    async fn tell_presence(&mut self) -> Result<Option<Item>> {
        let people: BTreeSet<_> = self.shown_games.values().flat_map(|(game, _)| game.player_ids()).collect();
        let own = self.listener.player();
        self.listener.keep_topics(|topic| match topic {
            Topic::Presence(player) | Topic::Account(player) => *player == own || people.contains(player),
            Topic::Game(_) | Topic::Inbox(_) => true,
        });
        let others: Vec<_> = people.into_iter().filter(|player| *player != own).collect();
        others.iter().for_each(|player| self.listener.listen_to(Topic::Presence(*player)));
        let connected = Vec::from_iter(self.news.presence.among(others).await?);
        let has_changed = self.shown_presence.replace(connected.clone()).as_ref() != Some(&connected);
        Ok(has_changed.then_some(Item::Presence(connected)))
    }

    /// Takes in the listener's mail. It fails once the reader may no longer follow.
    pub async fn refresh(&mut self) -> Result<()> {
        let mut mail = self.listener.take().await?;
        mail.games.retain(|game| self.position.versions.get(&game.id).is_some_and(|told| *told <= game.version));
        match self.scope {
            Scope::Player => self.read_notices(&mail).await?,
            Scope::Game(role) => self.check_access(role, &mut mail).await?,
        }
        self.steps.extend(mail.games.into_iter().map(Step::Game));
        let renamed = self.shown_games.values().filter(|_| mail.has_account_change);
        self.steps.extend(renamed.map(|(game, _)| Step::Game(game.clone())));
        self.steps.extend(mail.has_presence_change.then_some(Step::Presence));
        Ok(())
    }

    async fn read_notices(&mut self, mail: &Mail) -> Result<()> {
        let (player, number) = (self.listener.player(), self.position.notice);
        // A game may get here sooner than the word that it has left a notice. Only a move in mid-game surely has not.
        let is_mid_game = |game: &Game| game.status() == Status::Active && game.is_open_for(player);
        let is_plain_move = |game: &Arc<Game>| {
            is_mid_game(game) && self.shown_games.get(&game.id).is_some_and(|(shown, _)| is_mid_game(shown))
        };
        if mail.has_notices || !mail.games.iter().all(is_plain_move) {
            let rows =
                Box::pin(self.news.games.base.store.read(move |conn| notices::after(conn, player, number))).await?;
            // Too far behind: the reader connects again, and starts afresh.
            self.steps
                .extend(rows.ok_or(Outage::Overload)?.into_iter().map(|row| Step::Notice { row, skips_moves: false }));
        }
        Ok(())
    }

    /// A new seating may move a player to another table, and that or a new block may hide the game from a spectator.
    async fn check_access(&mut self, role: Role, mail: &mut Mail) -> Result<()> {
        let Some((shown, _)) = self.shown_games.values().next() else { return Ok(()) };
        let is_reseated = mail.games.iter().any(|game| !game.player_ids().eq(shown.player_ids()));
        if is_reseated || mail.has_account_change && role == Role::Spectator {
            let id = shown.id;
            let game = Box::pin(self.news.listen_and_look(&mut self.listener, role, id)).await?;
            if game.id != id {
                self.shown_games.clear();
                let told = self.position.versions.remove(&id).unwrap_or(0);
                self.position.versions.insert(game.id, told.min(game.version));
            }
            mail.games = vec![game];
        }
        Ok(())
    }
}

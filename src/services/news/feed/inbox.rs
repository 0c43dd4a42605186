//! What a player's feed tells besides the versions of games: notices, challenges, and who is connected.
//!
//! A player's feed opens with the notices after the reader's position, then each open game and challenge as it stands.
//! From then on it tells of every version of every game. Games are always read before notices, so a notice is never told
//! after a later version of its game.

use std::collections::BTreeSet;
use std::sync::Arc;

use talon_engine::bots::BotNames;
use talon_engine::id::GameId;
use talon_engine::stored::Stored;
use talon_engine::table::{Game, OfferStatus, Status, Version};
use talon_engine::time::{Millis, SECOND};

use super::{Feed, Item, Scope, Step, VERSIONS_AT_ONCE};
use crate::common::error::{Outage, Result};
use crate::services::news::News;
use crate::services::news::hub::Mail;
use crate::services::news::listener::Listener;
use crate::services::news::notices::Notice;
use crate::services::news::position::Position;
use crate::store::schema::NoticeRow;
use crate::store::{Conn, Topic, games, notices};

/// An older emote is no longer worth telling.
const EMOTE_LIFETIME: Millis = 300 * SECOND;

impl Feed {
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
        let mut changed = BTreeSet::new();
        let mut seated_at = BTreeSet::new();
        let mut offers_told = BTreeSet::new();
        for notice in missed.iter().flat_map(|row| Notice::decode(&row.body)) {
            match notice {
                Notice::Milestone { game, .. } => changed.insert(game),
                Notice::Seated { game, .. } => seated_at.insert(game),
                Notice::Challenge { game, .. } => offers_told.insert(game),
                _ => false,
            };
        }
        let skips_moves = !self.position.has_versions;
        let versions = &mut self.position.versions;
        versions.retain(|id, _| changed.contains(id) || open.iter().any(|game| game.id == *id));
        for game in open.iter().filter(|game| skips_moves || !seated_at.contains(&game.id)) {
            let told = versions.entry(game.id).or_insert(game.version);
            *told = game.version.min(*told);
        }
        let ready = Step::Ready { open: open.iter().map(|game| game.id).collect(), is_fresh };
        self.steps.extend(missed.into_iter().map(|row| Step::Notice { row, skips_moves }));
        self.steps.extend(offers.into_iter().rev().filter(|id| !offers_told.contains(id)).map(Step::PendingChallenge));
        self.steps.extend(open.into_iter().map(Step::Game).chain([
            Step::Presence,
            Step::Circle,
            Step::Switches,
            ready,
        ]));
    }

    /// A `ready` for how things stand now, unless there is more to tell.
    pub fn ready(&self) -> Option<Item> {
        let open = self.still_open(self.position.versions.keys().copied().collect());
        self.steps.is_empty().then_some(Item::Ready { open, is_fresh: false })
    }

    /// Those that were open at the start or have been shown as open since, less those that have ended.
    pub(super) fn still_open(&self, at_the_start: Vec<GameId>) -> Vec<GameId> {
        let is_open = |id: &GameId| match self.shown_games.get(id) {
            Some((game, _)) => game.is_open_for(self.listener.player()),
            None => at_the_start.contains(id),
        };
        self.position.versions.keys().copied().filter(is_open).collect()
    }

    pub(super) async fn read_notices(&mut self, mail: &Mail) -> Result<()> {
        let (player, number) = (self.listener.player(), self.position.notice);
        // A game's new version may arrive before the signal that it added a notice. Only an ordinary move is sure to
        // have added none.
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

    pub(super) async fn tell_notice(&mut self, row: NoticeRow, skips_moves: bool) -> Result<Option<Item>> {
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
            notice @ (Notice::Friend { .. } | Notice::Membership) => {
                if !self.steps.iter().any(|step| matches!(step, Step::Circle)) {
                    self.steps.push_back(Step::Circle);
                }
                return Ok(Some(Item::Notice(notice)));
            }
            notice @ (Notice::Tournament { .. } | Notice::Profile) => {
                return Ok(Some(Item::Notice(notice)));
            }
            notice @ Notice::Emote { .. } => {
                let is_recent = self.news.games.base.clock.now() - row.created_at < EMOTE_LIFETIME;
                return Ok(is_recent.then_some(Item::Notice(notice)));
            }
        };
        let player = self.listener.player();
        let is_followed = self.position.versions.contains_key(&id);
        if is_arrival {
            self.listener.listen_to(Topic::Game(id));
        }
        let game = match self.game_in_the_mail(id, version).filter(|_| is_followed) {
            Some(game) => game,
            None => self.news.games.load(id).await?,
        };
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
            // The game's own versions have overtaken this notice, and told of it.
            Some(_) if !skips_moves => return Ok(None),
            // The reader is catching up, or the game is not followed: only the notice's own news is told.
            _ => start,
        };
        let news = self.tell_game(game, after, version).await?;
        if news.version < version {
            self.position.notice = row.number - 1;
            self.steps.push_front(Step::Notice { row, skips_moves });
        }
        Ok(Some(Item::Game(news)))
    }

    /// A game that is followed usually arrives along with its notice, which saves reading it.
    fn game_in_the_mail(&self, id: GameId, least_version: Version) -> Option<Arc<Game>> {
        self.steps.iter().find_map(|step| match step {
            Step::Game(game) if game.id == id && game.version >= least_version => Some(game.clone()),
            _ => None,
        })
    }

    /// A challenge is shown as it stands, so of its notices only the last is told.
    pub(super) async fn tell_challenge(&mut self, id: GameId, notice: Option<Version>) -> Result<Option<Item>> {
        let (game, player) = (self.news.games.load(id).await?, self.listener.player());
        let offer = game.offer_known_to(player)?;
        let is_pending = game.offer_status_for(player)? == OfferStatus::Pending;
        let is_last =
            |version| version == game.version || !offer.was_pending_at(version) || game.has_dropped_out(player);
        if !notice.map_or(is_pending, is_last) {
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
    pub(super) async fn tell_presence(&mut self) -> Result<Option<Item>> {
        let people: BTreeSet<_> = self.shown_games.values().flat_map(|(game, _)| game.player_ids()).collect();
        let (own, friends) = (self.listener.player(), &self.circle.friends);
        self.listener.keep_topics(|topic| match topic {
            Topic::Presence(player) if friends.contains(player) => true,
            Topic::Presence(player) | Topic::Account(player) => *player == own || people.contains(player),
            Topic::Game(_) | Topic::Inbox(_) | Topic::Tournament(_) => true,
        });
        let others: Vec<_> = people.into_iter().filter(|player| *player != own).collect();
        others.iter().for_each(|player| self.listener.listen_to(Topic::Presence(*player)));
        let connected = Vec::from_iter(self.news.presence.among(others).await?);
        let has_changed = self.shown_presence.replace(connected.clone()).as_ref() != Some(&connected);
        Ok(has_changed.then_some(Item::Presence(connected)))
    }
}

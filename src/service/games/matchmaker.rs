//! Quick match. Callers who ask for the same game, rules, size and clock make up a pool, in which each waits at a table.

use std::{collections::HashSet, sync::Arc};

use quick_cache::sync::Cache;
use tokio::{
    sync::{Mutex, MutexGuard},
    time::timeout,
};

use super::{Call, Games, Reply, change::Subject, game_of};
use crate::{
    bots::Level,
    clock::{Millis, SECOND},
    error::{Error, Outage, Result},
    games::Kind,
    id::Id,
    limits,
    service::{
        pairing::{self, Seeker, Standards, Traffic},
        presence::GRACE,
        rating::Rating,
    },
    store::{games, schema::StandingRow, standings, walkouts},
    table::{Draft, Game, QuickMatch, Setup, Wait},
};

/// In one pool. With that many, a caller takes any.
const MOST_TABLES: u8 = 32;
const POOLS_MERGED_AT_ONCE: usize = 32;
const POOLS_REMEMBERED: usize = 1024;

pub(super) struct Matchmaker {
    /// A pool's callers take turns here, rather than all racing for one seat.
    turns: [Mutex<()>; 16],
    traffic: Cache<Vec<u8>, Traffic>,
}

impl Matchmaker {
    pub fn new() -> Matchmaker {
        Matchmaker { turns: Default::default(), traffic: Cache::new(POOLS_REMEMBERED) }
    }

    async fn turn(&self, wish: &[u8]) -> Result<MutexGuard<'_, ()>> {
        let turn = self.turns[usize::from(wish[0]) % self.turns.len()].lock();
        Ok(timeout(limits::MATCHMAKING_TIME, turn).await.map_err(|_| Outage::Overload)?)
    }

    fn is_busy_with(&self, wish: Vec<u8>, caller: Id, now: Millis) -> bool {
        let mut traffic = self.traffic.get(&wish).unwrap_or_default();
        let is_busy = traffic.is_busy_with(caller.0, now);
        self.traffic.insert(wish, traffic);
        is_busy
    }
}

/// One caller's search for a table.
pub(super) struct Search {
    setup: Setup,
    seeker: Seeker,
    standards: Standards,
}

/// A waiting table, with a seeker for each of its people.
struct Table {
    game: Arc<Game>,
    seekers: Vec<Seeker>,
}

impl std::borrow::Borrow<Game> for &Table {
    fn borrow(&self) -> &Game {
        &self.game
    }
}

fn seeker(standing: &StandingRow, waited: Millis, is_connected: bool) -> Seeker {
    let Rating { value, uncertainty, .. } = Rating::of(standing);
    Seeker { rating: value, uncertainty, waited, is_present: is_connected || waited < GRACE }
}

impl Games {
    pub async fn quick_match(self: &Arc<Self>, call: &Call, request: &QuickMatch) -> Result<Reply> {
        let (player, setup) = (call.player, request.settle()?);
        let entrant = self.entrant(player, request.entropy.as_deref()).await?;
        self.unless_cooling_off(player).await?;
        let seeker = seeker(&self.standings(setup.kind(), [player]).await?[0], 0, true);
        let level = Level::nearest_to(seeker.rating, setup.kind());

        let _turn = self.matchmaker.turn(&setup.wish()).await?;
        let minds_rating = self.matchmaker.is_busy_with(setup.wish(), player, self.base.clock.now());
        let standards = Standards { minds_rating, minds_absence: setup.has_short_clock() };
        let sit = |draft: &mut Draft| {
            if draft.game.seat_of(player).is_ok() {
                self.presence.touch(player);
                return Ok(());
            }
            let bots = request.bot_after_seconds.map(|seconds| (draft.now + Millis::from(seconds) * SECOND, level));
            draft.await_others(Wait::new(player, draft.now, bots), &entrant.name, entrant.entropy)
        };
        self.change(call, Subject::QuickMatch(&Search { setup, seeker, standards }), sit).await
    }

    async fn unless_cooling_off(&self, player: Id) -> Result<()> {
        let now = self.base.clock.now();
        let times = self.base.store.look_up(move |conn| walkouts::recent(conn, player.0, now)).await?;
        let penalty = times.len().saturating_sub(limits::FREE_WALKOUTS) as Millis * limits::WALKOUT_SECONDS * SECOND;
        match times.iter().max().map(|last| last + penalty - now) {
            Some(wait @ 1..) if penalty > 0 => {
                Err(Error::CoolingOff { seconds: (wait as u64).div_ceil(SECOND as u64) })
            }
            _ => Ok(()),
        }
    }

    pub(super) async fn standings(
        &self,
        kind: Kind,
        players: impl IntoIterator<Item = Id>,
    ) -> Result<Vec<StandingRow>> {
        let players: Vec<_> = players.into_iter().map(|player| player.0).collect();
        Ok(self.base.store.look_up(move |conn| standings::of_players(conn, &players, kind.name())).await?)
    }

    /// Oldest first.
    async fn pool(&self, wish: Vec<u8>) -> Result<Vec<Table>> {
        let rows = self.base.store.look_up(move |conn| games::by_wish(conn, &wish)).await?;
        let games = rows.iter().map(game_of).collect::<Result<Vec<_>>>()?;
        let Some(kind) = games.first().map(Game::kind) else { return Ok(Vec::new()) };
        let callers: Vec<_> = games.iter().flat_map(Game::waits).map(|wait| wait.player).collect();
        let (connected, now) = (self.presence.among(callers.clone()).await?, self.base.clock.now());
        let mut standings = self.standings(kind, callers).await?.into_iter();
        let table = |game: Game| {
            let each = |(wait, row): (Wait, _)| seeker(&row, now - wait.since, connected.contains(&wait.player));
            Table { seekers: game.waits().zip(&mut standings).map(each).collect(), game: game.into() }
        };
        Ok(games.into_iter().map(table).collect())
    }

    async fn choose<'a>(
        &self,
        (player, seeker): (Id, &Seeker),
        tables: &'a [Table],
        standards: Standards,
    ) -> Result<Option<&'a Table>> {
        let open = self.open_to(player, tables.iter().collect()).await?;
        Ok(pairing::choose(seeker, open.iter().map(|table| &table.seekers[..]), standards).map(|place| open[place]))
    }

    /// The table at which the player waits already, else the one that suits them best, else a new one.
    pub(super) async fn table_for(&self, player: Id, search: &Search) -> Result<Arc<Game>> {
        let tables = self.pool(search.setup.wish()).await?;
        if let Some(own) = tables.iter().find(|table| table.game.seat_of(player).is_ok()) {
            return Ok(own.game.clone());
        }
        let free = (0..MOST_TABLES).find(|number| tables.iter().all(|it| it.game.setup().table_number != *number));
        let any = Standards { minds_rating: false, minds_absence: false };
        match (self.choose((player, &search.seeker), &tables, free.map_or(any, |_| search.standards)).await?, free) {
            (Some(table), _) => Ok(table.game.clone()),
            (None, Some(table_number)) => Ok(self.blank(&Setup { table_number, ..search.setup.clone() })),
            (None, None) => Err(Outage::Overload.into()),
        }
    }

    /// Nobody can play two games against a short clock, so the start of one ends its people's waits for others.
    pub(super) async fn end_other_waits(&self, draft: &mut Draft) -> Result<()> {
        let started = &draft.outcome().game;
        if !started.setup().has_short_clock() {
            return Ok(());
        }
        let people: Vec<_> = started.people().map(|(_, id)| id).collect();
        let ids: Vec<_> = people.iter().map(|player| player.0).collect();
        let rows = self.base.store.look_up(move |conn| games::awaited_by(conn, &ids)).await?;
        let mut seen: HashSet<_> = draft.companions.iter().chain([&*draft]).map(|it| it.game.id).collect();
        for table in rows.iter().flat_map(game_of).filter(|it| it.setup().has_short_clock() && seen.insert(it.id)) {
            let mut leaving = self.draft(table.into());
            people.iter().for_each(|player| leaving.stop_waiting(*player));
            draft.companions.push(leaving);
        }
        Ok(())
    }

    /// Brings together callers at different tables whom time has made suit each other.
    pub(in crate::service) async fn merge_tables(self: Arc<Self>) -> Result<bool> {
        let mut has_merged = false;
        for wish in self.base.store.read(|conn| games::contested_wishes(conn, POOLS_MERGED_AT_ONCE)).await? {
            let _turn = self.matchmaker.turn(&wish).await?;
            has_merged |= self.merge_once(self.pool(wish).await?).await.unwrap_or(false);
        }
        Ok(has_merged)
    }

    /// A caller moves only to a table of at least their own one's version, so that the version they hold stays behind.
    async fn merge_once(self: &Arc<Self>, mut tables: Vec<Table>) -> Result<bool> {
        tables.sort_by_key(|table| std::cmp::Reverse(table.game.version));
        for (place, from) in tables.iter().enumerate() {
            let standards = Standards { minds_rating: true, minds_absence: from.game.setup().has_short_clock() };
            for (wait, seeker) in from.game.waits().zip(&from.seekers) {
                // Someone who has gone must not keep a table that they share from filling.
                if seeker.is_gone(standards) && from.seekers.len() > 1 {
                    return self.stop_waiting(wait.player, from.game.id).await.map(|()| true);
                }
                let Some(to) = self.choose((wait.player, seeker), &tables[..place], standards).await? else { continue };
                let take_over = |draft: &mut Draft| {
                    let is_as_seen = draft.game.version == to.game.version && draft.game.seat_of(wait.player).is_err();
                    is_as_seen.then_some(()).ok_or(Error::GameFull)?;
                    draft.take_over(wait, self.draft(from.game.clone()))
                };
                return self.change(&Call::SERVER, Subject::Game(to.game.id), take_over).await.map(|_| true);
            }
        }
        Ok(false)
    }
}

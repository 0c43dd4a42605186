//! A tournament as answers, a page of entrants at a time. Every entrant may be asking, so each page of a version is
//! rendered once.

use std::sync::Arc;

use quick_cache::Weighter;
use quick_cache::sync::Cache;
use talon_engine::id::{PlayerId, TournamentId};

use super::contest::{Format, Standing};
use super::tournament::Tournament;
use super::{Tournaments, load};
use crate::base::{Actor, Lane};
use crate::common::error::Result;
use crate::common::limits;
use crate::http::{Json, to_json};
use crate::store::players;
use crate::store::schema::TournamentRow;

const ENTRANTS_ON_A_PAGE: usize = limits::PAGE_SIZE as usize;
/// With more entrants and pairings than this, the work is done away from the threads that serve moves.
const LARGEST_INLINE_WORK: usize = 300;
const CACHED_ENTRANTS_AND_PAIRINGS: u64 = 100_000;
const CACHED_BYTES: u64 = 16 << 20;

/// A tournament's id and version, and how often the database had gone back in time when it was read.
type Key = (TournamentId, i64, u64);

pub enum WhichPage {
    /// From 0.
    Number(usize),
    /// The one that this player is on, or else the first.
    Of(Option<PlayerId>),
}

/// One version, with its standings worked out.
pub struct Ranked {
    pub tournament: Tournament,
    pub pages: Vec<Vec<Standing>>,
}

#[derive(Clone)]
struct BySize;

impl Weighter<Key, Arc<Ranked>> for BySize {
    fn weight(&self, _: &Key, ranked: &Arc<Ranked>) -> u64 {
        20 + ranked.tournament.size() as u64
    }
}

impl Weighter<(Key, usize), Json> for BySize {
    fn weight(&self, _: &(Key, usize), page: &Json) -> u64 {
        page.size() as u64
    }
}

pub struct Pages {
    ranked: Cache<Key, Arc<Ranked>, BySize>,
    rendered: Cache<(Key, usize), Json, BySize>,
}

impl Default for Pages {
    fn default() -> Pages {
        Pages {
            ranked: Cache::with_weighter(64, CACHED_ENTRANTS_AND_PAIRINGS, BySize),
            rendered: Cache::with_weighter(128, CACHED_BYTES, BySize),
        }
    }
}

impl Ranked {
    /// The pages go by place. While groups are being played they go by group, so that none is split.
    pub fn of(tournament: Tournament) -> Ranked {
        let contest = &tournament.contest;
        let is_before_knockout = contest.rounds.last().is_some_and(|round| round.lines.is_none());
        let has_many_groups =
            contest.plan.format == Format::Groups && is_before_knockout && contest.entries.len() > ENTRANTS_ON_A_PAGE;
        let mut pages = vec![Vec::new()];
        for (rank, standing) in contest.standings().into_iter().enumerate() {
            let page = match standing.group.filter(|_| has_many_groups) {
                Some((group, ..)) => group / (ENTRANTS_ON_A_PAGE / contest.plan.group_size),
                None => rank / ENTRANTS_ON_A_PAGE,
            };
            pages.resize_with(pages.len().max(page + 1), Vec::new);
            pages[page].push(standing);
        }
        Ranked { tournament, pages }
    }

    /// One past the last is empty.
    fn number_of(&self, page: WhichPage) -> usize {
        match page {
            WhichPage::Number(number) => number.min(self.pages.len()),
            WhichPage::Of(player) => {
                let seed = player.and_then(|player| self.tournament.contest.seed_of(player));
                self.pages.iter().position(|page| page.iter().any(|it| Some(it.seed) == seed)).unwrap_or(0)
            }
        }
    }
}

impl Tournaments {
    /// At the row's version, or a later one.
    pub(super) async fn ranked(&self, row: &TournamentRow) -> Result<Arc<Ranked>> {
        let id = row.id;
        let rank = async {
            let tournament = self.store().bulk().read(move |conn| load(conn, id)).await?;
            self.work_on(tournament.size(), move || Arc::new(Ranked::of(tournament))).await
        };
        self.pages.ranked.get_or_insert_async(&(id, row.version, self.store().rewinds()), rank).await
    }

    /// The page, and its version, which is the row's or a later one.
    pub async fn page(&self, row: &TournamentRow, page: WhichPage) -> Result<(Json, i64)> {
        let (id, rewinds) = (row.id, self.store().rewinds());
        let ranked = self.ranked(row).await?;
        let (version, number) = (ranked.tournament.row.version, ranked.number_of(page));
        let render = async {
            let (ids, ranked) = (ranked.players_named_on(number), ranked.clone());
            let accounts = self.store().bulk().read(move |conn| players::players(conn, &ids)).await?;
            let size = ranked.tournament.size();
            self.work_on(size, move || Ok(Json::new(to_json(&ranked.view(number, &accounts)?), true))).await?
        };
        let json: Result<Json> =
            self.pages.rendered.get_or_insert_async(&((id, version, rewinds), number), render).await;
        Ok((json?, version))
    }

    /// Everyone who asks shares the result, so no one player is charged for the work.
    async fn work_on<T: Send + 'static>(&self, size: usize, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        if size <= LARGEST_INLINE_WORK {
            Ok(work())
        } else {
            self.games.base.compute_pool.run(Lane::Records, Actor::Server, |_| work()).await
        }
    }
}

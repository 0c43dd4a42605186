//! Writes changes to games, each with everything that must stand or fall with it.

use std::collections::BTreeMap;

use diesel::prelude::*;

use super::{
    Advance, Conn, Notice,
    advance::advance_all,
    affairs::PENDING,
    insert_all,
    notices::announce,
    on,
    replies::add_former_name,
    schema::*,
    standings::{self, Tally},
    unless_changed,
};
use crate::limits;

/// Other than `Insert`, each takes effect only if the stored game is at the version before its own.
pub enum GameWrite {
    Advance(Advance),
    Rewrite(GameRow),
    Insert(GameRow),
}

/// The rows of one change: all are written, or none.
#[derive(Default)]
pub struct Commit {
    pub game: Option<GameWrite>,
    /// Other games that are created or rewritten along with it. They have no companions of their own.
    pub companions: Vec<Commit>,
    pub page: Option<PageRow>,
    /// A player who takes a new seat, for which they must have room.
    pub newcomer: Option<i64>,
    pub unseated: Vec<SeatRow>,
    pub seated: Vec<SeatRow>,
    /// Offers that are opened or settled.
    pub offers: Vec<OfferRow>,
    /// Whom other instances are to tell.
    pub concerned: Vec<i64>,
    pub former_names: Vec<FormerNameRow>,
    pub tally: Option<Tally>,
    pub walkout: Option<WalkoutRow>,
    pub key: Option<KeyRow>,
    pub reply: Option<ReplyRow>,
    pub outbox: Vec<OutboxRow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    Committed,
    /// Another change took the version, or a unique value such as the idempotency key, first.
    Overtaken,
    /// The newcomer has too many open games.
    NoRoom,
}

impl Commit {
    fn updated_game(&self) -> Option<i64> {
        match self.game.as_ref()? {
            GameWrite::Advance(Advance { id, .. }) | GameWrite::Rewrite(GameRow { id, .. }) => Some(*id),
            GameWrite::Insert(_) => None,
        }
    }

    fn new_game(&self) -> Option<&GameRow> {
        if let Some(GameWrite::Insert(row)) = &self.game { Some(row) } else { None }
    }

    fn notice(&self) -> Option<Notice> {
        Some(Notice::Game(self.updated_game().or(self.new_game().map(|row| row.id))?, self.concerned.clone()))
    }

    fn parts(&self) -> impl Iterator<Item = &Commit> {
        [self].into_iter().chain(&self.companions)
    }
}

fn sorted<'a, T, K: Ord>(rows: impl Iterator<Item = &'a T>, key: impl Fn(&'a T) -> K) -> Vec<&'a T> {
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by_key(|row| key(row));
    rows
}

/// Only another instance's batch could wait for this one while holding a game that it needs. So unless there
/// `may_be_others`, games are not locked in order, which saves a round trip for each batch.
pub(super) fn write_all(conn: &mut Conn, commits: &[&Commit], may_be_others: bool) -> QueryResult<Vec<Landing>> {
    let mut landings = check_room(conn, commits)?;
    if may_be_others {
        lock_games(conn, commits)?;
    }
    update_games(conn, commits, &mut landings)?;
    let landed = || commits.iter().zip(&landings).filter(|(_, it)| **it == Landing::Committed).map(|(it, _)| *it);
    for companion in landed().flat_map(|commit| &commit.companions) {
        if let Some(GameWrite::Rewrite(row)) = &companion.game {
            unless_changed(rewrite(conn, row)?)?;
        }
    }
    let winners = || landed().flat_map(Commit::parts);
    insert_all!(conn, games::table, sorted(winners().flat_map(Commit::new_game), |row| &row.match_key))?;
    insert_all!(conn, pages::table, winners().flat_map(|commit| &commit.page).collect::<Vec<_>>())?;
    let keys = sorted(winners().flat_map(|commit| &commit.key), |row| (row.player_id, &row.key_hash));
    insert_all!(conn, request_keys::table, keys)?;
    let replies = sorted(winners().flat_map(|commit| &commit.reply), |row| (row.player_id, &row.key_hash));
    insert_all!(conn, replies::table, replies)?;
    winners().flat_map(|commit| &commit.former_names).try_for_each(|name| add_former_name(conn, name))?;
    insert_all!(conn, outbox::table, winners().flat_map(|commit| &commit.outbox).collect::<Vec<_>>())?;
    for seat in winners().flat_map(|commit| &commit.unseated) {
        on!(conn, diesel::delete(seats::table.find((seat.player_id, seat.is_open, seat.game_id))).execute(conn))?;
    }
    insert_all!(conn, seats::table, winners().flat_map(|commit| &commit.seated).collect::<Vec<_>>())?;
    for offer in winners().flat_map(|commit| &commit.offers).filter(|offer| offer.settled_at != PENDING) {
        on!(conn, diesel::delete(offers::table.find((offer.player_id, PENDING, offer.game_id))).execute(conn))?;
    }
    insert_all!(conn, offers::table, winners().flat_map(|commit| &commit.offers).collect::<Vec<_>>())?;
    let walkouts = sorted(winners().flat_map(|commit| &commit.walkout), |row| row.player_id);
    walkouts.into_iter().try_for_each(|row| super::walkouts::add(conn, row))?;
    standings::count_all(conn, &winners().flat_map(|commit| &commit.tally).collect::<Vec<_>>())?;
    announce(conn, winners().filter_map(Commit::notice))?;
    Ok(landings)
}

/// Each newcomer's row is locked first, so that their requests to other instances count one after another.
fn check_room(conn: &mut Conn, commits: &[&Commit]) -> QueryResult<Vec<Landing>> {
    let mut open: BTreeMap<_, _> = commits.iter().filter_map(|commit| Some((commit.newcomer?, 0))).collect();
    if let (Conn::Postgres(conn), false) = (&mut *conn, open.is_empty()) {
        let rows = players::table.filter(players::id.eq_any(open.keys())).order(players::id).select(players::id);
        rows.for_no_key_update().load::<i64>(&mut **conn)?;
    }
    for (player, count) in &mut open {
        *count = super::games::count_open(conn, *player)?;
    }
    let landing = |commit: &&Commit| {
        let Some(count) = commit.newcomer.and_then(|player| open.get_mut(&player)) else { return Landing::Committed };
        *count += 1;
        if *count > limits::OPEN_GAMES { Landing::NoRoom } else { Landing::Committed }
    };
    Ok(commits.iter().map(landing).collect())
}

/// Takes the locks of a batch's games in order of id. An update takes them in whichever order its plan finds them.
fn lock_games(conn: &mut Conn, commits: &[&Commit]) -> QueryResult<()> {
    let ids: Vec<_> = commits.iter().flat_map(|commit| commit.parts()).filter_map(Commit::updated_game).collect();
    if let (Conn::Postgres(conn), [_, _, ..]) = (conn, &ids[..]) {
        let rows = games::table.filter(games::id.eq_any(ids)).order(games::id).select(games::id);
        rows.for_no_key_update().load::<i64>(&mut **conn)?;
    }
    Ok(())
}

/// Marks the commits that fail their version check.
fn update_games(conn: &mut Conn, commits: &[&Commit], landings: &mut [Landing]) -> QueryResult<()> {
    let (mut advances, mut theirs) = (Vec::new(), Vec::new());
    for (commit, landing) in commits.iter().zip(landings).filter(|(_, landing)| **landing == Landing::Committed) {
        match &commit.game {
            Some(GameWrite::Advance(advance)) => {
                advances.push(advance);
                theirs.push(landing);
            }
            Some(GameWrite::Rewrite(row)) if !rewrite(conn, row)? => *landing = Landing::Overtaken,
            _ => {}
        }
    }
    let failed = theirs.into_iter().zip(advance_all(conn, &advances)?).filter(|(_, advanced)| !advanced);
    failed.for_each(|(landing, _)| *landing = Landing::Overtaken);
    Ok(())
}

fn rewrite(conn: &mut Conn, row: &GameRow) -> QueryResult<bool> {
    let changes = (
        games::version.eq(row.version),
        games::status.eq(row.status),
        games::turn_player.eq(row.turn_player),
        games::due_at.eq(row.due_at),
        games::leased_until.eq(row.leased_until),
        games::listed_as.eq(&row.listed_as),
        games::match_key.eq(&row.match_key),
        games::seating.eq(&row.seating),
        games::progress.eq(&row.progress),
    );
    let unchanged = games::table.find(row.id).filter(games::version.eq(row.version - 1));
    Ok(on!(conn, diesel::update(unchanged).set(changes).execute(conn))? == 1)
}

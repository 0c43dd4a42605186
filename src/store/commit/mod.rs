//! Writes changes to games, each with everything that must stand or fall with it.

mod advance;

pub use advance::Advance;
use advance::advance_all;
use diesel::prelude::*;
use talon_engine::id::Id;

use super::connection::{Conn, unless_changed};
use super::schema::{FollowUpRow, GameRow, KeyRow, NoticeRow, OutboxRow, PageRow, SeatRow, follow_ups, games};
use super::signals::{Topic, announce};
use super::{notices, players, replies};
use crate::limits;
use crate::store::schema::{outbox, pages, request_keys, seats};
use crate::store::{insert_all, on};

/// Other than `Insert`, each takes effect only if the stored game is still the one that it was built on.
pub enum GameWrite {
    Advance(Advance),
    Rewrite { row: GameRow, base_stamp: i64 },
    Insert(GameRow),
}

type Write = Box<dyn Fn(&mut Conn) -> QueryResult<()> + Send>;

/// The rows of one change: all are written, or none. Rows that most changes have are listed by table, so that a batch
/// writes them together. Anything else goes through [`Commit::also`].
#[derive(Default)]
pub struct Commit {
    pub games: Vec<GameWrite>,
    pub pages: Vec<PageRow>,
    /// A player who takes a new seat, for which they must have room.
    pub newcomer: Option<i64>,
    pub unseated: Vec<SeatRow>,
    pub seated: Vec<SeatRow>,
    /// They are numbered as they are written.
    pub notices: Vec<NoticeRow>,
    pub outbox: Vec<OutboxRow>,
    /// The idempotency key that this uses up.
    pub key: Option<KeyRow>,
    /// The follow-up that this uses up.
    pub follow_up: Option<FollowUpRow>,
    writes: Vec<Write>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    Committed,
    /// Another change came first.
    Overtaken,
    /// Its key or its follow-up has been used up already.
    Repeated,
    /// The newcomer has too many open games.
    NoRoom,
}

impl GameWrite {
    fn id(&self) -> i64 {
        match self {
            GameWrite::Advance(advance) => advance.id,
            GameWrite::Rewrite { row, .. } | GameWrite::Insert(row) => row.id,
        }
    }
}

impl Commit {
    /// Adds a write of a feature's own. The rows of all players who get a notice are locked before it runs.
    pub fn also(&mut self, write: impl Fn(&mut Conn) -> QueryResult<()> + Send + 'static) {
        self.writes.push(Box::new(write));
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.key.is_none() && self.follow_up.is_none()
    }

    /// What it changes that streams may be waiting on.
    pub fn topics(&self) -> impl Iterator<Item = Topic> {
        let games = self.games.iter().map(|game| Topic::Game(Id(game.id())));
        games.chain(self.notices.iter().map(|notice| Topic::Inbox(Id(notice.player_id))))
    }

    /// Why it met with a conflict.
    pub fn why_refused(&self, conn: &mut Conn) -> QueryResult<Landing> {
        let is_repeat = match (&self.key, &self.follow_up) {
            (Some(key), _) => replies::find_key(conn, key.player_id, &key.key_hash)?.is_some(),
            (_, Some(row)) => on!(conn, follow_up(row).count().get_result::<i64>(conn))? == 0,
            (None, None) => false,
        };
        Ok(if is_repeat { Landing::Repeated } else { Landing::Overtaken })
    }
}

#[diesel::dsl::auto_type(no_type_alias)]
fn follow_up(row: &FollowUpRow) -> _ {
    let key: (String, i64, i64) = (row.task.clone(), row.game_id, row.player_id);
    follow_ups::table.find(key)
}

/// Undoes the transaction if the follow-up is gone.
pub fn use_up(conn: &mut Conn, row: &FollowUpRow) -> QueryResult<()> {
    unless_changed(on!(conn, diesel::delete(follow_up(row)).execute(conn))? == 1)
}

/// Only another instance's batch could wait for this one while holding a game that it needs. So unless there
/// `may_be_others`, games are not locked in order, which saves a round trip for each batch.
pub fn write_all(conn: &mut Conn, commits: &[&Commit], may_be_others: bool) -> QueryResult<Vec<Landing>> {
    let told = commits.iter().flat_map(|commit| &commit.notices).map(|notice| notice.player_id);
    players::lock_all(conn, &told.collect::<Vec<_>>())?;
    let mut landings = check_room(conn, commits)?;
    if may_be_others {
        lock_games(conn, commits)?;
    }
    update_first_games(conn, commits, &mut landings)?;
    let landed = || commits.iter().zip(&landings).filter(|(_, it)| **it == Landing::Committed).map(|(it, _)| *it);

    landed().flat_map(|commit| commit.games.iter().skip(1)).try_for_each(|game| unless_changed(update(conn, game)?))?;
    let new = landed()
        .flat_map(|commit| &commit.games)
        .filter_map(|game| if let GameWrite::Insert(row) = game { Some(row) } else { None });
    insert_all!(conn, games::table, sorted(new, |row| &row.match_key))?;
    insert_all!(conn, pages::table, landed().flat_map(|commit| &commit.pages).collect::<Vec<_>>())?;
    let keys = sorted(landed().flat_map(|commit| &commit.key), |row| (row.player_id, &row.key_hash));
    insert_all!(conn, request_keys::table, keys)?;
    landed().flat_map(|commit| &commit.follow_up).try_for_each(|row| use_up(conn, row))?;
    for seat in landed().flat_map(|commit| &commit.unseated) {
        on!(conn, diesel::delete(seats::table.find((seat.player_id, seat.is_open, seat.game_id))).execute(conn))?;
    }
    insert_all!(conn, seats::table, landed().flat_map(|commit| &commit.seated).collect::<Vec<_>>())?;
    notices::add_all(conn, landed().flat_map(|commit| &commit.notices))?;
    insert_all!(conn, outbox::table, landed().flat_map(|commit| &commit.outbox).collect::<Vec<_>>())?;
    landed().flat_map(|commit| &commit.writes).try_for_each(|write| write(conn))?;
    announce(conn, landed().flat_map(Commit::topics))?;
    Ok(landings)
}

/// Unique values are taken in one order too, since taking one waits for any other transaction that has it.
fn sorted<'a, T, K: Ord>(rows: impl Iterator<Item = &'a T>, key: impl Fn(&'a T) -> K) -> Vec<&'a T> {
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by_key(|row| key(row));
    rows
}

/// A newcomer gets a notice, so their row is locked, and their requests to other instances count one after another.
fn check_room(conn: &mut Conn, commits: &[&Commit]) -> QueryResult<Vec<Landing>> {
    let newcomers: Vec<_> = commits.iter().filter_map(|commit| commit.newcomer).collect();
    let mut open = super::games::count_open(conn, &newcomers)?;
    let landing = |commit: &&Commit| {
        let Some(count) = commit.newcomer.map(|player| open.entry(player).or_default()) else {
            return Landing::Committed;
        };
        *count += 1;
        if *count > limits::OPEN_GAMES { Landing::NoRoom } else { Landing::Committed }
    };
    Ok(commits.iter().map(landing).collect())
}

/// Takes the locks of a batch's games in order of id. An update takes them in whichever order its plan finds them.
fn lock_games(conn: &mut Conn, commits: &[&Commit]) -> QueryResult<()> {
    let ids: Vec<_> = commits.iter().flat_map(|commit| &commit.games).map(GameWrite::id).collect();
    if let (Conn::Postgres(conn), [_, _, ..]) = (conn, &ids[..]) {
        let rows = games::table.filter(games::id.eq_any(ids)).order(games::id).select(games::id);
        rows.for_no_key_update().load::<i64>(&mut **conn)?;
    }
    Ok(())
}

/// A commit that loses the race for its first game has written nothing yet, so it drops out and spoils no other.
fn update_first_games(conn: &mut Conn, commits: &[&Commit], landings: &mut [Landing]) -> QueryResult<()> {
    let (mut advances, mut theirs) = (Vec::new(), Vec::new());
    for (commit, landing) in commits.iter().zip(landings).filter(|(_, landing)| **landing == Landing::Committed) {
        match commit.games.first() {
            Some(GameWrite::Advance(advance)) => {
                advances.push(advance);
                theirs.push(landing);
            }
            Some(game) if !update(conn, game)? => *landing = Landing::Overtaken,
            _ => {}
        }
    }
    let failed = theirs.into_iter().zip(advance_all(conn, &advances)?).filter(|(_, advanced)| !advanced);
    failed.for_each(|(landing, _)| *landing = Landing::Overtaken);
    Ok(())
}

/// False if the stored game is no longer the one that the write was built on.
fn update(conn: &mut Conn, game: &GameWrite) -> QueryResult<bool> {
    let (row, base_stamp) = match game {
        GameWrite::Insert(_) => return Ok(true),
        GameWrite::Advance(advance) => return Ok(advance_all(conn, &[advance])?[0]),
        GameWrite::Rewrite { row, base_stamp } => (row, base_stamp),
    };
    let changes = (
        (games::version.eq(row.version), games::stamp.eq(row.stamp), games::status.eq(row.status)),
        (
            games::turn_player.eq(row.turn_player),
            games::due_at.eq(row.due_at),
            games::leased_until.eq(row.leased_until),
        ),
        (games::listed_as.eq(&row.listed_as), games::match_key.eq(&row.match_key)),
        (games::seating.eq(&row.seating), games::progress.eq(&row.progress)),
    );
    let unchanged =
        games::table.find(row.id).filter(games::version.eq(row.version - 1).and(games::stamp.eq(base_stamp)));
    Ok(on!(conn, diesel::update(unchanged).set(changes).execute(conn))? == 1)
}

//! The rows behind the leaderboards. A rank is exact, and costs about the same however many players there are.
//!
//! Scores are counted in wide bands and in narrow ones, so those ahead of a player are a few hundred counts, and the
//! entries of one narrow band. A commit only adds rows to `board_moves`, so that no two wait for one count.
//! [`fold_moves`] takes those into the counts.

use std::collections::BTreeMap;

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Text};
use diesel::upsert::excluded;
use talon_engine::id::PlayerId;

use super::schema::{BoardCountRow, BoardEntryRow, BoardMoveRow, board_counts, board_entries, board_moves};
use super::{Conn, on};
use crate::common::error::Result;
use crate::common::ids::fresh_id;

/// Scores are stored in fractions of a point, so that few of them are equal.
pub const SCORE_OF_A_POINT: f64 = 4096.0;
/// The widths of the two kinds of band, as bit shifts of a score: a sixteenth of a point, and sixteen points.
const NARROW: i64 = 8;
const WIDE: i64 = 16;
const MOVES_AT_ONCE: usize = 200;

/// A score and a player. A board has the greatest first.
pub type BoardPosition = (i64, PlayerId);

#[derive(QueryableByName)]
struct BoardEntry {
    #[diesel(sql_type = BigInt)]
    score: i64,
    #[diesel(sql_type = BigInt)]
    player_id: PlayerId,
}

#[derive(QueryableByName)]
struct Count {
    #[diesel(sql_type = BigInt)]
    players: i64,
}

#[derive(QueryableByName)]
struct Moved {
    #[diesel(sql_type = Text)]
    board: String,
    #[diesel(sql_type = BigInt)]
    band: i64,
    #[diesel(sql_type = BigInt)]
    players: i64,
}

fn note_move(conn: &mut Conn, entry: &BoardEntryRow, players: i64) -> Result<()> {
    if !entry.is_listed {
        return Ok(());
    }
    let row = BoardMoveRow { board: entry.board.clone(), band: entry.score >> NARROW, id: fresh_id(), players };
    on!(conn, diesel::insert_into(board_moves::table).values(&row).execute(conn)).map(drop)
}

/// The player's row must be locked.
pub fn remove(conn: &mut Conn, player: PlayerId, board: &str) -> Result<()> {
    let own = diesel::delete(board_entries::table.find((player, board)));
    let old: Option<BoardEntryRow> = on!(conn, own.get_result(conn).optional())?;
    old.iter().try_for_each(|old| note_move(conn, old, -1))
}

/// The player's row must be locked.
pub fn put(conn: &mut Conn, entry: &BoardEntryRow) -> Result<()> {
    remove(conn, entry.player_id, &entry.board)?;
    on!(conn, diesel::insert_into(board_entries::table).values(entry).execute(conn))?;
    note_move(conn, entry, 1)
}

pub fn entries_of(conn: &mut Conn, player: PlayerId) -> Result<Vec<BoardEntryRow>> {
    on!(conn, board_entries::table.filter(board_entries::player_id.eq(player)).load(conn))
}

/// On every board. The player's row must be locked.
pub fn set_listed(conn: &mut Conn, player: PlayerId, is_listed: bool) -> Result<()> {
    entries_of(conn, player)?.into_iter().try_for_each(|entry| put(conn, &BoardEntryRow { is_listed, ..entry }))
}

/// The positions of those of `players` who are on the board.
pub fn positions_of(conn: &mut Conn, board: &str, players: &[PlayerId]) -> Result<Vec<BoardPosition>> {
    let theirs = board_entries::table.filter(board_entries::player_id.eq_any(players));
    let entries: Vec<BoardEntryRow> = on!(conn, theirs.filter(board_entries::board.eq(board)).load(conn))?;
    Ok(entries.iter().filter(|entry| entry.is_listed).map(|entry| (entry.score, entry.player_id)).collect())
}

#[derive(Clone, Copy)]
pub enum Direction {
    Ahead,
    Behind,
}

/// The nearest first.
pub fn next_to(
    conn: &mut Conn,
    board: &str,
    from: BoardPosition,
    side: Direction,
    limit: usize,
) -> Result<Vec<BoardPosition>> {
    let (beyond, order) = if matches!(side, Direction::Ahead) { (">", "ASC") } else { ("<", "DESC") };
    let query = diesel::sql_query(format!(
        "SELECT score, player_id FROM board_entries WHERE board = $1 AND is_listed \
         AND (score, player_id) {beyond} ($2, $3) ORDER BY score {order}, player_id {order} LIMIT {limit}"
    ));
    let query = query.bind::<Text, _>(board).bind::<BigInt, _>(from.0).bind::<BigInt, _>(from.1);
    Ok(on!(conn, query.load::<BoardEntry>(conn))?.into_iter().map(|entry| (entry.score, entry.player_id)).collect())
}

/// It is one statement, so that it sees no move twice.
pub fn count_ahead(conn: &mut Conn, board: &str, (score, PlayerId(player)): BoardPosition) -> Result<usize> {
    let (wide, narrow) = (score >> WIDE, score >> NARROW);
    let next_wide = (wide + 1) << (WIDE - NARROW);
    let next_narrow = (narrow + 1) << NARROW;
    let sum = |rows: String| format!("(SELECT coalesce(sum(players), 0) FROM {rows} AND board = $1)");
    let parts = [
        sum(format!("board_counts WHERE shift = {WIDE} AND band > {wide}")),
        sum(format!("board_counts WHERE shift = {NARROW} AND band > {narrow} AND band < {next_wide}")),
        sum(format!("board_moves WHERE band > {narrow}")),
        // PostgreSQL sees how few rows these are only from a plain range of scores.
        format!(
            "(SELECT count(*) FROM board_entries WHERE board = $1 AND is_listed \
             AND score >= {score} AND score < {next_narrow} AND (score > {score} OR player_id > {player}))"
        ),
    ];
    let query = diesel::sql_query(format!("SELECT CAST({} AS BIGINT) AS players", parts.join(" + ")));
    Ok(on!(conn, query.bind::<Text, _>(board).get_result::<Count>(conn))?.players as usize)
}

pub fn has_moves(conn: &mut Conn) -> Result<bool> {
    on!(conn, diesel::select(diesel::dsl::exists(board_moves::table.select(board_moves::id))).get_result(conn))
}

/// Returns whether there may be more.
pub fn fold_moves(conn: &mut Conn) -> Result<bool> {
    let delete = conn.deletion_of_some("board_moves", "board, band, id", "TRUE", MOVES_AT_ONCE);
    let moves = on!(conn, diesel::sql_query(format!("{delete} RETURNING board, band, players")).load::<Moved>(conn))?;
    // In order, so that two instances cannot each hold a count that the other needs.
    let mut sums = BTreeMap::<_, i64>::new();
    for (moved, shift) in moves.iter().flat_map(|moved| [(moved, NARROW), (moved, WIDE)]) {
        *sums.entry((&moved.board, shift, moved.band >> (shift - NARROW))).or_default() += moved.players;
    }
    for ((board, shift, band), players) in sums {
        let row = BoardCountRow { board: board.clone(), shift, band, players };
        let key = (board_counts::board, board_counts::shift, board_counts::band);
        let sum = board_counts::players.eq(board_counts::players + excluded(board_counts::players));
        on!(
            conn,
            diesel::insert_into(board_counts::table).values(&row).on_conflict(key).do_update().set(sum).execute(conn)
        )?;
    }
    Ok(moves.len() == MOVES_AT_ONCE)
}

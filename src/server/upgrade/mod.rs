//! The steps of an upgrade that SQL cannot take, since they read stored games. They run before an instance serves.

mod queries;

use diesel::QueryResult;
use talon_engine::stored::Stored;
use talon_engine::table::{Snapshot, format_1};

use crate::games::game_of;
use crate::ratings::recount_against_bots;
use crate::store::schema::FormerNameRow;
use crate::store::{Conn, games, players, replies, settings};

const BATCH: i64 = 1000;
const DONE: i64 = i64::MAX;

/// Does one batch of work, from after a key, and returns the last key that it reached.
type Step = fn(&mut Conn, i64) -> QueryResult<i64>;

/// Each keeps its place under its name in the settings, so instances share the work and a crash loses none.
const STEPS: &[(&str, Step)] = &[
    ("names_out_of_replies", take_names_out_of_replies),
    ("match_keys", renew_match_keys),
    ("results_against_bots", count_results_against_bots),
    ("seats_changed_at", date_seats),
    ("exit_order", note_exit_order),
];

pub fn upgrade(conn: &mut Conn) -> anyhow::Result<()> {
    for (name, step) in STEPS {
        let setting = format!("upgrade:{name}");
        let one_batch = |conn: &mut Conn| {
            let stored = settings::get_or(conn, &setting, i64::MIN.to_be_bytes().into())?;
            let place = stored.try_into().map_or(DONE, i64::from_be_bytes);
            let place = if place == DONE { DONE } else { step(conn, place)? };
            Ok(settings::set(conn, &setting, &place.to_be_bytes()).map(|()| place)?)
        };
        while conn.at_length(one_batch)? != DONE {}
    }
    Ok(())
}

fn take_names_out_of_replies(conn: &mut Conn, after: i64) -> QueryResult<i64> {
    let rows = queries::replies_after(conn, after, BATCH)?;
    for row in &rows {
        let (Some(names), Ok(snapshot)) = (format_1::names_in_snapshot(&row.snapshot), Snapshot::decode(&row.snapshot))
        else {
            continue;
        };
        for (player, name) in names {
            let (game_id, until_version, expires_at) = (row.game_id, snapshot.version + 1, row.expires_at);
            if players::name(conn, player.0)?.is_some() {
                let former = FormerNameRow { player_id: player.0, game_id, until_version, name, expires_at };
                replies::add_former_name(conn, &former)?;
            }
        }
        queries::set_snapshot(conn, row, &snapshot.encode())?;
    }
    Ok(rows.last().map_or(DONE, |row| row.player_id))
}

fn renew_match_keys(conn: &mut Conn, _: i64) -> QueryResult<i64> {
    for game in queries::quick_matches(conn)?.iter().flat_map(game_of) {
        queries::set_match_key(conn, game.id.0, &game.setup().match_key(game.id))?;
    }
    Ok(DONE)
}

fn count_results_against_bots(conn: &mut Conn, after: i64) -> QueryResult<i64> {
    let rows = games::after(conn, after, BATCH)?;
    rows.iter().flat_map(game_of).try_for_each(|game| recount_against_bots(conn, &game))?;
    Ok(rows.last().map_or(DONE, |row| row.id))
}

fn date_seats(conn: &mut Conn, after: i64) -> QueryResult<i64> {
    let rows = games::after(conn, after, BATCH)?;
    for game in rows.iter().flat_map(game_of).filter(|game| game.status().is_over()) {
        game.people()
            .try_for_each(|(_, id)| queries::set_changed_at(conn, id.0, game.id.0, game.progress.updated_at))?;
    }
    Ok(rows.last().map_or(DONE, |row| row.id))
}

/// Places follow from the order in which players went out, which states with more than two seats did not keep.
fn note_exit_order(conn: &mut Conn, after: i64) -> QueryResult<i64> {
    let rows = games::after(conn, after, BATCH)?;
    for row in &rows {
        let Some(mut game) = game_of(row).ok().filter(|game| game.has_started() && game.setup().seats > 2) else {
            continue;
        };
        let pages = games::pages(conn, row.id, 1, game.progress.recent.first - 1)?;
        if game.whole_log(&pages).and_then(|log| game.rebuild_state(&log)).is_ok() {
            queries::set_progress(conn, row, &game.progress.encode())?;
        }
    }
    Ok(rows.last().map_or(DONE, |row| row.id))
}

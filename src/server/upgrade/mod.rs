//! The steps of an upgrade that SQL cannot take, since they read stored games. They run before an instance serves.

mod queries;

use talon_engine::id::GameId;
use talon_engine::stored::{self, Stored};
use talon_engine::table::{Entry, Fact, Game, Status, Version};
use talon_engine::time::{DAY, Millis};

use crate::common::clock::Clock;
use crate::common::error::Result;
use crate::common::ids::time_of;
use crate::games::{game_of, match_key};
use crate::services::ratings::{count_rated_results, recount_against_bots, recount_streaks, recount_tallies};
use crate::store::schema::{GameRow, KeyRow};
use crate::store::{Conn, days, games, keys, players, settings};

const BATCH: i64 = 1000;
const DONE: i64 = i64::MAX;

/// Does one batch of work, from after a key, and returns the last key that it reached.
type Step = fn(&mut Conn, i64) -> Result<i64>;

/// Each keeps its place under its name in the settings, so instances share the work and a crash loses none.
/// A name is stored, so it must not change: a step under a new name would run again.
const STEPS: &[(&str, Step)] = &[
    ("match_keys", renew_match_keys),
    ("results_against_bots", count_results_against_bots),
    ("seats_changed_at", date_seats),
    ("exit_order", note_exit_order),
    ("versions_of_keys", give_keys_their_versions),
    ("names_and_keys_out_of_games", take_names_and_keys_out_of_games),
    ("rated_results", count_results_for_boards),
    ("tallies_streaks_and_days", count_tallies_and_finished_games),
    ("search_names_and_sign_ups", index_names_and_count_sign_ups_and_streaks),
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
        while conn.unlimited_transaction(one_batch)? != DONE {}
    }
    Ok(())
}

/// Does `work` on the next batch of games. One that cannot be read is passed over.
fn each_game(conn: &mut Conn, after: i64, work: fn(&mut Conn, &GameRow, Game) -> Result<()>) -> Result<i64> {
    let rows = games::after(conn, GameId(after), BATCH)?;
    for (row, game) in rows.iter().filter_map(|row| Some((row, game_of(row).ok()?))) {
        work(conn, row, game)?;
    }
    Ok(rows.last().map_or(DONE, |row| row.id.0))
}

/// `None` if it is damaged.
fn whole_log(conn: &mut Conn, game: &Game) -> Result<Option<Vec<(Version, Entry)>>> {
    Ok(game.whole_log(&games::full_pages(conn, game)?).ok())
}

fn renew_match_keys(conn: &mut Conn, _: i64) -> Result<i64> {
    for game in queries::quick_matches(conn)?.iter().flat_map(game_of) {
        queries::set_match_key(conn, game.id, match_key(&game))?;
    }
    Ok(DONE)
}

fn count_results_against_bots(conn: &mut Conn, after: i64) -> Result<i64> {
    each_game(conn, after, |conn, _, game| recount_against_bots(conn, &game))
}

fn count_results_for_boards(conn: &mut Conn, after: i64) -> Result<i64> {
    each_game(conn, after, |conn, _, game| count_rated_results(conn, &game, game.progress.updated_at, 1))
}

fn count_tallies_and_finished_games(conn: &mut Conn, after: i64) -> Result<i64> {
    each_game(conn, after, |conn, row, mut game| {
        if game.has_started() && whole_log(conn, &game)?.is_some_and(|log| game.recount_tallies(&log).is_ok()) {
            queries::set_progress(conn, row, &game.progress.encode())?;
        }
        if game.status() == Status::Finished {
            days::count(conn, days::FINISHED_GAMES, game.progress.updated_at)?;
        }
        recount_tallies(conn, &game)
    })
}

fn index_names_and_count_sign_ups_and_streaks(conn: &mut Conn, after: i64) -> Result<i64> {
    let rows = queries::players_after(conn, after, BATCH)?;
    for row in &rows {
        players::update_player(conn, row)?;
        days::count(conn, days::SIGN_UPS, time_of(row.id))?;
        recount_streaks(conn, row.id)?;
    }
    Ok(rows.last().map_or(DONE, |row| row.id.0))
}

fn date_seats(conn: &mut Conn, after: i64) -> Result<i64> {
    each_game(conn, after, |conn, _, game| {
        let mut people = game.player_ids().filter(|_| game.status().is_over());
        people.try_for_each(|player| queries::set_changed_at(conn, player, game.id, game.progress.updated_at))
    })
}

/// Places follow from the order in which players went out, which states with more than two seats did not keep.
fn note_exit_order(conn: &mut Conn, after: i64) -> Result<i64> {
    each_game(conn, after, |conn, row, mut game| {
        let needs_order = game.has_started() && game.setup().seats > 2;
        if needs_order && whole_log(conn, &game)?.is_some_and(|log| game.rebuild_state(&log).is_ok()) {
            queries::set_progress(conn, row, &game.progress.encode())?;
        }
        Ok(())
    })
}

/// A request about a game used to keep a snapshot, which started with a byte for its format and then the game's version.
/// The migration has put that where only a recovery code's salt belongs.
fn give_keys_their_versions(conn: &mut Conn, after: i64) -> Result<i64> {
    let rows = queries::salted_keys_after(conn, after, BATCH)?;
    for row in rows.iter().filter(|row| row.subject_id != 0) {
        let snapshot = row.salt.as_deref().unwrap_or_default();
        let version = stored::take::<(u8, Version)>(&mut &*snapshot).map_or(0, |(_, version)| version as i32);
        keys::remove(conn, row)?;
        keys::add(conn, &KeyRow { version, salt: None, ..row.clone() })?;
    }
    Ok(rows.last().map_or(DONE, |row| row.player_id))
}

/// A seating is written anew, since its old bytes have names. A move's key used to be in its log entry, where it never
/// expired. It now gets a row for a day, unless its game has been over for longer than that.
fn take_names_and_keys_out_of_games(conn: &mut Conn, after: i64) -> Result<i64> {
    each_game(conn, after, |conn, row, game| {
        queries::set_seating(conn, row, &game.seating.encode())?;
        let now = Clock::System.now();
        if game.status().is_over() && game.progress.updated_at < now - DAY {
            return Ok(());
        }
        let log = whole_log(conn, &game)?.unwrap_or_default();
        let rows: Vec<_> =
            log.iter().filter_map(|(version, entry)| logged_key(&game, *version, entry, now + DAY)).collect();
        rows.chunks(BATCH as usize).try_for_each(|rows| keys::add_if_new(conn, rows.iter().collect()).map(drop))
    })
}

/// The logged digest was mixed with the mover's id.
fn logged_key(game: &Game, version: Version, entry: &Entry, expires_at: Millis) -> Option<KeyRow> {
    let [Fact::Moved { seat, .. }, .., Fact::Format3Key { key, request }] = entry.facts[..] else { return None };
    let (player_id, subject_id) = (game.person_at(seat)?.0, game.id.0);
    let key_hash = (i64::from_le_bytes(key) ^ player_id).to_le_bytes().into();
    Some(KeyRow {
        player_id,
        subject_id,
        expires_at,
        version: version as i32,
        key_hash,
        fingerprint: request.into(),
        salt: None,
    })
}

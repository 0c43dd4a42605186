//! Games to rows, and back.

use diesel::prelude::*;
use talon_engine::games::Kind;
use talon_engine::id::PlayerId;
use talon_engine::stored::Stored;
use talon_engine::table::{Game, Status};
use talon_engine::time::{Millis, SECOND};

use super::{Change, Stamp, StoredGame};
use crate::common::error::Result;
use crate::store::jobs::{self, Job};
use crate::store::moves::Advance;
use crate::store::schema::{GameRow, PageRow, SeatRow, games, pages, seats};
use crate::store::{Conn, Topic, Tx, insert_all, on};

/// The instance that commits a move starts the bot's reply at once. It has this long before any other may step in.
pub const BOT_LEASE: Millis = 2 * SECOND;

pub fn game_of(row: &GameRow) -> Result<Game> {
    Ok(Game::decode(row.id, row.version, &row.origin, &row.seating, &row.progress)?)
}

pub(super) fn stored_game_of(row: &GameRow) -> Result<StoredGame> {
    Ok(StoredGame { game: game_of(row)?.into(), stamp: Stamp(row.stamp) })
}

/// What a quick match is listed as while one of its callers would accept another setup.
pub const FLEXIBLE_LIST: &str = "flexible";

/// What a game that can be watched is listed as.
pub(super) fn watch_list(kind: Kind) -> String {
    format!("watch:{}", kind.name())
}

/// What a waiting quick match is found by: its pool's key, and then its own id.
pub fn match_key(game: &Game) -> Option<Vec<u8>> {
    game.is_waiting_quick_match().then(|| [&game.setup().pool_key()[..], &game.id.0.to_be_bytes()].concat())
}

fn row_of(game: &StoredGame) -> GameRow {
    GameRow {
        id: game.id,
        version: game.version,
        stamp: game.stamp.0,
        status: game.status() as i16,
        turn_player: game.person_to_move(),
        invite_code: game.origin.invite_code.0,
        listed_as: match game.status() {
            Status::Waiting if game.setup().public => Some(game.kind().name().to_owned()),
            Status::Waiting if game.has_flexible_caller() => Some(FLEXIBLE_LIST.to_owned()),
            Status::Active if game.setup().watchable => Some(watch_list(game.kind())),
            _ => None,
        },
        match_key: match_key(game),
        origin: game.origin.encode(),
        seating: game.seating.encode(),
        progress: game.progress.encode(),
    }
}

pub(super) fn advance_of(game: &StoredGame, base_stamp: Stamp) -> Advance {
    Advance {
        id: game.id,
        version: game.version,
        base_stamp: base_stamp.0,
        stamp: game.stamp.0,
        turn_player: game.person_to_move(),
        progress: game.progress.encode(),
    }
}

/// The games' own rows, and those that find them by their players.
pub(super) fn write_games(conn: &mut Conn, changes: &[Change]) -> Result<()> {
    let (new, stored): (Vec<_>, Vec<_>) = changes.iter().partition(|change| change.before.version == 0);
    for row in stored.iter().map(|change| row_of(&change.game)) {
        let changes = (
            (games::version.eq(row.version), games::stamp.eq(row.stamp), games::status.eq(row.status)),
            (games::turn_player.eq(row.turn_player), games::listed_as.eq(&row.listed_as)),
            (games::match_key.eq(&row.match_key), games::seating.eq(&row.seating), games::progress.eq(&row.progress)),
        );
        on!(conn, diesel::update(games::table.find(row.id)).set(changes).execute(conn))?;
    }
    insert_all!(conn, games::table, Vec::from_iter(new.iter().map(|change| row_of(&change.game))))?;
    write_seats(conn, changes)
}

fn write_seats(conn: &mut Conn, changes: &[Change]) -> Result<()> {
    let mut taken = Vec::new();
    for change @ Change { before, game, .. } in changes {
        let seat_of = |player: PlayerId| {
            seats::table.filter(
                seats::player_id.eq(player).and(seats::is_open.eq_any([false, true])).and(seats::game_id.eq(game.id)),
            )
        };
        for player in before.player_ids().filter(|player| game.seat_of(*player).is_err()) {
            on!(conn, diesel::delete(seat_of(player)).execute(conn))?;
        }
        for player in game.player_ids() {
            let is_open = game.is_open_for(player);
            let changed_at = (!is_open).then_some(game.progress.updated_at);
            if before.seat_of(player).is_err() {
                taken.push(SeatRow { player_id: player, is_open, game_id: game.id, changed_at });
            } else if game.status().is_over() || change.puts_out(player) {
                // An update, so that a deleted account gets no new row.
                let closed = (seats::is_open.eq(false), seats::changed_at.eq(changed_at));
                on!(conn, diesel::update(seat_of(player)).set(closed).execute(conn))?;
            }
        }
    }
    insert_all!(conn, seats::table, taken)
}

/// What every change writes besides its game's row.
pub(super) fn write_logs_and_duties(tx: &mut Tx, changes: &[&Change]) -> Result<()> {
    let mut full_pages = Vec::new();
    for change @ Change { before, game, .. } in changes {
        tx.announce(Topic::Game(game.id));
        let filled = game.earlier.as_ref().filter(|_| game.progress.recent.first == game.version);
        full_pages.extend(filled.map(|page| PageRow {
            game_id: game.id,
            first_version: page.first,
            entries: page.encode(),
        }));
        let now = game.progress.updated_at;
        match game.due_at() {
            None if change.ends_game() => jobs::remove(tx, Job::Duty(game.id))?,
            Some(_) if game.duty(now).is_some() => tx.enqueue(Job::Duty(game.id), now + BOT_LEASE),
            // If a deadline only moves later, its job is left alone, and reschedules itself when it runs. So most
            // moves write no job.
            Some(at) if change.needs_full_save() || Some(at) < before.due_at() || before.duty(now).is_some() => {
                tx.enqueue(Job::Duty(game.id), at);
            }
            _ => {}
        }
    }
    insert_all!(tx, pages::table, full_pages)
}

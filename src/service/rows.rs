//! Games to rows, and back.

use std::sync::Arc;

use crate::{
    id::Id,
    problem::Result,
    store::{
        Advance, GameWrite, Save,
        schema::{GameRow, PageRow, SeatRow},
        standings::Finish,
    },
    table::{Change, Game, Status},
};

pub fn game_of(row: &GameRow) -> Result<Game> {
    Game::decode(Id(row.id), row.version, &row.origin, &row.seating, &row.progress)
}

fn turn_player(game: &Game) -> Option<i64> {
    game.progress.turn.and_then(|seat| game.person_at(seat)).map(|id| id.0)
}

pub(super) fn row_of(game: &Game) -> GameRow {
    let (setup, is_waiting) = (game.setup(), game.status() == Status::Waiting);
    GameRow {
        id: game.id.0,
        version: game.version,
        status: game.status() as i16,
        turn_player: turn_player(game),
        due_at: game.due_at(),
        invite_code: game.origin.invite_code.0,
        listed_as: (is_waiting && setup.public).then(|| setup.kind.name().to_owned()),
        match_key: (is_waiting && setup.quick_match).then(|| setup.match_key()),
        origin: game.encode_origin(),
        seating: game.encode_seating(),
        progress: game.encode_progress(),
    }
}

pub(super) fn seat_rows(game: &Game) -> Vec<SeatRow> {
    game.people()
        .map(|(_, id)| SeatRow { player_id: id.0, is_open: !game.status().is_over(), game_id: game.id.0 })
        .collect()
}

/// What must be written to turn `before` into the changed game.
pub(super) fn save_of(before: Option<&Game>, change: &Change) -> Save {
    let game = &change.game;
    let page = change.full_page.as_ref();
    let mut save = Save {
        page: page.map(|page| PageRow { game_id: game.id.0, first_version: page.first, entries: page.encode() }),
        ..Save::default()
    };
    match before {
        None => (save.game, save.seated) = (Some(GameWrite::Insert(row_of(game))), seat_rows(game)),
        Some(_) if change.notes.is_empty() => {}
        Some(before) if before.status() == game.status() && Arc::ptr_eq(&before.seating, &game.seating) => {
            // A game that was due has been claimed, and the claim's lease must not stand in for its next deadline.
            let must_write_due = game.due_at() < before.due_at() || before.duty(game.progress.updated_at).is_some();
            save.game = Some(GameWrite::Advance(Advance {
                id: game.id.0,
                version: game.version,
                turn_player: turn_player(game),
                progress: game.encode_progress(),
                due_at: game.due_at().filter(|_| must_write_due),
            }));
        }
        Some(before) => {
            let (old, new) = (seat_rows(before), seat_rows(game));
            save.unseated = old.iter().filter(|seat| !new.contains(seat)).cloned().collect();
            save.seated = new.into_iter().filter(|seat| !old.contains(seat)).collect();
            save.finish = (before.status() != game.status()).then(|| finish_of(game)).flatten();
            save.game = Some(GameWrite::Rewrite(row_of(game)));
        }
    }
    save
}

fn finish_of(game: &Game) -> Option<Finish> {
    let winner = game.progress.winner.filter(|_| !game.is_stacked())?;
    let mut people: Vec<_> = game.people().map(|(seat, id)| (id.0, seat == winner)).collect();
    people.sort_unstable();
    Some(Finish { game: game.setup().kind.name(), rated: game.is_rated(), people })
}

//! Games to rows, and back.

use talon_engine::games::Kind;
use talon_engine::id::Id;
use talon_engine::stored::Stored;
use talon_engine::table::{Change, Fact, Game, Occupant, Offer, Status};
use talon_engine::time::{Millis, SECOND};

use crate::error::Result;
use crate::store::schema::{FormerNameRow, GameRow, OfferRow, PageRow, SeatRow};
use crate::store::{Advance, Commit, GameWrite, games, replies};

/// How long the instance that committed a move has for the server's reply before any other may step in.
const FIRST_REFUSAL: Millis = 2 * SECOND;
/// A former name outlasts the answers that show it by this much, as instances' clocks may differ.
const NAME_MARGIN: Millis = 60 * SECOND;

pub fn game_of(row: &GameRow) -> Result<Game> {
    Ok(Game { stamp: row.stamp, ..Game::decode(Id(row.id), row.version, &row.origin, &row.seating, &row.progress)? })
}

/// What a game that can be watched is listed as.
pub(super) fn watch_list(kind: Kind) -> String {
    format!("watch:{}", kind.name())
}

fn first_lease(game: &Game) -> Option<Millis> {
    let now = game.progress.updated_at;
    game.duty(now).map(|_| now + FIRST_REFUSAL)
}

fn row_of(game: &Game) -> GameRow {
    let (setup, is_waiting) = (game.setup(), game.status() == Status::Waiting);
    GameRow {
        id: game.id.0,
        version: game.version,
        stamp: game.stamp,
        status: game.status() as i16,
        turn_player: game.person_to_move().map(|id| id.0),
        due_at: game.due_at(),
        leased_until: first_lease(game),
        invite_code: game.origin.invite_code.0,
        listed_as: match game.status() {
            Status::Waiting if setup.public => Some(game.kind().name().to_owned()),
            Status::Active if setup.watchable => Some(watch_list(game.kind())),
            _ => None,
        },
        match_key: (is_waiting && setup.quick_match).then(|| setup.match_key(game.id)),
        origin: game.origin.encode(),
        seating: game.seating.encode(),
        progress: game.progress.encode(),
    }
}

fn seat_rows(game: &Game) -> Vec<SeatRow> {
    let is_open = !game.status().is_over();
    let changed_at = (!is_open).then_some(game.progress.updated_at);
    game.player_ids().map(|id| SeatRow { player_id: id.0, is_open, game_id: game.id.0, changed_at }).collect()
}

/// The names that this change takes out of the game, other than by erasing them.
fn former_names(Change { before, game }: &Change, expires_at: Millis) -> Vec<FormerNameRow> {
    let former = |((_, was), (_, is)): ((_, &Occupant), (_, &Occupant))| match was {
        Occupant::Person { id, name } if is != was && *is != Occupant::Erased => Some(FormerNameRow {
            player_id: id.0,
            game_id: game.id.0,
            until_version: game.version,
            name: name.clone(),
            expires_at: expires_at + NAME_MARGIN,
        }),
        _ => None,
    };
    before.occupants().zip(game.occupants()).filter_map(former).collect()
}

/// Adds the games' own rows. Answers that were kept before these changes expire by `keys_expire_at`.
pub(super) fn add_changes(changes: &[Change], keys_expire_at: Millis, commit: &mut Commit) {
    for change @ Change { game, .. } in changes {
        commit.games.push(write_of(change));
        let filled = game.earlier.as_ref().filter(|_| game.progress.recent.first == game.version);
        commit.pages.extend(filled.map(|page| PageRow {
            game_id: game.id.0,
            first_version: page.first,
            entries: page.encode(),
        }));
        if change.is_rare() {
            add_seats(change, keys_expire_at, commit);
        }
    }
    let joiner = |fact: &Fact| if let Fact::Joined { player, .. } = fact { Some(*player) } else { None };
    // Someone who is moved from another table needs no more room than they had.
    let is_moved = |player: Id| {
        changes.iter().any(|from| from.before.seat_of(player).is_ok() && from.game.forwarding(player).is_some())
    };
    // A tournament must go on, and a player can be in only a few.
    let outside_tournaments = changes.iter().filter(|change| change.game.setup().tournament.is_none());
    commit.newcomer =
        outside_tournaments.flat_map(Change::facts).find_map(joiner).filter(|player| !is_moved(*player)).map(|id| id.0);
}

fn write_of(change @ Change { before, game }: &Change) -> GameWrite {
    if before.version == 0 {
        return GameWrite::Insert(row_of(game));
    }
    if change.is_rare() {
        return GameWrite::Rewrite { row: row_of(game), base_stamp: before.stamp };
    }
    // A deadline that is only put off stays as it is, for the sweep to correct: that keeps most moves off the index.
    let must_write_due = game.due_at() < before.due_at() || before.duty(game.progress.updated_at).is_some();
    GameWrite::Advance(Advance {
        id: game.id.0,
        version: game.version,
        base_stamp: before.stamp,
        stamp: game.stamp,
        turn_player: game.person_to_move().map(|id| id.0),
        progress: game.progress.encode(),
        due_at: game.due_at().filter(|_| must_write_due),
        leased_until: first_lease(game),
    })
}

/// The rows that find a game by its players.
fn add_seats(change @ Change { before, game }: &Change, keys_expire_at: Millis, commit: &mut Commit) {
    let (old, new) = (seat_rows(before), seat_rows(game));
    commit.unseated.extend(old.iter().filter(|seat| !new.contains(seat)).cloned());
    commit.seated.extend(new.into_iter().filter(|seat| !old.contains(seat)));
    for name in former_names(change, keys_expire_at) {
        commit.also(move |conn| replies::add_former_name(conn, &name));
    }
    for player in change.offer_opened_or_settled().into_iter().flat_map(Offer::parties) {
        let (row, is_pending) =
            (OfferRow { player_id: player.0, game_id: game.id.0 }, game.status() == Status::Waiting);
        commit.also(move |conn| games::set_offer(conn, &row, is_pending));
    }
}

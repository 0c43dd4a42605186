//! Games to rows, and back.

use std::sync::Arc;

use crate::{
    clock::{Millis, SECOND},
    error::Result,
    games::Kind,
    id::Id,
    service::results::{self, Stakes},
    store::{
        Advance, Commit, GameWrite,
        affairs::PENDING,
        schema::{FormerNameRow, GameRow, OfferRow, PageRow, SeatRow, WalkoutRow},
    },
    stored::Stored,
    table::{Draft, Fact, Game, Occupant, Offer, Status},
};

/// How long the instance that committed a move has for the server's reply before any other may step in.
const FIRST_REFUSAL: Millis = 2 * SECOND;
/// A former name outlasts the answers that show it by this much, as instances' clocks may differ.
const NAME_MARGIN: Millis = 60 * SECOND;

pub fn game_of(row: &GameRow) -> Result<Game> {
    Game::decode(Id(row.id), row.version, &row.origin, &row.seating, &row.progress)
}

/// What a game that can be watched is listed as.
pub(super) fn on_show(kind: Kind) -> String {
    format!("watch:{}", kind.name())
}

fn turn_player(game: &Game) -> Option<i64> {
    game.progress.turn.and_then(|seat| game.person_at(seat)).map(|id| id.0)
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
        status: game.status() as i16,
        turn_player: turn_player(game),
        due_at: game.due_at(),
        leased_until: first_lease(game),
        invite_code: game.origin.invite_code.0,
        listed_as: match game.status() {
            Status::Waiting if setup.public => Some(game.kind().name().to_owned()),
            Status::Active if setup.watchable => Some(on_show(game.kind())),
            _ => None,
        },
        match_key: (is_waiting && setup.quick_match).then(|| setup.match_key()),
        origin: game.origin.encode(),
        seating: game.seating.encode(),
        progress: game.progress.encode(),
    }
}

fn seat_rows(game: &Game) -> Vec<SeatRow> {
    let is_open = !game.status().is_over();
    let changed_at = (!is_open).then_some(game.progress.updated_at);
    game.people().map(|(_, id)| SeatRow { player_id: id.0, is_open, game_id: game.id.0, changed_at }).collect()
}

fn offer_rows(draft: &Draft) -> Vec<OfferRow> {
    let settled_at = if draft.game.status() == Status::Waiting { PENDING } else { draft.now };
    let row = |player: Id| OfferRow { player_id: player.0, settled_at, game_id: draft.game.id.0 };
    draft.offer_news().into_iter().flat_map(Offer::parties).map(row).collect()
}

/// The names that this change takes out of the game, other than by erasing them.
fn former_names(Draft { before, game, .. }: &Draft, expires_at: Millis) -> Vec<FormerNameRow> {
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

/// What must be written for a sealed draft. Answers that were kept before it expire by `keys_expire_at`.
pub(super) fn commit_of(draft: &Draft, stakes: &Stakes, keys_expire_at: Millis) -> Commit {
    let (Draft { before, game, .. }, mut commit) = (draft, Commit::default());
    if draft.facts.is_empty() {
        return commit;
    }
    let filled = game.earlier.as_ref().filter(|_| game.progress.recent.first == game.version);
    commit.page = filled.map(|page| PageRow { game_id: game.id.0, first_version: page.first, entries: page.encode() });
    if before.version == 0 {
        (commit.game, commit.seated) = (Some(GameWrite::Insert(row_of(game))), seat_rows(game));
    } else if before.status() == game.status() && Arc::ptr_eq(&before.seating, &game.seating) {
        // A deadline that is only put off stays as it is, for the sweep to correct: that keeps most moves off the index.
        let must_write_due = game.due_at() < before.due_at() || before.duty(draft.now).is_some();
        commit.game = Some(GameWrite::Advance(Advance {
            id: game.id.0,
            version: game.version,
            turn_player: turn_player(game),
            progress: game.progress.encode(),
            due_at: game.due_at().filter(|_| must_write_due),
            leased_until: first_lease(game),
        }));
    } else {
        let (old, new) = (seat_rows(before), seat_rows(game));
        commit.unseated = old.iter().filter(|seat| !new.contains(seat)).cloned().collect();
        commit.seated = new.into_iter().filter(|seat| !old.contains(seat)).collect();
        commit.former_names = former_names(draft, keys_expire_at);
        commit.tally = (before.status() != game.status()).then(|| results::tally(game, stakes)).flatten();
        commit.walkout =
            draft.deserter().map(|player| WalkoutRow { player_id: player.0, game_id: game.id.0, walked_at: draft.now });
        commit.game = Some(GameWrite::Rewrite(row_of(game)));
    }
    commit.offers = offer_rows(draft);
    commit.concerned = draft.concerned().into_iter().map(|player| player.0).collect();
    commit.companions = draft.companions.iter().map(|it| commit_of(it, &Stakes::default(), keys_expire_at)).collect();
    let joiner = |fact: &Fact| if let Fact::Joined { player, .. } = fact { Some(player.0) } else { None };
    // Someone who is moved from another table needs no more room than they had.
    let is_new = |player: &i64| draft.companions.iter().all(|from| from.game.forwarding(Id(*player)) != Some(game.id));
    commit.newcomer = draft.outcome().facts.iter().find_map(joiner).filter(is_new);
    commit
}

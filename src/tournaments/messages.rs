//! The notices, push messages and webhooks that a change to a tournament calls for.
//! Those who have a game are told where to sit by the commit that makes it.

use std::collections::BTreeSet;

use serde::Serialize;
use talon_engine::games::Kind;
use talon_engine::id::{PlayerId, TournamentId};
use talon_engine::time::{Millis, Time};
use utoipa::ToSchema;

use super::tournament::Tournament;
use crate::error::Result;
use crate::news::Notice;
use crate::outbox::{Note, Occasion, Outbox};
use crate::store::tournaments::TournamentStatus::{self, Active, Cancelled, Finished, Waiting};
use crate::store::{Tx, players};

/// It may arrive twice, or out of order.
#[derive(Serialize, ToSchema)]
pub struct TournamentMessage {
    /// `tournament.` and `started`, `round_started`, `finished` or `cancelled`.
    r#type: &'static str,
    timestamp: Time,
    data: TournamentData,
}

#[derive(Serialize, ToSchema)]
struct TournamentData {
    tournament_id: TournamentId,
    game: Kind,
    version: i64,
    status: TournamentStatus,
    /// How many rounds have begun.
    round: usize,
    /// The entrants as they stand, the best first. Null for a deleted account.
    player_ids: Vec<Option<PlayerId>>,
    /// Of the same players.
    places: Vec<usize>,
}

/// The organiser, and those who are still in but have no game in this round.
fn without_a_game(tournament: &Tournament) -> BTreeSet<PlayerId> {
    let contest = &tournament.contest;
    let (idle, seated): (Vec<_>, Vec<_>) = contest.pairings().iter().partition(|it| it.awaited_game().is_none());
    let [idle, seated] = [idle, seated].map(|all| all.iter().flat_map(|it| it.seeds.clone()).collect::<BTreeSet<_>>());
    let is_everyone_in = contest.rounds.last().is_some_and(|round| round.lines.is_none());
    let is_in = |seed: &usize| contest.entries[*seed].withdrew_in.is_none() && (is_everyone_in || idle.contains(seed));
    let has_game = |player: &PlayerId| contest.seed_of(*player).is_some_and(|seed| seated.contains(&seed));
    let entrants = (0..contest.entries.len()).filter(|seed| is_in(seed) && !seated.contains(seed));
    let organiser = tournament.organiser().filter(|organiser| !has_game(organiser));
    entrants.filter_map(|seed| contest.entries[seed].player).chain(organiser).collect()
}

pub fn tell(tx: &mut Tx, before: &Tournament, after: &Tournament, outbox: &Outbox, now: Millis) -> Result<()> {
    let (id, status, contest) = (after.id(), after.status(), &after.contest);
    let (kind, told) = match (before.status(), status) {
        (Waiting, Active) => ("tournament.started", without_a_game(after)),
        (Active, Active) if contest.rounds.len() > before.contest.rounds.len() => {
            ("tournament.round_started", without_a_game(after))
        }
        (Waiting | Active, Finished) => ("tournament.finished", BTreeSet::from_iter(after.members())),
        (Waiting | Active, Cancelled) => ("tournament.cancelled", BTreeSet::from_iter(after.members())),
        _ => return Ok(()),
    };
    let notice = Notice::Tournament { tournament: id, status, game: None };
    told.into_iter().for_each(|player| tx.notify(notice.row(player, now)));

    let standings = contest.standings();
    for standing in standings.iter().filter(|it| status.is_over() && contest.entries[it.seed].withdrew_in.is_none()) {
        let note = Note::new(Occasion::TournamentOver((status == Finished).then_some(standing.place)), id);
        contest.entries[standing.seed].player.into_iter().try_for_each(|player| outbox.push(tx, &note, player, now))?;
    }
    let living = BTreeSet::from_iter(players::players(tx, &Vec::from_iter(after.entrants()))?.iter().map(|row| row.id));
    let data = TournamentData {
        tournament_id: id,
        game: after.terms.setup.kind(),
        version: after.row.version,
        status,
        round: contest.rounds.len(),
        player_ids: standings
            .iter()
            .map(|standing| contest.entries[standing.seed].player.filter(|id| living.contains(id)))
            .collect(),
        places: standings.iter().map(|standing| standing.place).collect(),
    };
    outbox.webhook(tx, &TournamentMessage { r#type: kind, timestamp: Time(now), data }, now)
}

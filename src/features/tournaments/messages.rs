//! The notices, push messages and webhooks that a change to a tournament calls for.
//! Those who have a game are told where to sit by the commit that makes it.

use std::collections::BTreeSet;

use serde::Serialize;
use talon_engine::games::Kind;
use talon_engine::id::{PlayerId, TournamentId};
use talon_engine::time::{Millis, Time};
use utoipa::ToSchema;

use super::tournament::Tournament;
use crate::common::error::Result;
use crate::services::news::Notice;
use crate::services::outbox::{Note, Occasion, Outbox};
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

/// The organiser, and those who are still in but have no game just now.
fn without_a_game(tournament: &Tournament) -> BTreeSet<PlayerId> {
    let contest = &tournament.contest;
    let in_play = contest.undecided().filter(|(_, pairing)| pairing.awaited_game().is_some());
    let seated: BTreeSet<_> = in_play.flat_map(|(_, pairing)| contest.present_at(pairing)).collect();
    let bracket = contest.rounds.last().filter(|round| round.lines.is_some());
    let still_in = bracket.map(|round| BTreeSet::from_iter(round.pairings.iter().flat_map(|it| &it.seeds)));
    let is_in = |seed: &usize| {
        contest.entries[*seed].withdrew_in.is_none() && still_in.as_ref().is_none_or(|all| all.contains(seed))
    };
    let has_game = |player: &PlayerId| contest.seed_of(*player).is_some_and(|seed| seated.contains(&seed));
    let entrants = (0..contest.entries.len()).filter(|seed| is_in(seed) && !seated.contains(seed));
    let organiser = tournament.organiser().filter(|organiser| !has_game(organiser));
    entrants.filter_map(|seed| contest.entries[seed].player).chain(organiser).collect()
}

pub fn tell(tx: &mut Tx, before: &Tournament, after: &Tournament, outbox: &Outbox, now: Millis) -> Result<()> {
    let id = after.id();
    let status = after.status();
    let contest = &after.contest;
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

    let (standings, never_came) = (contest.standings(), contest.never_came());
    let has_taken_part = |seed: usize| contest.entries[seed].withdrew_in.is_none() && !never_came[seed];
    for standing in standings.iter().filter(|standing| status.is_over() && has_taken_part(standing.seed)) {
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

//! Keeps each tournament going: starts it, seats its rounds and takes their results.
//!
//! It remembers nothing. Each time, it looks at how the accounts and the games stand, and does what that calls for. So
//! any instance can take over at any point, and two that do the same work at once do no harm.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use diesel::QueryResult;
use futures_util::future::join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use talon_engine::id::Id;
use talon_engine::table::{Draft, ResignReason, Status};
use talon_engine::time::{Millis, SECOND};

use super::contest::{Pairing, PairingState};
use super::results::Found;
use super::tournament::Tournament;
use super::{Tournaments, queries};
use crate::error::{Error, Outage, Result};
use crate::games::{Call, FollowUps};
use crate::lobby::Entrant;
use crate::series;
use crate::store::tournaments::TournamentStatus::{Active, Cancelled, Waiting};
use crate::store::{Conn, players, tournaments};

/// After this long, another instance takes over from one that has died.
const LEASE: Millis = 5 * SECOND;
/// A tournament in play is looked at when one of its games ends, and at least this often.
const ROUTINE: Millis = 30 * SECOND;
const TOURNAMENTS_AT_ONCE: i64 = 16;
/// Few, so that they add little to the commits that others' moves wait for.
const GAMES_AT_ONCE: usize = 4;

/// Its follow-up is [`Tournaments::wake`], for the tournament in a player's place.
pub fn follow_ups() -> FollowUps {
    FollowUps::new("tournament", |change| Vec::from_iter(change.game.setup().tournament))
}

/// How a tournament's people and games stand.
struct Survey {
    deleted: Vec<Id>,
    suspended: Vec<Id>,
    games: HashMap<Id, Found>,
}

/// A refusal means that the game has got there by itself.
fn unless_failed<T>(outcome: Result<T>) -> Result<()> {
    outcome.err().filter(Error::is_unavailable).map_or(Ok(()), Err)
}

impl Tournaments {
    /// Has a tournament looked at soon.
    pub async fn wake(&self, id: Id) -> Result<()> {
        let now = self.games.base.clock.now();
        Ok(self.store().write(move |conn| tournaments::set_due_at(conn, id.0, now)).await?)
    }

    /// Returns whether more may be due.
    pub async fn direct_due(self: Arc<Self>) -> Result<bool> {
        let (store, now) = (self.store(), self.games.base.clock.now());
        let due = store.read(move |conn| queries::due(conn, now, TOURNAMENTS_AT_ONCE)).await?;
        let take_up = async |(id, due_at): (i64, Option<i64>)| {
            if store.write(move |conn| queries::move_due(conn, id, due_at, Some(now + LEASE))).await? {
                self.clone().direct(Id(id), now + LEASE).await?;
            }
            Ok(())
        };
        let outcomes: Vec<Result<()>> = join_all(due.iter().copied().map(take_up)).await;
        for (error, (id, _)) in
            outcomes.iter().zip(&due).filter_map(|(outcome, due)| Some((outcome.as_ref().err()?, due)))
        {
            if !error.is_unavailable() {
                tracing::error!(tournament = %Id(*id), cause = error.loggable(), "cannot attend to this tournament");
            }
        }
        Ok(due.len() == TOURNAMENTS_AT_ONCE as usize && outcomes.iter().all(Result::is_ok))
    }

    /// Like [`Tournaments::change`], and sees to the games before it answers.
    pub(super) async fn change_and_direct(
        self: &Arc<Self>,
        id: Id,
        edit: impl Fn(&mut Conn, &mut Tournament) -> QueryResult<Result<()>> + Send + 'static,
    ) -> Result<Tournament> {
        let lease = self.games.base.clock.now() + LEASE;
        let edit_and_lease = move |conn: &mut Conn, tournament: &mut Tournament| {
            let before = tournament.clone();
            let verdict = edit(conn, tournament)?;
            if tournament.status() != before.status()
                || tournament.status() == Active && tournament.contest != before.contest
            {
                tournament.row.due_at = Some(lease);
            }
            Ok(verdict)
        };
        let changed = self.change(id, edit_and_lease).await?;
        if changed.row.due_at != Some(lease) {
            return Ok(changed);
        }
        // A task of its own, so that it goes on if the caller hangs up.
        tokio::spawn(self.clone().direct(id, lease)).await.map_err(|_| Outage::Shutdown)?
    }

    /// For a tournament that has been put off until `lease`.
    async fn direct(self: Arc<Self>, id: Id, lease: Millis) -> Result<Tournament> {
        let mut tournament = self.load(id).await?;
        loop {
            let (survey, now) = (Arc::new(self.survey(&tournament).await?), self.games.base.clock.now());
            let (version, due_at) = (tournament.row.version, next_look(&tournament, &survey, now));
            tournament =
                self.change(id, move |conn, tournament| take_in(conn, tournament, &survey, now).map(Ok)).await?;
            let has_touched_games = self.see_to_games(&tournament).await?;
            if tournament.row.version == version && !has_touched_games {
                // If it has been woken meanwhile, it stays due.
                self.store().write(move |conn| queries::move_due(conn, id.0, Some(lease), due_at)).await?;
                return Ok(tournament);
            }
        }
    }

    async fn survey(&self, tournament: &Tournament) -> Result<Survey> {
        let (members, pairings) = (tournament.members(), tournament.contest.pairings());
        let member_ids: Vec<_> = members.iter().map(|player| player.0).collect();
        let game_ids: Vec<_> = pairings.iter().filter_map(Pairing::awaited_game).map(|game| game.0).collect();
        let read =
            move |conn: &mut Conn| Ok((players::players(conn, &member_ids)?, queries::game_statuses(conn, &game_ids)?));
        let (accounts, statuses) = self.store().read(read).await?;

        let started = pairings.iter().filter(|pairing| pairing.state == PairingState::Playing);
        let mut games: HashMap<_, _> = started.filter_map(|it| Some((it.awaited_game()?, Found::Lost))).collect();
        for (id, status) in statuses {
            let found = match status == Status::Active as i16 {
                true => Found::InPlay,
                false => match self.games.load(Id(id)).await {
                    Err(error) if error.is_unavailable() => return Err(error),
                    loaded => loaded.map_or(Found::Lost, Found::Over),
                },
            };
            games.insert(Id(id), found);
        }
        let living: HashSet<_> = accounts.iter().map(|account| Id(account.id)).collect();
        Ok(Survey {
            deleted: members.into_iter().filter(|player| !living.contains(player)).collect(),
            suspended: accounts.iter().filter(|it| it.suspended_at.is_some()).map(|it| Id(it.id)).collect(),
            games,
        })
    }

    /// Makes the games that are planned, and ends those that should not go on. Returns whether any has changed.
    async fn see_to_games(&self, tournament: &Tournament) -> Result<bool> {
        let each = tournament.contest.pairings().iter().filter(|pairing| pairing.awaited_game().is_some());
        let jobs: Vec<_> = each.map(|pairing| self.see_to_game(tournament, pairing)).collect();
        stream::iter(jobs).buffer_unordered(GAMES_AT_ONCE).try_fold(false, async |any, one| Ok(any || one)).await
    }

    async fn see_to_game(&self, tournament: &Tournament, pairing: &Pairing) -> Result<bool> {
        let entries = pairing.seeds.iter().map(|seed| &tournament.contest.entries[*seed]);
        let (present, withdrawn): (Vec<_>, Vec<_>) = entries.partition(|entry| entry.withdrew_in.is_none());
        let is_cancelled = tournament.status() == Cancelled;
        match (&pairing.state, pairing.games.last()) {
            (PairingState::Planned(id), last) if !is_cancelled => {
                let players = present.iter().filter_map(|entry| entry.player).collect();
                self.seat(tournament, *id, players, last.copied()).await.map(|()| true)
            }
            // Their ends wake the tournament again.
            (PairingState::Playing, Some(id)) if is_cancelled || !withdrawn.is_empty() => {
                let end = |draft: &mut Draft| {
                    for player in withdrawn.iter().filter_map(|entry| entry.player) {
                        draft
                            .game
                            .seat_of(player)
                            .and_then(|seat| draft.resign_series(seat, ResignReason::Choice))
                            .ok();
                    }
                    if is_cancelled {
                        draft.call_off();
                    }
                    Ok(())
                };
                unless_failed(self.games.change(&Call::SERVER, *id, end).await).map(|()| false)
            }
            _ => Ok(false),
        }
    }

    /// `called_off` is the match that this one is played in place of. If anyone has just become unavailable, nothing is
    /// done, and the next survey finds that out.
    async fn seat(&self, tournament: &Tournament, id: Id, players: Vec<Id>, called_off: Option<Id>) -> Result<()> {
        let ((mut setup, bots), kind) =
            (tournament.terms.setup.for_table_of(players.len()), tournament.terms.setup.kind());
        let read = move |conn: &mut Conn| {
            let available = Entrant::available(conn, &players)?;
            Ok(players.iter().map(|player| Some(available.get(player)?.person(kind))).collect::<Option<Vec<_>>>())
        };
        let Some(people) = self.store().look_up(read).await? else { return Ok(()) };
        if let Some(called_off) = called_off {
            match self.games.load(called_off).await {
                Ok(game) => setup.series = game.setup().series,
                lost => unless_failed(lost)?,
            }
        }
        let mut draft = self.games.draft(self.games.blank_with_id(id, &setup));
        draft.seat_all(&people, &bots)?;
        // If another instance has made it, its id is taken, and this commit loses.
        self.games.commit(&Call::SERVER, draft).await.map(drop)
    }
}

fn take_in(conn: &mut Conn, tournament: &mut Tournament, survey: &Survey, now: Millis) -> QueryResult<()> {
    tournament.take_results(&survey.games);
    survey.deleted.iter().for_each(|player| tournament.erase(*player));
    survey.suspended.iter().for_each(|player| tournament.withdraw(*player));
    if tournament.status() == Waiting && tournament.terms.waits_until() <= now {
        let available = Entrant::available(conn, &Vec::from_iter(tournament.entrants()))?;
        if tournament.terms.starts_at.is_none() || tournament.start(&available).is_err() {
            tournament.cancel().ok();
        }
    }
    tournament.advance();
    Ok(())
}

/// The start of a series' next match wakes nobody, so it is looked for when its pause is over.
fn next_look(tournament: &Tournament, survey: &Survey, now: Millis) -> Option<Millis> {
    let after_pause = |found: &Found| match found {
        Found::Over(game) => (game.progress.updated_at + series::PAUSE).max(now) + SECOND,
        Found::InPlay | Found::Lost => now + ROUTINE,
    };
    match tournament.status() {
        Waiting => Some(tournament.terms.waits_until()),
        _ => survey.games.values().map(after_pause).min(),
    }
}

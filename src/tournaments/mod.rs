//! Tournaments. `contest/` decides who meets whom and who has won, and `director.rs` turns that into games.

mod contest;
mod director;
mod messages;
mod queries;
mod results;
pub mod routes;
mod terms;
mod tournament;
mod view;

use std::collections::HashSet;
use std::sync::Arc;

use contest::Contest;
use diesel::QueryResult;
pub use director::follow_ups;
pub use messages::TournamentMessage;
use talon_engine::id::{Id, InviteCode};
use talon_engine::stored::Stored;
pub use terms::NewTournament;
use tournament::Tournament;

use crate::auth::Gate;
use crate::base::{Page, Paging};
use crate::error::{Denial, Error, Result};
use crate::games::{Call, Games};
use crate::ids::{fresh_id, fresh_invite_code};
use crate::limits;
use crate::lobby::Entrant;
use crate::outbox::Outbox;
use crate::store::schema::{ReplyRow, TournamentRow};
use crate::store::tournaments::TournamentStatus;
use crate::store::{Conn, Messages, Store, StoreError, blocks, players, replies};

pub struct Tournaments {
    pub games: Arc<Games>,
    pub gate: Arc<Gate>,
    pub outbox: Arc<Outbox>,
}

/// Locks the player's row, so that their requests count one after another.
fn unless_no_room(conn: &mut Conn, player: Id) -> QueryResult<Result<()>> {
    players::lock_all(conn, &[player.0])?;
    let has_room = queries::count_open(conn, player.0)? < limits::OPEN_TOURNAMENTS;
    Ok(has_room.then_some(()).ok_or(Error::TooManyTournaments))
}

/// A block with its organiser hides a public tournament.
fn is_hidden(conn: &mut Conn, row: &TournamentRow, player: Id) -> QueryResult<bool> {
    Ok(!blocks::among(conn, player.0, row.organiser_id.as_slice())?.is_empty())
}

/// Why a player may not act on a tournament as its organiser. The operator may on any.
fn unless_in_charge(tournament: &Tournament, player: Id) -> Result<()> {
    match tournament.organiser() {
        organiser if player == Call::OPERATOR || organiser == Some(player) => Ok(()),
        _ if tournament.terms.is_public || tournament.has_member(player) => Err(Error::NotTheOrganiser),
        _ => Err(Error::NoSuchTournament),
    }
}

impl Tournaments {
    fn store(&self) -> &Store {
        &self.games.base.store
    }

    async fn load(&self, id: Id) -> Result<Tournament> {
        Tournament::decode(
            self.store().read(move |conn| queries::load(conn, id.0)).await?.ok_or(Error::NoSuchTournament)?,
        )
    }

    /// The one way that a tournament changes. `edit` is given it with its row locked, and may be run more than once.
    async fn change(
        &self,
        id: Id,
        edit: impl Fn(&mut Conn, &mut Tournament) -> QueryResult<Result<()>> + Send + 'static,
    ) -> Result<Tournament> {
        let (outbox, now) = (self.outbox.clone(), self.games.base.clock.now());
        let change = move |conn: &mut Conn, messages: &mut Messages| {
            queries::lock(conn, id.0)?;
            let before = match queries::load(conn, id.0)?.ok_or(Error::NoSuchTournament).and_then(Tournament::decode) {
                Ok(before) => before,
                failure => return Ok(failure),
            };
            let mut after = before.clone();
            if let Err(refusal) = edit(conn, &mut after)? {
                return Ok(Err(refusal));
            }
            if (&after.row, &after.contest) != (&before.row, &before.contest) {
                (after.row.version, after.row.entrants) = (before.row.version + 1, after.contest.entries.len() as i64);
                queries::save(conn, &after.row, &after.contest.encode())?;
                update_members(conn, &before, &after)?;
                messages::tell(&before, &after, &outbox, now, messages);
            }
            Ok(Ok(after))
        };
        self.store().write_and_tell(change).await?
    }

    pub async fn create(&self, call: &Call, request: NewTournament) -> Result<Tournament> {
        let (store, now, organiser) =
            (self.store(), self.games.base.clock.now(), Some(call.player).filter(|it| *it != Call::OPERATOR));
        let first_answer = async || match &call.key {
            Some(key) => key.kept(store, call.player).await,
            None => Ok(None),
        };
        if let Some(kept) = first_answer().await? {
            return self.load(Id(kept.game_id)).await;
        }
        if request.rated == Some(true) && organiser.is_some() {
            return Err(Error::RatedByPlayer);
        }
        let (id, name, mut terms) = (fresh_id(), self.gate.names.read(&request.name)?, request.settle(now)?);
        terms.setup.tournament = Some(id);
        let row = TournamentRow {
            id: id.0,
            version: 1,
            status: TournamentStatus::Waiting as i16,
            name,
            organiser_id: organiser.map(|player| player.0),
            invite_code: fresh_invite_code().0,
            is_listed: terms.is_public,
            entrants: 0,
            due_at: Some(terms.waits_until()),
            terms: terms.encode(),
        };
        let contest = Contest { plan: terms.plan, entries: Vec::new(), rounds: Vec::new() };
        let (expires_at, answer) =
            (now + self.games.base.key_lifetime, ReplyRow { game_id: id.0, ..ReplyRow::default() });
        let (reply, new) = (
            call.key.as_ref().map(|key| key.rows(call.player, expires_at, answer)),
            Tournament { row, terms, contest },
        );
        let add = move |conn: &mut Conn| {
            if let Some(organiser) = organiser {
                if let Err(refusal) = unless_no_room(conn, organiser)? {
                    return Ok(Err(refusal));
                }
                queries::add_member(conn, id.0, organiser.0)?;
            }
            reply.iter().try_for_each(|reply| replies::add(conn, reply))?;
            queries::add(conn, &new.row, new.contest.encode()).map(|()| Ok(new.clone()))
        };
        match store.write(add).await {
            Err(StoreError::Conflict) if let Some(kept) = first_answer().await? => self.load(Id(kept.game_id)).await,
            added => added?,
        }
    }

    /// Whoever is given the code of a private one is wanted there.
    async fn invitation(&self, player: Id, code: &str) -> Result<TournamentRow> {
        let code = InviteCode::parse(code).ok_or(Error::NoSuchTournamentInvite)?;
        let find = move |conn: &mut Conn| match queries::by_invite_code(conn, code.0)? {
            Some(row) if row.is_listed && is_hidden(conn, &row, player)? => Ok(None),
            found => Ok(found),
        };
        self.store().look_up(find).await?.ok_or(Error::NoSuchTournamentInvite)
    }

    /// It may be repeated.
    pub async fn join(&self, player: Id, code: &str) -> Result<Tournament> {
        let enter = move |conn: &mut Conn, tournament: &mut Tournament| {
            if tournament.contest.seed_of(player).is_some() {
                return Ok(Ok(()));
            }
            let room = if tournament.organiser() == Some(player) { Ok(()) } else { unless_no_room(conn, player)? };
            Ok(match players::player(conn, player.0)? {
                None => Err(Denial::AccountDeleted.into()),
                Some(account) if account.is_bot && tournament.terms.setup.rated => Err(Error::BotAccount),
                Some(_) => room.and_then(|()| tournament.enter(player)),
            })
        };
        self.change(Id(self.invitation(player, code).await?.id), enter).await
    }

    pub async fn withdraw(self: &Arc<Self>, player: Id, id: Id) -> Result<Tournament> {
        self.see(player, id).await?;
        self.change_and_direct(id, move |_, tournament| {
            tournament.withdraw(player);
            Ok(Ok(()))
        })
        .await
    }

    /// It may be repeated.
    pub async fn start(self: &Arc<Self>, player: Id, id: Id) -> Result<Tournament> {
        let start = move |conn: &mut Conn, tournament: &mut Tournament| {
            Ok(match unless_in_charge(tournament, player) {
                Ok(()) if tournament.contest.rounds.is_empty() => {
                    tournament.start(&Entrant::available(conn, &Vec::from_iter(tournament.entrants()))?)
                }
                verdict => verdict,
            })
        };
        self.change_and_direct(id, start).await
    }

    pub async fn cancel(self: &Arc<Self>, player: Id, id: Id) -> Result<Tournament> {
        let cancel =
            move |_: &mut Conn, it: &mut Tournament| Ok(unless_in_charge(it, player).and_then(|()| it.cancel()));
        self.change_and_direct(id, cancel).await
    }

    pub async fn see(&self, player: Id, id: Id) -> Result<Tournament> {
        let tournament = self.load(id).await?;
        let row = tournament.row.clone();
        let may_see = player == Call::OPERATOR
            || tournament.has_member(player)
            || tournament.terms.is_public && !self.store().look_up(move |conn| is_hidden(conn, &row, player)).await?;
        may_see.then_some(tournament).ok_or(Error::NoSuchTournament)
    }

    async fn public(&self, player: Id, paging: Paging) -> Result<Page<TournamentRow>> {
        let (mut rows, cursor) = paging.read(self.store(), queries::listed, |row| row.id, |row| row).await?;
        let organisers: Vec<_> = rows.iter().filter_map(|row| row.organiser_id).collect();
        let avoided = self.store().look_up(move |conn| blocks::among(conn, player.0, &organisers)).await?;
        rows.retain(|row| row.organiser_id.is_none_or(|organiser| !avoided.contains(&organiser)));
        Ok((rows, cursor))
    }

    async fn of_member(&self, player: Id, paging: Paging) -> Result<Page<TournamentRow>> {
        let theirs = move |conn: &mut Conn, before, limit| queries::of_member(conn, player.0, before, limit);
        paging.read(self.store(), theirs, |row| row.id, |row| row).await
    }
}

fn update_members(conn: &mut Conn, before: &Tournament, after: &Tournament) -> QueryResult<()> {
    let [old, new] = [before, after].map(|tournament| HashSet::<Id>::from_iter(tournament.members()));
    old.difference(&new).try_for_each(|player| queries::remove_member(conn, after.row.id, player.0))?;
    new.difference(&old).try_for_each(|player| queries::add_member(conn, after.row.id, player.0))?;
    if after.status().is_over() { queries::close_memberships(conn, after.row.id) } else { Ok(()) }
}

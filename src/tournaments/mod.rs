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

use std::collections::BTreeSet;
use std::sync::Arc;

use contest::Contest;
pub use director::TournamentGames;
pub use messages::TournamentMessage;
use talon_engine::id::{InviteCode, PlayerId, TournamentId};
use talon_engine::stored::Stored;
use talon_engine::table::read_entropy;
pub use terms::NewTournament;
use tournament::Tournament;

use crate::auth::Gate;
use crate::base::{Actor, IdempotencyKey, Page, Paging, Receipt};
use crate::error::{Error, Result};
use crate::games::{Call, Games};
use crate::ids::{fresh_id, fresh_invite_code};
use crate::limits;
use crate::outbox::Outbox;
use crate::store::jobs::{self, Job};
use crate::store::schema::TournamentRow;
use crate::store::tournaments::{self, TournamentStatus};
use crate::store::{Conn, Store, Tx, blocks, players};

pub struct Tournaments {
    pub games: Arc<Games>,
    pub gate: Arc<Gate>,
    pub outbox: Arc<Outbox>,
}

fn load(conn: &mut Conn, id: TournamentId) -> Result<Tournament> {
    Tournament::decode(queries::load(conn, id)?.ok_or(Error::NoSuchTournament)?)
}

/// The player's row must be locked, so that their requests count one after another.
fn check_room(conn: &mut Conn, player: PlayerId) -> Result<()> {
    if queries::count_open(conn, player)? < limits::OPEN_TOURNAMENTS { Ok(()) } else { Err(Error::TooManyTournaments) }
}

/// A block with its organiser hides a public tournament.
fn is_hidden(conn: &mut Conn, row: &TournamentRow, actor: Actor) -> Result<bool> {
    let Some(player) = actor.player() else { return Ok(false) };
    Ok(!blocks::among(conn, player, row.organiser_id.as_slice())?.is_empty())
}

fn check_visible(conn: &mut Conn, tournament: &Tournament, actor: Actor) -> Result<()> {
    let may_see = actor.player().is_none_or(|player| tournament.has_member(player))
        || tournament.terms.is_public && !is_hidden(conn, &tournament.row, actor)?;
    if may_see { Ok(()) } else { Err(Error::NoSuchTournament) }
}

/// The operator may act on any tournament as its organiser does.
fn check_in_charge(tournament: &Tournament, actor: Actor) -> Result<()> {
    match actor.player() {
        player if actor == Actor::Operator || player == tournament.organiser() => Ok(()),
        Some(player) if tournament.terms.is_public || tournament.has_member(player) => Err(Error::NotTheOrganiser),
        _ => Err(Error::NoSuchTournament),
    }
}

/// Whoever is given the code of a private one is wanted there.
fn invitation(conn: &mut Conn, caller: Actor, code: &str) -> Result<TournamentRow> {
    let code = InviteCode::parse(code).ok_or(Error::NoSuchTournamentInvite)?;
    match queries::by_invite_code(conn, code.0)? {
        Some(row) if !(row.is_listed && is_hidden(conn, &row, caller)?) => Ok(row),
        _ => Err(Error::NoSuchTournamentInvite),
    }
}

impl Tournaments {
    fn store(&self) -> &Store {
        &self.games.base.store
    }

    /// The one way that a tournament changes. Its games follow, in the same transaction.
    fn change(
        &self,
        tx: &mut Tx,
        id: TournamentId,
        edit: impl FnOnce(&mut Tx, &mut Tournament) -> Result<()>,
    ) -> Result<Tournament> {
        tx.lock([id])?;
        let before = load(tx, id)?;
        let mut after = before.clone();
        edit(tx, &mut after)?;
        self.direct(tx, &mut after)?;
        if (&after.row, &after.contest) != (&before.row, &before.contest) {
            (after.row.version, after.row.entrants) = (before.row.version + 1, after.contest.entries.len() as i64);
            queries::save(tx, &after.row, &after.contest.encode())?;
            update_members(tx, &before, &after)?;
            messages::tell(tx, &before, &after, &self.outbox, self.games.base.clock.now())?;
        }
        Ok(after)
    }

    /// Does `work` once for that key, and gives the tournament as it then stands.
    async fn request(
        self: &Arc<Self>,
        key: IdempotencyKey,
        work: impl Fn(&Tournaments, &mut Tx) -> Result<Tournament> + Send + 'static,
    ) -> Result<Tournament> {
        let tournaments = self.clone();
        let write = move |tx: &mut Tx| {
            let mut changed = None;
            let receipt = key.once(tx, |tx| Ok(Receipt::of(changed.insert(work(&tournaments, tx)?).id())))?;
            changed.map_or_else(|| load(tx, receipt.subject.into()), Ok)
        };
        self.store().write(write).await
    }

    pub async fn create(
        self: &Arc<Self>,
        actor: Actor,
        key: IdempotencyKey,
        request: NewTournament,
    ) -> Result<Tournament> {
        self.request(key, move |tournaments, tx| tournaments.add(tx, actor.player(), &request)).await
    }

    fn add(&self, tx: &mut Tx, organiser: Option<PlayerId>, request: &NewTournament) -> Result<Tournament> {
        if request.rated == Some(true) && organiser.is_some() {
            return Err(Error::RatedByPlayer);
        }
        let (id, name) = (fresh_id(), self.gate.names.read(&request.name)?);
        let mut terms = request.settle(self.games.base.clock.now())?;
        terms.setup.tournament = Some(id);
        if let Some(organiser) = organiser {
            players::lock_caller(tx, organiser)?;
            check_room(tx, organiser)?;
            queries::add_member(tx, id, organiser)?;
        }
        let row = TournamentRow {
            id,
            version: 1,
            status: TournamentStatus::Waiting as i16,
            name,
            organiser_id: organiser,
            invite_code: fresh_invite_code().0,
            is_listed: terms.is_public,
            entrants: 0,
            terms: terms.encode(),
        };
        let contest = Contest { plan: terms.plan, entries: Vec::new(), rounds: Vec::new() };
        queries::add(tx, &row, contest.encode())?;
        tx.enqueue(Job::Tournament(id), terms.waits_until());
        Ok(Tournament { row, terms, contest })
    }

    /// Entering again changes nothing.
    pub async fn join(self: &Arc<Self>, call: Call, code: String, entropy: Option<&str>) -> Result<Tournament> {
        let (player, entropy) = (call.player, read_entropy(entropy)?.to_owned());
        let join = move |tournaments: &Tournaments, tx: &mut Tx| {
            let (id, mut is_new) = (invitation(tx, player.into(), &code)?.id, false);
            let tournament = tournaments.change(tx, id, |tx, tournament| {
                is_new = tournament.contest.seed_of(player).is_none();
                if is_new { enter(tx, tournament, player) } else { Ok(()) }
            })?;
            if is_new {
                queries::set_entropy(tx, id, player, &entropy)?;
            }
            Ok(tournament)
        };
        self.request(call.key, join).await
    }

    pub async fn withdraw(self: &Arc<Self>, Call { player, key, .. }: Call, id: TournamentId) -> Result<Tournament> {
        let withdraw = move |tx: &mut Tx, tournament: &mut Tournament| {
            check_visible(tx, tournament, player.into())?;
            tournament.take_results(tx).map(|()| tournament.withdraw(player))
        };
        self.request(key, move |tournaments, tx| tournaments.change(tx, id, withdraw)).await
    }

    /// Starting again changes nothing.
    pub async fn start(self: &Arc<Self>, actor: Actor, key: IdempotencyKey, id: TournamentId) -> Result<Tournament> {
        let start = move |tx: &mut Tx, tournament: &mut Tournament| {
            check_in_charge(tournament, actor)?;
            if tournament.contest.rounds.is_empty() { tournament.start(tx) } else { Ok(()) }
        };
        self.request(key, move |tournaments, tx| tournaments.change(tx, id, start)).await
    }

    pub async fn cancel(self: &Arc<Self>, actor: Actor, key: IdempotencyKey, id: TournamentId) -> Result<Tournament> {
        let cancel = move |tx: &mut Tx, tournament: &mut Tournament| {
            check_in_charge(tournament, actor)?;
            // If its last game is over, it is too late.
            tournament.take_results(tx)?;
            tournament.cancel()
        };
        self.request(key, move |tournaments, tx| tournaments.change(tx, id, cancel)).await
    }

    /// A suspended player is withdrawn for good. What they hold goes on, and is unlisted until they are restored.
    pub fn set_suspended(&self, tx: &mut Tx, player: PlayerId, is_suspended: bool) -> Result<()> {
        self.change_each_of(tx, player, |tournament| {
            if is_suspended {
                tournament.withdraw(player);
            }
            if tournament.organiser() == Some(player) && !tournament.status().is_over() {
                tournament.row.is_listed = tournament.terms.is_public && !is_suspended;
            }
            Ok(())
        })
    }

    /// For a deleted account. Its results stand, and what it holds but has not started is cancelled.
    pub fn forget(&self, tx: &mut Tx, player: PlayerId) -> Result<()> {
        self.change_each_of(tx, player, |tournament| {
            tournament.withdraw(player);
            let is_theirs = tournament.organiser() == Some(player);
            if is_theirs && tournament.status() == TournamentStatus::Waiting { tournament.cancel() } else { Ok(()) }
        })?;
        tournaments::raise_versions_for(tx, player)?;
        queries::erase_organiser(tx, player)
    }

    /// Each tournament of the player's that is not over. It takes its results first, so that those stand.
    fn change_each_of(
        &self,
        tx: &mut Tx,
        player: PlayerId,
        edit: impl Fn(&mut Tournament) -> Result<()>,
    ) -> Result<()> {
        for id in tournaments::ids_of_member(tx, player, true)? {
            self.change(tx, id, |tx, tournament| tournament.take_results(tx).and_then(|()| edit(tournament)))?;
        }
        Ok(())
    }

    pub async fn see(&self, actor: Actor, id: TournamentId) -> Result<Tournament> {
        let see = move |conn: &mut Conn| {
            let tournament = load(conn, id)?;
            check_visible(conn, &tournament, actor).map(|()| tournament)
        };
        self.store().bulk().read(see).await
    }

    async fn public(&self, player: PlayerId, paging: Paging) -> Result<Page<TournamentRow>> {
        let (mut rows, cursor) = paging.read(self.store(), queries::listed, |row| row.id.0, |row| row).await?;
        let organisers: Vec<_> = rows.iter().filter_map(|row| row.organiser_id).collect();
        let avoided = self.store().read(move |conn| blocks::among(conn, player, &organisers)).await?;
        rows.retain(|row| row.organiser_id.is_none_or(|organiser| !avoided.contains(&organiser)));
        Ok((rows, cursor))
    }

    async fn of_member(&self, player: PlayerId, paging: Paging) -> Result<Page<TournamentRow>> {
        let theirs = move |conn: &mut Conn, before, limit| queries::of_member(conn, player, before, limit);
        paging.read(self.store(), theirs, |row| row.id.0, |row| row).await
    }
}

fn enter(tx: &mut Tx, tournament: &mut Tournament, player: PlayerId) -> Result<()> {
    if players::lock_caller(tx, player)?.is_bot && tournament.terms.setup.rated {
        return Err(Error::BotAccount);
    }
    if tournament.organiser() != Some(player) {
        check_room(tx, player)?;
    }
    tournament.enter(player)
}

fn update_members(conn: &mut Conn, before: &Tournament, after: &Tournament) -> Result<()> {
    let [old, new] = [before, after].map(|tournament| BTreeSet::from_iter(tournament.members()));
    old.difference(&new).try_for_each(|player| queries::remove_member(conn, after.id(), *player))?;
    new.difference(&old).try_for_each(|player| queries::add_member(conn, after.id(), *player))?;
    if !after.status().is_over() {
        return Ok(());
    }
    jobs::remove(conn, Job::Tournament(after.id()))?;
    queries::close_memberships(conn, after.id())
}

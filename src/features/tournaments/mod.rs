//! Tournaments. `contest/` decides who meets whom and who has won, and `director.rs` turns that into games.

mod access;
mod changes;
mod contest;
mod director;
mod live_scores;
mod messages;
mod pages;
mod queries;
mod results;
pub mod routes;
mod terms;
mod tournament;
mod view;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use changes::TournamentChange;
use contest::Contest;
pub use director::TournamentGames;
pub use messages::TournamentMessage;
pub use pages::{Pages, WhichPage};
use talon_engine::id::{PlayerId, TournamentId};
use talon_engine::stored::Stored;
use talon_engine::table::read_entropy;
use talon_engine::time::Millis;
pub use terms::NewTournament;
use tournament::{Tournament, require_open_to_entries};

use crate::auth::{AuditEntry, Authenticator};
use crate::base::{Actor, IdempotencyKey, Page, Paging, Receipt};
use crate::common::error::{Error, Result};
use crate::common::ids::{fresh_id, fresh_invite_code};
use crate::common::limits;
use crate::games::{Call, Games};
use crate::services::news::Notice;
use crate::services::outbox::Outbox;
use crate::store::jobs::{self, Job};
use crate::store::schema::TournamentRow;
use crate::store::tournaments::{self, TournamentStatus};
use crate::store::{Conn, Store, Topic, Tx, blocks, players};

pub struct Tournaments {
    pub games: Arc<Games>,
    pub authenticator: Arc<Authenticator>,
    pub outbox: Arc<Outbox>,
    pub pages: Pages,
}

/// Who asks to hold or to change a tournament.
pub struct Requester {
    actor: Actor,
    key: IdempotencyKey,
    audit: AuditEntry,
}

impl From<Call> for Requester {
    fn from(call: Call) -> Requester {
        Requester { actor: call.player.into(), key: call.key, audit: AuditEntry::default() }
    }
}

impl From<PlayerId> for Requester {
    fn from(player: PlayerId) -> Requester {
        Call::by(player).into()
    }
}

fn load(conn: &mut Conn, id: TournamentId) -> Result<Tournament> {
    Tournament::decode(queries::load(conn, id)?.ok_or(Error::NoSuchTournament)?)
}

/// The player's row must be locked, so that their requests count one after another.
fn check_room(conn: &mut Conn, player: PlayerId) -> Result<()> {
    if queries::count_open(conn, player)? < limits::OPEN_TOURNAMENTS { Ok(()) } else { Err(Error::TooManyTournaments) }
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
        // Encoded forms are compared, so that merely upgrading an old format raises no version.
        if after.terms.encode() != before.terms.encode() {
            after.row.terms = after.terms.encode();
        }
        if (&after.row, &after.contest) != (&before.row, &before.contest) {
            (after.row.version, after.row.entrants) = (before.row.version + 1, after.contest.entries.len() as i64);
            if after.status().is_over() {
                after.row.ended_at.get_or_insert(self.games.base.clock.now());
            }
            queries::save(tx, &after.row, &after.contest.encode())?;
            tx.announce(Topic::Tournament(id));
            update_members(tx, &before, &after, self.games.base.clock.now())?;
            messages::tell(tx, &before, &after, &self.outbox, self.games.base.clock.now())?;
        }
        Ok(after)
    }

    /// Does `work` once for that key, and gives the row of its tournament as that then stands.
    async fn request(
        self: &Arc<Self>,
        key: IdempotencyKey,
        work: impl Fn(&Tournaments, &mut Tx) -> Result<TournamentId> + Send + 'static,
    ) -> Result<TournamentRow> {
        let tournaments = self.clone();
        let write = move |tx: &mut Tx| {
            let receipt = key.once(tx, |tx| work(&tournaments, tx).map(Receipt::of))?;
            access::find(tx, receipt.subject.into())
        };
        self.store().write(write).await
    }

    pub async fn create(self: &Arc<Self>, requester: Requester, request: NewTournament) -> Result<TournamentRow> {
        let Requester { actor, key, audit } = requester;
        let create = move |tournaments: &Tournaments, tx: &mut Tx| {
            let id = tournaments.add(tx, actor.player(), &request)?;
            audit.write(tx, id).map(|()| id)
        };
        self.request(key, create).await
    }

    fn add(&self, tx: &mut Tx, organiser: Option<PlayerId>, request: &NewTournament) -> Result<TournamentId> {
        if request.rated == Some(true) && organiser.is_some() {
            return Err(Error::RatedByPlayer);
        }
        let (id, name) = (fresh_id(), self.authenticator.names.read(&request.name)?);
        let mut terms = request.settle(self.games.base.clock.now())?;
        terms.setup.tournament = Some(id);
        if let Some(organiser) = organiser {
            players::lock_caller(tx, organiser)?;
            check_room(tx, organiser)?;
            queries::add_member(tx, id, organiser)?;
            tx.notify(Notice::Membership.row(organiser, terms.created_at));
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
            ended_at: None,
        };
        let contest = Contest::new(terms.plan, terms.wins_needed(), terms.rounds.unwrap_or(0));
        queries::add(tx, &row, contest.encode())?;
        tx.enqueue(Job::Tournament(id), terms.waits_until());
        Ok(id)
    }

    /// Entering again changes nothing.
    pub async fn join(self: &Arc<Self>, call: Call, code: String, entropy: Option<&str>) -> Result<TournamentRow> {
        let (player, entropy) = (call.player, read_entropy(entropy)?.to_owned());
        let join = move |tournaments: &Tournaments, tx: &mut Tx| {
            let row = access::invitation(tx, player.into(), &code)?;
            if !tournaments::has_member(tx, row.id, player)? {
                require_open_to_entries(&row)?;
            }
            tournaments.change(tx, row.id, |tx, tournament| {
                if tournament.contest.seed_of(player).is_some() && !tournament.contest.removed.contains(&player) {
                    return Ok(());
                }
                enter(tx, tournament, player)?;
                // A latecomer may be seated by this very change.
                queries::add_member(tx, row.id, player)?;
                queries::set_entropy(tx, row.id, player, &entropy)
            })?;
            Ok(row.id)
        };
        self.request(call.key, join).await
    }

    pub async fn withdraw(self: &Arc<Self>, Call { player, key, .. }: Call, id: TournamentId) -> Result<TournamentRow> {
        let withdraw = move |tournaments: &Tournaments, tx: &mut Tx| {
            access::visible(tx, id, player.into())?;
            if tournaments::has_member(tx, id, player)? {
                tournaments.change(tx, id, |tx, tournament| {
                    tournament.take_results(tx).map(|()| tournament.withdraw(player))
                })?;
            }
            Ok(id)
        };
        self.request(key, withdraw).await
    }

    pub async fn check_in(self: &Arc<Self>, Call { player, key, .. }: Call, id: TournamentId) -> Result<TournamentRow> {
        let check_in = move |tournaments: &Tournaments, tx: &mut Tx| {
            access::visible(tx, id, player.into())?;
            if !tournaments::has_member(tx, id, player)? {
                return Err(Error::NoSuchEntrant);
            }
            // A game that they have just missed must not mark them absent afterwards.
            tournaments.change(tx, id, |tx, tournament| {
                tournament.take_games(tx).and_then(|()| tournament.check_in(player))
            })?;
            Ok(id)
        };
        self.request(key, check_in).await
    }

    pub async fn amend(
        self: &Arc<Self>,
        requester: Requester,
        id: TournamentId,
        change: TournamentChange,
    ) -> Result<TournamentRow> {
        let authenticator = self.authenticator.clone();
        let now = self.games.base.clock.now();
        let amend =
            move |tx: &mut Tx, tournament: &mut Tournament| change.apply(tx, tournament, &authenticator.names, now);
        self.change_as_organiser(requester, id, amend).await
    }

    pub async fn remove(
        self: &Arc<Self>,
        requester: Requester,
        id: TournamentId,
        player: PlayerId,
    ) -> Result<TournamentRow> {
        let remove = move |tx: &mut Tx, tournament: &mut Tournament| {
            tournament.take_results(tx).and_then(|()| tournament.remove(player))
        };
        self.change_as_organiser(requester, id, remove).await
    }

    /// Starting again changes nothing.
    pub async fn start(self: &Arc<Self>, requester: Requester, id: TournamentId) -> Result<TournamentRow> {
        let start = |tx: &mut Tx, tournament: &mut Tournament| {
            if tournament.contest.rounds.is_empty() { tournament.start(tx) } else { Ok(()) }
        };
        self.change_as_organiser(requester, id, start).await
    }

    pub async fn cancel(self: &Arc<Self>, requester: Requester, id: TournamentId) -> Result<TournamentRow> {
        // If its last game is over, it is too late.
        let cancel =
            |tx: &mut Tx, tournament: &mut Tournament| tournament.take_results(tx).and_then(|()| tournament.cancel());
        self.change_as_organiser(requester, id, cancel).await
    }

    async fn change_as_organiser(
        self: &Arc<Self>,
        requester: Requester,
        id: TournamentId,
        edit: impl Fn(&mut Tx, &mut Tournament) -> Result<()> + Send + 'static,
    ) -> Result<TournamentRow> {
        let Requester { actor, key, audit } = requester;
        let change = move |tournaments: &Tournaments, tx: &mut Tx| {
            access::require_in_charge(tx, id, actor)?;
            let mut version_before = 0;
            let after = tournaments.change(tx, id, |tx, tournament| {
                version_before = tournament.row.version;
                edit(tx, tournament)
            })?;
            if after.row.version > version_before {
                audit.write(tx, id)?;
            }
            Ok(id)
        };
        self.request(key, change).await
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

    /// Changes each of the player's unfinished tournaments. It first takes in the results of finished games, so that
    /// those count.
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

    pub async fn see(&self, actor: Actor, id: TournamentId) -> Result<TournamentRow> {
        self.store().read(move |conn| access::visible(conn, id, actor)).await
    }

    async fn public(&self, player: PlayerId, paging: Paging) -> Result<Page<TournamentRow>> {
        let (mut rows, cursor) = paging.read(self.store(), queries::listed, |row| row.id.0, |row| row).await?;
        let organisers: Vec<_> = rows.iter().filter_map(|row| row.organiser_id).collect();
        let avoided = self.store().read(move |conn| blocks::among(conn, player, &organisers)).await?;
        rows.retain(|row| row.organiser_id.is_none_or(|organiser| !avoided.contains(&organiser)));
        Ok((rows, cursor))
    }

    async fn all(&self, paging: Paging) -> Result<Page<TournamentRow>> {
        paging.read(self.store(), queries::all, |row| row.id.0, |row| row).await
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

fn update_members(conn: &mut Tx, before: &Tournament, after: &Tournament, now: Millis) -> Result<()> {
    let [old, new] = [before, after].map(|tournament| BTreeSet::from_iter(tournament.members()));
    old.difference(&new).try_for_each(|player| queries::remove_member(conn, after.id(), *player))?;
    new.difference(&old).try_for_each(|player| queries::add_member(conn, after.id(), *player))?;
    old.symmetric_difference(&new).for_each(|player| conn.notify(Notice::Membership.row(*player, now)));
    if !after.status().is_over() {
        return Ok(());
    }
    jobs::remove(conn, Job::Tournament(after.id()))?;
    queries::close_memberships(conn, after.id())
}

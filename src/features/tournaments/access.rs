//! Who may see a tournament, and who is in charge of it. None of this reads its entrants or rounds, which may be long.

use talon_engine::id::{InviteCode, TournamentId};
use talon_engine::stored::Stored;

use super::queries;
use super::terms::TournamentTerms;
use crate::base::Actor;
use crate::common::error::{Error, Result};
use crate::store::schema::TournamentRow;
use crate::store::{Conn, blocks, tournaments};

pub fn find(conn: &mut Conn, id: TournamentId) -> Result<TournamentRow> {
    tournaments::find(conn, id)?.ok_or(Error::NoSuchTournament)
}

/// A block with its organiser hides a public tournament.
fn is_hidden(conn: &mut Conn, row: &TournamentRow, actor: Actor) -> Result<bool> {
    let Some(player) = actor.player() else { return Ok(false) };
    Ok(!blocks::among(conn, player, row.organiser_id.as_slice())?.is_empty())
}

pub fn visible(conn: &mut Conn, id: TournamentId, actor: Actor) -> Result<TournamentRow> {
    let row = find(conn, id)?;
    let Some(player) = actor.player() else { return Ok(row) };
    let may_see = tournaments::has_member(conn, id, player)?
        || TournamentTerms::decode(&row.terms)?.is_public && !is_hidden(conn, &row, actor)?;
    if may_see { Ok(row) } else { Err(Error::NoSuchTournament) }
}

/// The operator may act on any tournament as its organiser does.
pub fn require_in_charge(conn: &mut Conn, id: TournamentId, actor: Actor) -> Result<()> {
    let row = visible(conn, id, actor)?;
    if actor == Actor::Operator || actor.player() == row.organiser_id { Ok(()) } else { Err(Error::NotTheOrganiser) }
}

pub fn by_code(conn: &mut Conn, code: &str) -> Result<TournamentRow> {
    let code = InviteCode::parse(code).ok_or(Error::NoSuchTournamentInvite)?;
    queries::by_invite_code(conn, code.0)?.ok_or(Error::NoSuchTournamentInvite)
}

/// Whoever is given the code of a private one is wanted there.
pub fn invitation(conn: &mut Conn, caller: Actor, code: &str) -> Result<TournamentRow> {
    let row = by_code(conn, code)?;
    if row.is_listed && is_hidden(conn, &row, caller)? { Err(Error::NoSuchTournamentInvite) } else { Ok(row) }
}

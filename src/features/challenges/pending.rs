//! Who knows of each pending challenge and rematch. Each of them has a row, and is told of every change to it.

use std::sync::Arc;

use diesel::prelude::*;
use talon_engine::id::{GameId, PlayerId};
use talon_engine::table::OfferStatus;

use super::sent;
use crate::common::error::Result;
use crate::games::{Change, Consequence, Games};
use crate::services::news::Notice;
use crate::store::schema::{OfferRow, pending_offers};
use crate::store::{Conn, Tx, games, insert_all, on};

/// Those of `players` for whom the offer is pending.
pub(super) fn holders(conn: &mut Conn, game: GameId, players: &[PlayerId]) -> Result<Vec<PlayerId>> {
    let theirs = pending_offers::player_id.eq_any(players).and(pending_offers::game_id.eq(game));
    on!(conn, pending_offers::table.filter(theirs).select(pending_offers::player_id).load(conn))
}

fn remove(conn: &mut Conn, game: GameId, players: &[PlayerId]) -> Result<()> {
    let theirs = pending_offers::player_id.eq_any(players).and(pending_offers::game_id.eq(game));
    on!(conn, diesel::delete(pending_offers::table.filter(theirs)).execute(conn)).map(drop)
}

pub struct PendingOffers;

impl Consequence for PendingOffers {
    fn write(&self, tx: &mut Tx, Change { before, game, .. }: &Change) -> Result<()> {
        let Some(offer) = game.offer().filter(|offer| offer.was_pending_at(before.version)) else { return Ok(()) };
        let parties: Vec<_> = offer.parties().collect();
        if before.version == 0 {
            let rows = parties.iter().map(|player| OfferRow { player_id: *player, game_id: game.id });
            insert_all!(tx, pending_offers::table, Vec::from_iter(rows))?;
        }
        let notice = Notice::Challenge { game: game.id, version: game.version };
        for player in holders(tx, game.id, &parties)? {
            tx.notify(notice.row(player, game.progress.updated_at));
        }
        let is_settled_for =
            |player: &PlayerId| game.offer_status_for(*player).is_ok_and(|it| it != OfferStatus::Pending);
        let settled = Vec::from_iter(parties.into_iter().filter(is_settled_for));
        if settled.is_empty() { Ok(()) } else { remove(tx, game.id, &settled) }
    }
}

/// Ends each offer between the two, and each rematch that has both. A sender who blocks withdraws theirs. Otherwise the
/// offer is gone only for the one who blocks, so that its sender learns nothing. Both players must be locked.
pub fn end_offers_between(games: &Arc<Games>, tx: &mut Tx, blocker: PlayerId, blocked: PlayerId) -> Result<()> {
    let theirs = games::pending_offers(tx, blocked)?;
    let shared: Vec<_> = games::pending_offers(tx, blocker)?.into_iter().filter(|id| theirs.contains(id)).collect();
    let mut tables = games.lock_all(tx, &shared)?;
    for table in &mut tables {
        let is_between_them = |from, is_rematch| from == blocker || from == blocked || is_rematch;
        let offer = table.game.offer().filter(|offer| is_between_them(offer.from, offer.rematch_of.is_some()));
        let Some(sender) = offer.map(|offer| offer.from) else { continue };
        let id = table.game.id;
        let invitee = if sender == blocker { blocked } else { blocker };
        remove(tx, id, &[invitee])?;
        sent::forget_terms(tx, sender, invitee, id)?;
        tx.notify(Notice::ChallengeGone { game: id }.row(invitee, table.now));
        table.stop_waiting(blocker);
    }
    games.save(tx, tables).map(drop)
}

//! What players report of each other.

use serde::Serialize;
use talon_engine::id::{GameId, PlayerId, ReportId};
use talon_engine::time::{DAY, Time};
use utoipa::ToSchema;

use super::actions::read_note;
use super::queries::ReportFilter;
use super::{Moderation, queries};
use crate::base::{Page, Paging, Receipt};
use crate::common::error::{Error, Result};
use crate::common::ids::fresh_id;
use crate::common::limits;
use crate::games::{Call, Games};
use crate::http::OperatorCall;
use crate::services::outbox::Outbox;
use crate::store::schema::ReportRow;
use crate::store::{Conn, Tx, players};

pub const REASONS: &[&str] = &["name", "stalling", "cheating", "other"];

#[derive(Serialize, ToSchema)]
pub struct Report {
    id: ReportId,
    reporter_id: PlayerId,
    /// The player who is reported.
    player_id: PlayerId,
    game_id: GameId,
    reason: String,
    /// The reporter's own words. Empty if they gave none.
    note: String,
    created_at: Time,
    /// Null while it is open.
    resolved_at: Option<Time>,
}

/// It may arrive twice.
#[derive(Serialize, ToSchema)]
pub struct ReportMessage {
    /// `report.created`
    r#type: &'static str,
    timestamp: Time,
    data: Report,
}

fn report_of(row: ReportRow) -> Report {
    Report {
        id: row.id,
        reporter_id: row.reporter_id,
        player_id: row.player_id,
        game_id: row.game_id,
        reason: row.reason,
        note: row.note,
        created_at: Time(row.created_at),
        resolved_at: row.resolved_at.map(Time),
    }
}

fn message_for(row: &ReportRow) -> ReportMessage {
    ReportMessage { r#type: "report.created", timestamp: Time(row.created_at), data: report_of(row.clone()) }
}

/// The same complaint again is the same report. Both must have a seat in the game.
fn file(tx: &mut Tx, row: &ReportRow, games: &Games, outbox: &Outbox) -> Result<ReportId> {
    let table = games.lock_for(tx, row.reporter_id, row.game_id)?.game;
    if table.seat_of(row.reporter_id)? == table.seat_of(row.player_id).map_err(|_| Error::NoSuchPlayer)? {
        return Err(Error::Oneself);
    }
    players::lock_caller(tx, row.reporter_id)?;
    players::player(tx, row.player_id)?.ok_or(Error::NoSuchPlayer)?;
    if let Some(earlier) = queries::same_report(tx, row)? {
        if !row.note.is_empty() {
            queries::set_report_note(tx, earlier, &row.note)?;
        }
        return Ok(earlier);
    }
    if queries::count_reports_since(tx, row.reporter_id, row.created_at - DAY)? >= limits::REPORTS_A_DAY {
        return Err(Error::TooManyReports);
    }
    outbox.webhook(tx, &message_for(row), row.created_at)?;
    queries::add_report(tx, row).map(|()| row.id)
}

impl Moderation {
    pub async fn report(
        &self,
        call: Call,
        player_id: PlayerId,
        game_id: GameId,
        reason: &str,
        note: Option<&str>,
    ) -> Result<ReportId> {
        let row = ReportRow {
            id: fresh_id(),
            reporter_id: call.player,
            player_id,
            game_id,
            reason: reason.to_owned(),
            created_at: self.base.clock.now(),
            resolved_at: None,
            note: read_note(note)?,
        };
        let (games, outbox) = (self.games.clone(), self.outbox.clone());
        let file_once = move |tx: &mut Tx| call.key.once(tx, |tx| file(tx, &row, &games, &outbox).map(Receipt::of));
        Ok(self.base.store.write(file_once).await?.subject.into())
    }

    pub async fn reports(&self, filter: ReportFilter, paging: Paging) -> Result<Page<Report>> {
        let query = move |conn: &mut Conn, before, limit| queries::list_reports(conn, filter, before, limit);
        paging.read(&self.base.store, query, |row| row.id.0, report_of).await
    }

    pub async fn resolve(&self, id: ReportId, operator_call: OperatorCall) -> Result<Report> {
        let now = self.base.clock.now();
        let resolve = move |tx: &mut Tx| {
            queries::report(tx, id)?.ok_or(Error::NoSuchReport)?;
            queries::resolve_report(tx, id, now)
        };
        self.do_and_record("resolve", id, operator_call, resolve).await?;
        self.base.store.read(move |conn| queries::report(conn, id)).await?.map(report_of).ok_or(Error::NoSuchReport)
    }
}

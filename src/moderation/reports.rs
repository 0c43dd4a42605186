//! What players report of each other.

use diesel::QueryResult;
use serde::Serialize;
use talon_engine::id::Id;
use talon_engine::time::{Millis, SECOND, Time};
use utoipa::ToSchema;

use super::actions::Deed;
use super::{Moderation, queries};
use crate::base::{Page, Paging};
use crate::error::{Error, Result};
use crate::games::Call;
use crate::ids::fresh_id;
use crate::limits;
use crate::outbox::post;
use crate::store::schema::{OutboxRow, ReplyRow, ReportRow};
use crate::store::{Conn, players, replies};

pub const REASONS: &[&str] = &["name", "stalling", "cheating", "other"];
const DAY: Millis = 86_400 * SECOND;

#[derive(Serialize, ToSchema)]
pub struct Report {
    id: Id,
    reporter_id: Id,
    /// The player who is reported.
    player_id: Id,
    game_id: Id,
    reason: String,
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
        id: Id(row.id),
        reporter_id: Id(row.reporter_id),
        player_id: Id(row.player_id),
        game_id: Id(row.game_id),
        reason: row.reason,
        created_at: Time(row.created_at),
        resolved_at: row.resolved_at.map(Time),
    }
}

fn message_for(row: &ReportRow) -> ReportMessage {
    ReportMessage { r#type: "report.created", timestamp: Time(row.created_at), data: report_of(row.clone()) }
}

/// The same complaint again is the same report.
fn file(conn: &mut Conn, row: &ReportRow, message: Option<&OutboxRow>) -> QueryResult<Result<Id>> {
    players::lock_player(conn, row.reporter_id)?;
    if let Some(earlier) = queries::same_report(conn, row)? {
        return Ok(Ok(Id(earlier)));
    }
    if queries::count_reports_since(conn, row.reporter_id, row.created_at - DAY)? >= limits::REPORTS_A_DAY {
        return Ok(Err(Error::TooManyReports));
    }
    queries::add_report(conn, row)?;
    message.map_or(Ok(()), |message| post(conn, message)).map(|()| Ok(Id(row.id)))
}

impl Moderation {
    /// Both must have a seat in the game.
    pub async fn report(&self, call: &Call, player: Id, game: Id, reason: &str) -> Result<Id> {
        let (store, now) = (&self.base.store, self.base.clock.now());
        if let Some(key) = &call.key
            && let Some(kept) = key.kept(store, call.player).await?
        {
            return Ok(Id(kept.game_id));
        }
        let (table, own_seat) = self.games.seat(call.player, game).await?;
        if table.seat_of(player).map_err(|_| Error::NoSuchPlayer)? == own_seat {
            return Err(Error::Oneself);
        }
        let row = ReportRow {
            id: fresh_id().0,
            reporter_id: call.player.0,
            player_id: player.0,
            game_id: game.0,
            reason: reason.to_owned(),
            created_at: now,
            resolved_at: None,
        };
        let message = self.outbox.webhook(&message_for(&row), now);
        let reply =
            call.key.as_ref().map(|key| key.rows(call.player, now + self.base.key_lifetime, ReplyRow::default()));
        let file_and_keep = move |conn: &mut Conn| {
            let filed = file(conn, &row, message.as_ref())?;
            if let (Ok(id), Some((key, reply))) = (&filed, reply.clone()) {
                replies::add(conn, &(key, ReplyRow { game_id: id.0, ..reply }))?;
            }
            Ok(filed)
        };
        store.write(file_and_keep).await?
    }

    pub async fn reports(&self, is_resolved: bool, paging: Paging) -> Result<Page<Report>> {
        let query = move |conn: &mut Conn, before, limit| queries::list_reports(conn, is_resolved, before, limit);
        paging.read(&self.base.store, query, |row| row.id, report_of).await
    }

    pub async fn resolve(&self, id: Id, note: &str) -> Result<Report> {
        let action = self.action(Deed::Resolve, id, note)?;
        let resolve = move |conn: &mut Conn| {
            if queries::resolve_report(conn, id.0, action.taken_at)? {
                queries::add_action(conn, &action)?;
            }
            queries::report(conn, id.0)
        };
        self.base.store.write(resolve).await?.map(report_of).ok_or(Error::NoSuchReport)
    }
}

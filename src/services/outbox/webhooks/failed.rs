//! Webhooks that have used up their tries. They are kept until the operator has them sent again.

use actix_web::HttpResponse;
use actix_web::web::Data;
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use talon_engine::id::{Cursor, MessageId};
use talon_engine::time::Time;
use utoipa::ToSchema;

use crate::auth::AuditEntry;
use crate::base::{Base, Receipt};
use crate::common::error::Result;
use crate::http::{Nothing, Operator, OperatorCommand, PageQuery, Query, ok, paging};
use crate::store::jobs::Job;
use crate::store::schema::{FailedWebhookRow, failed_webhooks, jobs};
use crate::store::{Conn, Tx, on};

const RESENT_AT_ONCE: i64 = 1000;

pub fn keep(conn: &mut Conn, row: &FailedWebhookRow) -> Result<()> {
    on!(conn, diesel::insert_into(failed_webhooks::table).values(row).on_conflict_do_nothing().execute(conn)).map(drop)
}

#[derive(Serialize, ToSchema)]
struct FailedWebhook {
    /// Its `webhook-id` is this, after `msg_`.
    id: MessageId,
    failed_at: Time,
    /// Why the last try failed.
    cause: String,
    /// The message, as JSON text.
    body: String,
}

#[derive(Serialize, ToSchema)]
pub struct FailedWebhookList {
    webhooks: Vec<FailedWebhook>,
    next_cursor: Option<Cursor>,
}

/// List the webhooks that have used up their tries.
///
/// Each is kept until it is sent again.
#[utoipa::path(get, path = "/v1/admin/failed-webhooks", tag = "operator", security(("operator" = [])),
    params(PageQuery), responses((status = 200, description = "A page of webhooks, newest first.", body = FailedWebhookList)))]
pub async fn list_failed_webhooks(
    base: Data<Base>,
    _: Operator,
    Query(query): Query<PageQuery>,
) -> Result<HttpResponse> {
    let read = |conn: &mut Conn, before: i64, limit| {
        let older = failed_webhooks::table.filter(failed_webhooks::id.lt(before));
        on!(conn, older.order(failed_webhooks::id.desc()).limit(limit).load(conn))
    };
    let show =
        |FailedWebhookRow { id, failed_at, cause, body }| FailedWebhook { id, failed_at: Time(failed_at), cause, body };
    let page = paging(query.cursor, query.limit)?.read(&base.store, read, |row: &FailedWebhookRow| row.id.0, show);
    let (webhooks, next_cursor) = page.await?;
    Ok(ok(&FailedWebhookList { webhooks, next_cursor }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Resending {
    /// Only this one. By default, the oldest thousand.
    id: Option<MessageId>,
}

#[derive(Serialize, ToSchema)]
pub struct Resent {
    /// How many are on their way again.
    count: i64,
}

/// Send failed webhooks again.
///
/// Each keeps its `webhook-id`, and has all its tries anew. To send them all, repeat this until `count` is 0.
#[utoipa::path(post, path = "/v1/admin/failed-webhooks/resend", tag = "operator", security(("operator" = [])),
    request_body = Resending, responses((status = 200, description = "They are queued.", body = Resent)))]
pub async fn resend_webhooks(
    base: Data<Base>,
    OperatorCommand(operator_call, Resending { id }): OperatorCommand<Resending>,
) -> Result<HttpResponse> {
    let now = base.clock.now();
    let (first, last) = id.map_or((i64::MIN, i64::MAX), |id| (id.0, id.0));
    let entry = AuditEntry::if_by_staff(&operator_call.author, "resend_webhooks", String::new(), now);
    let resend = move |tx: &mut Tx| {
        entry.write(tx, 0)?;
        let wanted = failed_webhooks::table.filter(failed_webhooks::id.between(first, last)).order(failed_webhooks::id);
        let rows: Vec<FailedWebhookRow> = on!(tx, wanted.limit(RESENT_AT_ONCE).load(tx))?;
        let ids = Vec::from_iter(rows.iter().map(|row| row.id));
        on!(tx, diesel::delete(failed_webhooks::table.filter(failed_webhooks::id.eq_any(&ids))).execute(tx))?;
        for FailedWebhookRow { id, body, .. } in rows {
            tx.enqueue(Job::Webhook { id, player_to_move: None, body }, now);
        }
        Ok(Receipt::of(ids.len() as i64))
    };
    let receipt = base.store.write(move |tx| operator_call.key.once(tx, &resend)).await?;
    Ok(ok(&Resent { count: receipt.subject }))
}

/// Try the failing webhooks and push messages again now.
///
/// They would otherwise wait for their next try, which can be hours away. It takes up to a thousand at a time.
#[utoipa::path(post, path = "/v1/admin/failing-messages/retry", tag = "operator", security(("operator" = [])),
    responses((status = 200, description = "They are due.", body = Resent)))]
pub async fn retry_messages(
    base: Data<Base>,
    OperatorCommand(operator_call, _): OperatorCommand<Nothing>,
) -> Result<HttpResponse> {
    let now = base.clock.now();
    let entry = AuditEntry::if_by_staff(&operator_call.author, "retry_messages", String::new(), now);
    let retry = move |tx: &mut Tx| {
        entry.write(tx, 0)?;
        let failing = jobs::kind.eq_any(["webhook", "push"]).and(jobs::attempts.gt(0)).and(jobs::lease.eq(0));
        let waiting = jobs::table.filter(failing.clone().and(jobs::due_at.gt(now))).select(jobs::subject_id);
        let ids: Vec<i64> = on!(tx, waiting.limit(RESENT_AT_ONCE).load(tx))?;
        let chosen = diesel::update(jobs::table.filter(failing.and(jobs::subject_id.eq_any(ids))));
        Ok(Receipt::of(on!(tx, chosen.set(jobs::due_at.eq(now)).execute(tx))? as i64))
    };
    let receipt = base.store.write(move |tx| operator_call.key.once(tx, &retry)).await?;
    Ok(ok(&Resent { count: receipt.subject }))
}

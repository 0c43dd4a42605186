//! Measures the messages that wait, and bounds those that come with every move.
//!
//! A push message, or a webhook about a turn, is soon outdated. The other webhooks are few, and all are kept.

use std::time::Duration;

use diesel::prelude::*;
use talon_engine::id::PlayerId;

use crate::base::Base;
use crate::common::error::Result;
use crate::common::limits;
use crate::store::schema::{failed_webhooks, jobs};
use crate::store::{Conn, Tx, on};

/// Short writes with pauses between, so that moves have the database most of the time.
const DROPPED_AT_ONCE: usize = 50;
const PAUSE: Duration = Duration::from_millis(2);
const DROPPED_IN_A_ROUND: i64 = 50_000;

/// How many jobs of that kind there are, and the keys of the oldest expendable ones that are over the limit.
fn survey(conn: &mut Conn, kind: &str) -> Result<(i64, Vec<(i64, PlayerId)>)> {
    let all = jobs::table.filter(jobs::kind.eq(kind));
    let waiting: i64 = on!(conn, all.count().get_result(conn))?;
    if waiting <= limits::WAITING_MESSAGES as i64 {
        return Ok((waiting, Vec::new()));
    }
    let expendable = all.filter(jobs::player_id.ne(PlayerId::default()));
    let surplus = on!(conn, expendable.count().get_result::<i64>(conn))? - limits::WAITING_MESSAGES as i64;
    let oldest = expendable.order(jobs::due_at).limit(surplus.clamp(0, DROPPED_IN_A_ROUND));
    Ok((waiting, on!(conn, oldest.select((jobs::subject_id, jobs::player_id)).load(conn))?))
}

pub async fn bound_backlog(Base { store, metrics, .. }: &Base) -> Result<()> {
    for (kind, queue, results) in [("webhook", "webhooks", &metrics.webhooks), ("push", "pushes", &metrics.pushes)] {
        let (waiting, surplus) = store.bulk().read(move |conn| survey(conn, kind)).await?;
        metrics.queue_depth.get_or_create(&[("queue", queue)]).set(waiting);
        if !surplus.is_empty() {
            tracing::warn!(
                queue,
                count = surplus.len(),
                "too many messages wait, so the oldest about turns are dropped"
            );
        }
        for keys in surplus.chunks(DROPPED_AT_ONCE).map(<[_]>::to_vec) {
            let remove = move |tx: &mut Tx| {
                let each = keys
                    .iter()
                    .map(|(id, player)| on!(tx, diesel::delete(jobs::table.find((kind, id, player))).execute(tx)));
                each.sum::<Result<usize>>()
            };
            let dropped = store.write(remove).await?;
            results.get_or_create(&[("result", "dropped")]).inc_by(dropped as u64);
            tokio::time::sleep(PAUSE).await;
        }
    }
    let failed = store.bulk().read(|conn| on!(conn, failed_webhooks::table.count().get_result(conn))).await?;
    metrics.failed_webhooks.set(failed);
    Ok(())
}

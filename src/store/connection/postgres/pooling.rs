//! Finds out whether a transaction pooler, such as PgBouncer, stands in front of the database.

use anyhow::Result;
use tokio_postgres::{Client, SimpleQueryMessage};

/// A load balancer may spread clients over several poolers. Of this many, two are likely to reach the same one.
pub const CLIENTS_TO_COMPARE: usize = 4;

/// Whether two clients were given the same session, or one client two sessions. Only a pooler does either.
pub async fn sessions_are_shared(clients: &[&Client]) -> Result<bool> {
    let mut sessions = Vec::new();
    for client in clients {
        let session = session_of(client).await?;
        if sessions.contains(&session) || session_of(client).await? != session {
            return Ok(true);
        }
        sessions.push(session);
    }
    // The pooler's other users may have happened to keep these clients apart. That is unlikely to happen twice.
    for (client, session) in clients.iter().zip(sessions) {
        if session_of(client).await? != session {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Removes what another of Talon's connections has left prepared in this session, and says whether there was any.
/// Every process numbers its statements from zero, so their names would clash with ours.
pub async fn clear_leftovers(client: &Client) -> Result<bool> {
    let search = "SELECT name FROM pg_prepared_statements WHERE name = 'write_settings'";
    let has_leftovers = first_value(client, search).await?.is_some();
    if has_leftovers {
        client.batch_execute("DEALLOCATE ALL").await?;
    }
    Ok(has_leftovers)
}

/// The id of the server process that answers.
async fn session_of(client: &Client) -> Result<Option<String>> {
    first_value(client, "SELECT pg_backend_pid()").await
}

async fn first_value(client: &Client, sql: &str) -> Result<Option<String>> {
    Ok(client.simple_query(sql).await?.iter().find_map(|message| match message {
        SimpleQueryMessage::Row(row) => row.get(0).map(str::to_owned),
        _ => None,
    }))
}

//! Finds out whether a transaction pooler, such as PgBouncer, stands in front of the database.

use anyhow::Result;
use tokio_postgres::{Client, SimpleQueryMessage};

/// A load balancer may spread clients over several poolers. Of this many, two are likely to reach the same one.
pub const CLIENTS_TO_COMPARE: usize = 4;

/// Whether two clients were given the same session, or one client two sessions. Only a pooler does either.
///
/// The pooler's other users also change which session comes next, and may hide it from one comparison. So there are many.
pub async fn sessions_are_shared(clients: &[&Client]) -> Result<bool> {
    let mut sessions = Vec::new();
    for client in clients {
        let session = session_of(client).await?;
        if sessions.contains(&session) || session_of(client).await? != session {
            return Ok(true);
        }
        sessions.push(session);
    }
    for (client, session) in clients.iter().zip(sessions) {
        if session_of(client).await? != session {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The id of the server process that answers.
async fn session_of(client: &Client) -> Result<Option<String>> {
    let messages = client.simple_query("SELECT pg_backend_pid()").await?;
    Ok(messages.iter().find_map(|message| match message {
        SimpleQueryMessage::Row(row) => row.get(0).map(str::to_owned),
        _ => None,
    }))
}

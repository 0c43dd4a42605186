//! The rows about a player that are not games.

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Nullable, Text};
use serde::Serialize;
use talon_engine::id::{AnyId, PlayerId};
use talon_engine::time::Time;
use utoipa::ToSchema;

use crate::error::Result;
use crate::store::{Conn, on};

/// A kind; the table and the column that has the player; and the columns for its subject, its time and its detail.
const KINDS: &[(&str, &str, &str, [&str; 3])] = &[
    ("last_seen", "players", "id", ["NULL", "seen_at", "NULL"]),
    ("sign_in", "sessions", "player_id", ["NULL", "NULL", "NULL"]),
    ("identity", "identities", "player_id", ["NULL", "NULL", "issuer"]),
    ("device", "devices", "player_id", ["NULL", "registered_at", "token"]),
    ("friend", "friends", "player_id", ["friend_id", "since", "status"]),
    ("friend_request", "friend_requests", "sender_id", ["player_id", "sent_at", "NULL"]),
    ("block", "blocks", "player_id", ["blocked_id", "NULL", "NULL"]),
    ("challenge", "sent_challenges", "sender_id", ["player_id", "sent_at", "NULL"]),
    ("walkout", "walkouts", "player_id", ["game_id", "walked_at", "NULL"]),
    ("leaderboard", "board_entries", "player_id", ["NULL", "NULL", "board"]),
    ("tournament", "tournament_members", "player_id", ["tournament_id", "NULL", "NULLIF(entropy, '')"]),
    ("share", "shares", "player_id", ["game_id", "NULL", "code"]),
    ("report_made", "reports", "reporter_id", ["player_id", "created_at", "reason"]),
    // With no game and no time, either of which would give the reporter away.
    ("report_received", "reports", "player_id", ["NULL", "NULL", "reason"]),
    ("operator_action", "actions", "subject_id", ["NULL", "taken_at", "deed"]),
];

#[derive(Serialize, ToSchema)]
pub struct ExportedRecord {
    /// Such as `identity`, `device`, `friend`, `block`, `tournament`, `share` or `report_made`.
    kind: &'static str,
    /// The other player, the game or the tournament.
    subject_id: Option<AnyId>,
    at: Option<Time>,
    /// Such as a provider, a device's token, a status or a reason.
    detail: Option<String>,
}

#[derive(QueryableByName)]
struct Row {
    #[diesel(sql_type = Nullable<BigInt>)]
    subject: Option<i64>,
    #[diesel(sql_type = Nullable<BigInt>)]
    moment: Option<i64>,
    #[diesel(sql_type = Nullable<Text>)]
    detail: Option<String>,
}

pub fn of_player(conn: &mut Conn, PlayerId(player): PlayerId) -> Result<Vec<ExportedRecord>> {
    let mut records = Vec::new();
    for (kind, table, owner, [subject, moment, detail]) in KINDS {
        let query = diesel::sql_query(format!(
            "SELECT CAST({subject} AS BIGINT) AS subject, CAST({moment} AS BIGINT) AS moment, \
             CAST({detail} AS TEXT) AS detail FROM {table} WHERE {owner} = {player}"
        ));
        let record = |row: Row| ExportedRecord {
            kind,
            subject_id: row.subject.map(AnyId),
            at: row.moment.map(Time),
            detail: row.detail,
        };
        records.extend(on!(conn, query.load::<Row>(conn))?.into_iter().map(record));
    }
    Ok(records)
}

//! The rows about a player that are not games.

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Nullable, Text};
use serde::Serialize;
use talon_engine::id::{AnyId, PlayerId};
use talon_engine::time::Time;
use utoipa::ToSchema;

use crate::common::error::Result;
use crate::store::{Conn, on};

/// A kind; the table and the column that has the player; and the columns for its subject, its time and its detail.
const KINDS: &[(&str, &str, &str, [&str; 3])] = &[
    ("last_seen", "players", "id", ["NULL", "seen_at", "NULL"]),
    ("sign_in", "sessions", "player_id", ["NULL", "used_at", "NULL"]),
    ("identity", "identities", "player_id", ["NULL", "NULL", "issuer"]),
    ("device", "devices", "player_id", ["NULL", "registered_at", "token"]),
    ("friend", "friends", "player_id", ["friend_id", "since", "status"]),
    ("friend_request", "friend_requests", "sender_id", ["player_id", "sent_at", "NULL"]),
    ("block", "blocks", "player_id", ["blocked_id", "NULL", "NULL"]),
    ("challenge", "sent_challenges", "sender_id", ["player_id", "sent_at", "NULL"]),
    ("walkout", "walkouts", "player_id", ["game_id", "walked_at", "NULL"]),
    ("leaderboard", "board_entries", "player_id", ["NULL", "NULL", "board"]),
    ("rated_results", "rated_results", "player_id", ["NULL", "NULL", "board || ': ' || wins || '-' || losses"]),
    ("tournament", "tournament_members", "player_id", ["tournament_id", "NULL", "NULLIF(entropy, '')"]),
    ("tournament_held", "tournaments", "organiser_id", ["id", "NULL", "name"]),
    ("share", "shares", "player_id", ["game_id", "NULL", "code"]),
    (
        "report_made",
        "reports",
        "reporter_id",
        ["player_id", "created_at", "reason || coalesce(': ' || NULLIF(note, ''), '')"],
    ),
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
    /// Such as a provider, a device's token, a status, a reason or a tournament's name.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::schema::COLUMNS;

    /// The columns that name a player and give no record, and why not.
    const EXCEPTIONS: &[(&str, &str, &str)] = &[
        ("standings", "player_id", "It is the export's `stats`."),
        ("player_data", "player_id", "It is the export's `data`."),
        ("seats", "player_id", "It leads to the export's `games`."),
        ("games", "turn_player", "It is in the game's view."),
        ("pending_offers", "player_id", "It only finds the challenges that are open."),
        ("friends", "friend_id", "It is the other player's row, and the player has their own."),
        ("friend_requests", "player_id", "It is the sender's, and may be one that a block has kept back."),
        ("sent_challenges", "player_id", "It is the sender's, and may be one that a block has kept back."),
        ("blocks", "blocked_id", "Nobody is told who has blocked them."),
        ("notices", "player_id", "It repeats news that is elsewhere in the export."),
        ("jobs", "player_id", "It is work that is about to be done."),
        ("request_keys", "player_id", "It is a hash that expires within a day."),
        ("presence", "player_id", "It lasts only while the player is connected."),
    ];

    #[test]
    fn each_column_that_names_a_player_is_exported_or_has_a_reason_not_to_be() {
        let names_a_player = |column: &str, kind: &str| kind.contains("PlayerId") || column.contains("player_id");
        let naming = COLUMNS.iter().filter(|(_, column, kind)| names_a_player(column, kind));
        let mut naming: Vec<_> = naming.map(|(table, column, _)| (*table, *column)).collect();
        // Its subject is a player, a game or a report.
        naming.push(("actions", "subject_id"));
        let exported = KINDS.iter().map(|(_, table, column, _)| (*table, *column));
        let mut known: Vec<_> = exported.chain(EXCEPTIONS.iter().map(|(table, column, _)| (*table, *column))).collect();
        naming.sort_unstable();
        known.sort_unstable();
        assert_eq!(naming, known);
    }
}

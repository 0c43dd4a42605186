//! The tables, which are the same on both databases, and a struct for the rows of each.

use diesel::prelude::*;
use talon_engine::id::{ActionId, GameId, MessageId, PlayerId, ReportId, SessionId, StaffId, TournamentId};

/// Declares a table and its row together, so that the columns are listed once.
macro_rules! tables {
    ($($(#[$doc:meta])* $table:ident ($($key:ident),+) as $row:ident { $($column:ident: $sql:ty => $rust:ty,)+ })+) => {
        /// Calls a macro with every table and its row.
        macro_rules! with_each_table { ($callback:ident) => { $callback!($($table: $row),+); } }
        pub(crate) use with_each_table;
        /// Each column's table, name and type.
        #[cfg(test)]
        pub const COLUMNS: &[(&str, &str, &str)] = &[$($((stringify!($table), stringify!($column), stringify!($rust)),)+)+];

        $(
            diesel::table! { $table ($($key),+) { $($column -> $sql,)+ } }

            $(#[$doc])*
            #[derive(Clone, Debug, Default, PartialEq, Queryable, Insertable)]
            #[diesel(table_name = $table, treat_none_as_default_value = false)]
            pub struct $row { $(pub $column: $rust,)+ }
        )+
    };
}

tables! {
    settings (name) as SettingRow {
        name: Text => String,
        value: Binary => Vec<u8>,
    }

    /// `erase_at` marks a deleted account, which has a row until its last game is over. `seen_at` is when it last took
    /// tokens, if it may be a guest. `revision` grows with each change to the account, its sign-ins or its blocks.
    players (id) as PlayerRow {
        id: BigInt => PlayerId,
        name: Text => String,
        erase_at: Nullable<BigInt> => Option<i64>,
        language: Nullable<Text> => Option<String>,
        avatar: Nullable<Text> => Option<String>,
        recovery_hash: Nullable<Binary> => Option<Vec<u8>>,
        suspended_at: Nullable<BigInt> => Option<i64>,
        seen_at: Nullable<BigInt> => Option<i64>,
        revision: BigInt => i64,
        last_notice: BigInt => i64,
        is_bot: Bool => bool,
        friend_code: Nullable<BigInt> => Option<i64>,
        renamed_at: BigInt => i64,
        suspended_until: Nullable<BigInt> => Option<i64>,
        search_name: Text => String,
    }

    /// A value that a player or the operator has stored under a key. `value` is JSON.
    player_data (player_id, name) as DataRow {
        player_id: BigInt => PlayerId,
        name: Text => String,
        version: BigInt => i64,
        is_read_only: Bool => bool,
        updated_at: BigInt => i64,
        value: Text => String,
    }

    /// Someone whom the operator has given a token of their own.
    staff (id) as StaffRow {
        id: BigInt => StaffId,
        name: Text => String,
        token_hash: Binary => Vec<u8>,
        may_act: Bool => bool,
    }

    /// A sign-up or a finished game that is not yet in `day_counts`.
    day_marks (id) as DayMarkRow {
        id: BigInt => i64,
        day: BigInt => i64,
        kind: Text => String,
    }

    /// `day` counts from 1970, by UTC.
    day_counts (day, kind) as DayCountRow {
        day: BigInt => i64,
        kind: Text => String,
        total: BigInt => i64,
    }

    /// How one player stands to another. Each side has a row, unless a block has kept a request from arriving.
    friends (player_id, friend_id) as FriendRow {
        player_id: BigInt => PlayerId,
        friend_id: BigInt => PlayerId,
        status: Text => String,
        since: BigInt => i64,
    }

    /// A request of the last day, whatever came of it.
    friend_requests (sender_id, id) as FriendRequestRow {
        sender_id: BigInt => PlayerId,
        id: BigInt => i64,
        player_id: BigInt => PlayerId,
        sent_at: BigInt => i64,
    }

    /// A link to a finished game, as that player saw it.
    shares (game_id, player_id) as ShareRow {
        game_id: BigInt => GameId,
        player_id: BigInt => PlayerId,
        code: Text => String,
    }

    /// All of a tournament that a list shows.
    tournaments (id) as TournamentRow {
        id: BigInt => TournamentId,
        version: BigInt => i64,
        status: SmallInt => i16,
        name: Text => String,
        organiser_id: Nullable<BigInt> => Option<PlayerId>,
        invite_code: BigInt => i64,
        is_listed: Bool => bool,
        entrants: BigInt => i64,
        terms: Binary => Vec<u8>,
        ended_at: Nullable<BigInt> => Option<i64>,
    }

    /// A tournament's entrants, rounds and results.
    contests (tournament_id) as ContestRow {
        tournament_id: BigInt => TournamentId,
        body: Binary => Vec<u8>,
    }

    /// Finds the tournaments that a player holds or has entered.
    tournament_members (player_id, tournament_id) as MemberRow {
        player_id: BigInt => PlayerId,
        tournament_id: BigInt => TournamentId,
        is_open: Bool => bool,
        entropy: Text => String,
    }

    blocks (player_id, blocked_id) as BlockRow {
        player_id: BigInt => PlayerId,
        blocked_id: BigInt => PlayerId,
    }

    reports (id) as ReportRow {
        id: BigInt => ReportId,
        reporter_id: BigInt => PlayerId,
        player_id: BigInt => PlayerId,
        game_id: BigInt => GameId,
        reason: Text => String,
        created_at: BigInt => i64,
        resolved_at: Nullable<BigInt> => Option<i64>,
        note: Text => String,
    }

    /// Something that the operator did to a player, a game or a report.
    actions (id) as ActionRow {
        id: BigInt => ActionId,
        taken_at: BigInt => i64,
        deed: Text => String,
        subject_id: BigInt => i64,
        note: Text => String,
        author: Text => String,
        staff_id: Nullable<BigInt> => Option<StaffId>,
    }

    /// One sign-in. `used_at` is when it last took tokens, if that is known.
    sessions (id) as SessionRow {
        id: BigInt => SessionId,
        player_id: BigInt => PlayerId,
        salt: Binary => Vec<u8>,
        used_at: Nullable<BigInt> => Option<i64>,
    }

    refresh_tokens (hash) as RefreshTokenRow {
        hash: Binary => Vec<u8>,
        session_id: BigInt => SessionId,
    }

    /// An account at an identity provider. The row outlives its player, to refuse tokens from before `revoked_at`.
    identities (hash) as IdentityRow {
        hash: Binary => Vec<u8>,
        player_id: Nullable<BigInt> => Option<PlayerId>,
        session_id: Nullable<BigInt> => Option<SessionId>,
        revoked_at: Nullable<BigInt> => Option<i64>,
        issuer: Nullable<Text> => Option<String>,
    }

    /// `origin`, `seating` and `progress` are the game; the others repeat what queries need. `listed_as` and
    /// `match_key` are set only while a public table or a quick match waits, or a game can be watched.
    ///
    /// `stamp` is drawn afresh for each version. After a failover or a restore, one version can name two states.
    games (id) as GameRow {
        id: BigInt => GameId,
        version: BigInt => i64,
        status: SmallInt => i16,
        turn_player: Nullable<BigInt> => Option<PlayerId>,
        invite_code: BigInt => i64,
        listed_as: Nullable<Text> => Option<String>,
        match_key: Nullable<Binary> => Option<Vec<u8>>,
        origin: Binary => Vec<u8>,
        seating: Binary => Vec<u8>,
        progress: Binary => Vec<u8>,
        stamp: BigInt => i64,
    }

    /// A full page of a game's log. Written once.
    pages (game_id, first_version) as PageRow {
        game_id: BigInt => GameId,
        first_version: BigInt => i64,
        entries: Binary => Vec<u8>,
    }

    /// Finds a player's games. A seat is open while its player waits or plays. `changed_at` is kept only after that, so
    /// that no move writes it.
    seats (player_id, is_open, game_id) as SeatRow {
        player_id: BigInt => PlayerId,
        is_open: Bool => bool,
        game_id: BigInt => GameId,
        changed_at: Nullable<BigInt> => Option<i64>,
    }

    /// Finds the open challenges and rematches that a player has made or been offered.
    pending_offers (player_id, game_id) as OfferRow {
        player_id: BigInt => PlayerId,
        game_id: BigInt => GameId,
    }

    /// A challenge that has not been accepted, and how much it counts against sending more. It has `terms` while a
    /// challenge in the other direction could meet it.
    sent_challenges (sender_id, player_id, game_id) as SentChallengeRow {
        sender_id: BigInt => PlayerId,
        player_id: BigInt => PlayerId,
        game_id: BigInt => GameId,
        sent_at: BigInt => i64,
        weight: BigInt => i64,
        terms: Nullable<Binary> => Option<Vec<u8>>,
    }

    /// A player's inbox. Each player's rows are numbered from 1, with no gap.
    notices (player_id, number) as NoticeRow {
        player_id: BigInt => PlayerId,
        number: BigInt => i64,
        created_at: BigInt => i64,
        body: Binary => Vec<u8>,
    }

    /// Work that the server owes, as `jobs.rs` spells it. An instance that takes it up sets `lease` to a number of its
    /// own, and keeps putting `due_at` off for as long as it works.
    jobs (kind, subject_id, player_id) as JobRow {
        kind: Text => String,
        subject_id: BigInt => i64,
        player_id: BigInt => PlayerId,
        due_at: BigInt => i64,
        lease: BigInt => i64,
        attempts: Integer => i32,
        payload: Text => String,
    }

    /// A webhook that has used up its tries.
    failed_webhooks (id) as FailedWebhookRow {
        id: BigInt => MessageId,
        failed_at: BigInt => i64,
        cause: Text => String,
        body: Text => String,
    }

    /// Where to push to, for as long as the sign-in that registered it lasts. With no `kinds`, it takes all.
    devices (token) as DeviceRow {
        token: Text => String,
        player_id: BigInt => PlayerId,
        session_id: BigInt => SessionId,
        language: Text => String,
        registered_at: BigInt => i64,
        kinds: Nullable<Text> => Option<String>,
        quiet_channel: Nullable<Text> => Option<String>,
    }

    /// `wins` and `losses` include those against bots. `meetings` has what a rank rests on: who has been met.
    /// `tallies` is JSON.
    standings (player_id, game) as StandingRow {
        player_id: BigInt => PlayerId,
        game: Text => String,
        wins: BigInt => i64,
        losses: BigInt => i64,
        rated_games: BigInt => i64,
        rating: Nullable<Double> => Option<f64>,
        uncertainty: Nullable<Double> => Option<f64>,
        wins_against_bots: BigInt => i64,
        losses_against_bots: BigInt => i64,
        meetings: Nullable<Binary> => Option<Vec<u8>>,
        streak: BigInt => i64,
        tallies: Text => String,
    }

    /// Of the rated games that count for one leaderboard, whether or not the player is ranked.
    rated_results (player_id, board) as RatedResultsRow {
        player_id: BigInt => PlayerId,
        board: Text => String,
        wins: BigInt => i64,
        losses: BigInt => i64,
    }

    /// A ranked player's score on one leaderboard. It is not listed while they are suspended.
    board_entries (player_id, board) as BoardEntryRow {
        player_id: BigInt => PlayerId,
        board: Text => String,
        score: BigInt => i64,
        is_listed: Bool => bool,
    }

    /// How many listed entries have `score >> shift` equal to `band`, other than those in `board_moves`.
    board_counts (board, shift, band) as BoardCountRow {
        board: Text => String,
        shift: BigInt => i64,
        band: BigInt => i64,
        players: BigInt => i64,
    }

    /// Entries that have come into a narrow band, or left it, and are not yet in `board_counts`.
    board_moves (board, band, id) as BoardMoveRow {
        board: Text => String,
        band: BigInt => i64,
        id: BigInt => i64,
        players: BigInt => i64,
    }

    /// An idempotency key that has been used, and what its request made: a game at a version, or something else by its
    /// id. `player_id` is `Actor::key_owner`. Only a recovery code has a `salt`.
    request_keys (player_id, key_hash) as KeyRow {
        player_id: BigInt => i64,
        subject_id: BigInt => i64,
        expires_at: BigInt => i64,
        version: Integer => i32,
        key_hash: Binary => Vec<u8>,
        fingerprint: Binary => Vec<u8>,
        salt: Nullable<Binary> => Option<Vec<u8>>,
    }

    /// A time during which no instance served.
    outages (ended_at) as OutageRow {
        ended_at: BigInt => i64,
        began_at: BigInt => i64,
    }

    /// A quick match that was aborted because this player left, or never came.
    walkouts (player_id, game_id) as WalkoutRow {
        player_id: BigInt => PlayerId,
        game_id: BigInt => GameId,
        walked_at: BigInt => i64,
    }

    /// A running server. `seen_at` is 0 once it has been given up for dead.
    instances (id) as InstanceRow {
        id: BigInt => i64,
        seen_at: BigInt => i64,
    }

    /// A player who is connected to an instance.
    presence (player_id, instance_id) as PresenceRow {
        player_id: BigInt => PlayerId,
        instance_id: BigInt => i64,
    }
}

diesel::allow_tables_to_appear_in_same_query!(games, seats, jobs);
diesel::allow_tables_to_appear_in_same_query!(tournaments, tournament_members);
diesel::allow_tables_to_appear_in_same_query!(refresh_tokens, sessions);
diesel::allow_tables_to_appear_in_same_query!(players, sessions);

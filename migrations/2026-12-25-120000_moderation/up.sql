ALTER TABLE players ADD COLUMN suspended_at BIGINT;
CREATE INDEX players_suspended ON players (suspended_at) WHERE suspended_at IS NOT NULL;

ALTER TABLE players ADD COLUMN seen_at BIGINT;
UPDATE players SET seen_at = now_in_millis() WHERE erase_at IS NULL;
CREATE INDEX players_last_seen ON players (seen_at) WHERE seen_at IS NOT NULL;

CREATE TABLE blocks (
    player_id BIGINT NOT NULL,
    blocked_id BIGINT NOT NULL,
    PRIMARY KEY (player_id, blocked_id)
) WITHOUT ROWID;
CREATE INDEX blocks_by_blocked ON blocks (blocked_id, player_id);

CREATE TABLE reports (
    id BIGINT PRIMARY KEY NOT NULL,
    reporter_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    reason TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    resolved_at BIGINT,
    UNIQUE (reporter_id, game_id, player_id, reason)
);
CREATE INDEX reports_open ON reports (id) WHERE resolved_at IS NULL;

CREATE TABLE actions (
    id BIGINT PRIMARY KEY NOT NULL,
    taken_at BIGINT NOT NULL,
    deed TEXT NOT NULL,
    subject_id BIGINT NOT NULL,
    note TEXT NOT NULL
);

-- src/server/upgrade.rs fills it in for the games that were over before.
ALTER TABLE seats ADD COLUMN changed_at BIGINT;
CREATE INDEX seats_lately_changed ON seats (player_id, changed_at, game_id) WHERE changed_at IS NOT NULL;

CREATE TABLE offers (
    player_id BIGINT NOT NULL,
    settled_at BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    PRIMARY KEY (player_id, settled_at, game_id)
) WITHOUT ROWID;

CREATE TABLE emotes (
    player_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    sender_id BIGINT NOT NULL,
    emote TEXT NOT NULL,
    sent_at BIGINT NOT NULL,
    PRIMARY KEY (player_id, id)
) WITHOUT ROWID;
CREATE INDEX emotes_by_age ON emotes (sent_at);

CREATE TABLE devices (
    token TEXT PRIMARY KEY NOT NULL,
    player_id BIGINT NOT NULL,
    session_id BIGINT NOT NULL,
    language TEXT NOT NULL,
    registered_at BIGINT NOT NULL
);
CREATE INDEX devices_by_player ON devices (player_id);

ALTER TABLE outbox ADD COLUMN player_id BIGINT;

CREATE TABLE request_keys (
    player_id BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    version INTEGER NOT NULL,
    key_hash BLOB NOT NULL,
    fingerprint BLOB NOT NULL,
    PRIMARY KEY (player_id, key_hash)
) WITHOUT ROWID;
INSERT INTO request_keys
    SELECT player_id, game_id, expires_at, 0, substr(key_hash, 1, 8), substr(fingerprint, 1, 4) FROM replies;
DROP INDEX replies_expiring;

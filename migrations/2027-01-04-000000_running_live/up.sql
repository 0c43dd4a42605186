CREATE TABLE staff (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    token_hash BLOB NOT NULL UNIQUE,
    may_act BOOLEAN NOT NULL
);

ALTER TABLE actions ADD COLUMN author TEXT NOT NULL DEFAULT 'operator';
ALTER TABLE actions ADD COLUMN staff_id BIGINT;
ALTER TABLE reports ADD COLUMN note TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN suspended_until BIGINT;

CREATE TABLE player_data (
    player_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    version BIGINT NOT NULL,
    is_read_only BOOLEAN NOT NULL,
    updated_at BIGINT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (player_id, name)
);

-- `server/upgrade` fills the rest from the players and the games.
ALTER TABLE players ADD COLUMN search_name TEXT NOT NULL DEFAULT '';
ALTER TABLE standings ADD COLUMN streak BIGINT NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN tallies TEXT NOT NULL DEFAULT '{}';

CREATE TABLE day_marks (
    id BIGINT PRIMARY KEY,
    day BIGINT NOT NULL,
    kind TEXT NOT NULL
);

CREATE TABLE day_counts (
    day BIGINT NOT NULL,
    kind TEXT NOT NULL,
    total BIGINT NOT NULL,
    PRIMARY KEY (day, kind)
) WITHOUT ROWID;

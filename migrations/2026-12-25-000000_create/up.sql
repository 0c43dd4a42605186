-- Times are milliseconds since 1970. src/store/schema.rs says what each table is for.

CREATE TABLE settings (
    name TEXT PRIMARY KEY NOT NULL,
    value BLOB NOT NULL
);

CREATE TABLE players (
    id BIGINT PRIMARY KEY NOT NULL,
    name TEXT NOT NULL,
    erase_at BIGINT
);
CREATE INDEX players_to_erase ON players (erase_at) WHERE erase_at IS NOT NULL;

CREATE TABLE sessions (
    id BIGINT PRIMARY KEY NOT NULL,
    player_id BIGINT NOT NULL,
    salt BLOB NOT NULL,
    generation BIGINT NOT NULL
);
CREATE INDEX sessions_by_player ON sessions (player_id);

CREATE TABLE refresh_tokens (
    hash BLOB PRIMARY KEY NOT NULL,
    session_id BIGINT NOT NULL,
    generation BIGINT NOT NULL
) WITHOUT ROWID;
CREATE INDEX refresh_tokens_by_session ON refresh_tokens (session_id, generation);

CREATE TABLE identities (
    hash BLOB PRIMARY KEY NOT NULL,
    player_id BIGINT,
    session_id BIGINT,
    revoked_at BIGINT
) WITHOUT ROWID;
CREATE INDEX identities_by_player ON identities (player_id);

CREATE TABLE games (
    id BIGINT PRIMARY KEY NOT NULL,
    version BIGINT NOT NULL,
    status SMALLINT NOT NULL,
    turn_player BIGINT,
    due_at BIGINT,
    invite_code BIGINT NOT NULL UNIQUE,
    listed_as TEXT,
    match_key BLOB,
    origin BLOB NOT NULL,
    seating BLOB NOT NULL,
    progress BLOB NOT NULL
) WITH (fillfactor = 80); -- Room for a move to rewrite its row without touching an index.
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_listed ON games (listed_as, id) WHERE listed_as IS NOT NULL;
CREATE UNIQUE INDEX games_matching ON games (match_key) WHERE match_key IS NOT NULL;

CREATE TABLE pages (
    game_id BIGINT NOT NULL,
    first_version BIGINT NOT NULL,
    entries BLOB NOT NULL,
    PRIMARY KEY (game_id, first_version)
);

CREATE TABLE seats (
    player_id BIGINT NOT NULL,
    is_open BOOLEAN NOT NULL,
    game_id BIGINT NOT NULL,
    PRIMARY KEY (player_id, is_open, game_id)
) WITHOUT ROWID;

CREATE TABLE standings (
    player_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    wins BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    rated_games BIGINT NOT NULL,
    rating DOUBLE PRECISION,
    uncertainty DOUBLE PRECISION,
    PRIMARY KEY (player_id, game)
) WITHOUT ROWID;
CREATE INDEX standings_ranked ON standings (game, rating DESC, player_id) WHERE rating IS NOT NULL;

CREATE TABLE replies (
    player_id BIGINT NOT NULL,
    key_hash BLOB NOT NULL,
    fingerprint BLOB NOT NULL,
    game_id BIGINT NOT NULL,
    created BOOLEAN NOT NULL,
    expires_at BIGINT NOT NULL,
    snapshot BLOB NOT NULL,
    PRIMARY KEY (player_id, key_hash)
);
CREATE INDEX replies_expiring ON replies (expires_at);

CREATE TABLE outbox (
    id BIGINT PRIMARY KEY NOT NULL,
    attempts INTEGER NOT NULL,
    due_at BIGINT NOT NULL,
    payload TEXT NOT NULL
);
CREATE INDEX outbox_due ON outbox (due_at);

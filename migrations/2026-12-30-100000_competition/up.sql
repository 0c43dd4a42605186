ALTER TABLE players ADD COLUMN is_bot BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN friend_code BIGINT;
CREATE UNIQUE INDEX players_by_friend_code ON players (friend_code) WHERE friend_code IS NOT NULL;
CREATE INDEX reports_by_player ON reports (player_id);
CREATE INDEX actions_by_subject ON actions (subject_id);

CREATE TABLE board_entries (
    player_id BIGINT NOT NULL,
    board TEXT NOT NULL,
    score BIGINT NOT NULL,
    is_listed BOOLEAN NOT NULL,
    PRIMARY KEY (player_id, board)
) WITHOUT ROWID;
CREATE INDEX board_entries_in_order ON board_entries (board, score, player_id) WHERE is_listed;

CREATE TABLE board_counts (
    board TEXT NOT NULL,
    shift BIGINT NOT NULL,
    band BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (board, shift, band)
) WITHOUT ROWID;

CREATE TABLE board_moves (
    board TEXT NOT NULL,
    band BIGINT NOT NULL,
    id BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (board, band, id)
) WITHOUT ROWID;

-- Whoever had a rank keeps it. src/store/boards.rs explains the numbers.
INSERT INTO board_entries
SELECT player_id, game, CAST(round(rating * 4096) AS BIGINT), suspended_at IS NULL AND erase_at IS NULL
FROM standings JOIN players ON players.id = player_id WHERE rating IS NOT NULL AND uncertainty <= 300;
INSERT INTO board_moves SELECT board, score >> 8, 0, count(*) FROM board_entries WHERE is_listed GROUP BY 1, 2;
DROP INDEX standings_ranked;

CREATE TABLE friends (
    player_id BIGINT NOT NULL,
    friend_id BIGINT NOT NULL,
    status TEXT NOT NULL,
    since BIGINT NOT NULL,
    PRIMARY KEY (player_id, friend_id)
) WITHOUT ROWID;
CREATE INDEX friends_by_friend ON friends (friend_id);

CREATE TABLE friend_requests (
    sender_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    sent_at BIGINT NOT NULL,
    PRIMARY KEY (sender_id, id)
) WITHOUT ROWID;
CREATE INDEX friend_requests_by_player ON friend_requests (player_id);

CREATE TABLE shares (
    game_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    code TEXT NOT NULL UNIQUE,
    PRIMARY KEY (game_id, player_id)
) WITHOUT ROWID;
CREATE INDEX shares_by_player ON shares (player_id);

CREATE TABLE tournaments (
    id BIGINT NOT NULL PRIMARY KEY,
    version BIGINT NOT NULL,
    status SMALLINT NOT NULL,
    name TEXT NOT NULL,
    organiser_id BIGINT,
    invite_code BIGINT NOT NULL UNIQUE,
    is_listed BOOLEAN NOT NULL,
    entrants BIGINT NOT NULL,
    due_at BIGINT,
    terms BLOB NOT NULL
);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_listed ON tournaments (id) WHERE is_listed;

CREATE TABLE contests (
    tournament_id BIGINT NOT NULL PRIMARY KEY,
    body BLOB NOT NULL
);

CREATE TABLE tournament_members (
    player_id BIGINT NOT NULL,
    tournament_id BIGINT NOT NULL,
    is_open BOOLEAN NOT NULL,
    PRIMARY KEY (player_id, tournament_id)
) WITHOUT ROWID;
CREATE INDEX tournament_members_open ON tournament_members (tournament_id) WHERE is_open;

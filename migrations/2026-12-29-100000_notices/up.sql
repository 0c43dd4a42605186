ALTER TABLE games ADD COLUMN stamp BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN last_notice BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players RENAME COLUMN review_at TO seats_due_at;
ALTER TABLE replies DROP COLUMN created;

CREATE TABLE notices (
    player_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (player_id, number)
) WITHOUT ROWID;

-- An emote is a notice now.
DROP TABLE emotes;

-- A settled offer is in its game, and in its parties' notices.
CREATE TABLE pending_offers (
    player_id BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    PRIMARY KEY (player_id, game_id)
) WITHOUT ROWID;
INSERT INTO pending_offers SELECT player_id, game_id FROM offers WHERE settled_at = 9223372036854775807;
DROP TABLE offers;

CREATE TABLE follow_ups (
    task TEXT NOT NULL,
    game_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    PRIMARY KEY (task, game_id, player_id)
) WITHOUT ROWID;

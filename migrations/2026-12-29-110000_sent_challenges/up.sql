ALTER TABLE devices ADD COLUMN kinds TEXT;

CREATE TABLE sent_challenges (
    sender_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    sent_at BIGINT NOT NULL,
    weight BIGINT NOT NULL,
    terms BLOB,
    PRIMARY KEY (sender_id, player_id, game_id)
) WITHOUT ROWID;

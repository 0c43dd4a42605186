CREATE TABLE outages (
    ended_at BIGINT PRIMARY KEY NOT NULL,
    began_at BIGINT NOT NULL
);

CREATE TABLE walkouts (
    player_id BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    walked_at BIGINT NOT NULL,
    PRIMARY KEY (player_id, game_id)
) WITHOUT ROWID;

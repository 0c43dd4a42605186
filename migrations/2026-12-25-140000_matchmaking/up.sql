CREATE TABLE instances (
    id BIGINT PRIMARY KEY NOT NULL,
    seen_at BIGINT NOT NULL
);

CREATE TABLE presence (
    player_id BIGINT NOT NULL,
    instance_id BIGINT NOT NULL,
    PRIMARY KEY (player_id, instance_id)
) WITHOUT ROWID;
CREATE INDEX presence_by_instance ON presence (instance_id);

ALTER TABLE standings ADD COLUMN meetings BLOB;
DROP INDEX standings_ranked;
CREATE INDEX standings_ranked ON standings (game, rating DESC, player_id, uncertainty) WHERE rating IS NOT NULL;

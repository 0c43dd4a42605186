-- A lease is no longer kept in `due_at`.
ALTER TABLE games ADD COLUMN leased_until BIGINT;

-- Renames are seen through to the end, as erasures are.
ALTER TABLE players ADD COLUMN review_at BIGINT;
UPDATE players SET review_at = erase_at WHERE erase_at IS NOT NULL;
DROP INDEX players_to_erase;
CREATE INDEX players_to_review ON players (review_at) WHERE review_at IS NOT NULL;

CREATE TABLE former_names (
    player_id BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    until_version BIGINT NOT NULL,
    name TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (player_id, game_id, until_version)
);
CREATE INDEX former_names_expiring ON former_names (expires_at);

ALTER TABLE players ADD COLUMN language TEXT;
ALTER TABLE players ADD COLUMN avatar TEXT;
ALTER TABLE players ADD COLUMN recovery_hash BLOB;
CREATE UNIQUE INDEX players_by_recovery_code ON players (recovery_hash) WHERE recovery_hash IS NOT NULL;

ALTER TABLE identities ADD COLUMN issuer TEXT;

-- src/server/upgrade.rs counts the games that were played before.
ALTER TABLE standings ADD COLUMN wins_against_bots BIGINT NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN losses_against_bots BIGINT NOT NULL DEFAULT 0;

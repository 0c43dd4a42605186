-- All due work is in one table. src/store/jobs.rs says what each kind is.
CREATE TABLE jobs (
    kind TEXT NOT NULL,
    subject_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    lease BIGINT NOT NULL DEFAULT 0,
    attempts INTEGER NOT NULL DEFAULT 0,
    payload TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (kind, subject_id, player_id)
) WITHOUT ROWID;
CREATE INDEX jobs_due ON jobs (kind, due_at);

INSERT INTO jobs (kind, subject_id, player_id, due_at) SELECT 'duty', id, 0, due_at FROM games WHERE due_at IS NOT NULL;
DROP INDEX games_due;
ALTER TABLE games DROP COLUMN due_at;
ALTER TABLE games DROP COLUMN leased_until;

INSERT INTO jobs (kind, subject_id, player_id, due_at)
SELECT 'tournament', id, 0, 0 FROM tournaments WHERE status < 2 OR due_at IS NOT NULL;
DROP INDEX tournaments_due;
ALTER TABLE tournaments DROP COLUMN due_at;

INSERT INTO jobs (kind, subject_id, player_id, due_at)
SELECT task, game_id, CASE task WHEN 'wait_again' THEN player_id ELSE 0 END, due_at FROM follow_ups WHERE task <> 'tournament';
DROP TABLE follow_ups;

INSERT INTO jobs (kind, subject_id, player_id, due_at) SELECT 'forget', 0, id, 0 FROM players WHERE erase_at IS NOT NULL;
DROP INDEX players_to_review;
ALTER TABLE players DROP COLUMN seats_due_at;

INSERT INTO jobs (kind, subject_id, player_id, due_at, attempts, payload)
SELECT CASE WHEN player_id IS NULL THEN 'webhook' ELSE 'push' END, id, coalesce(player_id, 0), due_at, attempts, payload FROM outbox;
DROP TABLE outbox;

-- All idempotency keys are in one table. src/server/upgrade takes each game's version out of what arrives in `salt`.
ALTER TABLE request_keys RENAME COLUMN game_id TO subject_id;
ALTER TABLE request_keys ADD COLUMN salt BLOB;
UPDATE request_keys SET salt = replies.snapshot FROM replies
WHERE request_keys.player_id = replies.player_id AND request_keys.key_hash = substr(replies.key_hash, 1, 8);
UPDATE request_keys SET subject_id = replies.game_id FROM replies
WHERE request_keys.player_id = replies.player_id AND request_keys.key_hash = substr(replies.key_hash, 1, 8);
DROP TABLE replies;

-- A name is only in its player's row. src/server/upgrade takes the copies out of the games.
DROP TABLE former_names;
ALTER TABLE players ADD COLUMN renamed_at BIGINT NOT NULL DEFAULT 0;

ALTER TABLE tournament_members ADD COLUMN entropy TEXT NOT NULL DEFAULT '';
DROP INDEX tournament_members_open;
CREATE INDEX tournament_members_by_tournament ON tournament_members (tournament_id);

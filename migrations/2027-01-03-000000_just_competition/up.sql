-- `server/upgrade` fills it from the games.
CREATE TABLE rated_results (
    player_id BIGINT NOT NULL,
    board TEXT NOT NULL,
    wins BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    PRIMARY KEY (player_id, board)
) WITHOUT ROWID;

-- Ratings now have a floor, and an opponent counts towards a rank even if they were new at the time.
INSERT INTO jobs (kind, subject_id, player_id, due_at, lease, attempts, payload)
SELECT DISTINCT 'rerank', 0, player_id, 0, 0, 0, '' FROM standings WHERE rating < 100 OR uncertainty > 300;


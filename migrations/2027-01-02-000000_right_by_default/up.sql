-- A refresh token now lasts as long as its sign-in. Those that had been replaced stay dead.
DELETE FROM refresh_tokens WHERE generation < (SELECT generation FROM sessions WHERE sessions.id = session_id);
DROP INDEX refresh_tokens_by_session;
ALTER TABLE refresh_tokens DROP COLUMN generation;
CREATE INDEX refresh_tokens_by_session ON refresh_tokens (session_id);
ALTER TABLE sessions DROP COLUMN generation;
ALTER TABLE sessions ADD COLUMN used_at BIGINT;

CREATE TABLE failed_webhooks (
    id BIGINT PRIMARY KEY NOT NULL,
    failed_at BIGINT NOT NULL,
    cause TEXT NOT NULL,
    body TEXT NOT NULL
);

ALTER TABLE devices ADD COLUMN quiet_channel TEXT;

-- Retention counts from now for those that are already over.
ALTER TABLE tournaments ADD COLUMN ended_at BIGINT;
UPDATE tournaments SET ended_at = now_in_millis() WHERE status >= 2;
CREATE INDEX tournaments_ended ON tournaments (ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id);

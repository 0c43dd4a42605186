# English, in Fluent (https://projectfluent.org).

## Emotes

emote =
    .hello = Hello!
    .good_luck = Good luck!
    .well_played = Well played!
    .oops = Oops!
    .thanks = Thanks!
    .good_game = Good game!

## Push messages

push =
    .turn = It is your turn.
    .challenge = { $name } challenges you to a game.
    .rematch = { $name } wants a rematch.
    .challenge_over = The challenge from { $name } no longer stands.
    .won = You won the match!
    .lost = You lost the match.
    .called_off = The match was called off.

## Refusals, by code. An attribute is one case of its code, and each variable is one of its `params`.

too_many_games = You have { $limit } open games: finish or resign one first.
version_mismatch = The game is now at version { $version }: look at it again.
invalid_avatar = An avatar is an id of up to { $limit } letters, digits, dashes and underscores.
unknown_language = There is no language “{ $text }” here: use one of { $valid }.
invalid_name = A name has 1 to { $limit } characters, at least one of them visible, with no control characters and no piles of accents.
    .not_allowed = This name is not allowed here: choose another.
invalid_note = A note has up to { $limit } characters, none of them a control character.
too_many_blocks = You have blocked { $limit } players already: unblock one first.
too_many_challenges = That player has { $limit } challenges to answer already: try again later.
not_another_player = That is you: name another player.
suspended = This account has been suspended: ask the app’s support for help.
invalid_device_token = A device token has 1 to { $limit } printable ASCII characters, with no spaces.
unknown_kind = There is no kind of push message “{ $text }”: choose from { $valid }.
unknown_emote = There is no emote “{ $text }”: choose one of { $valid }.
unknown_reason = There is no reason “{ $text }”: choose one of { $valid }.
unauthenticated = This token is not valid here: sign in again.
    .no_token = Send `Authorization: Bearer <access_token>`. POST /v1/players gives you one.
    .revoked = This token has been revoked: sign in again.
    .deleted = This account has been deleted.
    .unknown_refresh = This refresh token is unknown or revoked: sign in again.
    .replaced_refresh = This refresh token was already replaced, so its session has ended.
    .recovery_code = This recovery code is wrong, or a newer one has replaced it: check it, and try again.
    .issuer = This token is from an identity provider that this server does not know.
    .audience = This token was issued for another app.
    .no_audience = This token does not say which app it is for: have its provider add `aud`, `azp` or `client_id`.
    .nonce = This token needs its nonce: send `id_token` together with the `nonce` whose SHA-256 its provider was given.
    .signature = This token is not signed by any of its provider's keys: sign in again.
    .early = This token is not valid yet: try again in a moment.
    .kind = This token is not one for signing in.
    .no_provider = This server accepts only its own tokens: sign up at POST /v1/players.
    .operator = Send the server’s --admin-token as the bearer token.
token_expired = This token has expired: get a new one.
identity_in_use = This identity has a player already: sign in with it instead.
invalid_apple_code = Apple did not take this authorization code: sign in with Apple again for a fresh one.
    .no_key = This server cannot revoke Apple’s tokens: start Talon with --apple-key, or leave out apple_code.
last_sign_in = This is your only way to sign in: take a recovery code, or link another identity, first.
not_found = There is nothing at this path: see /docs/ for the routes.
    .player = There is no player with this id.
    .identity = You have no identity with this id.
    .invite = No table has this invite code: it has eight letters and digits, like 7K3M-9QXD.
    .report = There is no report with this id.
    .operator = The operator’s API is off: start Talon with --admin-token.
    .watchable = There is no game to watch with this id.
rate_limited = Too many requests: slow down.
    .sign_ups = Too many sign-ups from your address: wait a moment.
    .guesses = Too many wrong invite codes: wait a moment.
    .challenges = That player has not accepted your last challenges: wait until they do, or until tomorrow.
    .watches = You have { $limit } streams and long polls open: close one first.
    .walkouts = You have left several quick matches before they got going: wait { $retry_after } seconds for the next.
    .reports = You have sent { $limit } reports in a day: try again later.
    .emotes = Too many emotes: wait a moment.
unavailable = The server is too busy: try again in a moment.
    .database = The database is away: try again in a moment.
    .shutdown = This server is shutting down: try again.
    .apple = Apple cannot be reached: try again in a moment.
    .provider = The identity provider's keys cannot be fetched: try again in a moment.
game_unreadable = This game's stored data cannot be read. Tell the server's operator.
internal_error = Something went wrong in the server.
idempotency_key_reused = This Idempotency-Key was used for a different request: make a new key for each request.
method_not_allowed = This route takes { $allowed }.
request_timeout = The body took too long to arrive.
too_large = A body may be up to { $limit } bytes long.
malformed_request = The request is not understood: { $why }.
    .not_text = The body is not UTF-8 text.
    .not_an_object = The body must be a JSON object.
    .too_deep = The body is nested more than { $limit } deep.
    .not_json = The body is not JSON: { $why }.
    .field = The body is wrong at `{ $path }`: { $why }.
    .ended_early = The body ended early.
    .one_credential = The body needs exactly one of { $valid }.
    .query = The query parameter `{ $name }`: { $why }.
    .query_range = The query parameter `{ $name }` must be from { $min } to { $max }.
    .idempotency_key = Idempotency-Key must be { $min } to { $limit } ASCII characters: use a UUID.
    .event_id = Last-Event-ID must be the id of an event of this stream, like 12.0.
    .cursor = This cursor is not one that this server gave: start again without it.

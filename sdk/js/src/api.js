// Generated from openapi/openapi.json by sdk/generate.sh. Do not edit.

/** @import * as models from "../types/models.js" */

export class Api {
  #call;

  /** @param {(request: import("./http.js").Request) => Promise<any>} call */
  constructor(call) {
    this.#call = call;
  }

  /**
   * Check that the process is alive. It asks nothing of the database, so it suits a liveness probe.
   * @returns {Promise<models.Health>}
   */
  getHealth() {
    return this.#call({ method: "GET", path: "/healthz", isPublic: true });
  }

  /**
   * Check that the database answers, and takes writes. It suits a load balancer's check, and waits behind no
   * player's work.
   * @returns {Promise<models.Health>}
   */
  getReadiness() {
    return this.#call({ method: "GET", path: "/readyz", isPublic: true });
  }

  /**
   * List the pending challenges and rematches, by the caller and to them. The player's stream tells of the same ones
   * as they come and go.
   * @returns {Promise<models.ChallengeList>}
   */
  listChallenges() {
    return this.#call({ method: "GET", path: "/v1/challenges" });
  }

  /**
   * Offer a game to named players. Put real players' ids in `to`, such as those of `GET /v1/players/me/opponents`.
   * It starts when all have accepted. A player who has a block with the sender never hears of it. If the one player
   * whom it names has offered the caller the same game, that challenge is accepted, and is the answer.
   * @param {models.NewChallenge} body
   * @returns {Promise<models.Challenge>}
   */
  createChallenge(body) {
    return this.#call({ method: "POST", path: "/v1/challenges", body });
  }

  /**
   * Get a challenge or a rematch. Its id is that of the game that it offers. Only the sender and those whom it names
   * can see it.
   * @param {string} id
   * @returns {Promise<models.Challenge>}
   */
  getChallenge(id) {
    return this.#call({ method: "GET", path: `/v1/challenges/${encodeURIComponent(id)}` });
  }

  /**
   * Accept a challenge or a rematch. The caller takes a seat, and play starts once everyone has accepted.
   * @param {string} id
   * @param {models.Rematch} body
   * @returns {Promise<models.GameView>}
   */
  acceptChallenge(id, body) {
    return this.#call({ method: "POST", path: `/v1/challenges/${encodeURIComponent(id)}/accept`, body });
  }

  /**
   * Decline a challenge or a rematch, which ends it for everyone. The sender is told who declined.
   * @param {string} id
   * @returns {Promise<models.Challenge>}
   */
  declineChallenge(id) {
    return this.#call({ method: "POST", path: `/v1/challenges/${encodeURIComponent(id)}/decline` });
  }

  /**
   * Withdraw a challenge or a rematch of the caller's. Those whom it names are told that it no longer stands.
   * @param {string} id
   * @returns {Promise<models.Challenge>}
   */
  withdrawChallenge(id) {
    return this.#call({ method: "POST", path: `/v1/challenges/${encodeURIComponent(id)}/withdraw` });
  }

  /**
   * List the caller's games. Each comes as a whole view. For a home screen, `GET /v1/players/me/games` is lighter.
   * @param {{ status?: models.Status, my_turn?: boolean, cursor?: string, limit?: number }} [query]
   * @returns {Promise<models.GameList>}
   */
  listGames(query) {
    return this.#call({ method: "GET", path: "/v1/games", query });
  }

  /**
   * Create a game. The creator takes seat 0 and bots take the last seats. Play starts when all are taken.
   * @param {models.NewGame} body
   * @returns {Promise<models.GameView>}
   */
  createGame(body) {
    return this.#call({ method: "POST", path: "/v1/games", body });
  }

  /**
   * Take a seat by invite code. Joining again returns the same seat.
   * @param {models.Invitation} body
   * @returns {Promise<models.GameView>}
   */
  joinGame(body) {
    return this.#call({ method: "POST", path: "/v1/games/join", body });
  }

  /**
   * Be seated with others who want the same game. Stream or poll the game while it waits; asking again returns the
   * same seat, and `leave` ends the wait. A caller may be moved to another table: the first id then answers with
   * that game, so take `id` and `seat` from each view.
   * @param {models.QuickMatch} body
   * @returns {Promise<models.GameView>}
   */
  quickMatch(body) {
    return this.#call({ method: "POST", path: "/v1/games/quick-match", body });
  }

  /**
   * Get the caller's view, or wait for it to change. A view has all that a screen needs: the caller's cards, the
   * table and their `legal_moves`. With `after` and `wait`, the answer is held until the game is past that version,
   * or the time is up.
   * @param {string} id
   * @param {{ after?: number, wait?: number, at?: number }} [query]
   * @returns {Promise<models.GameView>}
   */
  getGame(id, query) {
    return this.#call({ method: "GET", path: `/v1/games/${encodeURIComponent(id)}`, query });
  }

  /**
   * Fill a waiting table's empty seats with bots, and start. Only the creator may. A game with bots is not rated.
   * @param {string} id
   * @param {models.BotsWanted} body
   * @returns {Promise<models.GameView>}
   */
  fillWithBots(id, body) {
    return this.#call({ method: "POST", path: `/v1/games/${encodeURIComponent(id)}/bots`, body });
  }

  /**
   * Start a clock on the player who is to move, at a table that has none. It allows five times the game's mean time
   * for a move, from two minutes to a week, and at least a day before the sixth move. It stays on that player until
   * they move, and runs out as any clock does. While a clock is running, this changes nothing.
   * @param {string} id
   * @returns {Promise<models.GameView>}
   */
  startClock(id) {
    return this.#call({ method: "POST", path: `/v1/games/${encodeURIComponent(id)}/clock` });
  }

  /**
   * Send an emote to the streams of the players at the table. `GET /v1/rules` lists the emotes. One changes nothing
   * in the game, and raises no version.
   * @param {string} id
   * @param {models.NewEmote} body
   * @returns {Promise<void>}
   */
  sendEmote(id, body) {
    return this.#call({ method: "POST", path: `/v1/games/${encodeURIComponent(id)}/emotes`, body });
  }

  /**
   * List what happened after a version, as the caller may see it. Each version has one or more events. Ask again
   * with `next_after` for as long as `has_more`.
   * @param {string} id
   * @param {{ after?: number, wait?: number, limit?: number }} [query]
   * @returns {Promise<models.EventPage>}
   */
  listEvents(id, query) {
    return this.#call({ method: "GET", path: `/v1/games/${encodeURIComponent(id)}/events`, query });
  }

  /**
   * Ask what the master bot would do in the caller's place, and how good each legal move is. The game must have
   * `hints`, and it must be the caller's turn. The master sees only what the caller can.
   * @param {string} id
   * @returns {Promise<models.Hint>}
   */
  getHint(id) {
    return this.#call({ method: "GET", path: `/v1/games/${encodeURIComponent(id)}/hint` });
  }

  /**
   * Stop waiting at a table, or for a quick match. Unlike resigning, this never gives up a game that has started in
   * the meantime. If the creator leaves, the table is called off.
   * @param {string} id
   * @returns {Promise<models.GameView>}
   */
  leave(id) {
    return this.#call({ method: "POST", path: `/v1/games/${encodeURIComponent(id)}/leave` });
  }

  /**
   * Make a move. Take one of the `legal_moves` of the game's view, and send it exactly as it stands there. The
   * answer comes before any bot's turn, so get the game again for your next moves. With `If-Match`, a move is safe
   * to repeat without an `Idempotency-Key`: if it has been made, it gets its first answer.
   * @param {string} id
   * @param {models.Move} body
   * @returns {Promise<models.GameView>}
   */
  makeMove(id, body) {
    return this.#call({ method: "POST", path: `/v1/games/${encodeURIComponent(id)}/moves`, body });
  }

  /**
   * Get the table that the caller was given after a walkout. When a quick match is aborted for a `no_show` or as
   * `left_early`, the others wait again without asking. This says where.
   * @param {string} id
   * @returns {Promise<models.NextTable>}
   */
  getNextTable(id) {
    return this.#call({ method: "GET", path: `/v1/games/${encodeURIComponent(id)}/next-table` });
  }

  /**
   * Get who at the table is connected. That is whoever has had a stream or a long poll open in the last ten seconds.
   * The player's stream tells of changes.
   * @param {string} id
   * @returns {Promise<models.Presence>}
   */
  getPresence(id) {
    return this.#call({ method: "GET", path: `/v1/games/${encodeURIComponent(id)}/presence` });
  }

  /**
   * Get everything needed to replay and verify a game that is over. It reveals the seed and every deck, so that
   * anyone can check that the deals were not rigged.
   * @param {string} id
   * @returns {Promise<models.GameRecord>}
   */
  getRecord(id) {
    return this.#call({ method: "GET", path: `/v1/games/${encodeURIComponent(id)}/record` });
  }

  /**
   * Offer or accept a rematch of a game that is over. The first caller opens a new table with the same rules and
   * bots. It reaches the others as a challenge, and as the old game's `rematch_id`. They accept it as any challenge,
   * or by the same call.
   * @param {string} id
   * @param {models.Rematch} body
   * @returns {Promise<models.GameView>}
   */
  rematch(id, body) {
    return this.#call({ method: "POST", path: `/v1/games/${encodeURIComponent(id)}/rematch`, body });
  }

  /**
   * Give up, or leave a game that has not started. At a larger table the others play on. To cancel a search, use
   * `leave`, which cannot cost a game that has just begun.
   * @param {string} id
   * @returns {Promise<models.GameView>}
   */
  resign(id) {
    return this.#call({ method: "POST", path: `/v1/games/${encodeURIComponent(id)}/resign` });
  }

  /**
   * Give up a whole series. It resigns the match that is in play, if there is one, and no other follows. The id may
   * be that of any of its matches.
   * @param {string} id
   * @returns {Promise<models.GameView>}
   */
  resignSeries(id) {
    return this.#call({ method: "POST", path: `/v1/games/${encodeURIComponent(id)}/resign-series` });
  }

  /**
   * Review the caller's decisions in a game that is over. This needs no `hints`, and gives the same answer each
   * time.
   * @param {string} id
   * @returns {Promise<models.Review>}
   */
  getReview(id) {
    return this.#call({ method: "GET", path: `/v1/games/${encodeURIComponent(id)}/review` });
  }

  /**
   * Get the score sheet so far. It has a line for each deal or round that is over, with what each seat scored and
   * why.
   * @param {string} id
   * @returns {Promise<models.ScoreSheet>}
   */
  getScores(id) {
    return this.#call({ method: "GET", path: `/v1/games/${encodeURIComponent(id)}/scores` });
  }

  /**
   * Take back the link to a game. Its code stops working at once. A link that another player has made is theirs to
   * take back.
   * @param {string} id
   * @returns {Promise<void>}
   */
  unshareGame(id) {
    return this.#call({ method: "DELETE", path: `/v1/games/${encodeURIComponent(id)}/share` });
  }

  /**
   * Share a finished game by a link. Whoever has the code sees the game as the caller saw it. Asking again gives the
   * same code, until it is taken back.
   * @param {string} id
   * @returns {Promise<models.Share>}
   */
  shareGame(id) {
    return this.#call({ method: "PUT", path: `/v1/games/${encodeURIComponent(id)}/share` });
  }

  /**
   * Get a short-lived ticket that opens this game's stream, or its watchers', and nothing else. For a browser's
   * `EventSource`, which cannot send a header.
   * @param {string} id
   * @returns {Promise<models.Ticket>}
   */
  getTicket(id) {
    return this.#call({ method: "GET", path: `/v1/games/${encodeURIComponent(id)}/ticket` });
  }

  /**
   * See a game that was made `watchable`, or wait for it to change. Any player may, with or without a seat. So may a
   * tournament's organiser and entrants, for its games. It shows only what every seat knows.
   * @param {string} id
   * @param {{ after?: number, wait?: number }} [query]
   * @returns {Promise<models.WatchView>}
   */
  watchGame(id, query) {
    return this.#call({ method: "GET", path: `/v1/games/${encodeURIComponent(id)}/watch`, query });
  }

  /**
   * List what happened after a version, as every seat knows it. The same pages as a player's events, with no hidden
   * card.
   * @param {string} id
   * @param {{ after?: number, wait?: number, limit?: number }} [query]
   * @returns {Promise<models.EventPage>}
   */
  watchEvents(id, query) {
    return this.#call({ method: "GET", path: `/v1/games/${encodeURIComponent(id)}/watch/events`, query });
  }

  /**
   * See the table that an invite code leads to, before taking a seat. It shows the rules and who is seated, and
   * needs no token. Wrong codes count against the caller, as when joining.
   * @param {string} code
   * @returns {Promise<models.OpenTable>}
   */
  getInvite(code) {
    return this.#call({ method: "GET", path: `/v1/invites/${encodeURIComponent(code)}`, isTokenOptional: true });
  }

  /**
   * List the ranked players of a game, the best first. Provisional and suspended players are left out. The
   * parameters can be combined.
   * @param {models.GameKind} game
   * @param {{ limit?: number, around?: string, among?: string, month?: string, cursor?: string }} [query]
   * @returns {Promise<models.Leaderboard>}
   */
  getLeaderboard(game, query) {
    return this.#call({ method: "GET", path: `/v1/leaderboards/${encodeURIComponent(game)}`, query });
  }

  /**
   * Sign up as a guest. This needs no token. Send the `access_token` as the bearer token from then on, and keep the
   * `refresh_token`: when a request gets `token_expired`, `POST /v1/tokens` trades it for a new access token.
   * @param {models.Naming} body
   * @returns {Promise<models.Credentials>}
   */
  signUp(body) {
    return this.#call({ method: "POST", path: "/v1/players", body, isPublic: true });
  }

  /**
   * Delete the account: resign its games, erase its name and revoke its tokens. It cannot be undone. A suspended
   * player may do this too.
   * @param {{ apple_code?: string, apple_redirect_uri?: string }} [query]
   * @returns {Promise<void>}
   */
  deleteMe(query) {
    return this.#call({ method: "DELETE", path: "/v1/players/me", query });
  }

  /**
   * Get the caller. This also shows whether a token is still good.
   * @returns {Promise<models.Player>}
   */
  getMe() {
    return this.#call({ method: "GET", path: "/v1/players/me" });
  }

  /**
   * Change the caller's name, avatar or language. A new name or avatar shows in all their games, and changes the
   * version of none.
   * @param {models.PlayerChange} body
   * @returns {Promise<models.Player>}
   */
  renameMe(body) {
    return this.#call({ method: "PATCH", path: "/v1/players/me", body });
  }

  /**
   * List the players whom the caller has blocked. Those who have blocked the caller are not shown.
   * @param {{ cursor?: string, limit?: number }} [query]
   * @returns {Promise<models.BlockList>}
   */
  listBlocks(query) {
    return this.#call({ method: "GET", path: "/v1/players/me/blocks", query });
  }

  /**
   * Undo a block. If the other player has blocked the caller too, that block stays.
   * @param {string} player_id
   * @returns {Promise<void>}
   */
  unblockPlayer(player_id) {
    return this.#call({ method: "DELETE", path: `/v1/players/me/blocks/${encodeURIComponent(player_id)}` });
  }

  /**
   * Block a player. The two are never again paired, shown each other's public tables or given a rematch, and are
   * friends no more. The other is not told.
   * @param {string} player_id
   * @returns {Promise<void>}
   */
  blockPlayer(player_id) {
    return this.#call({ method: "PUT", path: `/v1/players/me/blocks/${encodeURIComponent(player_id)}` });
  }

  /**
   * List the caller's stored values. They come by key, all in one answer.
   * @returns {Promise<models.DataList>}
   */
  listData() {
    return this.#call({ method: "GET", path: "/v1/players/me/data" });
  }

  /**
   * Delete one of the caller's stored values. It is no error if there is none.
   * @param {string} key
   * @returns {Promise<void>}
   */
  deleteData(key) {
    return this.#call({ method: "DELETE", path: `/v1/players/me/data/${encodeURIComponent(key)}` });
  }

  /**
   * Get one of the caller's stored values. It may be their own, or one that the operator has written.
   * @param {string} key
   * @returns {Promise<models.DataEntry>}
   */
  getData(key) {
    return this.#call({ method: "GET", path: `/v1/players/me/data/${encodeURIComponent(key)}` });
  }

  /**
   * Store a value for the caller. It is for settings and the like, which follow the player to each device.
   * @param {string} key
   * @param {models.NewValue} body
   * @returns {Promise<models.DataEntry>}
   */
  putData(key, body) {
    return this.#call({ method: "PUT", path: `/v1/players/me/data/${encodeURIComponent(key)}`, body });
  }

  /**
   * List the caller's devices. These are the ones that push messages go to.
   * @returns {Promise<models.DeviceList>}
   */
  listDevices() {
    return this.#call({ method: "GET", path: "/v1/players/me/devices" });
  }

  /**
   * Register this device for push messages. They are in the player's language, or else in that of this request.
   * Logging out removes the device.
   * @param {models.Device} body
   * @returns {Promise<void>}
   */
  registerDevice(body) {
    return this.#call({ method: "PUT", path: "/v1/players/me/devices", body });
  }

  /**
   * Stop pushing to a device. Logging out does this too, for the device that the sign-in registered.
   * @param {string} token
   * @returns {Promise<void>}
   */
  removeDevice(token) {
    return this.#call({ method: "DELETE", path: `/v1/players/me/devices/${encodeURIComponent(token)}` });
  }

  /**
   * Get all that is stored about the caller. It has every game of theirs, with its events, so it may be long: accept
   * gzip. It has no token, and no card that they could not see. A suspended player may ask for it too.
   * @returns {Promise<models.Export>}
   */
  exportMe() {
    return this.#call({ method: "GET", path: "/v1/players/me/export" });
  }

  /**
   * List the caller's friends, and the requests in both directions. It shows which friends are online, and which are
   * playing.
   * @returns {Promise<models.FriendList>}
   */
  listFriends() {
    return this.#call({ method: "GET", path: "/v1/players/me/friends" });
  }

  /**
   * Remove a friend, or decline or withdraw a request. The other's list changes too.
   * @param {string} player_id
   * @returns {Promise<void>}
   */
  removeFriend(player_id) {
    return this.#call({ method: "DELETE", path: `/v1/players/me/friends/${encodeURIComponent(player_id)}` });
  }

  /**
   * Ask a player to be a friend, or accept their request. A player who has a block with the caller never hears of
   * it.
   * @param {string} player_id
   * @returns {Promise<models.Friend>}
   */
  addFriend(player_id) {
    return this.#call({ method: "PUT", path: `/v1/players/me/friends/${encodeURIComponent(player_id)}` });
  }

  /**
   * List the caller's games in brief, by their last activity. A filter may leave a page short.
   * @param {{ game?: models.GameKind, status?: string, cursor?: string, limit?: number, opponent?: string }} [query]
   * @returns {Promise<models.GameLines>}
   */
  listGameLines(query) {
    return this.#call({ method: "GET", path: "/v1/players/me/games", query });
  }

  /**
   * List the identities that sign in as the caller. An identity is an account at a provider, such as Apple or
   * Google.
   * @returns {Promise<models.IdentityList>}
   */
  listIdentities() {
    return this.#call({ method: "GET", path: "/v1/players/me/identities" });
  }

  /**
   * Unlink one of the caller's identities. The last way to sign in cannot be unlinked.
   * @param {string} id
   * @returns {Promise<void>}
   */
  unlinkIdentity(id) {
    return this.#call({ method: "DELETE", path: `/v1/players/me/identities/${encodeURIComponent(id)}` });
  }

  /**
   * Link the caller to an identity at one of the app's providers, keeping their games. Do this before any other use
   * of that identity, which would make a new player for it.
   * @param {models.IdentityLink} body
   * @returns {Promise<models.Player>}
   */
  linkIdentity(body) {
    return this.#call({ method: "PUT", path: "/v1/players/me/identity", body });
  }

  /**
   * List the people in the caller's last hundred games. Their ids are what a challenge takes.
   * @returns {Promise<models.OpponentList>}
   */
  listOpponents() {
    return this.#call({ method: "GET", path: "/v1/players/me/opponents" });
  }

  /**
   * Get a code that signs the caller in on any device. It works until the next one is made, and cannot be shown
   * again.
   * @returns {Promise<models.Recovery>}
   */
  createRecoveryCode() {
    return this.#call({ method: "POST", path: "/v1/players/me/recovery-code" });
  }

  /**
   * Get the caller's wins, losses, ratings and ranks. There is one standing for each game. Stacked and aborted games
   * count for nothing.
   * @returns {Promise<models.Stats>}
   */
  getStats() {
    return this.#call({ method: "GET", path: "/v1/players/me/stats" });
  }

  /**
   * Get a short-lived ticket that opens the caller's stream and nothing else. For a browser's `EventSource`, which
   * cannot send a header.
   * @returns {Promise<models.Ticket>}
   */
  getOwnTicket() {
    return this.#call({ method: "GET", path: "/v1/players/me/ticket" });
  }

  /**
   * List the tournaments that the caller holds or has entered. Those that are over are among them.
   * @param {{ cursor?: string, limit?: number }} [query]
   * @returns {Promise<models.TournamentList>}
   */
  listOwnTournaments(query) {
    return this.#call({ method: "GET", path: "/v1/players/me/tournaments", query });
  }

  /**
   * Get the same messages as the stream's, by long polling. Pass each answer's `cursor` to the next request. An
   * answer has every open game, and comes at once if anything has changed. With `events`, it has all those since the
   * cursor.
   * @param {{ cursor?: string, wait?: number, events?: boolean, views?: string }} [query]
   * @returns {Promise<models.UpdatePage>}
   */
  listUpdates(query) {
    return this.#call({ method: "GET", path: "/v1/players/me/updates", query });
  }

  /**
   * Get any player's public profile. It has their name, avatar and results, but no rank.
   * @param {string} id
   * @returns {Promise<models.Profile>}
   */
  getProfile(id) {
    return this.#call({ method: "GET", path: `/v1/players/${encodeURIComponent(id)}` });
  }

  /**
   * List the quick matches for which someone is waiting. This needs no token.
   * @returns {Promise<models.PoolList>}
   */
  listPools() {
    return this.#call({ method: "GET", path: "/v1/pools", isTokenOptional: true });
  }

  /**
   * See a game that has been shared. This needs no token. Step through it with `at`, from 1 to `last_version`.
   * @param {string} code
   * @param {{ at?: number }} [query]
   * @returns {Promise<models.Replay>}
   */
  getReplay(code, query) {
    return this.#call({ method: "GET", path: `/v1/replays/${encodeURIComponent(code)}`, query, isPublic: true });
  }

  /**
   * Report a player to the operator. The same complaint again is the same report, and any `note` replaces its
   * earlier one.
   * @param {models.NewReport} body
   * @returns {Promise<models.Receipt>}
   */
  reportPlayer(body) {
    return this.#call({ method: "POST", path: "/v1/reports", body });
  }

  /**
   * List the games, presets and options, with their defaults, ranges and labels. It has all that a settings screen
   * needs, and the names of the cards, in the caller's language.
   * @param {{ seats?: number }} [query]
   * @returns {Promise<models.Catalogue>}
   */
  getRules(query) {
    return this.#call({ method: "GET", path: "/v1/rules", query, isPublic: true });
  }

  /**
   * Get the announcement, whether the server is closed, and the oldest app that may play. This needs no token.
   * Changes come on the player's stream, as `status`.
   * @returns {Promise<models.ServerStatus>}
   */
  getStatus() {
    return this.#call({ method: "GET", path: "/v1/status", isPublic: true });
  }

  /**
   * List the public tables that are waiting for players. A page may be short, as blocks hide some.
   * @param {{ game?: models.GameKind, cursor?: string, limit?: number }} [query]
   * @returns {Promise<models.TableList>}
   */
  listTables(query) {
    return this.#call({ method: "GET", path: "/v1/tables", query });
  }

  /**
   * Log out: revoke the access and refresh tokens of this sign-in. Sign-ins on other devices stay. A suspended
   * player may do this too.
   * @returns {Promise<void>}
   */
  logOut() {
    return this.#call({ method: "DELETE", path: "/v1/tokens" });
  }

  /**
   * Get new tokens. Give a `refresh_token`, a provider's `id_token` or a `recovery_code`. A refresh token stays the
   * same for as long as its sign-in lasts. The other two make a new sign-in.
   * @param {models.TokenRequest} body
   * @returns {Promise<models.Credentials>}
   */
  refreshTokens(body) {
    return this.#call({ method: "POST", path: "/v1/tokens", body, isPublic: true });
  }

  /**
   * See the tournament that an invite code leads to, before entering. This needs no token. Wrong codes count against
   * the caller, as when joining.
   * @param {string} code
   * @returns {Promise<models.TournamentLine>}
   */
  getTournamentInvite(code) {
    return this.#call({
      method: "GET",
      path: `/v1/tournament-invites/${encodeURIComponent(code)}`,
      isTokenOptional: true,
    });
  }

  /**
   * Get the scores of a tournament's games in play, by its code. This needs no token. They change without a new
   * version of the tournament, so ask every few seconds.
   * @param {string} code
   * @returns {Promise<models.LiveScores>}
   */
  getLiveScores(code) {
    return this.#call({
      method: "GET",
      path: `/v1/tournament-invites/${encodeURIComponent(code)}/scores`,
      isTokenOptional: true,
    });
  }

  /**
   * Follow a tournament by its code, or wait for it to change. This needs no token, so it suits a hall's screen.
   * Wrong codes count against the caller, as when joining.
   * @param {string} code
   * @param {{ cursor?: string, after?: number, wait?: number }} [query]
   * @returns {Promise<models.Tournament>}
   */
  getStandings(code, query) {
    return this.#call({
      method: "GET",
      path: `/v1/tournament-invites/${encodeURIComponent(code)}/standings`,
      query,
      isTokenOptional: true,
    });
  }

  /**
   * List the public tournaments that are waiting or in play. A page may be short, as blocks hide some.
   * @param {{ cursor?: string, limit?: number }} [query]
   * @returns {Promise<models.TournamentList>}
   */
  listTournaments(query) {
    return this.#call({ method: "GET", path: "/v1/tournaments", query });
  }

  /**
   * Hold a tournament. Share its `invite_code`. The organiser plays only if they join with it too.
   * @param {models.NewTournament} body
   * @returns {Promise<models.Tournament>}
   */
  createTournament(body) {
    return this.#call({ method: "POST", path: "/v1/tournaments", body });
  }

  /**
   * Enter a tournament by its invite code. Entering again changes nothing. A Swiss can be entered until its last
   * round is paired. Each game then comes on the caller's stream, and by push.
   * @param {models.TournamentInvitation} body
   * @returns {Promise<models.Tournament>}
   */
  joinTournament(body) {
    return this.#call({ method: "POST", path: "/v1/tournaments/join", body });
  }

  /**
   * Get a tournament's standings, its rounds and the ids of its games. Its organiser and entrants may, and any
   * player if it is public. They may watch those games too. With over 100 entrants, follow `next_cursor`, or ask for
   * the page `around` the caller.
   * @param {string} id
   * @param {{ cursor?: string, around?: string }} [query]
   * @returns {Promise<models.Tournament>}
   */
  getTournament(id, query) {
    return this.#call({ method: "GET", path: `/v1/tournaments/${encodeURIComponent(id)}`, query });
  }

  /**
   * Change a tournament's name, its time, or whether it is public. Only its organiser may. The time can be changed
   * only before the start.
   * @param {string} id
   * @param {models.TournamentChange} body
   * @returns {Promise<models.Tournament>}
   */
  changeTournament(id, body) {
    return this.#call({ method: "PATCH", path: `/v1/tournaments/${encodeURIComponent(id)}`, body });
  }

  /**
   * Cancel a tournament. Only its organiser may. Its games in play are called off.
   * @param {string} id
   * @returns {Promise<models.Tournament>}
   */
  cancelTournament(id) {
    return this.#call({ method: "POST", path: `/v1/tournaments/${encodeURIComponent(id)}/cancel` });
  }

  /**
   * Come back after an absence. An entrant who has missed a game is `absent`, and forfeits each later one until they
   * do this.
   * @param {string} id
   * @returns {Promise<models.Tournament>}
   */
  checkIn(id) {
    return this.#call({ method: "POST", path: `/v1/tournaments/${encodeURIComponent(id)}/check-in` });
  }

  /**
   * Remove an entrant from a tournament. Only its organiser may. It counts as their withdrawal, and they cannot
   * enter again.
   * @param {string} id
   * @param {string} player_id
   * @returns {Promise<models.Tournament>}
   */
  removeEntrant(id, player_id) {
    return this.#call({
      method: "DELETE",
      path: `/v1/tournaments/${encodeURIComponent(id)}/entrants/${encodeURIComponent(player_id)}`,
    });
  }

  /**
   * Start a tournament now. Only its organiser may. The answer comes once the first round is seated.
   * @param {string} id
   * @returns {Promise<models.Tournament>}
   */
  startTournament(id) {
    return this.#call({ method: "POST", path: `/v1/tournaments/${encodeURIComponent(id)}/start` });
  }

  /**
   * Withdraw from a tournament. Once it has started, this resigns any game of it, and forfeits the rest. It cannot
   * be undone then.
   * @param {string} id
   * @returns {Promise<models.Tournament>}
   */
  withdrawFromTournament(id) {
    return this.#call({ method: "POST", path: `/v1/tournaments/${encodeURIComponent(id)}/withdraw` });
  }

  /**
   * List the games in play that can be watched. A page may be short, as blocks hide some.
   * @param {{ game?: models.GameKind, cursor?: string, limit?: number }} [query]
   * @returns {Promise<models.WatchList>}
   */
  listWatchable(query) {
    return this.#call({ method: "GET", path: "/v1/watchable", query });
  }
}

export class OperatorApi {
  #call;

  /** @param {(request: import("./http.js").Request) => Promise<any>} call */
  constructor(call) {
    this.#call = call;
  }

  /**
   * List what the operator and their staff have done. Each change to a player, a game or a report is kept with its
   * author and its note.
   * @param {{ cursor?: string, limit?: number, subject_id?: string }} [query]
   * @returns {Promise<models.ActionList>}
   */
  listActions(query) {
    return this.#call({ method: "GET", path: "/v1/admin/actions", query });
  }

  /**
   * List the webhooks that have used up their tries. Each is kept until it is sent again.
   * @param {{ cursor?: string, limit?: number }} [query]
   * @returns {Promise<models.FailedWebhookList>}
   */
  listFailedWebhooks(query) {
    return this.#call({ method: "GET", path: "/v1/admin/failed-webhooks", query });
  }

  /**
   * Send failed webhooks again. Each keeps its `webhook-id`, and has all its tries anew. To send them all, repeat
   * this until `count` is 0.
   * @param {models.Resending} body
   * @returns {Promise<models.Resent>}
   */
  resendWebhooks(body) {
    return this.#call({ method: "POST", path: "/v1/admin/failed-webhooks/resend", body });
  }

  /**
   * Try the failing webhooks and push messages again now. They would otherwise wait for their next try, which can be
   * hours away. It takes up to a thousand at a time.
   * @returns {Promise<models.Resent>}
   */
  retryMessages() {
    return this.#call({ method: "POST", path: "/v1/admin/failing-messages/retry" });
  }

  /**
   * List everyone's games, without their cards. The newest come first.
   * @param {{ open?: boolean, cursor?: string, limit?: number }} [query]
   * @returns {Promise<models.GameSummaryList>}
   */
  listAllGames(query) {
    return this.#call({ method: "GET", path: "/v1/admin/games", query });
  }

  /**
   * Start a game for named players. They are not asked: it comes on their streams, and by push. Blocks between them
   * are not minded.
   * @param {models.NewArrangedGame} body
   * @returns {Promise<models.ArrangedGame>}
   */
  arrangeGame(body) {
    return this.#call({ method: "POST", path: "/v1/admin/games", body });
  }

  /**
   * Get any game, without its cards. It has the scores so far, and any labels.
   * @param {string} id
   * @returns {Promise<models.ArrangedGame>}
   */
  inspectGame(id) {
    return this.#call({ method: "GET", path: `/v1/admin/games/${encodeURIComponent(id)}` });
  }

  /**
   * Abort a game, which then counts for nothing. One that is over stays as it is. Its `abort_reason` becomes
   * `by_operator`.
   * @param {string} id
   * @param {models.Grounds} body
   * @returns {Promise<models.GameSummary>}
   */
  abortGame(id, body) {
    return this.#call({ method: "POST", path: `/v1/admin/games/${encodeURIComponent(id)}/abort`, body });
  }

  /**
   * See how often a game's players have sat together. Two who meet far more often than chance would have it may be
   * helping each other.
   * @param {string} id
   * @returns {Promise<models.MeetingList>}
   */
  listMeetings(id) {
    return this.#call({ method: "GET", path: `/v1/admin/games/${encodeURIComponent(id)}/meetings` });
  }

  /**
   * Get the record of any game that is over. It has every deck and every move, so it is refused while the game can
   * still be played.
   * @param {string} id
   * @returns {Promise<models.GameRecord>}
   */
  inspectRecord(id) {
    return this.#call({ method: "GET", path: `/v1/admin/games/${encodeURIComponent(id)}/record` });
  }

  /**
   * Step through a finished game, as one seat saw it. Ask for each seat to see all the cards.
   * @param {string} id
   * @param {{ seat?: number, at?: number }} [query]
   * @returns {Promise<models.Replay>}
   */
  inspectReplay(id, query) {
    return this.#call({ method: "GET", path: `/v1/admin/games/${encodeURIComponent(id)}/replay`, query });
  }

  /**
   * Get any game's score sheet so far. It has a line for each deal or round that is over.
   * @param {string} id
   * @returns {Promise<models.ScoreSheet>}
   */
  inspectScores(id) {
    return this.#call({ method: "GET", path: `/v1/admin/games/${encodeURIComponent(id)}/scores` });
  }

  /**
   * Void a finished game. Its rating points are given back, and it leaves its players' statistics. A series or a
   * tournament keeps its result.
   * @param {string} id
   * @param {models.Grounds} body
   * @returns {Promise<models.GameSummary>}
   */
  voidGame(id, body) {
    return this.#call({ method: "POST", path: `/v1/admin/games/${encodeURIComponent(id)}/void`, body });
  }

  /**
   * See whose token this is. A console can hide what its user may not do.
   * @returns {Promise<models.Access>}
   */
  getAccess() {
    return this.#call({ method: "GET", path: "/v1/admin/me" });
  }

  /**
   * See how the server is doing. It is of all instances together.
   * @returns {Promise<models.Overview>}
   */
  getOverview() {
    return this.#call({ method: "GET", path: "/v1/admin/overview" });
  }

  /**
   * Find players by name, id or friend code. Give `name`, and follow `next_cursor` for more.
   * @param {{ name?: string, cursor?: string, limit?: number }} [query]
   * @returns {Promise<models.PlayerFileList>}
   */
  findPlayers(query) {
    return this.#call({ method: "GET", path: "/v1/admin/players", query });
  }

  /**
   * Delete a player's account, as they could themselves. It cannot be undone.
   * @param {string} id
   * @returns {Promise<void>}
   */
  deletePlayer(id) {
    return this.#call({ method: "DELETE", path: `/v1/admin/players/${encodeURIComponent(id)}` });
  }

  /**
   * Get a player. Unlike a public profile, this says how they sign in, and whether they are suspended.
   * @param {string} id
   * @returns {Promise<models.FullPlayerFile>}
   */
  getPlayerFile(id) {
    return this.#call({ method: "GET", path: `/v1/admin/players/${encodeURIComponent(id)}` });
  }

  /**
   * List a player's stored values. They come by key, all in one answer.
   * @param {string} id
   * @returns {Promise<models.DataList>}
   */
  listPlayersData(id) {
    return this.#call({ method: "GET", path: `/v1/admin/players/${encodeURIComponent(id)}/data` });
  }

  /**
   * Delete one of a player's stored values. It is no error if there is none.
   * @param {string} id
   * @param {string} key
   * @returns {Promise<void>}
   */
  deletePlayersData(id, key) {
    return this.#call({
      method: "DELETE",
      path: `/v1/admin/players/${encodeURIComponent(id)}/data/${encodeURIComponent(key)}`,
    });
  }

  /**
   * Get one of a player's stored values. Unless it is `read_only`, the player has written it.
   * @param {string} id
   * @param {string} key
   * @returns {Promise<models.DataEntry>}
   */
  getPlayersData(id, key) {
    return this.#call({
      method: "GET",
      path: `/v1/admin/players/${encodeURIComponent(id)}/data/${encodeURIComponent(key)}`,
    });
  }

  /**
   * Store a value for a player. The player can then read it, and not change it. It replaces any that they have
   * stored under that key.
   * @param {string} id
   * @param {string} key
   * @param {models.NewValue} body
   * @returns {Promise<models.DataEntry>}
   */
  putPlayersData(id, key, body) {
    return this.#call({
      method: "PUT",
      path: `/v1/admin/players/${encodeURIComponent(id)}/data/${encodeURIComponent(key)}`,
      body,
    });
  }

  /**
   * Get all that is stored about a player, on their behalf. It is what they would get themselves, without the games
   * that are not yet over.
   * @param {string} id
   * @returns {Promise<models.Export>}
   */
  exportPlayer(id) {
    return this.#call({ method: "GET", path: `/v1/admin/players/${encodeURIComponent(id)}/export` });
  }

  /**
   * List a player's games, without their cards. The hidden cards stay hidden from the operator too.
   * @param {string} id
   * @param {{ cursor?: string, limit?: number }} [query]
   * @returns {Promise<models.GameSummaryList>}
   */
  listPlayersGames(id, query) {
    return this.#call({ method: "GET", path: `/v1/admin/players/${encodeURIComponent(id)}/games`, query });
  }

  /**
   * Give a player a new recovery code. Whoever has it can sign in as them, so first make sure who is asking. Any
   * earlier code stops working.
   * @param {string} id
   * @param {models.Grounds} body
   * @returns {Promise<models.Recovery>}
   */
  giveRecoveryCode(id, body) {
    return this.#call({ method: "POST", path: `/v1/admin/players/${encodeURIComponent(id)}/recovery-code`, body });
  }

  /**
   * Rename a player. The new name shows in all their games, those that are over included.
   * @param {string} id
   * @param {models.Renaming} body
   * @returns {Promise<models.PlayerFile>}
   */
  renamePlayer(id, body) {
    return this.#call({ method: "POST", path: `/v1/admin/players/${encodeURIComponent(id)}/rename`, body });
  }

  /**
   * End a suspension. The player's tokens work again. Games that timed out meanwhile stay lost.
   * @param {string} id
   * @param {models.Grounds} body
   * @returns {Promise<models.PlayerFile>}
   */
  restorePlayer(id, body) {
    return this.#call({ method: "POST", path: `/v1/admin/players/${encodeURIComponent(id)}/restore`, body });
  }

  /**
   * Sign a player out on every device. All their tokens stop working, and so does their recovery code. A guest needs
   * a new one from you to get back in.
   * @param {string} id
   * @param {models.Grounds} body
   * @returns {Promise<models.PlayerFile>}
   */
  signOutPlayer(id, body) {
    return this.#call({ method: "POST", path: `/v1/admin/players/${encodeURIComponent(id)}/sign-out`, body });
  }

  /**
   * Suspend a player. Their requests get `suspended`, their streams end, and they leave waiting tables, tournaments
   * and leaderboards. They can still sign out, export their data and delete their account.
   * @param {string} id
   * @param {models.Suspending} body
   * @returns {Promise<models.PlayerFile>}
   */
  suspendPlayer(id, body) {
    return this.#call({ method: "POST", path: `/v1/admin/players/${encodeURIComponent(id)}/suspend`, body });
  }

  /**
   * List reports. By default, those that are not yet resolved.
   * @param {{ resolved?: boolean, cursor?: string, limit?: number, player_id?: string, reporter_id?: string }} [query]
   * @returns {Promise<models.ReportList>}
   */
  listReports(query) {
    return this.#call({ method: "GET", path: "/v1/admin/reports", query });
  }

  /**
   * Mark a report as dealt with. This does nothing to the player: rename or suspend them for that.
   * @param {string} id
   * @param {models.Grounds} body
   * @returns {Promise<models.Report>}
   */
  resolveReport(id, body) {
    return this.#call({ method: "POST", path: `/v1/admin/reports/${encodeURIComponent(id)}/resolve`, body });
  }

  /**
   * List the staff. Only the server's own `--admin-token` may.
   * @returns {Promise<models.StaffList>}
   */
  listStaff() {
    return this.#call({ method: "GET", path: "/v1/admin/staff" });
  }

  /**
   * Give a member of staff a token. It opens the operator's API, other than these routes about staff. Only the
   * server's own `--admin-token` may.
   * @param {models.NewStaffMember} body
   * @returns {Promise<models.StaffMember>}
   */
  addStaff(body) {
    return this.#call({ method: "POST", path: "/v1/admin/staff", body });
  }

  /**
   * Revoke a member of staff's token. It stops working at once. Their actions stay on record.
   * @param {string} id
   * @returns {Promise<void>}
   */
  revokeStaff(id) {
    return this.#call({ method: "DELETE", path: `/v1/admin/staff/${encodeURIComponent(id)}` });
  }

  /**
   * Set an announcement, close for maintenance, or turn old apps away. It holds on every instance within seconds,
   * and reaches open apps on their streams.
   * @param {models.ServerStatusChange} body
   * @returns {Promise<models.ServerStatus>}
   */
  setStatus(body) {
    return this.#call({ method: "PUT", path: "/v1/admin/status", body });
  }

  /**
   * List everyone's tournaments. Private ones, and those that are over, are among them.
   * @param {{ cursor?: string, limit?: number }} [query]
   * @returns {Promise<models.TournamentList>}
   */
  listAllTournaments(query) {
    return this.#call({ method: "GET", path: "/v1/admin/tournaments", query });
  }

  /**
   * Hold a tournament as the operator. It has no organiser among the players, and it may be `rated`.
   * @param {models.NewTournament} body
   * @returns {Promise<models.Tournament>}
   */
  arrangeTournament(body) {
    return this.#call({ method: "POST", path: "/v1/admin/tournaments", body });
  }

  /**
   * Get any tournament. It is what its entrants see.
   * @param {string} id
   * @param {{ cursor?: string, around?: string }} [query]
   * @returns {Promise<models.Tournament>}
   */
  inspectTournament(id, query) {
    return this.#call({ method: "GET", path: `/v1/admin/tournaments/${encodeURIComponent(id)}`, query });
  }

  /**
   * Change any tournament's name, its time, or whether it is public. The time can be changed only before the start.
   * @param {string} id
   * @param {models.TournamentChange} body
   * @returns {Promise<models.Tournament>}
   */
  changeAnyTournament(id, body) {
    return this.#call({ method: "PATCH", path: `/v1/admin/tournaments/${encodeURIComponent(id)}`, body });
  }

  /**
   * Cancel any tournament. Its games in play are called off.
   * @param {string} id
   * @returns {Promise<models.Tournament>}
   */
  cancelAnyTournament(id) {
    return this.#call({ method: "POST", path: `/v1/admin/tournaments/${encodeURIComponent(id)}/cancel` });
  }

  /**
   * Remove an entrant from any tournament. It counts as their withdrawal, and they cannot enter again.
   * @param {string} id
   * @param {string} player_id
   * @returns {Promise<models.Tournament>}
   */
  removeAnyEntrant(id, player_id) {
    return this.#call({
      method: "DELETE",
      path: `/v1/admin/tournaments/${encodeURIComponent(id)}/entrants/${encodeURIComponent(player_id)}`,
    });
  }

  /**
   * Start any tournament now. The answer comes once the first round is seated.
   * @param {string} id
   * @returns {Promise<models.Tournament>}
   */
  startAnyTournament(id) {
    return this.#call({ method: "POST", path: `/v1/admin/tournaments/${encodeURIComponent(id)}/start` });
  }
}

// Generated from openapi/openapi.json by sdk/generate.sh. Do not edit.

import 'json.dart';
import 'models.g.dart';
import 'transport.dart';

class Api {
  Api(this._call);

  final Future<Object?> Function(Request) _call;

  /// Check that the process is alive. It asks nothing of the database, so it suits a liveness probe.
  Future<Health> getHealth() async => Health.fromJson(await _call(Request('GET', '/healthz', isPublic: true)) as Json);

  /// Check that the database answers, and takes writes. It suits a load balancer's check, and waits behind no
  /// player's work.
  Future<Health> getReadiness() async =>
      Health.fromJson(await _call(Request('GET', '/readyz', isPublic: true)) as Json);

  /// List the pending challenges and rematches, by the caller and to them. The player's stream tells of the same ones
  /// as they come and go.
  Future<ChallengeList> listChallenges() async =>
      ChallengeList.fromJson(await _call(Request('GET', '/v1/challenges')) as Json);

  /// Offer a game to named players. Put real players' ids in `to`, such as those of `GET /v1/players/me/opponents`.
  /// It starts when all have accepted. A player who has a block with the sender never hears of it. If the one player
  /// whom it names has offered the caller the same game, that challenge is accepted, and is the answer.
  Future<Challenge> createChallenge(NewChallenge body) async =>
      Challenge.fromJson(await _call(Request('POST', '/v1/challenges', body: body.json)) as Json);

  /// Get a challenge or a rematch. Its id is that of the game that it offers. Only the sender and those whom it names
  /// can see it.
  Future<Challenge> getChallenge(String id) async =>
      Challenge.fromJson(await _call(Request('GET', '/v1/challenges/${segment(id)}')) as Json);

  /// Accept a challenge or a rematch. The caller takes a seat, and play starts once everyone has accepted.
  Future<GameView> acceptChallenge(String id, Rematch body) async =>
      GameView.fromJson(await _call(Request('POST', '/v1/challenges/${segment(id)}/accept', body: body.json)) as Json);

  /// Decline a challenge or a rematch, which ends it for everyone. The sender is told who declined.
  Future<Challenge> declineChallenge(String id) async =>
      Challenge.fromJson(await _call(Request('POST', '/v1/challenges/${segment(id)}/decline')) as Json);

  /// Withdraw a challenge or a rematch of the caller's. Those whom it names are told that it no longer stands.
  Future<Challenge> withdrawChallenge(String id) async =>
      Challenge.fromJson(await _call(Request('POST', '/v1/challenges/${segment(id)}/withdraw')) as Json);

  /// List the caller's games. Each comes as a whole view. For a home screen, `GET /v1/players/me/games` is lighter.
  Future<GameList> listGames({Status? status, bool? myTurn, String? cursor, int? limit}) async => GameList.fromJson(
    await _call(
          Request(
            'GET',
            '/v1/games',
            query: jsonOf({'status': status, 'my_turn': myTurn, 'cursor': cursor, 'limit': limit}),
          ),
        )
        as Json,
  );

  /// Create a game. The creator takes seat 0 and bots take the last seats. Play starts when all are taken.
  Future<GameView> createGame(NewGame body) async =>
      GameView.fromJson(await _call(Request('POST', '/v1/games', body: body.json)) as Json);

  /// Take a seat by invite code. Joining again returns the same seat.
  Future<GameView> joinGame(Invitation body) async =>
      GameView.fromJson(await _call(Request('POST', '/v1/games/join', body: body.json)) as Json);

  /// Be seated with others who want the same game. Stream or poll the game while it waits; asking again returns the
  /// same seat, and `leave` ends the wait. A caller may be moved to another table: the first id then answers with
  /// that game, so take `id` and `seat` from each view.
  Future<GameView> quickMatch(QuickMatch body) async =>
      GameView.fromJson(await _call(Request('POST', '/v1/games/quick-match', body: body.json)) as Json);

  /// Get the caller's view, or wait for it to change. A view has all that a screen needs: the caller's cards, the
  /// table and their `legal_moves`. With `after` and `wait`, the answer is held until the game is past that version,
  /// or the time is up.
  Future<GameView> getGame(String id, {int? after, int? wait, int? at}) async => GameView.fromJson(
    await _call(Request('GET', '/v1/games/${segment(id)}', query: jsonOf({'after': after, 'wait': wait, 'at': at})))
        as Json,
  );

  /// Fill a waiting table's empty seats with bots, and start. Only the creator may. A game with bots is not rated.
  Future<GameView> fillWithBots(String id, BotsWanted body) async =>
      GameView.fromJson(await _call(Request('POST', '/v1/games/${segment(id)}/bots', body: body.json)) as Json);

  /// Start a clock on the player who is to move, at a table that has none. It allows five times the game's mean time
  /// for a move, from two minutes to a week, and at least a day before the sixth move. It stays on that player until
  /// they move, and runs out as any clock does. While a clock is running, this changes nothing.
  Future<GameView> startClock(String id) async =>
      GameView.fromJson(await _call(Request('POST', '/v1/games/${segment(id)}/clock')) as Json);

  /// Send an emote to the streams of the players at the table. `GET /v1/rules` lists the emotes. One changes nothing
  /// in the game, and raises no version.
  Future<void> sendEmote(String id, NewEmote body) =>
      _call(Request('POST', '/v1/games/${segment(id)}/emotes', body: body.json));

  /// List what happened after a version, as the caller may see it. Each version has one or more events. Ask again
  /// with `next_after` for as long as `has_more`.
  Future<EventPage> listEvents(String id, {int? after, int? wait, int? limit}) async => EventPage.fromJson(
    await _call(
          Request(
            'GET',
            '/v1/games/${segment(id)}/events',
            query: jsonOf({'after': after, 'wait': wait, 'limit': limit}),
          ),
        )
        as Json,
  );

  /// Ask what the master bot would do in the caller's place, and how good each legal move is. The game must have
  /// `hints`, and it must be the caller's turn. The master sees only what the caller can.
  Future<Hint> getHint(String id) async =>
      Hint.fromJson(await _call(Request('GET', '/v1/games/${segment(id)}/hint')) as Json);

  /// Stop waiting at a table, or for a quick match. Unlike resigning, this never gives up a game that has started in
  /// the meantime. If the creator leaves, the table is called off.
  Future<GameView> leave(String id) async =>
      GameView.fromJson(await _call(Request('POST', '/v1/games/${segment(id)}/leave')) as Json);

  /// Make a move. Take one of the `legal_moves` of the game's view, and send it exactly as it stands there. The
  /// answer comes before any bot's turn, so get the game again for your next moves. With `If-Match`, a move is safe
  /// to repeat without an `Idempotency-Key`: if it has been made, it gets its first answer.
  Future<GameView> makeMove(String id, Move body) async =>
      GameView.fromJson(await _call(Request('POST', '/v1/games/${segment(id)}/moves', body: body.json)) as Json);

  /// Get the table that the caller was given after a walkout. When a quick match is aborted for a `no_show` or as
  /// `left_early`, the others wait again without asking. This says where.
  Future<NextTable> getNextTable(String id) async =>
      NextTable.fromJson(await _call(Request('GET', '/v1/games/${segment(id)}/next-table')) as Json);

  /// Get who at the table is connected. That is whoever has had a stream or a long poll open in the last ten seconds.
  /// The player's stream tells of changes.
  Future<Presence> getPresence(String id) async =>
      Presence.fromJson(await _call(Request('GET', '/v1/games/${segment(id)}/presence')) as Json);

  /// Get everything needed to replay and verify a game that is over. It reveals the seed and every deck, so that
  /// anyone can check that the deals were not rigged.
  Future<GameRecord> getRecord(String id) async =>
      GameRecord.fromJson(await _call(Request('GET', '/v1/games/${segment(id)}/record')) as Json);

  /// Offer or accept a rematch of a game that is over. The first caller opens a new table with the same rules and
  /// bots. It reaches the others as a challenge, and as the old game's `rematch_id`. They accept it as any challenge,
  /// or by the same call.
  Future<GameView> rematch(String id, Rematch body) async =>
      GameView.fromJson(await _call(Request('POST', '/v1/games/${segment(id)}/rematch', body: body.json)) as Json);

  /// Give up, or leave a game that has not started. At a larger table the others play on. To cancel a search, use
  /// `leave`, which cannot cost a game that has just begun.
  Future<GameView> resign(String id) async =>
      GameView.fromJson(await _call(Request('POST', '/v1/games/${segment(id)}/resign')) as Json);

  /// Give up a whole series. It resigns the match that is in play, if there is one, and no other follows. The id may
  /// be that of any of its matches.
  Future<GameView> resignSeries(String id) async =>
      GameView.fromJson(await _call(Request('POST', '/v1/games/${segment(id)}/resign-series')) as Json);

  /// Review the caller's decisions in a game that is over. This needs no `hints`, and gives the same answer each
  /// time.
  Future<Review> getReview(String id) async =>
      Review.fromJson(await _call(Request('GET', '/v1/games/${segment(id)}/review')) as Json);

  /// Get the score sheet so far. It has a line for each deal or round that is over, with what each seat scored and
  /// why.
  Future<ScoreSheet> getScores(String id) async =>
      ScoreSheet.fromJson(await _call(Request('GET', '/v1/games/${segment(id)}/scores')) as Json);

  /// Take back the link to a game. Its code stops working at once. A link that another player has made is theirs to
  /// take back.
  Future<void> unshareGame(String id) => _call(Request('DELETE', '/v1/games/${segment(id)}/share'));

  /// Share a finished game by a link. Whoever has the code sees the game as the caller saw it. Asking again gives the
  /// same code, until it is taken back.
  Future<Share> shareGame(String id) async =>
      Share.fromJson(await _call(Request('PUT', '/v1/games/${segment(id)}/share')) as Json);

  /// Get a short-lived ticket that opens this game's stream, or its watchers', and nothing else. For a browser's
  /// `EventSource`, which cannot send a header.
  Future<Ticket> getTicket(String id) async =>
      Ticket.fromJson(await _call(Request('GET', '/v1/games/${segment(id)}/ticket')) as Json);

  /// See a game that was made `watchable`, or wait for it to change. Any player may, with or without a seat. So may a
  /// tournament's organiser and entrants, for its games. It shows only what every seat knows.
  Future<WatchView> watchGame(String id, {int? after, int? wait}) async => WatchView.fromJson(
    await _call(Request('GET', '/v1/games/${segment(id)}/watch', query: jsonOf({'after': after, 'wait': wait})))
        as Json,
  );

  /// List what happened after a version, as every seat knows it. The same pages as a player's events, with no hidden
  /// card.
  Future<EventPage> watchEvents(String id, {int? after, int? wait, int? limit}) async => EventPage.fromJson(
    await _call(
          Request(
            'GET',
            '/v1/games/${segment(id)}/watch/events',
            query: jsonOf({'after': after, 'wait': wait, 'limit': limit}),
          ),
        )
        as Json,
  );

  /// See the table that an invite code leads to, before taking a seat. It shows the rules and who is seated, and
  /// needs no token. Wrong codes count against the caller, as when joining.
  Future<OpenTable> getInvite(String code) async =>
      OpenTable.fromJson(await _call(Request('GET', '/v1/invites/${segment(code)}', isTokenOptional: true)) as Json);

  /// List the ranked players of a game, the best first. Provisional and suspended players are left out. The
  /// parameters can be combined.
  Future<Leaderboard> getLeaderboard(
    GameKind game, {
    int? limit,
    String? around,
    String? among,
    String? month,
    String? cursor,
  }) async => Leaderboard.fromJson(
    await _call(
          Request(
            'GET',
            '/v1/leaderboards/${segment(game)}',
            query: jsonOf({'limit': limit, 'around': around, 'among': among, 'month': month, 'cursor': cursor}),
          ),
        )
        as Json,
  );

  /// Sign up as a guest. This needs no token. Send the `access_token` as the bearer token from then on, and keep the
  /// `refresh_token`: when a request gets `token_expired`, `POST /v1/tokens` trades it for a new access token.
  Future<Credentials> signUp(Naming body) async =>
      Credentials.fromJson(await _call(Request('POST', '/v1/players', body: body.json, isPublic: true)) as Json);

  /// Delete the account: resign its games, erase its name and revoke its tokens. It cannot be undone. A suspended
  /// player may do this too.
  Future<void> deleteMe({String? appleCode, String? appleRedirectUri}) => _call(
    Request(
      'DELETE',
      '/v1/players/me',
      query: jsonOf({'apple_code': appleCode, 'apple_redirect_uri': appleRedirectUri}),
    ),
  );

  /// Get the caller. This also shows whether a token is still good.
  Future<Player> getMe() async => Player.fromJson(await _call(Request('GET', '/v1/players/me')) as Json);

  /// Change the caller's name, avatar or language. A new name or avatar shows in all their games, and changes the
  /// version of none.
  Future<Player> renameMe(PlayerChange body) async =>
      Player.fromJson(await _call(Request('PATCH', '/v1/players/me', body: body.json)) as Json);

  /// List the players whom the caller has blocked. Those who have blocked the caller are not shown.
  Future<BlockList> listBlocks({String? cursor, int? limit}) async => BlockList.fromJson(
    await _call(Request('GET', '/v1/players/me/blocks', query: jsonOf({'cursor': cursor, 'limit': limit}))) as Json,
  );

  /// Undo a block. If the other player has blocked the caller too, that block stays.
  Future<void> unblockPlayer(String playerId) => _call(Request('DELETE', '/v1/players/me/blocks/${segment(playerId)}'));

  /// Block a player. The two are never again paired, shown each other's public tables or given a rematch, and are
  /// friends no more. The other is not told.
  Future<void> blockPlayer(String playerId) => _call(Request('PUT', '/v1/players/me/blocks/${segment(playerId)}'));

  /// List the caller's stored values. They come by key, all in one answer.
  Future<DataList> listData() async => DataList.fromJson(await _call(Request('GET', '/v1/players/me/data')) as Json);

  /// Delete one of the caller's stored values. It is no error if there is none.
  Future<void> deleteData(String key) => _call(Request('DELETE', '/v1/players/me/data/${segment(key)}'));

  /// Get one of the caller's stored values. It may be their own, or one that the operator has written.
  Future<DataEntry> getData(String key) async =>
      DataEntry.fromJson(await _call(Request('GET', '/v1/players/me/data/${segment(key)}')) as Json);

  /// Store a value for the caller. It is for settings and the like, which follow the player to each device.
  Future<DataEntry> putData(String key, NewValue body) async =>
      DataEntry.fromJson(await _call(Request('PUT', '/v1/players/me/data/${segment(key)}', body: body.json)) as Json);

  /// List the caller's devices. These are the ones that push messages go to.
  Future<DeviceList> listDevices() async =>
      DeviceList.fromJson(await _call(Request('GET', '/v1/players/me/devices')) as Json);

  /// Register this device for push messages. They are in the player's language, or else in that of this request.
  /// Logging out removes the device.
  Future<void> registerDevice(Device body) => _call(Request('PUT', '/v1/players/me/devices', body: body.json));

  /// Stop pushing to a device. Logging out does this too, for the device that the sign-in registered.
  Future<void> removeDevice(String token) => _call(Request('DELETE', '/v1/players/me/devices/${segment(token)}'));

  /// Get all that is stored about the caller. It has every game of theirs, with its events, so it may be long: accept
  /// gzip. It has no token, and no card that they could not see. A suspended player may ask for it too.
  Future<Export> exportMe() async => Export.fromJson(await _call(Request('GET', '/v1/players/me/export')) as Json);

  /// List the caller's friends, and the requests in both directions. It shows which friends are online, and which are
  /// playing.
  Future<FriendList> listFriends() async =>
      FriendList.fromJson(await _call(Request('GET', '/v1/players/me/friends')) as Json);

  /// Remove a friend, or decline or withdraw a request. The other's list changes too.
  Future<void> removeFriend(String playerId) => _call(Request('DELETE', '/v1/players/me/friends/${segment(playerId)}'));

  /// Ask a player to be a friend, or accept their request. A player who has a block with the caller never hears of
  /// it.
  Future<Friend> addFriend(String playerId) async =>
      Friend.fromJson(await _call(Request('PUT', '/v1/players/me/friends/${segment(playerId)}')) as Json);

  /// List the caller's games in brief, by their last activity. A filter may leave a page short.
  Future<GameLines> listGameLines({
    GameKind? game,
    String? status,
    String? cursor,
    int? limit,
    String? opponent,
  }) async => GameLines.fromJson(
    await _call(
          Request(
            'GET',
            '/v1/players/me/games',
            query: jsonOf({'game': game, 'status': status, 'cursor': cursor, 'limit': limit, 'opponent': opponent}),
          ),
        )
        as Json,
  );

  /// List the identities that sign in as the caller. An identity is an account at a provider, such as Apple or
  /// Google.
  Future<IdentityList> listIdentities() async =>
      IdentityList.fromJson(await _call(Request('GET', '/v1/players/me/identities')) as Json);

  /// Unlink one of the caller's identities. The last way to sign in cannot be unlinked.
  Future<void> unlinkIdentity(String id) => _call(Request('DELETE', '/v1/players/me/identities/${segment(id)}'));

  /// Link the caller to an identity at one of the app's providers, keeping their games. Do this before any other use
  /// of that identity, which would make a new player for it.
  Future<Player> linkIdentity(IdentityLink body) async =>
      Player.fromJson(await _call(Request('PUT', '/v1/players/me/identity', body: body.json)) as Json);

  /// List the people in the caller's last hundred games. Their ids are what a challenge takes.
  Future<OpponentList> listOpponents() async =>
      OpponentList.fromJson(await _call(Request('GET', '/v1/players/me/opponents')) as Json);

  /// Get a code that signs the caller in on any device. It works until the next one is made, and cannot be shown
  /// again.
  Future<Recovery> createRecoveryCode() async =>
      Recovery.fromJson(await _call(Request('POST', '/v1/players/me/recovery-code')) as Json);

  /// Get the caller's wins, losses, ratings and ranks. There is one standing for each game. Stacked and aborted games
  /// count for nothing.
  Future<Stats> getStats() async => Stats.fromJson(await _call(Request('GET', '/v1/players/me/stats')) as Json);

  /// Get a short-lived ticket that opens the caller's stream and nothing else. For a browser's `EventSource`, which
  /// cannot send a header.
  Future<Ticket> getOwnTicket() async => Ticket.fromJson(await _call(Request('GET', '/v1/players/me/ticket')) as Json);

  /// List the tournaments that the caller holds or has entered. Those that are over are among them.
  Future<TournamentList> listOwnTournaments({String? cursor, int? limit}) async => TournamentList.fromJson(
    await _call(Request('GET', '/v1/players/me/tournaments', query: jsonOf({'cursor': cursor, 'limit': limit})))
        as Json,
  );

  /// Get the same messages as the stream's, by long polling. Pass each answer's `cursor` to the next request. An
  /// answer has every open game, and comes at once if anything has changed. With `events`, it has all those since the
  /// cursor.
  Future<UpdatePage> listUpdates({String? cursor, int? wait, bool? events, String? views}) async => UpdatePage.fromJson(
    await _call(
          Request(
            'GET',
            '/v1/players/me/updates',
            query: jsonOf({'cursor': cursor, 'wait': wait, 'events': events, 'views': views}),
          ),
        )
        as Json,
  );

  /// Get any player's public profile. It has their name, avatar and results, but no rank.
  Future<Profile> getProfile(String id) async =>
      Profile.fromJson(await _call(Request('GET', '/v1/players/${segment(id)}')) as Json);

  /// List the quick matches for which someone is waiting. This needs no token.
  Future<PoolList> listPools() async =>
      PoolList.fromJson(await _call(Request('GET', '/v1/pools', isTokenOptional: true)) as Json);

  /// See a game that has been shared. This needs no token. Step through it with `at`, from 1 to `last_version`.
  Future<Replay> getReplay(String code, {int? at}) async => Replay.fromJson(
    await _call(Request('GET', '/v1/replays/${segment(code)}', query: jsonOf({'at': at}), isPublic: true)) as Json,
  );

  /// Report a player to the operator. The same complaint again is the same report, and any `note` replaces its
  /// earlier one.
  Future<Receipt> reportPlayer(NewReport body) async =>
      Receipt.fromJson(await _call(Request('POST', '/v1/reports', body: body.json)) as Json);

  /// List the games, presets and options, with their defaults, ranges and labels. It has all that a settings screen
  /// needs, and the names of the cards, in the caller's language.
  Future<Catalogue> getRules({int? seats}) async => Catalogue.fromJson(
    await _call(Request('GET', '/v1/rules', query: jsonOf({'seats': seats}), isPublic: true)) as Json,
  );

  /// Get the announcement, whether the server is closed, and the oldest app that may play. This needs no token.
  /// Changes come on the player's stream, as `status`.
  Future<ServerStatus> getStatus() async =>
      ServerStatus.fromJson(await _call(Request('GET', '/v1/status', isPublic: true)) as Json);

  /// List the public tables that are waiting for players. A page may be short, as blocks hide some.
  Future<TableList> listTables({GameKind? game, String? cursor, int? limit}) async => TableList.fromJson(
    await _call(Request('GET', '/v1/tables', query: jsonOf({'game': game, 'cursor': cursor, 'limit': limit}))) as Json,
  );

  /// Log out: revoke the access and refresh tokens of this sign-in. Sign-ins on other devices stay. A suspended
  /// player may do this too.
  Future<void> logOut() => _call(Request('DELETE', '/v1/tokens'));

  /// Get new tokens. Give a `refresh_token`, a provider's `id_token` or a `recovery_code`. A refresh token stays the
  /// same for as long as its sign-in lasts. The other two make a new sign-in.
  Future<Credentials> refreshTokens(TokenRequest body) async =>
      Credentials.fromJson(await _call(Request('POST', '/v1/tokens', body: body.json, isPublic: true)) as Json);

  /// See the tournament that an invite code leads to, before entering. This needs no token. Wrong codes count against
  /// the caller, as when joining.
  Future<TournamentLine> getTournamentInvite(String code) async => TournamentLine.fromJson(
    await _call(Request('GET', '/v1/tournament-invites/${segment(code)}', isTokenOptional: true)) as Json,
  );

  /// Get the scores of a tournament's games in play, by its code. This needs no token. They change without a new
  /// version of the tournament, so ask every few seconds.
  Future<LiveScores> getLiveScores(String code) async => LiveScores.fromJson(
    await _call(Request('GET', '/v1/tournament-invites/${segment(code)}/scores', isTokenOptional: true)) as Json,
  );

  /// Follow a tournament by its code, or wait for it to change. This needs no token, so it suits a hall's screen.
  /// Wrong codes count against the caller, as when joining.
  Future<Tournament> getStandings(String code, {String? cursor, int? after, int? wait}) async => Tournament.fromJson(
    await _call(
          Request(
            'GET',
            '/v1/tournament-invites/${segment(code)}/standings',
            query: jsonOf({'cursor': cursor, 'after': after, 'wait': wait}),
            isTokenOptional: true,
          ),
        )
        as Json,
  );

  /// List the public tournaments that are waiting or in play. A page may be short, as blocks hide some.
  Future<TournamentList> listTournaments({String? cursor, int? limit}) async => TournamentList.fromJson(
    await _call(Request('GET', '/v1/tournaments', query: jsonOf({'cursor': cursor, 'limit': limit}))) as Json,
  );

  /// Hold a tournament. Share its `invite_code`. The organiser plays only if they join with it too.
  Future<Tournament> createTournament(NewTournament body) async =>
      Tournament.fromJson(await _call(Request('POST', '/v1/tournaments', body: body.json)) as Json);

  /// Enter a tournament by its invite code. Entering again changes nothing. A Swiss can be entered until its last
  /// round is paired. Each game then comes on the caller's stream, and by push.
  Future<Tournament> joinTournament(TournamentInvitation body) async =>
      Tournament.fromJson(await _call(Request('POST', '/v1/tournaments/join', body: body.json)) as Json);

  /// Get a tournament's standings, its rounds and the ids of its games. Its organiser and entrants may, and any
  /// player if it is public. They may watch those games too. With over 100 entrants, follow `next_cursor`, or ask for
  /// the page `around` the caller.
  Future<Tournament> getTournament(String id, {String? cursor, String? around}) async => Tournament.fromJson(
    await _call(Request('GET', '/v1/tournaments/${segment(id)}', query: jsonOf({'cursor': cursor, 'around': around})))
        as Json,
  );

  /// Change a tournament's name, its time, or whether it is public. Only its organiser may. The time can be changed
  /// only before the start.
  Future<Tournament> changeTournament(String id, TournamentChange body) async =>
      Tournament.fromJson(await _call(Request('PATCH', '/v1/tournaments/${segment(id)}', body: body.json)) as Json);

  /// Cancel a tournament. Only its organiser may. Its games in play are called off.
  Future<Tournament> cancelTournament(String id) async =>
      Tournament.fromJson(await _call(Request('POST', '/v1/tournaments/${segment(id)}/cancel')) as Json);

  /// Come back after an absence. An entrant who has missed a game is `absent`, and forfeits each later one until they
  /// do this.
  Future<Tournament> checkIn(String id) async =>
      Tournament.fromJson(await _call(Request('POST', '/v1/tournaments/${segment(id)}/check-in')) as Json);

  /// Remove an entrant from a tournament. Only its organiser may. It counts as their withdrawal, and they cannot
  /// enter again.
  Future<Tournament> removeEntrant(String id, String playerId) async => Tournament.fromJson(
    await _call(Request('DELETE', '/v1/tournaments/${segment(id)}/entrants/${segment(playerId)}')) as Json,
  );

  /// Start a tournament now. Only its organiser may. The answer comes once the first round is seated.
  Future<Tournament> startTournament(String id) async =>
      Tournament.fromJson(await _call(Request('POST', '/v1/tournaments/${segment(id)}/start')) as Json);

  /// Withdraw from a tournament. Once it has started, this resigns any game of it, and forfeits the rest. It cannot
  /// be undone then.
  Future<Tournament> withdrawFromTournament(String id) async =>
      Tournament.fromJson(await _call(Request('POST', '/v1/tournaments/${segment(id)}/withdraw')) as Json);

  /// List the games in play that can be watched. A page may be short, as blocks hide some.
  Future<WatchList> listWatchable({GameKind? game, String? cursor, int? limit}) async => WatchList.fromJson(
    await _call(Request('GET', '/v1/watchable', query: jsonOf({'game': game, 'cursor': cursor, 'limit': limit})))
        as Json,
  );
}

class OperatorApi {
  OperatorApi(this._call);

  final Future<Object?> Function(Request) _call;

  /// List what the operator and their staff have done. Each change to a player, a game or a report is kept with its
  /// author and its note.
  Future<ActionList> listActions({String? cursor, int? limit, String? subjectId}) async => ActionList.fromJson(
    await _call(
          Request(
            'GET',
            '/v1/admin/actions',
            query: jsonOf({'cursor': cursor, 'limit': limit, 'subject_id': subjectId}),
          ),
        )
        as Json,
  );

  /// List the webhooks that have used up their tries. Each is kept until it is sent again.
  Future<FailedWebhookList> listFailedWebhooks({String? cursor, int? limit}) async => FailedWebhookList.fromJson(
    await _call(Request('GET', '/v1/admin/failed-webhooks', query: jsonOf({'cursor': cursor, 'limit': limit}))) as Json,
  );

  /// Send failed webhooks again. Each keeps its `webhook-id`, and has all its tries anew. To send them all, repeat
  /// this until `count` is 0.
  Future<Resent> resendWebhooks(Resending body) async =>
      Resent.fromJson(await _call(Request('POST', '/v1/admin/failed-webhooks/resend', body: body.json)) as Json);

  /// Try the failing webhooks and push messages again now. They would otherwise wait for their next try, which can be
  /// hours away. It takes up to a thousand at a time.
  Future<Resent> retryMessages() async =>
      Resent.fromJson(await _call(Request('POST', '/v1/admin/failing-messages/retry')) as Json);

  /// List everyone's games, without their cards. The newest come first.
  Future<GameSummaryList> listAllGames({bool? open, String? cursor, int? limit}) async => GameSummaryList.fromJson(
    await _call(Request('GET', '/v1/admin/games', query: jsonOf({'open': open, 'cursor': cursor, 'limit': limit})))
        as Json,
  );

  /// Start a game for named players. They are not asked: it comes on their streams, and by push. Blocks between them
  /// are not minded.
  Future<ArrangedGame> arrangeGame(NewArrangedGame body) async =>
      ArrangedGame.fromJson(await _call(Request('POST', '/v1/admin/games', body: body.json)) as Json);

  /// Get any game, without its cards. It has the scores so far, and any labels.
  Future<ArrangedGame> inspectGame(String id) async =>
      ArrangedGame.fromJson(await _call(Request('GET', '/v1/admin/games/${segment(id)}')) as Json);

  /// Abort a game, which then counts for nothing. One that is over stays as it is. Its `abort_reason` becomes
  /// `by_operator`.
  Future<GameSummary> abortGame(String id, Grounds body) async => GameSummary.fromJson(
    await _call(Request('POST', '/v1/admin/games/${segment(id)}/abort', body: body.json)) as Json,
  );

  /// See how often a game's players have sat together. Two who meet far more often than chance would have it may be
  /// helping each other.
  Future<MeetingList> listMeetings(String id) async =>
      MeetingList.fromJson(await _call(Request('GET', '/v1/admin/games/${segment(id)}/meetings')) as Json);

  /// Get the record of any game that is over. It has every deck and every move, so it is refused while the game can
  /// still be played.
  Future<GameRecord> inspectRecord(String id) async =>
      GameRecord.fromJson(await _call(Request('GET', '/v1/admin/games/${segment(id)}/record')) as Json);

  /// Step through a finished game, as one seat saw it. Ask for each seat to see all the cards.
  Future<Replay> inspectReplay(String id, {int? seat, int? at}) async => Replay.fromJson(
    await _call(Request('GET', '/v1/admin/games/${segment(id)}/replay', query: jsonOf({'seat': seat, 'at': at})))
        as Json,
  );

  /// Get any game's score sheet so far. It has a line for each deal or round that is over.
  Future<ScoreSheet> inspectScores(String id) async =>
      ScoreSheet.fromJson(await _call(Request('GET', '/v1/admin/games/${segment(id)}/scores')) as Json);

  /// Void a finished game. Its rating points are given back, and it leaves its players' statistics. A series or a
  /// tournament keeps its result.
  Future<GameSummary> voidGame(String id, Grounds body) async => GameSummary.fromJson(
    await _call(Request('POST', '/v1/admin/games/${segment(id)}/void', body: body.json)) as Json,
  );

  /// See whose token this is. A console can hide what its user may not do.
  Future<Access> getAccess() async => Access.fromJson(await _call(Request('GET', '/v1/admin/me')) as Json);

  /// See how the server is doing. It is of all instances together.
  Future<Overview> getOverview() async => Overview.fromJson(await _call(Request('GET', '/v1/admin/overview')) as Json);

  /// Find players by name, id or friend code. Give `name`, and follow `next_cursor` for more.
  Future<PlayerFileList> findPlayers({String? name, String? cursor, int? limit}) async => PlayerFileList.fromJson(
    await _call(Request('GET', '/v1/admin/players', query: jsonOf({'name': name, 'cursor': cursor, 'limit': limit})))
        as Json,
  );

  /// Delete a player's account, as they could themselves. It cannot be undone.
  Future<void> deletePlayer(String id) => _call(Request('DELETE', '/v1/admin/players/${segment(id)}'));

  /// Get a player. Unlike a public profile, this says how they sign in, and whether they are suspended.
  Future<FullPlayerFile> getPlayerFile(String id) async =>
      FullPlayerFile.fromJson(await _call(Request('GET', '/v1/admin/players/${segment(id)}')) as Json);

  /// List a player's stored values. They come by key, all in one answer.
  Future<DataList> listPlayersData(String id) async =>
      DataList.fromJson(await _call(Request('GET', '/v1/admin/players/${segment(id)}/data')) as Json);

  /// Delete one of a player's stored values. It is no error if there is none.
  Future<void> deletePlayersData(String id, String key) =>
      _call(Request('DELETE', '/v1/admin/players/${segment(id)}/data/${segment(key)}'));

  /// Get one of a player's stored values. Unless it is `read_only`, the player has written it.
  Future<DataEntry> getPlayersData(String id, String key) async =>
      DataEntry.fromJson(await _call(Request('GET', '/v1/admin/players/${segment(id)}/data/${segment(key)}')) as Json);

  /// Store a value for a player. The player can then read it, and not change it. It replaces any that they have
  /// stored under that key.
  Future<DataEntry> putPlayersData(String id, String key, NewValue body) async => DataEntry.fromJson(
    await _call(Request('PUT', '/v1/admin/players/${segment(id)}/data/${segment(key)}', body: body.json)) as Json,
  );

  /// Get all that is stored about a player, on their behalf. It is what they would get themselves, without the games
  /// that are not yet over.
  Future<Export> exportPlayer(String id) async =>
      Export.fromJson(await _call(Request('GET', '/v1/admin/players/${segment(id)}/export')) as Json);

  /// List a player's games, without their cards. The hidden cards stay hidden from the operator too.
  Future<GameSummaryList> listPlayersGames(String id, {String? cursor, int? limit}) async => GameSummaryList.fromJson(
    await _call(
          Request('GET', '/v1/admin/players/${segment(id)}/games', query: jsonOf({'cursor': cursor, 'limit': limit})),
        )
        as Json,
  );

  /// Give a player a new recovery code. Whoever has it can sign in as them, so first make sure who is asking. Any
  /// earlier code stops working.
  Future<Recovery> giveRecoveryCode(String id, Grounds body) async => Recovery.fromJson(
    await _call(Request('POST', '/v1/admin/players/${segment(id)}/recovery-code', body: body.json)) as Json,
  );

  /// Rename a player. The new name shows in all their games, those that are over included.
  Future<PlayerFile> renamePlayer(String id, Renaming body) async => PlayerFile.fromJson(
    await _call(Request('POST', '/v1/admin/players/${segment(id)}/rename', body: body.json)) as Json,
  );

  /// End a suspension. The player's tokens work again. Games that timed out meanwhile stay lost.
  Future<PlayerFile> restorePlayer(String id, Grounds body) async => PlayerFile.fromJson(
    await _call(Request('POST', '/v1/admin/players/${segment(id)}/restore', body: body.json)) as Json,
  );

  /// Sign a player out on every device. All their tokens stop working, and so does their recovery code. A guest needs
  /// a new one from you to get back in.
  Future<PlayerFile> signOutPlayer(String id, Grounds body) async => PlayerFile.fromJson(
    await _call(Request('POST', '/v1/admin/players/${segment(id)}/sign-out', body: body.json)) as Json,
  );

  /// Suspend a player. Their requests get `suspended`, their streams end, and they leave waiting tables, tournaments
  /// and leaderboards. They can still sign out, export their data and delete their account.
  Future<PlayerFile> suspendPlayer(String id, Suspending body) async => PlayerFile.fromJson(
    await _call(Request('POST', '/v1/admin/players/${segment(id)}/suspend', body: body.json)) as Json,
  );

  /// List reports. By default, those that are not yet resolved.
  Future<ReportList> listReports({
    bool? resolved,
    String? cursor,
    int? limit,
    String? playerId,
    String? reporterId,
  }) async => ReportList.fromJson(
    await _call(
          Request(
            'GET',
            '/v1/admin/reports',
            query: jsonOf({
              'resolved': resolved,
              'cursor': cursor,
              'limit': limit,
              'player_id': playerId,
              'reporter_id': reporterId,
            }),
          ),
        )
        as Json,
  );

  /// Mark a report as dealt with. This does nothing to the player: rename or suspend them for that.
  Future<Report> resolveReport(String id, Grounds body) async => Report.fromJson(
    await _call(Request('POST', '/v1/admin/reports/${segment(id)}/resolve', body: body.json)) as Json,
  );

  /// List the staff. Only the server's own `--admin-token` may.
  Future<StaffList> listStaff() async => StaffList.fromJson(await _call(Request('GET', '/v1/admin/staff')) as Json);

  /// Give a member of staff a token. It opens the operator's API, other than these routes about staff. Only the
  /// server's own `--admin-token` may.
  Future<StaffMember> addStaff(NewStaffMember body) async =>
      StaffMember.fromJson(await _call(Request('POST', '/v1/admin/staff', body: body.json)) as Json);

  /// Revoke a member of staff's token. It stops working at once. Their actions stay on record.
  Future<void> revokeStaff(String id) => _call(Request('DELETE', '/v1/admin/staff/${segment(id)}'));

  /// Set an announcement, close for maintenance, or turn old apps away. It holds on every instance within seconds,
  /// and reaches open apps on their streams.
  Future<ServerStatus> setStatus(ServerStatusChange body) async =>
      ServerStatus.fromJson(await _call(Request('PUT', '/v1/admin/status', body: body.json)) as Json);

  /// List everyone's tournaments. Private ones, and those that are over, are among them.
  Future<TournamentList> listAllTournaments({String? cursor, int? limit}) async => TournamentList.fromJson(
    await _call(Request('GET', '/v1/admin/tournaments', query: jsonOf({'cursor': cursor, 'limit': limit}))) as Json,
  );

  /// Hold a tournament as the operator. It has no organiser among the players, and it may be `rated`.
  Future<Tournament> arrangeTournament(NewTournament body) async =>
      Tournament.fromJson(await _call(Request('POST', '/v1/admin/tournaments', body: body.json)) as Json);

  /// Get any tournament. It is what its entrants see.
  Future<Tournament> inspectTournament(String id, {String? cursor, String? around}) async => Tournament.fromJson(
    await _call(
          Request('GET', '/v1/admin/tournaments/${segment(id)}', query: jsonOf({'cursor': cursor, 'around': around})),
        )
        as Json,
  );

  /// Change any tournament's name, its time, or whether it is public. The time can be changed only before the start.
  Future<Tournament> changeAnyTournament(String id, TournamentChange body) async => Tournament.fromJson(
    await _call(Request('PATCH', '/v1/admin/tournaments/${segment(id)}', body: body.json)) as Json,
  );

  /// Cancel any tournament. Its games in play are called off.
  Future<Tournament> cancelAnyTournament(String id) async =>
      Tournament.fromJson(await _call(Request('POST', '/v1/admin/tournaments/${segment(id)}/cancel')) as Json);

  /// Remove an entrant from any tournament. It counts as their withdrawal, and they cannot enter again.
  Future<Tournament> removeAnyEntrant(String id, String playerId) async => Tournament.fromJson(
    await _call(Request('DELETE', '/v1/admin/tournaments/${segment(id)}/entrants/${segment(playerId)}')) as Json,
  );

  /// Start any tournament now. The answer comes once the first round is seated.
  Future<Tournament> startAnyTournament(String id) async =>
      Tournament.fromJson(await _call(Request('POST', '/v1/admin/tournaments/${segment(id)}/start')) as Json);
}

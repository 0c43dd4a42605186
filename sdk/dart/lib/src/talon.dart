import 'dart:async';

import 'account.dart';
import 'api.g.dart';
import 'connection.dart';
import 'engine.dart';
import 'errors.dart';
import 'http.dart';
import 'json.dart';
import 'live.dart';
import 'models.g.dart';
import 'moves.dart';
import 'offline.dart';
import 'shelf.dart';
import 'steps.dart';
import 'stopping.dart';
import 'transport.dart';
import 'watched.dart';

export 'live.dart' show Ending;

const _timeout = Duration(seconds: 10);
const _patience = Duration(seconds: 15);

/// The key and the name of a sign-up that has not been answered.
const _signUp = '.sign-up';

Refused _signedOut() => Refused(
  Problem.fromJson({'status': 401, 'code': 'unauthenticated', 'detail': 'The player is signed out.', 'params': Json()}),
);

/// One player's way to Talon.
class Talon {
  /// [language] is for errors and the names of bots: `en`, `hu` or `es`.
  ///
  /// [timeout] is for one attempt, and a stream that is silent for twice as long has dropped. A call is tried again for
  /// as long as [patience]. A move is never given up on.
  Talon(
    Uri server, {
    required Store store,
    String? language,
    Duration timeout = _timeout,
    Duration patience = _patience,
  }) : this._(Http(server, language: language, timeout: timeout), store, patience);

  /// Needs no server, and plays against bots. It can share its store with one that has a server.
  Talon.offline({required Store store, String? language, Engine engine = const Engine()})
    : this._(Offline(engine, store, language), store, _patience);

  Talon._(Transport transport, Store store, Duration patience) : _shelf = Shelf(store, transport.prefix) {
    _account = Account(transport, _shelf);
    _connection = Connection(transport, _account, patience);
    player.stream.skip(1).listen((_) => player.value == null ? _live.stop(_signedOut()) : null);
  }

  final Shelf _shelf;
  late final Account _account;
  late final Connection _connection;
  late final _live = Live(_connection);
  late final _moves = Moves(_connection, _shelf);
  Future<Player>? _signingIn;

  /// Every route, signed, given a key and tried again if need be.
  late final api = Api(_connection.call);

  /// Who is signed in. It turns null if the server ends the sign-in.
  Watched<Player?> get player => _account.player;

  /// The view of each waiting or active game, by id.
  Watched<Map<String, GameView>> get games => _live.games;

  /// Each pending challenge and rematch, by the player or to them, by id.
  Watched<Map<String, Challenge>> get challenges => _live.challenges;

  /// The ids of the others at the player's tables who are connected.
  Watched<Set<String>> get connected => _live.connected;

  /// False while the server does not answer.
  Watched<bool> get isOnline => _connection.isOnline;

  /// Each message of the player's stream, emotes, friends and tournaments among them.
  late final Stream<Update> updates = _live.news.handleError((Object _) {});

  /// What stops that stream: a suspension, or signing out.
  late final Stream<TalonException> failures = _live.news.transform(
    StreamTransformer.fromHandlers(
      handleData: (_, _) {},
      handleError: (error, _, sink) => sink.add(error as TalonException),
    ),
  );

  /// Takes up the sign-in that the store has, if any. It needs no network.
  Future<Player?> restore() => _become((stored) => stored);

  /// Takes up the stored sign-in, or else signs up as a guest of that name.
  Future<Player> signIn(String name) {
    Future<Player> signingIn() async => await restore() ?? await _signUpAs(name);
    return _signingIn ??= signingIn().whenComplete(() => _signingIn = null);
  }

  /// Signs in by a provider's token or a recovery code, in place of whoever was signed in.
  Future<Player> signInWith(TokenRequest proof) async {
    final credentials = await api.refreshTokens(proof);
    await _become((_) => credentials.json);
    return credentials.player;
  }

  Future<Player> changeProfile(PlayerChange change) async {
    final player = await api.renameMe(change);
    await _account.update((stored) => stored == null ? null : {...stored, 'player': player.json});
    return player;
  }

  /// A guest cannot come back from this without a recovery code.
  Future<void> signOut() => _leave(api.logOut());

  Future<void> deleteAccount({String? appleCode, String? appleRedirectUri}) =>
      _leave(api.deleteMe(appleCode: appleCode, appleRedirectUri: appleRedirectUri));

  /// Each view of one of the player's games, with the events that led to it: each once and in order, whatever drops and
  /// restarts come between.
  ///
  /// It starts after the last version that this device was given, or [after], and ends with the game. If the player is
  /// moved to another table, the views have its id.
  Stream<GameStep<GameView>> follow(String id, {int? after}) =>
      stoppable(_connection.closed, (stop) => Follower(_connection, _live, _moves, _shelf, id, stop).steps(after));

  /// The same for a game that is watchable, with no hidden card. It starts from the beginning, or [after].
  Stream<GameStep<WatchView>> watch(String id, {int? after}) =>
      stoppable(_connection.closed, (stop) => watchSteps(_connection, id, after, stop));

  /// The id of the match that follows a finished one in its series, once that has started. Null if none does.
  Future<String?> nextMatch(String id) async {
    final api = Api((request) => _connection.call(request, patience: forEver));
    var view = await api.getGame(id);
    while (view.series?.isOver == false && view.series?.nextId == null) {
      view = await api.getGame(id, after: view.version, wait: 20);
    }
    return view.series?.nextId;
  }

  /// Makes a move exactly once, and only at the version of [view]. [follow] brings the outcome.
  ///
  /// It is tried until it is answered, in a later run of the app if need be.
  Future<void> move(GameView view, Move move) =>
      _moves.make(player: player.value?.id, game: view.id, version: view.version, move: move.json);

  /// The server's time, to about a second. Count down to a deadline from this.
  DateTime now() => _connection.transport.now();

  /// For when the app goes into the background: closes its streams, so that push takes over. Moves are still sent.
  void pause() => _connection.setPaused(true);

  /// Connects again at once, and catches up. Call it too when the device has changed networks.
  void resume() {
    _connection.setPaused(false);
    if (player.value != null) _live.start();
  }

  /// Stops everything. Unsent moves stay in the store.
  void close() => _connection.closed.fire();

  Future<Player?> _become(Json? Function(Json? stored) change) async {
    final (before, now) = (player.value, await _account.update(change));
    if (now?.id != before?.id) _live.stop(_signedOut());
    if (now == null) return null;
    _live.start();
    await _moves.sendLeftOvers(now.id);
    return now;
  }

  /// The key is stored first, so that an app that is killed halfway gets the same player.
  Future<Player> _signUpAs(String name) async {
    final kept = await _shelf.update<Json>(
      _signUp,
      (last) => last?['name'] == name ? last : {'name': name, 'key': randomHex(16)},
    );
    final request = Request('POST', '/v1/players', body: {'name': name}, isPublic: true, key: kept?['key'] as String);
    try {
      final credentials = Credentials.fromJson(await _connection.call(request) as Json);
      await _become((_) => credentials.json);
      await _shelf.write(_signUp, null);
      return credentials.player;
    } on Refused catch (refusal) {
      if (refusal.code != ErrorCode.idempotencyKeyReused) rethrow;
      await _shelf.write(_signUp, null);
      return _signUpAs(name);
    }
  }

  Future<void> _leave(Future<void> request) async {
    // If the first answer was lost, the repeat finds the sign-in gone.
    await request.onError<Refused>((_, _) {}, test: (refusal) => refusal.code == ErrorCode.unauthenticated);
    await _become((_) => null);
  }
}

/// The operator's routes, for a tool of your own. Never put this token in an app.
OperatorApi operatorApi(Uri server, String adminToken) =>
    OperatorApi(Connection(Http(server, timeout: _timeout), _FixedToken(adminToken), _patience).call);

class _FixedToken implements Tokens {
  _FixedToken(this._token);

  final String _token;

  @override
  Future<String?> token() async => _token;

  @override
  Future<void> renew(String refused, Stop stop) async {}
}

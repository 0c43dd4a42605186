import 'dart:async';

import 'account.dart';
import 'api.g.dart';
import 'clearing.dart';
import 'connection.dart';
import 'engine.dart';
import 'errors.dart';
import 'home.dart';
import 'host/host.dart';
import 'http.dart';
import 'models.g.dart';
import 'network.dart';
import 'offline.dart';
import 'session.dart';
import 'shelf.dart';
import 'steps.dart';
import 'stopping.dart';
import 'stored_account.dart';
import 'stores.dart';
import 'upgrade.dart';
import 'watched.dart';

const _timeout = Duration(seconds: 10);
const _patience = Duration(seconds: 15);

/// How long `signOut` waits for the server: long enough for a script that then exits, and too short for a player to
/// mind.
const _signOutWait = Duration(seconds: 1);

/// A client of Talon for one player. Each call belongs to the sign-in under which it was made, and ends with it.
class Talon {
  /// [language] is for errors and the names of bots: `en`, `hu` or `es`.
  ///
  /// [appVersion] is such as `1.4.0`. If the operator asks for a later one, calls are refused with `update_required`.
  ///
  /// [timeout] is for one attempt, and a stream that is silent for twice as long has dropped. A call is tried again for
  /// as long as [patience]. A move is never given up on.
  ///
  /// [serverName] tells servers apart in the store, and by default is the address. If a server moves, give its old one.
  Talon(
    Uri server, {
    required Store store,
    String? language,
    String? appVersion,
    Duration timeout = _timeout,
    Duration patience = _patience,
    String? serverName,
  }) : this._(
         Network(
           Http(server, language: language, appVersion: appVersion, timeout: timeout, serverName: serverName),
           patience,
         ),
         store,
       );

  /// Needs no server, and plays against bots. A player is known by their name, and has their own matches.
  ///
  /// It can share its store with one that has a server.
  Talon.offline({required Store store, String? language, Engine engine = const Engine()})
    : this._(Network(Offline(engine, store, language), _patience), store);

  Talon._(this._network, Store store)
    : _shelf = Shelf(store, _network.transport.prefix),
      _old = _network.transport is Http ? Shelf(store, oldPrefix) : null {
    _session = Session('nobody', _network, _account, _shelf, _home)..end();
    watchLocalStorage(_network.closed, (key) => key == null || key == _shelf.prefix ? _readStoreAgain() : null);
    final transport = _network.transport;
    if (transport is! Http) return;
    transport.playersLanguage = () => player.value?.json['language'] as String?;
    watchFront(_network.closed, (isInFront) {
      if (isInFront != _network.mayHoldConnections) _network.set(mayHoldConnections: isInFront);
    });
  }

  final Network _network;
  final Shelf _shelf;
  final Shelf? _old;
  final _home = Home();
  late final Account _account = Account(
    _network,
    _shelf,
    prepare: () async => _old == null ? null : copyOldSignIn(_old, _shelf),
    onSignIn: _changeSession,
    onEndings: (endings) => _clearing.start(endings),
  );
  late final _clearing = Clearing(_network, _shelf, _forgetOldSignIn);
  late final _anyone = Connection(_network);

  /// The current session. While nobody is signed in, it is an ended one, which refuses every call.
  late Session _session;

  /// Every route of the API, with the token, an idempotency key and retries added as needed.
  late final api = Api((request) {
    final isAnyones = request.isPublic || request.isTokenOptional && player.value == null;
    return (isAnyones ? _anyone : _session.connection).call(request);
  });

  /// Who is signed in. It changes too if the server ends the sign-in, or another tab signs in or out.
  Watched<Player?> get player => _account.player;

  /// The view of each waiting or active game, by id.
  Watched<Map<String, GameView>> get games => _home.games;

  /// Each pending challenge and rematch, by the player or to them, by id.
  Watched<Map<String, Challenge>> get challenges => _home.challenges;

  /// Whether [games] and [challenges] are still loading, as they were last known, or up to date.
  Watched<HomeStatus> get homeStatus => _home.status;

  /// The ids of the others at the player's tables who are connected.
  Watched<Set<String>> get connected => _home.connected;

  /// The operator's announcement, whether the server is closed, and the oldest app that may play.
  Watched<ServerStatus> get serverStatus => _home.server;

  /// False while the server does not answer.
  Watched<bool> get isOnline => _network.isOnline;

  /// Each message of the player's stream, beginning with what this device has missed. Listen before [restore].
  Stream<Update> get updates => _home.updates.stream;

  /// What stops that stream: a suspension, or signing out.
  Stream<TalonException> get failures => _home.failures.stream;

  /// Resumes the stored sign-in, if any, with its games as they were last known. It needs no network.
  Future<Player?> restore() async {
    await _account.update();
    await _start();
    return player.value;
  }

  /// Resumes the stored sign-in, or else signs up as a guest of that name. A second call joins one that is in flight.
  Future<Player> signIn(String name) => _account.signUpUnlessSignedIn(name).whenComplete(_start);

  /// Signs in by a provider's token or a recovery code. Whoever else was signed in is signed out.
  Future<Player> signInWith(TokenRequest proof) => _account.signInWith(proof).whenComplete(_start);

  Future<Player> changeProfile(PlayerChange change) => _session.changeProfile(change);

  /// Signs out on this device at once, and tells the server when it can be reached. A guest cannot come back without a
  /// recovery code.
  Future<void> signOut() async {
    await _account.signOut();
    final over = Stop([_network.closed]);
    await Future.any([_clearing.settled(), over.wait(_signOutWait)]);
    over.fire();
  }

  /// Deletes the account. It succeeds only if the server has confirmed that the account is gone.
  Future<void> deleteAccount({String? appleCode, String? appleRedirectUri}) async {
    final Session(:id, :api, :connection) = _session;
    connection.throwIfSignedOut();
    // If the first answer was lost, the retry gets a 401 that says the account is deleted. That counts as success.
    await api
        .deleteMe(appleCode: appleCode, appleRedirectUri: appleRedirectUri)
        .onError<Refused>((_, _) {}, test: (_) => _account.lastRead?.deleted == id);
    await _account.drop(id, isDeleted: true);
  }

  /// Each view of one of the player's games, with the events that led to it: each once and in order, whatever drops and
  /// restarts come between.
  ///
  /// It starts after the last version that this device was given, or [after], and ends with the game. If the player is
  /// moved to another table, or given a new one after a walkout, it goes on there: the views have its id.
  Stream<GameStep<GameView>> follow(String id, {int? after}) {
    final session = _session;
    return stoppable(session.connection.closed, (stop) => Follower(session, id, stop).steps(after));
  }

  /// Like [follow], but as a spectator of a watchable game, who sees no hidden card. It starts from the beginning, or
  /// [after].
  Stream<GameStep<WatchView>> watch(String id, {int? after}) {
    final connection = _session.connection;
    return stoppable(connection.closed, (stop) => watchSteps(connection, id, after ?? 0, stop));
  }

  /// The id of the match that follows a finished one in its series, once that has started. Null if none does.
  Future<String?> nextMatch(String id) async {
    final api = _session.patientApi;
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
      _session.moves.make(game: view.id, version: view.version, move: move.json);

  /// The server's time, to about a second. Count down to a deadline from this.
  DateTime now() => _network.transport.now();

  /// For when the app goes into the background: closes its streams, so that push takes over. Moves are still sent.
  void pause() => _network.set(isPaused: true);

  /// Connects again at once, and catches up. Call it too when the device has changed networks.
  void resume() {
    _network.set(isPaused: false);
    _readStoreAgain();
    _start().ignore();
  }

  /// Stops everything. Unsent moves stay in the store.
  void close() => _network.closed.fire();

  void _changeSession(StoredAccount stored) {
    _session.end();
    if (stored.player == null) return;
    _session = Session(stored.id, _network, _account, _shelf, _home)
      ..start(
        isSignUp: stored.isSignUp,
        onKnownToServer: () async => stored.id == oldSignIn ? _forgetOldSignIn() : null,
      );
  }

  Future<void> _forgetOldSignIn() async => _old == null ? null : removeOldSignIn(_old);

  /// Waits for the session to load, and restarts its stream if that has stopped, as it does after a suspension.
  Future<void> _start() {
    final Session(:started, :live) = _session;
    return started.then((_) => live.start());
  }

  /// Rereads the account, since another tab may have signed in or out. A failure of the store is left for the next call
  /// to report.
  void _readStoreAgain() => _account.lastRead == null ? null : _account.update().ignore();
}

/// The operator's routes, for a tool of your own. Never put this token in an app.
OperatorApi operatorApi(Uri server, String adminToken) =>
    OperatorApi(Connection(Network(Http(server, timeout: _timeout), _patience), Tokens(adminToken)).call);

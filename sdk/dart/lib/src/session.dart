// All that belongs to one sign-in: its requests, its stream and its part of the store. It all ends together.

import 'account.dart';
import 'api.g.dart';
import 'connection.dart';
import 'errors.dart';
import 'home.dart';
import 'live.dart';
import 'models.g.dart';
import 'moves.dart';
import 'network.dart';
import 'shelf.dart';
import 'steps.dart';
import 'stopping.dart';
import 'stored_account.dart';

String _suffixOf(String id) => id == oldSignIn ? '' : '.$id';

/// [id] is a sign-in's.
Future<void> removeStored(Shelf shelf, String id) async {
  for (final name in [unsentKey, bookmarksKey, homeKey]) {
    await shelf.write('${_suffixOf(id)}$name', null);
  }
}

class Session {
  Session(this.id, Network network, this._account, Shelf shared, this.home) {
    connection = Connection(network, OwnTokens(_account, id), _ended);
    // Another tab may have ended it and cleared its keys away, before this one has noticed.
    shelf = shared.part(_suffixOf(id), (stored) => StoredAccount(stored).idIfSignedIn == id);
  }

  final String id;
  final Account _account;
  final Home home;
  final _ended = Stop();
  late final Connection connection;
  late final Shelf shelf;
  late final api = Api(connection.call);

  /// Its calls are never given up on.
  late final patientApi = Api((request) => connection.call(request, patience: forEver));
  late final moves = Moves(connection, shelf);
  late final live = Live(connection, shelf, home);

  /// Once the store has been read.
  Future<void> started = Future.value();

  /// So that an answer which is overtaken by a later one is dropped.
  var _profileReads = 0;

  /// [onKnownToServer] is called once the server has answered as this player.
  void start({required bool isSignUp, required Future<void> Function() onKnownToServer}) {
    live.onProfileInDoubt = () => _readProfile().then((_) => onKnownToServer()).ignore();
    // Whoever waits for it is told of a failure.
    started = Future.wait([live.restore(isSignUp: isSignUp), moves.sendLeftOvers()])..ignore();
  }

  void end() {
    _ended.fire();
    home.clear();
    live.stop(signedOut());
  }

  Future<Player> changeProfile(PlayerChange change) async {
    final player = await api.renameMe(change);
    // Another device may have changed it again since.
    _readProfile().ignore();
    await _store(player);
    return player;
  }

  Future<void> _readProfile() async {
    final (read, player) = (++_profileReads, await patientApi.getMe());
    if (read == _profileReads) await _store(player);
  }

  Future<void> _store(Player player) =>
      _account.updateOwn(id, (stored) => stored.player == player ? stored : stored.having({'player': player.json}));
}

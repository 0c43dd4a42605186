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

/// Removes the stored keys of the sign-in [id].
Future<void> removeStored(Shelf shelf, String id) async {
  for (final name in [unsentKey, bookmarksKey, homeKey]) {
    await shelf.write('${_suffixOf(id)}$name', null);
  }
}

class Session {
  Session(this.id, Network network, this._account, Shelf shared, this.home) {
    connection = Connection(network, OwnTokens(_account, id), _ended);
    // Write only while this sign-in is the stored one. Another tab may already have ended it and removed its keys.
    shelf = shared.part(_suffixOf(id), (stored) => StoredAccount(stored).idIfSignedIn == id);
  }

  final String id;
  final Account _account;
  final Home home;
  final _ended = Stop();
  late final Connection connection;
  late final Shelf shelf;
  late final api = Api(connection.call);

  /// Like `api`, but retries without a time limit.
  late final patientApi = Api((request) => connection.call(request, patience: forEver));
  late final moves = Moves(connection, shelf);
  late final live = Live(connection, shelf, home);

  /// Completes once the store has been read.
  Future<void> started = Future.value();

  /// Counts the profile's reads, so that only the latest one's answer is stored.
  var _profileReads = 0;

  /// [onKnownToServer] is called once the server has answered as this player.
  void start({required bool isSignUp, required Future<void> Function() onKnownToServer}) {
    live.onProfileInDoubt = () => _readProfile().then((_) => onKnownToServer()).ignore();
    // A failure goes to whoever awaits `started`, and must not be reported as unhandled.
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

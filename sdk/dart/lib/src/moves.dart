// Moves are stored before they are sent, so that a move is not lost if the app is killed.

import 'connection.dart';
import 'json.dart';
import 'random.dart';
import 'shelf.dart';
import 'transport.dart';

const unsentKey = '.moves';

class Moves {
  Moves(this._connection, this._shelf);

  final Connection _connection;
  final Shelf _shelf;

  /// By key.
  final _underWay = <Object?, ({Object? game, Future<void> outcome})>{};

  Future<void> make({required String game, required int version, required Json move}) {
    final unsent = {'key': randomHex(16), 'game': game, 'version': version, 'move': move};
    return _start(unsent, _shelf.update<List<Object?>>(unsentKey, (all) => [...?all, unsent]));
  }

  /// Sends what an earlier run of the app left unsent. If the game has gone on meanwhile, its view shows that.
  Future<void> sendLeftOvers() async {
    for (final unsent in (await _shelf.read<List<Object?>>(unsentKey) ?? []).cast<Json>()) {
      if (!_underWay.containsKey(unsent['key'])) _start(unsent, Future.value()).ignore();
    }
  }

  Future<void> settled(String game) => Future.wait([
    for (final move in _underWay.values)
      if (move.game == game) move.outcome.catchError((Object _) {}),
  ]);

  Future<void> _start(Json unsent, Future<void> stored) {
    final outcome = stored.then((_) => _send(unsent)).whenComplete(() => _underWay.remove(unsent['key']));
    _underWay[unsent['key']] = (game: unsent['game'], outcome: outcome);
    return outcome;
  }

  Future<void> _send(Json unsent) async {
    final (path, key) = ('/v1/games/${unsent['game']}/moves', unsent['key'] as String);
    final request = Request('POST', path, body: unsent['move'] as Json, version: unsent['version'] as int);
    try {
      await _connection.call(request, patience: forEver);
    } finally {
      if (!_connection.closed.hasFired) {
        await _shelf.update<List<Object?>>(unsentKey, (all) => [...?all?.where((it) => (it as Json)['key'] != key)]);
      }
    }
  }
}

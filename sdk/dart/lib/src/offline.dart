// The engine in the server's place. It answers the same routes, and keeps its matches in the store.

import 'dart:async';

import 'engine.dart';
import 'errors.dart';
import 'json.dart';
import 'live.dart';
import 'models.g.dart';
import 'shelf.dart';
import 'stopping.dart';
import 'transport.dart';

/// The ids of the saved matches, the newest first.
const _matches = '.matches';

/// Of those that are over, this many are kept for their reviews.
const _keptWhenOver = 20;
final _oneGame = RegExp(r'^/v1/games/([0-9a-f]{16})(?:/(.+))?$');

class Offline implements Transport {
  Offline(this._engine, this._store, this._language);

  final Engine _engine;
  final Store _store;
  final String? _language;
  late final _shelf = Shelf(_store, prefix);
  final _updates = StreamController<Json>.broadcast();
  final _turns = InTurn();
  var _isClosed = false;

  @override
  String get prefix => 'talon-offline';

  @override
  DateTime now() => DateTime.now();

  @override
  void close() => _isClosed = true;

  @override
  Future<Object?> send(Request request, String? token, Stop stop) async {
    final Request(:method, :path, :query, :body, :version) = request;
    switch ('$method $path') {
      case 'POST /v1/players':
        // There is nobody to convince, so the token is just the name.
        final name = body?['name'];
        final player = {'id': '0000000000000001', 'name': name};
        return {'player': player, 'access_token': name, 'refresh_token': '', 'token_type': 'Bearer', 'expires_in': 0};
      case 'DELETE /v1/tokens':
        return null;
      case 'POST /v1/games':
        final people = [token ?? ''];
        return (await _ask(null, {'action': 'create', 'body': body, 'people': people, 'seed': randomHex(32)}))['body'];
    }
    final game = _oneGame.firstMatch(path);
    final action = game == null ? '' : game[2] ?? 'view';
    return (await _ask(game?[1], {
      'action': action,
      'body': body,
      'version': version,
      'after': query['after'],
      'at': query['at'],
    }))['body'];
  }

  @override
  Stream<Message> open(Request request, String? token, String? lastId, Stop stop) async* {
    if (request.path != '/v1/players/me/stream') await _ask(null, {'action': ''});
    Message message(Json data) => (name: 'message', id: null, data: data);
    final (updates, open, over) = (mailbox(_updates.stream, stop), <String>[], <String>[]);
    yield (name: 'open', id: null, data: null);
    for (final id in (await _shelf.read<List<Object?>>(_matches) ?? []).cast<String>()) {
      try {
        final update = GameUpdate.fromJson((await _ask(id, {'action': 'view'}))['update'] as Json);
        (update.status.isOver ? over : open).add(id);
        if (!update.status.isOver) yield message(update.json);
      } on Refused {
        // One that cannot be read must not keep the player from the others.
      }
    }
    for (final id in over.skip(_keptWhenOver)) {
      await _shelf.write('$_matches.$id', null);
      await _shelf.update<List<Object?>>(_matches, (all) => [...?all]..remove(id));
    }
    yield message({'type': 'ready', 'open_game_ids': open, 'fresh': true});
    yield* updates.map(message);
  }

  /// Has the engine act on a match, saves what it makes of it, and sets any bot thinking.
  Future<Json> _ask(String? id, Json request) => _turns.run(() async {
    final saved = id == null ? null : await _shelf.read<String>('$_matches.$id');
    final context = {'saved': ?saved, 'now': now().millisecondsSinceEpoch, 'language': _language};
    final answer = await _engine.call({...request, ...context});
    if (answer['problem'] case final Json problem) throw Refused(Problem.fromJson(problem));
    final update = GameUpdate.fromJson(answer['update'] as Json);
    if (id == null) await _shelf.update<List<Object?>>(_matches, (all) => [update.gameId, ...?all]);
    if (answer['saved'] case final String next) {
      await _shelf.write('$_matches.${update.gameId}', next);
      _updates.add(update.json);
    }
    if (answer['is_bots_turn'] == true && !_isClosed) {
      unawaited(_ask(update.gameId, {'action': 'bot'}).then((_) {}, onError: _updates.addError));
    }
    return answer;
  });
}

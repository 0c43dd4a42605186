// The engine in the server's place. It answers the same routes, and keeps its matches in the store.

import 'dart:async';

import 'engine.dart';
import 'errors.dart';
import 'json.dart';
import 'models.g.dart';
import 'random.dart';
import 'shelf.dart';
import 'stopping.dart';
import 'stores.dart';
import 'transport.dart';

/// The ids of all players' saved matches, the newest first.
const _matches = '.matches';

/// The summed results of the matches that are no longer kept.
const _tally = '.tally';
final _oneGame = RegExp(r'^/v1/games/([0-9a-f]{16})(?:/(.+))?$');

class Offline implements Transport {
  Offline(this._engine, this._store, this._language);

  final Engine _engine;
  final Store _store;
  final String? _language;
  late final _shelf = Shelf(_store, prefix);

  /// By player.
  final _updates = <String, StreamController<Json>>{};
  final _turns = InTurn();

  @override
  String get prefix => 'talon-offline';

  @override
  bool get canStream => true;

  @override
  DateTime now() => DateTime.now();

  @override
  void close() {}

  /// Answers a request as the server would. There is no authentication offline, so a token is just the player's name.
  @override
  Future<Object?> send(Request request, String? token, Stop stop) async {
    final (Request(:method, :path, :query, :body, :version), player) = (request, token ?? '');
    switch ('$method $path') {
      case 'POST /v1/players':
        final name = body?['name'];
        final player = {'id': '0000000000000001', 'name': name};
        return {'player': player, 'access_token': name, 'refresh_token': '', 'token_type': 'Bearer', 'expires_in': 0};
      case 'DELETE /v1/tokens':
        return null;
      case 'GET /v1/rules':
        return (await _call({'action': 'rules', 'query': query}))['body'];
      case 'GET /v1/players/me/games':
        return _overview(player, {'action': 'lines', 'query': query});
      case 'GET /v1/players/me/stats':
        return _overview(player, {'action': 'stats'});
      case 'POST /v1/games':
        final people = [player];
        return _act(player, null, stop, {'action': 'create', 'body': body, 'people': people, 'seed': randomHex(32)});
    }
    final game = _oneGame.firstMatch(path);
    return _act(player, game?[1], stop, {
      'action': game == null ? '' : game[2] ?? 'view',
      'body': body,
      'version': version,
      'after': query['after'],
      'at': query['at'],
    });
  }

  @override
  Stream<Message> open(Request request, String? token, String? lastId, Stop stop) async* {
    if (request.path != '/v1/players/me/stream') await _call({'action': ''});
    final player = token ?? '';
    final later = mailbox(_updatesOf(player).stream, stop);
    yield const Message('open');
    final opening = await _overview(player, {'action': 'opening'});
    if (stop.hasFired) return;
    final forget = opening['forget'] as List;
    if (forget.isNotEmpty) await _shelf.write(_tally, opening['tally']);
    for (final id in forget) {
      await _shelf.write('$_matches.$id', null);
      await _shelf.update<List<Object?>>(_matches, (all) => [...?all]..remove(id));
    }
    for (final data in (opening['updates'] as List).cast<Json>()) {
      if (Update.fromJson(data) case GameUpdate(:final gameId, myTurn: false)) _think(player, gameId, stop);
      yield Message('message', data: data);
    }
    yield* later.map((data) => Message('message', data: data));
  }

  StreamController<Json> _updatesOf(String player) => _updates[player] ??= StreamController.broadcast();

  Future<Json> _call(Json request) async {
    final answer = await _engine.call({...request, 'now': now().millisecondsSinceEpoch, 'language': _language});
    if (answer['problem'] case final Json problem) throw Refused(Problem.fromJson(problem));
    return answer;
  }

  /// Runs a request over the summaries of all the player's matches. Other players' matches and unreadable ones are
  /// skipped, since the engine refuses to summarise them.
  Future<Json> _overview(String player, Json request) => _turns.run(() async {
    final summaries = <Object?>[];
    for (final id in await _shelf.read<List<Object?>>(_matches) ?? []) {
      final summary = {'action': 'summary', 'player': player, 'saved': ?await _shelf.read<String>('$_matches.$id')};
      if ((await _call(summary).onError<Refused>((_, _) => {}))['body'] case final body?) summaries.add(body);
    }
    final tally = await _shelf.read<Json>(_tally);
    return (await _call({...request, 'player': player, 'summaries': summaries, 'tally': tally}))['body'] as Json;
  });

  /// Runs a request on one match, saves any change, and starts a bot's move if one is due.
  Future<Object?> _act(String player, String? id, Stop stop, Json request) => _turns.run(() async {
    final saved = id == null ? null : await _shelf.read<String>('$_matches.$id');
    final answer = await _call({...request, 'player': player, 'saved': ?saved});
    final update = GameUpdate.fromJson(answer['update'] as Json);
    if (id == null) await _shelf.update<List<Object?>>(_matches, (all) => [update.gameId, ...?all]);
    if (answer['saved'] case final String next) {
      await _shelf.write('$_matches.${update.gameId}', next);
      _updatesOf(player).add(update.json);
    }
    if (answer['is_bots_turn'] == true && !stop.hasFired) _think(player, update.gameId, stop);
    return answer['body'];
  });

  void _think(String player, String id, Stop stop) =>
      _act(player, id, stop, {'action': 'bot'}).then((_) {}, onError: _updatesOf(player).addError);
}

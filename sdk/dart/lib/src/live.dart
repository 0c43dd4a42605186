// The player's one stream, and the picture that it gives.

import 'dart:async';

import 'connection.dart';
import 'errors.dart';
import 'models.g.dart';
import 'stopping.dart';
import 'transport.dart';
import 'watched.dart';

extension Ending on Status {
  /// Finished, or aborted.
  bool get isOver => this == Status.finished || this == Status.aborted;
}

extension<T> on Changing<Map<String, T>> {
  /// Null removes it.
  void put(String id, T? item) =>
      value = Map.unmodifiable({...value, id: ?item}..removeWhere((key, _) => key == id && item == null));

  void keepOnly(Iterable<String> ids) =>
      value = Map.unmodifiable({...value}..removeWhere((id, _) => !ids.contains(id)));
}

class Live {
  Live(this._connection);

  final Connection _connection;
  final games = Changing(const <String, GameView>{});
  final challenges = Changing(const <String, Challenge>{});
  final connected = Changing(const <String>{});
  final _news = StreamController<Update>.broadcast();
  Stop? _running;

  /// Each message, and as an error whatever ends the stream for good.
  Stream<Update> get news => _news.stream;

  /// Does nothing if it is running.
  void start() {
    if (_running != null) return;
    final running = _running = Stop();
    _listen(running).onError<TalonException>((error, _) => running.hasFired ? null : stop(error));
  }

  /// [why] is thrown at whoever follows a game.
  void stop(TalonException why) {
    if (_running == null) return;
    _running?.fire();
    _running = null;
    games.value = const {};
    challenges.value = const {};
    connected.value = const {};
    _news.addError(why);
  }

  Future<void> _listen(Stop stop) async {
    final request = Request('GET', '/v1/players/me/stream', query: {'events': true, 'views': 'all'});
    // What this connection has told before `ready`.
    List<Update>? opening;
    await for (final (:name, :data, id: _) in _connection.stream(request, stop)) {
      if (name == 'open') opening = [];
      if (data == null || stop.hasFired) continue;
      final update = Update.fromJson(data);
      opening?.add(update);
      _take(update, opening ?? []);
      if (update is ReadyUpdate) opening = null;
      _news.add(update);
    }
  }

  void _take(Update update, List<Update> opening) {
    switch (update) {
      case GameUpdate(:final gameId, :final open, :final view?):
        games.put(gameId, open ? view : null);
      case LeftUpdate(:final gameId):
        games.put(gameId, null);
      case ChallengeUpdate(:final gameId, :final challenge):
        challenges.put(gameId, challenge.status == ChallengeStatus.pending ? challenge : null);
      case PresenceUpdate(:final connectedPlayerIds):
        connected.value = Set.unmodifiable(connectedPlayerIds);
      case ReadyUpdate(:final openGameIds):
        // An opening tells of all that stands, so whatever it has left out is gone.
        games.keepOnly(openGameIds);
        challenges.keepOnly(opening.whereType<ChallengeUpdate>().map((told) => told.gameId));
        if (opening.whereType<PresenceUpdate>().isEmpty) connected.value = const {};
      default:
    }
  }
}

// The player's one stream. Its cursor is stored, so that the app's next run gets the updates that it missed.

import 'dart:async';

import 'connection.dart';
import 'errors.dart';
import 'home.dart';
import 'json.dart';
import 'models.g.dart';
import 'shelf.dart';
import 'stopping.dart';
import 'transport.dart';

/// The store's key for the stream's cursor, and for the games and challenges as they stood at that cursor.
const homeKey = '.home';
const _everything = {'events': true, 'views': 'changes'};
const _beforeAnyNews = '0';

class Live {
  Live(this._connection, this._shelf, this._home);

  final Connection _connection;
  final Shelf _shelf;
  final Home _home;
  final _news = StreamController<Update>.broadcast();

  /// Fires when the player's own profile may have changed.
  void Function()? onProfileInDoubt;
  String? _cursor;
  Stop? _running;
  var _hasBeenReady = false;
  var _isSaveDue = false;

  /// Each message, and as an error whatever ends the stream for good.
  Stream<Update> get news => _news.stream;

  Future<void> restore({required bool isSignUp}) async {
    final cursor = await _restoreHome().onError<Object>((_, _) async {
      // The stored home screen is only a cache, so it is dropped if it cannot be read.
      if (!_connection.closed.hasFired) _home.clear();
      await _shelf.write(homeKey, null);
      return null;
    });
    _cursor = cursor ?? (isSignUp ? _beforeAnyNews : null);
    start();
  }

  /// Loads the cached home screen, and returns the cursor that was stored with it.
  Future<String?> _restoreHome() async {
    final stored = await _shelf.read<Json>(homeKey);
    if (stored == null || _connection.closed.hasFired) return null;
    _home.restore(stored);
    return stored['cursor'] as String?;
  }

  /// Starts the stream, unless it is already running.
  void start() {
    if (_running != null || _connection.closed.hasFired) return;
    final running = _running = Stop([_connection.closed]);
    _listen(running).onError<TalonException>((error, _) {
      if (running.hasFired) return;
      if (_cursor == null || error is! Refused || error.status != 400) return stop(error);
      // The server cannot read the cursor, so the stream starts afresh.
      running.fire();
      _cursor = null;
      _running = null;
      start();
    });
  }

  /// Stops the stream. Each `follow` in progress throws [why].
  void stop(TalonException why) {
    if (_running == null) return;
    _running?.fire();
    _running = null;
    _home.goStale();
    _home.failures.add(why);
    _news.addError(why);
  }

  Future<List<Message>> _poll(Send send, int wait) async {
    final request = Request('GET', '/v1/players/me/updates', query: {..._everything, 'cursor': ?_cursor, 'wait': wait});
    final UpdatePage(:updates, :cursor) = UpdatePage.fromJson(await send(request) as Json);
    return [
      if (updates.whereType<ReadyUpdate>().any((ready) => ready.fresh)) const Message('open'),
      for (final update in updates) Message('message', data: update.json),
      Message('cursor', id: cursor),
    ];
  }

  Future<void> _listen(Stop stop) async {
    final source = (stream: () => (Request('GET', '/v1/players/me/stream', query: _everything), _cursor), poll: _poll);
    // The updates that this connection sent before `ready`.
    List<Update>? opening;
    await for (final Message(:name, :id, :data) in _connection.stream(source, stop)) {
      if (stop.hasFired) return;
      if (name == 'open') opening = [];
      if (name == 'dropped') _home.goStale();
      final update = data == null ? null : Update.fromJson(_home.withWholeView(data));
      final isNews = update != null && (opening != null || !_home.knows(update));
      if (isNews) _take(update, opening ?? []);
      if (update is ReadyUpdate) opening = null;
      if (!isNews && (id ?? _cursor) == _cursor) continue;
      _cursor = id ?? _cursor;
      if (_home.status.value != HomeStatus.loading) _save();
    }
  }

  void _take(Update update, List<Update> opening) {
    _home.take(update, opening..add(update));
    _home.updates.add(update);
    _news.add(update);
    final mayHaveMissedOne = update is ReadyUpdate && (update.fresh || !_hasBeenReady);
    if (update is ProfileUpdate || mayHaveMissedOne) onProfileInDoubt?.call();
    _hasBeenReady |= update is ReadyUpdate;
  }

  /// Stores the cursor and the home screen. Updates that come while the store is busy share one write. A failed write
  /// is harmless: the next run resumes from an older cursor.
  void _save() {
    if (_isSaveDue) return;
    _isSaveDue = true;
    Json latest(Json? _) {
      _isSaveDue = false;
      return {'cursor': _cursor, ..._home.snapshot()};
    }

    _shelf.update<Json>(homeKey, latest).then<void>((_) {}, onError: (Object _) => _isSaveDue = false);
  }
}

// Following one game: each view, with exactly the events that led to it.

import 'dart:async';
import 'dart:math';

import 'api.g.dart';
import 'connection.dart';
import 'errors.dart';
import 'json.dart';
import 'live.dart';
import 'models.g.dart';
import 'moves.dart';
import 'shelf.dart';
import 'stopping.dart';
import 'transport.dart';

/// Animate the [events] in order, and then draw the [view].
typedef GameStep<View> = ({List<Event> events, View view});

/// The version that each game has been shown up to, the latest game last.
const _bookmarks = '.seen';

/// More than a player can have open.
const _mostBookmarks = 256;
const _eventPage = 500;

Api _tireless(Connection connection, Stop stop) =>
    Api((request) => connection.call(request, patience: forEver, stop: stop));

class Follower {
  Follower(Connection connection, this._live, this._moves, this._shelf, this._id, this._stop)
    : _api = _tireless(connection, _stop);

  final Api _api;
  final Live _live;
  final Moves _moves;
  final Shelf _shelf;
  final Stop _stop;
  String _id;
  var _seen = 0;

  /// What the stream has brought, by version.
  final _heard = <int, List<Event>>{};

  Stream<GameStep<GameView>> steps(int? after) async* {
    final updates = StreamIterator(mailbox(_live.news, _stop));
    GameView? shown;
    try {
      // A view from before an unsent move would offer that turn again.
      await _moves.settled(_id);
      _seen = after ?? await _bookmark();
      for (var view = await _look(); !_stop.hasFired;) {
        if (view == shown) {
          if (await updates.moveNext()) view = await _after(updates.current, view);
          continue;
        }
        final events = _heardUpTo(view.version) ?? await _fetchUpTo(view.version);
        // The id of a waiting table answers for another once the player is moved, so those events may be that one's.
        if (view.status == Status.waiting) {
          final now = await _look();
          if (now.id != view.id) {
            view = now;
            continue;
          }
        }
        await _markSeen(view.version);
        yield (events: events, view: shown = view);
        if (view.status.isOver) return;
      }
    } on TalonException catch (error) {
      final hasLeft = shown != null && error is Refused && error.code == ErrorCode.notFound;
      if (!hasLeft && !_stop.hasFired) rethrow;
    }
  }

  /// The game as it is stored. If the player has been moved to another table, that one is followed from now on.
  Future<GameView> _look() async {
    final view = await _api.getGame(_id);
    if (view.id != _id) {
      _id = view.id;
      _heard.clear();
      _seen = await _bookmark();
    }
    return view;
  }

  /// The latest view, once [update] is taken in.
  Future<GameView> _after(Update update, GameView view) async {
    switch (update) {
      // The game may have ended unheard of. After a failover, it may even have gone back.
      case ReadyUpdate() when _live.games.value[_id] != view:
      case LeftUpdate(:final gameId) when gameId == _id:
        _heard.clear();
        return _look();
      case GameUpdate(:final gameId, :final events, view: final next) when gameId == _id:
        for (final event in events ?? <Event>[]) {
          _heard[event.version] = [...?_heard[event.version]?.take(event.index), event];
        }
        // A new name comes with no new version.
        return next != null && next.version >= view.version ? next : view;
      default:
        return view;
    }
  }

  /// Null if the stream has missed any. Each version has at least one.
  List<Event>? _heardUpTo(int version) {
    final each = [for (var next = _seen + 1; next <= version; next++) _heard[next]];
    return each.contains(null) ? null : [for (final events in each) ...?events];
  }

  Future<List<Event>> _fetchUpTo(int version) async {
    final events = <Event>[];
    for (var after = _seen; after < version;) {
      final page = await _api.listEvents(_id, after: after, limit: min(version - after, _eventPage));
      events.addAll(page.events.where((event) => event.version <= version));
      after = page.hasMore ? page.nextAfter : version;
    }
    return events;
  }

  Future<int> _bookmark() async => (await _shelf.read<Json>(_bookmarks))?[_id] as int? ?? 0;

  Future<void> _markSeen(int version) async {
    _seen = version;
    _heard.removeWhere((heard, _) => heard <= version);
    await _shelf.update<Json>(_bookmarks, (all) {
      final others = [...?all?.entries.where((other) => other.key != _id)];
      return Map.fromEntries([...others.skip(max(0, others.length + 1 - _mostBookmarks)), MapEntry(_id, version)]);
    });
  }
}

Stream<GameStep<WatchView>> watchSteps(Connection connection, String id, int? after, Stop stop) async* {
  final request = Request('GET', '/v1/games/${segment(id)}/watch/stream', query: {'after': ?after});
  var events = <Event>[];
  await for (final (:name, :data, id: _) in connection.stream(request, stop)) {
    if (data == null) continue;
    if (name == 'message') events.add(Event.fromJson(data));
    if (name != 'view') continue;
    final view = WatchView.fromJson(data);
    yield (events: events, view: view);
    events = [];
    if (view.status.isOver) return;
  }
  // A drop between the last event and its view leaves the stream with nothing more to say.
  if (events.isNotEmpty && !stop.hasFired) {
    yield (events: events, view: await _tireless(connection, stop).watchGame(id));
  }
}

// Following one game: each view, with exactly the events that led to it.

import 'dart:async';
import 'dart:math';

import 'api.g.dart';
import 'connection.dart';
import 'errors.dart';
import 'json.dart';
import 'models.g.dart';
import 'session.dart';
import 'stopping.dart';
import 'transport.dart';

extension Ending on Status {
  /// Finished, or aborted.
  bool get isOver => this == Status.finished || this == Status.aborted;
}

/// Animate the [events] in order, and then draw the [view].
typedef GameStep<View> = ({List<Event> events, View view});

/// The store's key for the version that each game has been shown up to, the latest game last.
const bookmarksKey = '.seen';

/// More than the number of games that a player can have open.
const _mostBookmarks = 256;
const _eventPage = 500;

bool _wasWalkedOutOf(GameView view) => const [AbortReason.noShow, AbortReason.leftEarly].contains(view.abortReason);

typedef _ListEvents = Future<EventPage> Function(String id, {int? after, int? limit});

Future<List<Event>> _eventsBetween(_ListEvents list, String id, int after, int version) async {
  final events = <Event>[];
  while (after < version) {
    final page = await list(id, after: after, limit: min(version - after, _eventPage));
    events.addAll(page.events.where((event) => event.version <= version));
    after = page.hasMore ? page.nextAfter : version;
  }
  return events;
}

class Follower {
  Follower(this._session, this._id, this._stop)
    : _api = Api((request) => _session.connection.call(request, patience: forEver, stop: _stop));

  final Api _api;
  final Session _session;
  final Stop _stop;
  String _id;
  var _seen = 0;

  /// The events that the stream has delivered, by version.
  final _heard = <int, List<Event>>{};

  Stream<GameStep<GameView>> steps(int? after) async* {
    final updates = StreamIterator(mailbox(_session.live.news, _stop));
    GameView? shown;
    try {
      // Wait for unsent moves first, since a view from before one would offer the same turn again.
      await _session.started;
      await _session.moves.settled(_id);
      _seen = after ?? await _bookmark();
      for (var view = await _look(); !_stop.hasFired;) {
        if (view == shown) {
          if (await updates.moveNext()) view = await _after(updates.current, view);
          continue;
        }
        final events = _heardUpTo(view.version) ?? await _eventsBetween(_api.listEvents, _id, _seen, view.version);
        // Once the player is moved from a waiting table, its id leads to their new table. So check that the events came
        // from this one.
        if (view.status == Status.waiting) {
          final now = await _look();
          if (now.id != view.id) {
            view = now;
            continue;
          }
        }
        await _markSeen(view.version);
        if (_stop.hasFired) break;
        yield (events: events, view: shown = view);
        if (!view.status.isOver) continue;
        final next = _wasWalkedOutOf(view) ? (await _api.getNextTable(view.id)).gameId : null;
        if (next == null) return;
        view = await _look(next);
      }
    } on TalonException catch (error) {
      final hasLeft = shown != null && error is Refused && error.code == ErrorCode.notFound;
      if (!hasLeft && !_stop.hasFired) rethrow;
    }
    _session.connection.throwIfSignedOut();
  }

  /// Fetches the game's view. If the player is now at another table, that one is followed from now on.
  Future<GameView> _look([String? id]) async {
    final view = await _api.getGame(id ?? _id);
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
      // Refetch if a reconnection finds another view. The game may have ended, or gone back in a failover.
      case ReadyUpdate() when _session.home.games.value[_id] != view:
      case LeftUpdate(:final gameId) when gameId == _id:
        _heard.clear();
        return _look();
      case GameUpdate(:final gameId, :final events, view: final next) when gameId == _id:
        for (final event in events ?? <Event>[]) {
          _heard[event.version] = [...?_heard[event.version]?.take(event.index), event];
        }
        // Accept an equal version too, since a rename changes the view but not the version.
        return next != null && next.version >= view.version ? next : view;
      default:
        return view;
    }
  }

  /// The events after the last version shown, up to [version], or null if the stream missed any. Every version has at
  /// least one event.
  List<Event>? _heardUpTo(int version) {
    final each = [for (var next = _seen + 1; next <= version; next++) _heard[next]];
    return each.contains(null) ? null : [for (final events in each) ...?events];
  }

  Future<int> _bookmark() async => (await _session.shelf.read<Json>(bookmarksKey))?[_id] as int? ?? 0;

  Future<void> _markSeen(int version) async {
    _seen = version;
    _heard.removeWhere((heard, _) => heard <= version);
    await _session.shelf.update<Json>(bookmarksKey, (all) {
      final others = [...?all?.entries.where((other) => other.key != _id)];
      return Map.fromEntries([...others.skip(max(0, others.length + 1 - _mostBookmarks)), MapEntry(_id, version)]);
    });
  }
}

Stream<GameStep<WatchView>> watchSteps(Connection connection, String id, int after, Stop stop) async* {
  Future<List<Message>> poll(Send send, int wait) async {
    final api = Api(send);
    final view = await api.watchGame(id, after: after, wait: wait);
    if (view.status.isOver && view.version <= after) return [const Message('over')];
    final events = await _eventsBetween(api.watchEvents, id, after, view.version);
    return [for (final event in events) Message('message', data: event.json), Message('view', data: view.json)];
  }

  final path = '/v1/games/${segment(id)}/watch/stream';
  final source = (stream: () => (Request('GET', path, query: {'after': after}), null), poll: poll);
  // The events since the last view. A new connection sends them again.
  var events = <Event>[];
  WatchView? shown;
  await for (final Message(:name, :data) in connection.stream(source, stop)) {
    if (name == 'open') events = [];
    if (data == null) continue;
    if (name == 'message') events.add(Event.fromJson(data));
    if (name != 'view' || shown == WatchView.fromJson(data)) continue;
    shown = WatchView.fromJson(data);
    after = shown.version;
    yield (events: events, view: shown);
    events = [];
    if (shown.status.isOver) return;
  }
  connection.throwIfSignedOut();
}

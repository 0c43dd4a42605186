// What a home screen shows, for whoever is signed in.

import 'dart:async';

import 'errors.dart';
import 'json.dart';
import 'models.g.dart';
import 'watched.dart';

/// How far the games and the challenges can be trusted.
enum HomeStatus {
  /// Nothing is known of them yet.
  loading,

  /// They are as they were last known.
  stored,

  /// They are up to date.
  live,
}

extension<T> on Changing<Map<String, T>> {
  /// Sets the item with that id, or removes it if [item] is null.
  void put(String id, T? item) =>
      value = Map.unmodifiable({...value, id: ?item}..removeWhere((key, _) => key == id && item == null));

  void keepOnly(Iterable<String> ids) =>
      value = Map.unmodifiable({...value}..removeWhere((id, _) => !ids.contains(id)));
}

final _nothingSet = ServerStatus.fromJson({
  'announcement': <String, Object?>{},
  'closed': false,
  'oldest_app_version': null,
});

class Home {
  final server = Changing(_nothingSet);
  final status = Changing(HomeStatus.loading);
  final games = Changing(const <String, GameView>{});
  final challenges = Changing(const <String, Challenge>{});
  final connected = Changing(const <String>{});
  final updates = StreamController<Update>.broadcast();

  /// What ends the stream for good, such as a suspension.
  final failures = StreamController<TalonException>.broadcast();

  /// The latest of the messages that every poll repeats, kept to recognise duplicates.
  final _standings = <String, int>{};
  FriendsOnlineUpdate? _friendsOnline;

  /// The games and challenges, to be cached for the app's next start.
  Json snapshot() => jsonOf({'games': games.value.values.toList(), 'challenges': challenges.value.values.toList()});

  void restore(Json snapshot) {
    Map<String, T> byId<T>(String name, T Function(Json) read) =>
        Map.unmodifiable({for (final item in (snapshot[name] as List).cast<Json>()) item['id']: read(item)});
    games.value = byId('games', GameView.fromJson);
    challenges.value = byId('challenges', Challenge.fromJson);
    status.value = HomeStatus.stored;
  }

  void clear() {
    status.value = HomeStatus.loading;
    games.value = const {};
    challenges.value = const {};
    connected.value = const {};
    _standings.clear();
    _friendsOnline = null;
  }

  void goStale() {
    if (status.value == HomeStatus.live) status.value = HomeStatus.stored;
  }

  /// Merges `view_changes` into the last view. After an ordinary move, the stream sends only what has changed.
  Json withWholeView(Json update) {
    final changes = update['view_changes'] as Json?;
    final last = games.value[update['game_id']];
    if (changes == null || last == null) return update;
    final view = {...last.json, ...changes};
    return {...update, 'view': view}..remove('view_changes');
  }

  /// Whether the update says nothing new, as is true of most of a poll's answer.
  bool knows(Update update) => switch (update) {
    GameUpdate(:final gameId, :final events, :final view) => (events ?? []).isEmpty && view == games.value[gameId],
    ChallengeUpdate(:final gameId, :final challenge) => challenge == challenges.value[gameId],
    PresenceUpdate(:final connectedPlayerIds) => connectedPlayerIds.join() == connected.value.join(),
    StandingsUpdate(:final tournamentId, :final version) => version == _standings[tournamentId],
    FriendsOnlineUpdate() => update == _friendsOnline,
    StatusUpdate() => update.server == server.value,
    _ => update is ReadyUpdate,
  };

  /// [opening] is the updates that this connection sent before `ready`.
  void take(Update update, List<Update> opening) {
    switch (update) {
      case GameUpdate(:final gameId, :final open, :final view?):
        games.put(gameId, open ? view : null);
      case LeftUpdate(:final gameId):
        games.put(gameId, null);
      case ChallengeUpdate(:final gameId, :final challenge):
        challenges.put(gameId, challenge.status == ChallengeStatus.pending ? challenge : null);
      case PresenceUpdate(:final connectedPlayerIds):
        connected.value = Set.unmodifiable(connectedPlayerIds);
      case StandingsUpdate(:final tournamentId, :final version):
        _standings[tournamentId] = version;
      case FriendsOnlineUpdate():
        _friendsOnline = update;
      case StatusUpdate():
        server.value = update.server;
      case ReadyUpdate(:final openGameIds):
        // A new connection sends everything current before `ready`, so whatever it left out is gone.
        games.keepOnly(openGameIds);
        challenges.keepOnly(opening.whereType<ChallengeUpdate>().map((told) => told.gameId));
        if (opening.whereType<PresenceUpdate>().isEmpty) connected.value = const {};
        if (opening.whereType<StatusUpdate>().isEmpty) server.value = _nothingSet;
        status.value = HomeStatus.live;
      default:
    }
  }
}

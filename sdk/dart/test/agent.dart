// The Dart side of sdk/tests/phone.js, which says what its lines mean.

import 'dart:async';
import 'dart:convert';
import 'dart:io';

import 'package:talon/talon.dart';

import 'support.dart';

void tell(Json line) => print(jsonEncode(line));

final tabs = <String, Talon>{};
var store = MortalStore({});
var writesToLive = -1;

class MortalStore implements Store {
  MortalStore(this.items);

  final Json items;

  @override
  Future<String?> read(String key) async => items[key] as String?;

  @override
  Future<void> write(String key, String? value) async {
    if (this == store && writesToLive-- == 0) kill();
    if (this == store) tell({'written': value});
    value == null ? items.remove(key) : items[key] = value;
  }
}

void kill() {
  store = MortalStore({...store.items});
  writesToLive = -1;
  tabs
    ..forEach((_, talon) => talon.close())
    ..clear();
  tell({'killed': true});
}

Future<Player?> open(String tab, Json where) {
  final talon = switch (where['url']) {
    final String url => Talon(
      Uri.parse(url),
      store: store,
      serverName: where['serverName'] as String?,
      timeout: const Duration(seconds: 2),
      patience: const Duration(minutes: 1),
    ),
    _ => Talon.offline(
      store: store,
      engine: Engine(path: setting('TALON_ENGINE'), inBackground: false),
    ),
  };
  tabs[tab]?.close();
  tabs[tab] = talon;
  talon.updates.listen((update) => tabs[tab] == talon ? tell({'tab': tab, 'update': update}) : null);
  return talon.restore();
}

Future<Object?> obey(String order, String tab, Object? value) async {
  switch (order) {
    case 'open':
      return open(tab, value as Json);
    case 'killAfter':
      value == null ? kill() : writesToLive = value as int;
      return null;
    case 'store':
      return store.items..addAll(value as Json? ?? {});
  }
  final talon = tabs[tab] ?? (throw NoAnswer('closed'));
  final Talon(:api, :player, :homeStatus, :games) = talon;
  void show(GameStep<Model> step) => tell({
    'tab': tab,
    'step': {'events': step.events, 'view': step.view},
  });
  Future<void> play() async {
    await for (final step in talon.follow('$value')) {
      show(step);
      if (step.view.legalMoves.isNotEmpty) await talon.move(step.view, step.view.legalMoves.first);
    }
  }

  final query = value is Json ? value : Json();
  return switch (order) {
    'close' => Future.sync(tabs.remove(tab)!.close),
    'look' => Future.value({
      'player': player.value,
      'status': homeStatus.value.name,
      'games': [...games.value.values],
    }),
    'signIn' => talon.signIn('$value'),
    'signInWith' => talon.signInWith(TokenRequest(recoveryCode: '$value')),
    'signOut' => talon.signOut(),
    'deleteAccount' => talon.deleteAccount(),
    'rename' => talon.changeProfile(PlayerChange(name: '$value')),
    'pause' => Future.sync(talon.pause),
    'resume' => Future.sync(talon.resume),
    'getMe' => api.getMe(),
    'createGame' => api.createGame(NewGame.fromJson(query)),
    'quickMatch' => api.quickMatch(QuickMatch.fromJson(query)),
    'resign' => api.resign('$value'),
    'getRules' => api.getRules(),
    'getStats' => api.getStats(),
    'listGameLines' => api.listGameLines(
      status: query['status'] as String?,
      limit: query['limit'] as int?,
      cursor: query['cursor'] as String?,
    ),
    'play' => play(),
    'follow' => talon.follow('$value').forEach(show),
    'watch' => talon.watch('$value').forEach(show),
    _ => throw ArgumentError(order),
  }.then<Object?>((result) => result as Object?);
}

Future<void> main() async {
  await for (final line in utf8.decoder.bind(stdin).transform(const LineSplitter())) {
    final {'id': id, 'tab': tab as String, 'order': order as String, 'value': value} = jsonDecode(line) as Json;
    final life = store;
    tell({'id': id, 'shown': tabs[tab]?.player.value?.id});
    unawaited(
      obey(order, tab, value).then(
        (result) =>
            tell({'id': id, if (life == store || order == 'killAfter') 'result': result else 'error': 'killed'}),
        onError: (Object error) => tell({
          'id': id,
          'error': switch (error) {
            Refused() => error.code.wire,
            NoAnswer() => 'no_answer',
            _ => '$error',
          },
        }),
      ),
    );
  }
  kill();
}

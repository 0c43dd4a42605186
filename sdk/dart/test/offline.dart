import 'dart:async';
import 'dart:convert';
import 'dart:io';

import 'package:talon/talon.dart';

import 'support.dart';

final engine = Engine(path: setting('TALON_ENGINE'));
final inline = Engine(path: engine.path, inBackground: false);

/// Which game and players these are, when things happened, and the wrapping of a page or a problem.
const ignored = {'id', 'player_id', 'at', 'created_at', 'updated_at', 'has_more', 'next_after', 'title'};

Object? gist(Object? answer) => jsonDecode(
  jsonEncode(answer),
  reviver: (_, value) => value is Json
      ? (value
          ..removeWhere((name, it) => ignored.contains(name) || it == 'about:blank' || name == 'pointer' && it == null))
      : value,
);

Future<void> main() async {
  await test("with the same decks and moves, each view, event and refusal is the server's", () async {
    final transcripts = (jsonDecode(File(setting('TALON_TRANSCRIPTS')).readAsStringSync()) as List).cast<Json>();
    expect(transcripts.length, 124);
    for (final transcript in transcripts) {
      var saved = (await inline.call({...transcript['create'] as Json, 'now': 0}))['saved'];
      for (final [request, expected] in (transcript['calls'] as List).cast<List<Object?>>()) {
        final answer = await inline.call({...request as Json, 'saved': saved, 'now': 0});
        expect(gist(answer['body'] ?? answer['problem']), gist(expected));
        saved = answer['saved'] ?? saved;
      }
    }
  });

  await test('a match against a master is saved, resumed, hinted and reviewed, and the isolate stays free', () async {
    final store = MemoryStore();
    final before = Talon.offline(store: store, engine: engine);
    await before.signIn('Anna');
    final request = SnapszerNewGame(bots: [BotLevel.master], options: SnapszerOptionOverrides(snapszer: false));
    final id = (await before.api.createGame(request)).id;
    final steps = await play(before, id, 3);
    before.close();

    final talon = tracked(Talon.offline(store: store, engine: engine));
    await talon.restore();
    await eventually(() => talon.games.value[id]?.seats.first.name == 'Anna');
    expect((await talon.api.getHint(id)).chances.map((each) => each.move), steps.last.view.legalMoves);
    steps.addAll(await play(talon, id));
    expect(steps.expand((step) => step.events), (await talon.api.listEvents(id)).events);

    var ticks = 0;
    final ticking = Timer.periodic(const Duration(milliseconds: 1), (_) => ticks++);
    expect([(await talon.api.getReview(id)).decisions.length > 3, ticks > 0], [true, true]);
    ticking.cancel();
  });

  await test('for a widget test, a match needs no real time and leaves no timer', () async {
    final timers = <Timer>[];
    Timer neverFiring(Zone _, ZoneDelegate parent, Zone zone, Duration _, void Function() _) =>
        (timers..add(parent.createTimer(zone, const Duration(days: 1), () {}))).last;
    await runZoned(zoneSpecification: ZoneSpecification(createTimer: neverFiring), () async {
      final talon = Talon.offline(store: MemoryStore(), engine: inline);
      await talon.signIn('Anna');
      final steps = await play(talon, (await talon.api.createGame(SnapszerNewGame(bots: [BotLevel.regular]))).id);
      expect(steps.last.view.endReason, EndReason.played);
      talon.close();
    });
    await Future<void>.delayed(Duration.zero);
    expect(timers.where((timer) => timer.isActive).length, 0);
  });

  await test('only the latest matches that are over are kept, and what needs a server says so', () async {
    final talon = tracked(Talon.offline(store: MemoryStore(), engine: inline));
    await talon.signIn('Anna');
    expect((await failure<Refused>(talon.api.listFriends())).code, ErrorCode.needsServer);
    final request = ChinchonNewGame(bots: [BotLevel.novice], firstDealer: 1);
    final ids = [for (var game = 0; game < 23; game++) (await talon.api.createGame(request)).id];
    for (final id in ids.skip(1)) {
      await talon.api.resign(id);
    }
    talon.resume();
    Future<String> statusOf(String id) =>
        talon.api.getGame(id).then((view) => view.status.name).onError<Refused>((refusal, _) => refusal.code.name);
    await eventually(
      () async => (await Future.wait(ids.take(4).map(statusOf))).join(' ') == 'active notFound notFound finished',
    );
  });

  await test('with no library, a call is refused and the stream fails', () async {
    for (final inBackground in [true, false]) {
      final missing = Engine(path: '${engine.path}.missing', inBackground: inBackground);
      final talon = tracked(Talon.offline(store: MemoryStore(), engine: missing));
      final stopped = talon.failures.first;
      await talon.signIn('Anna');
      final refusal = await failure<Refused>(talon.api.getRules());
      expect([refusal.code, refusal.detail.contains('.missing')], [ErrorCode.internalError, true]);
      expect((await stopped as Refused).code, ErrorCode.internalError);
    }
  });

  await test('bad input and a panic come back as errors, and the engine goes on', () async {
    Future<Object?> codeOf(Object request) async => ((await inline.call(request))['problem'] as Json?)?['code'];
    expect(await codeOf('nonsense'), 'malformed_request');
    final saved = File.fromUri(Platform.script.resolve('../../offline/src/saved-matches.txt')).readAsLinesSync().first;
    Future<Object?> hint(String saved) => codeOf({'action': 'hint', 'saved': saved, 'now': 0});
    String damagedAt(int at) => saved.replaceRange(
      at,
      at + 2,
      (int.parse(saved.substring(at, at + 2), radix: 16) ^ 0x44).toRadixString(16).padLeft(2, '0'),
    );
    var at = 0;
    while (await hint(damagedAt(at)) != 'internal_error') {
      at += 2;
    }
    expect(await hint(saved), null);
  });
}

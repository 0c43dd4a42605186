import 'dart:async';
import 'dart:convert';
import 'dart:io';

import 'package:talon/talon.dart';

import 'support.dart';

final url = Uri.parse(setting('TALON_URL'));

extension on Talon {
  String get id => player.value!.id;
}

Future<Talon> guest({Store? store, String? language}) async {
  final talon = tracked(Talon(url, store: store ?? MemoryStore(), language: language));
  await talon.signIn('Anna');
  return talon;
}

Future<int> refreshes() async {
  final client = HttpClient();
  final request = await client.getUrl(url.resolve('metrics'));
  request.headers.set('Authorization', 'Bearer ${setting('TALON_ADMIN_TOKEN')}');
  final metrics = await utf8.decodeStream(await request.close());
  client.close();
  return int.parse(RegExp(r'_count\{.*POST.*"/v1/tokens".*"200"\} (\d+)').firstMatch(metrics)?[1] ?? '0');
}

NewGame againstANovice() => SnapszerNewGame(bots: [BotLevel.novice], firstDealer: 0, watchable: true);

Future<void> main() async {
  await test('many calls share one refresh, and a refresh that is refused signs the player out', () async {
    final store = MemoryStore();
    final (talon, before) = (await guest(store: store), await refreshes());
    final key = 'talon-at-${url.host}_3A${url.port}';
    Future<void> spoil(Json tokens) async =>
        store.write(key, jsonEncode({...jsonDecode((await store.read(key))!) as Json, ...tokens}));
    await spoil({'access_token': 'stale'});
    final players = await Future.wait([for (var call = 0; call < 20; call++) talon.api.getMe()]);
    expect(
      [players.toSet(), await refreshes()],
      [
        [talon.player.value],
        before + 1,
      ],
    );
    await spoil({'access_token': 'stale', 'refresh_token': 'revoked'});
    expect((await failure<Refused>(talon.api.getMe())).code, ErrorCode.unauthenticated);
    expect([talon.player.value, await talon.restore()], [null, null]);
  });

  await test('a file store removes a value in one step, and opens what an earlier release left empty', () async {
    final folder = Directory.systemTemp.createTempSync();
    File('${folder.path}/talon').createSync();
    final store = FileStore(folder);
    await (await guest(store: store)).signOut();
    await store.write('key', 'value');
    File('${folder.path}/key.next').writeAsStringSync('half a val');
    final changes = folder.watch().where((change) => change.path.endsWith('/key')).first;
    await store.write('key', null);
    expect([(await changes).type, File('${folder.path}/key.next').existsSync()], [FileSystemEvent.delete, false]);
    expect(await tracked(Talon(url, store: store)).restore(), null);
    folder.deleteSync(recursive: true);
  });

  await test('a sign-in is kept, recovered on another device, and ended', () async {
    final store = MemoryStore();
    final (talon, other) = (await guest(store: store), await guest());
    final player = await talon.changeProfile(PlayerChange(name: 'Béla'));
    expect((await guest(store: store)).player.value, player);
    expect(
      await other.signInWith(TokenRequest(recoveryCode: (await talon.api.createRecoveryCode()).recoveryCode)),
      player,
    );
    await talon.signOut();
    expect([await talon.restore(), await other.api.getMe()], [null, player]);
  });

  await test('no network is not a refusal, and a refusal has its code, its values and its words', () async {
    final nowhere = tracked(
      Talon(
        url.replace(scheme: 'https'),
        store: MemoryStore(),
        patience: const Duration(milliseconds: 500),
      ),
    );
    await failure<NoAnswer>(nowhere.api.getRules());
    expect(nowhere.isOnline.value, false);
    final talon = await guest(language: 'hu');
    final view = await talon.api.createGame(againstANovice());
    expect((await failure<Refused>(talon.api.getRecord(view.id))).detail, 'Várd meg a játék végét.');
    final refusal = await failure<Refused>(talon.move(GameView.fromJson({...view.json, 'version': 9}), PassMove()));
    expect(
      [refusal.code, refusal.params],
      [
        ErrorCode.versionMismatch,
        {'version': 1},
      ],
    );
  });

  await test('views are typed for their game, and what a later server adds has a case of its own', () async {
    final talon = await guest();
    final options = ChinchonOptionOverrides(wildCard: const PlayingCard('none'), facePoints: FacePoints.index_);
    final request = ChinchonNewGame(preset: ChinchonPresetName.argentine, options: options, bots: [BotLevel.expert]);
    final view = await talon.api.createGame(request) as ChinchonGameView;
    expect(
      [view.options.wildCard, view.options.facePoints, view.seats[1].bot],
      ['none', FacePoints.index_, BotLevel.expert],
    );
    expect([...view.state!.melds.expand((meld) => meld), ...view.state!.loose].length, 7);
    expect([const PlayingCard('7-coins').suit, const PlayingCard('joker').suit], ['coins', null]);

    final juggle = {'type': 'juggle', 'balls': 3};
    final later = GameView.fromJson({
      ...view.json,
      'game': 'ulti',
      'status': 'adjourned',
      'legal_moves': [juggle],
    });
    expect([later is UnknownGameView, later.game, later.status, later.id], [true, 'ulti', Status.unknown, view.id]);
    expect([later.legalMoves.single is UnknownMove, later.legalMoves.single], [true, juggle]);
    expect(
      [
        Event.fromJson({'type': 'meteor'}) is UnknownEvent,
        ErrorCode.fromJson('new'),
      ],
      [true, ErrorCode.unknown],
    );
  });

  await test('the picture has games, challenges and presence, and catches up after a pause', () async {
    final (anna, bela) = (await guest(), await guest());
    Future<String> challenge() async => (await anna.api.createChallenge(SnapszerNewChallenge(to: [bela.id]))).id;
    final withdrawn = await challenge();
    await bela.challenges.stream.firstWhere((all) => all.containsKey(withdrawn));
    bela.pause();
    await anna.api.withdrawChallenge(withdrawn);
    final id = await challenge();
    await anna.challenges.stream.firstWhere((all) => all.containsKey(id));
    expect(bela.challenges.value.keys, [withdrawn]);
    bela.resume();
    await bela.challenges.stream.firstWhere((all) => all.keys.join() == id);
    await bela.api.acceptChallenge(id, Rematch());
    await eventually(() => anna.connected.value.contains(bela.id) && anna.games.value[id]?.status == Status.active);
    await bela.api.resign(id);
    await eventually(() => anna.games.value.isEmpty && anna.challenges.value.isEmpty);
  });

  await test('a player who is moved to another table is followed there, and one who leaves no further', () async {
    final (anna, bela, request) = (await guest(), await guest(), SnapszerQuickMatch(turnSeconds: 702));
    await anna.api.blockPlayer(bela.id);
    final (first, second, events) = (await anna.api.quickMatch(request), await bela.api.quickMatch(request), <Event>[]);
    await for (final step in bela.follow(second.id)) {
      step.view.id == second.id ? await anna.api.unblockPlayer(bela.id) : events.addAll(step.events);
      if (step.view.status == Status.active) break;
    }
    expect(events, (await bela.api.listEvents(first.id)).events);

    final table = await anna.api.createGame(ChinchonNewGame(seats: 3));
    await bela.api.joinGame(Invitation(inviteCode: table.inviteCode!));
    await for (final step in bela.follow(table.id)) {
      await bela.api.leave(step.view.id);
    }
  });

  await test('more than a page of missed events comes in order, to a player and to a watcher', () async {
    final (talon, fan) = (await guest(), await guest());
    final terms = {
      'game': 'snapszer-3',
      'options': {'match_points': 1},
      'watchable': true,
    };
    final GameView(:id, :inviteCode) = await talon.api.createGame(NewGame.fromJson(terms));
    for (var visit = 0; visit < 260; visit++) {
      await fan.api.joinGame(Invitation(inviteCode: inviteCode!));
      await fan.api.leave(id);
    }
    await talon.api.fillWithBots(id, BotsWanted(level: BotLevel.novice));
    final steps = await play(talon, id);
    final events = steps.expand((step) => step.events);
    expect(
      [steps.first.view.version > 500, events.where((event) => event.index == 0).length],
      [true, steps.last.view.version],
    );
    List<int> place(Event event) => [event.version, event.index];
    expect(await fan.watch(id).expand((step) => step.events).map(place).toList(), events.map(place));
  });

  await test('a suspension reaches whoever follows a game', () async {
    final talon = await guest();
    final steps = StreamIterator(talon.follow((await talon.api.createGame(againstANovice())).id));
    final told = talon.failures.first;
    await steps.moveNext();
    await operatorApi(url, setting('TALON_ADMIN_TOKEN')).suspendPlayer(talon.id, Suspending());
    expect(
      [(await failure<Refused>(steps.moveNext())).code, (await told as Refused).code],
      [ErrorCode.suspended, ErrorCode.suspended],
    );
  });

  await test('an open app is told of the switches, and an old one is refused', () async {
    final (talon, operator) = (
      tracked(Talon(url, store: MemoryStore(), appVersion: '1.3')),
      operatorApi(url, setting('TALON_ADMIN_TOKEN')),
    );
    await talon.api.listPools();
    await talon.signIn('Anna');
    expect((await talon.api.putData('settings', NewValue(value: {'sound': null}))).value, {'sound': null});
    await eventually(() => talon.homeStatus.value == HomeStatus.live);
    await operator.setStatus(ServerStatusChange(announcement: {'en': 'Please update.'}, oldestAppVersion: '1.4'));
    await eventually(() => talon.serverStatus.value.announcement['en'] == 'Please update.');
    expect((await failure<Refused>(talon.api.getMe())).code, ErrorCode.updateRequired);
    await operator.setStatus(ServerStatusChange(announcement: {}, oldestAppVersion: ''));
  });

  await test('a tournament tells its entrants where to sit, and a series leads to its next match', () async {
    // A first stream tells nothing from before it is ready. Béla comes last, so that this cannot be missed.
    final [anna, cili, bela] = [for (var count = 0; count < 3; count++) await guest()];
    await bela.updates.firstWhere((update) => update is ReadyUpdate);
    await anna.api.addFriend(bela.player.value!.id);
    expect((await bela.api.listFriends()).friends.single.status, FriendStatus.asking);
    final terms = SnapszerNewTournament(name: 'Cup', format: TournamentFormat.knockout, bestOf: 3);
    final cup = await anna.api.createTournament(terms);
    for (final talon in [anna, bela, cili]) {
      await talon.api.joinTournament(TournamentInvitation(inviteCode: cup.inviteCode!));
    }
    final told = bela.updates.firstWhere((update) => update is TournamentUpdate);
    final [first] = (await anna.api.startTournament(cup.id)).rounds.first.pairings.last.gameIds;
    expect((await told as TournamentUpdate).gameId, first);
    await cili.api.resign(first);
    final second = (await bela.nextMatch(first))!;
    expect((await cili.api.resignSeries(second)).series?.wins, [2, 0]);
    expect(await bela.nextMatch(second), null);
  });
}

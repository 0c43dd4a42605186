// One of the two apps of sdk/tests/proof.js.

import 'dart:convert';
import 'dart:io';
import 'dart:math';

import 'package:talon/talon.dart';

Future<void> main(List<String> arguments) async {
  final [url, folder, request] = arguments;
  final store = FileStore(Directory(folder));
  void log(Json line) => File('$folder/log').writeAsStringSync('${jsonEncode(line)}\n', mode: FileMode.append);

  final talon = Talon(
    Uri.parse(url),
    store: store,
    timeout: const Duration(seconds: 1),
    patience: const Duration(minutes: 2),
  );
  await talon.signIn('Béla');
  final game =
      await store.read('game') ?? (await talon.api.quickMatch(QuickMatch.fromJson(jsonDecode(request) as Json))).id;
  await store.write('game', game);
  await for (final (:events, :view) in talon.follow(game)) {
    for (final event in events) {
      log({'id': view.id, 'event': event});
    }
    if (view.status.isOver) {
      log({'id': view.id, 'seat': view.seat, 'skew': talon.now().difference(DateTime.now()).inMilliseconds});
    }
    if (view.legalMoves.isEmpty) continue;
    final move = view.legalMoves[Random().nextInt(view.legalMoves.length)];
    log({'move': move});
    await talon.move(view, move);
  }
  talon.close();
}

// An app for a browser, which plays a match online and one offline. tests/e2e/platforms runs it.

import 'dart:js_interop';

import 'package:talon/talon.dart';

@JS()
external void fetch(String url, JSAny? options);

Future<String> play(Talon talon) async {
  await talon.signIn('Anna');
  final terms = SnapszerNewGame(bots: [BotLevel.expert], options: SnapszerOptionOverrides(matchPoints: 2));
  final id = (await talon.api.createGame(terms)).id;
  await for (final (:view, events: _) in talon.follow(id)) {
    if (view.legalMoves.isNotEmpty) await talon.move(view, view.legalMoves.first);
  }
  return (await talon.api.getGame(id)).endReason!.name;
}

Future<void> main() async {
  final both = [Talon(Uri.base.resolve('/'), store: const BrowserStore()), Talon.offline(store: const BrowserStore())];
  final outcome = await Future.wait(both.map(play)).then((ends) => ends.join(','), onError: (Object error) => '$error');
  fetch('/outcome', {'method': 'POST', 'body': outcome}.jsify());
}

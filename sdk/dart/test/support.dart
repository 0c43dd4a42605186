// The little that these tests need, since the package has no dependencies.

import 'dart:async';
import 'dart:convert';
import 'dart:io';

import 'package:talon/talon.dart';

String setting(String name) =>
    Platform.environment[name] ?? (throw StateError('run sdk/tests/run.sh, which sets $name'));

final _clients = <Talon>[];

/// It is closed when the test ends. The process then ends only if nothing has been left open.
Talon tracked(Talon talon) => (_clients..add(talon)).last;

/// The limit only makes a test that hangs say which it is.
Future<void> test(String name, Future<void> Function() body) async {
  await body().timeout(const Duration(minutes: 4), onTimeout: () => throw TimeoutException(name));
  while (_clients.isNotEmpty) {
    _clients.removeLast().close();
  }
  print('passed: $name');
}

Object? _sorted(Object? value) => switch (value) {
  Model() => _sorted(value.json),
  Json() => {for (final key in value.keys.toList()..sort()) key: _sorted(value[key])},
  Iterable<Object?>() => value.map(_sorted).toList(),
  Enum() => value.name,
  _ => value,
};

void expect(Object? actual, Object? expected) {
  final [got, wanted] = [
    for (final value in [actual, expected]) jsonEncode(_sorted(value)),
  ];
  if (got != wanted) throw StateError('got $got\nrather than $wanted');
}

Future<T> failure<T extends TalonException>(Future<Object?> call) =>
    call.then<T>((value) => throw StateError('it gave $value')).onError<T>((error, _) => error);

/// The limit only keeps a failure from hanging.
Future<void> eventually(FutureOr<bool> Function() holds) async {
  for (var tries = 0; !await holds(); tries++) {
    if (tries == 3000) throw TimeoutException('gave up waiting');
    await Future<void>.delayed(const Duration(milliseconds: 20));
  }
}

/// Makes the first legal move at each turn, for that many turns or to the end.
Future<List<GameStep<GameView>>> play(Talon talon, String id, [int turns = -1]) async {
  final steps = <GameStep<GameView>>[];
  await for (final step in talon.follow(id)) {
    steps.add(step);
    if (step.view.legalMoves.isEmpty) continue;
    if (turns-- == 0) break;
    await talon.move(step.view, step.view.legalMoves.first);
  }
  return steps;
}

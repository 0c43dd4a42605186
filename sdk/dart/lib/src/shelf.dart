// What the SDK keeps from one start of the app to the next.

import 'dart:convert';

import 'json.dart';
import 'stores.dart';

/// Runs tasks one at a time, in the order that they come.
class InTurn {
  var _last = Future<void>.value();

  Future<T> run<T>(Future<T> Function() task) {
    final result = _last.then((_) => task());
    _last = result.then((_) {}, onError: (Object _) {});
    return result;
  }
}

/// The last queued change of each busy store. Changes run in turn, so that shelves which share a store do not undo each
/// other's.
final _lastChanges = <Store, Future<void>>{};

/// JSON values in a store, each under a key that starts with [prefix]. Nothing is cached, since another tab may share it.
class Shelf {
  /// [_mayWrite] is called just before each write, which is skipped if it returns false.
  Shelf(this._store, this.prefix, [this._mayWrite]);

  final Store _store;
  final String prefix;
  final Future<bool> Function()? _mayWrite;

  /// A nested shelf with a longer prefix. Its writes are skipped unless [check] accepts the value that is stored under
  /// this shelf's own prefix.
  Shelf part(String suffix, bool Function(Json value) check) =>
      Shelf(_store, '$prefix$suffix', () async => check(await _get<Json>('') ?? {}));

  Future<T?> _get<T>(String name) async => jsonDecode(await _store.read('$prefix$name') ?? 'null') as T?;

  Future<T?> read<T>(String name) => update<T>(name, (value) => value);

  Future<void> _set(String name, Object? value) =>
      _store.write('$prefix$name', value == null ? null : jsonEncode(value));

  /// Writes [value], or removes the key if it is null. The old value is not parsed, so a damaged one can be replaced.
  Future<void> write(String name, Object? value) => _inTurn(() async {
    if (value == null && await _store.read('$prefix$name') == null) return;
    if (await _mayWrite?.call() != false) await _set(name, value);
  });

  /// Reads, changes and writes a value. Entries that [change] adds to [first] are written before it.
  Future<T?> update<T>(String name, T? Function(T? value) change, {Json first = const {}}) => _inTurn(() async {
    final old = await _get<T>(name);
    final value = change(old);
    if (identical(value, old) || await _mayWrite?.call() == false) return value;
    for (final other in first.entries) {
      await _set(other.key, other.value);
    }
    await _set(name, value);
    return value;
  });

  Future<T> _inTurn<T>(Future<T> Function() task) {
    final result = (_lastChanges[_store] ?? Future.value()).then((_) => task());
    final done = _lastChanges[_store] = result.then<void>((_) {}, onError: (Object _) {});
    done.then((_) => _lastChanges.removeWhere((_, last) => last == done));
    return result;
  }
}

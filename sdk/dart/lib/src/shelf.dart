// What the SDK keeps from one start of the app to the next.

import 'dart:convert';
import 'dart:io';

/// Where the SDK keeps tokens, unsent moves and offline matches.
abstract interface class Store {
  Future<String?> read(String key);

  /// Null removes it.
  Future<void> write(String key, String? value);
}

/// Forgets everything with the process, for tests.
class MemoryStore implements Store {
  final _items = <String, String?>{};

  @override
  Future<String?> read(String key) async => _items[key];

  @override
  Future<void> write(String key, String? value) async => _items[key] = value;
}

/// A file for each key, in a folder that only the app should be able to read.
class FileStore implements Store {
  FileStore(this.folder);

  final Directory folder;

  File _file(String key) => File('${folder.path}/$key');

  @override
  Future<String?> read(String key) async => await _file(key).exists() ? _file(key).readAsString() : null;

  @override
  Future<void> write(String key, String? value) async {
    // Renaming is atomic, so an app that is killed halfway keeps the old value.
    final next = await _file('$key.next').create(recursive: true);
    await (await next.writeAsString(value ?? '', flush: true)).rename(_file(key).path);
    if (value == null) await _file(key).delete();
  }
}

/// Runs tasks one at a time, in the order that they come.
class InTurn {
  var _last = Future<void>.value();

  Future<T> run<T>(Future<T> Function() task) {
    final result = _last.then((_) => task());
    _last = result.then((_) {}, onError: (Object _) {});
    return result;
  }
}

/// JSON values in a store, each under a key that starts with [prefix].
class Shelf {
  Shelf(this.store, this.prefix);

  final Store store;
  final String prefix;
  final _turns = InTurn();

  Future<T?> read<T>(String name) => update<T>(name, (value) => value);

  /// Null removes it.
  Future<void> write(String name, Object? value) => update<Object>(name, (_) => value);

  Future<T?> update<T>(String name, T? Function(T? value) change) => _turns.run(() async {
    final old = jsonDecode(await store.read('$prefix$name') ?? 'null') as T?;
    final value = change(old);
    if (!identical(value, old)) await store.write('$prefix$name', value == null ? null : jsonEncode(value));
    return value;
  });
}

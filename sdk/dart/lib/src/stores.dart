import 'dart:io';

import 'host/host.dart';

/// Where the SDK keeps tokens, unsent moves and offline matches.
abstract interface class Store {
  Future<String?> read(String key);

  /// Stores [value], or removes the key if it is null.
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

/// The browser's `localStorage`, for Flutter on the web.
class BrowserStore implements Store {
  const BrowserStore();

  @override
  Future<String?> read(String key) async => readLocalStorage(key);

  @override
  Future<void> write(String key, String? value) async => writeLocalStorage(key, value);
}

/// A file for each key, in a folder that only the app should be able to read.
class FileStore implements Store {
  FileStore(this.folder);

  final Directory folder;

  File _file(String key) => File('${folder.path}/$key');

  @override
  Future<String?> read(String key) async {
    final text = await _file(key).readAsString().onError<PathNotFoundException>((_, _) => '');
    // An SDK with storage format 3 left a file empty if the app was killed while removing it.
    return text.isEmpty ? null : text;
  }

  @override
  Future<void> write(String key, String? value) async {
    final next = _file('$key.next');
    if (value == null) {
      for (final file in [next, _file(key)]) {
        await file.delete().onError<PathNotFoundException>((_, _) => file);
      }
      return;
    }
    // Renaming is atomic, so an app that is killed halfway keeps the old value.
    await folder.create(recursive: true);
    await (await next.writeAsString(value, flush: true)).rename(_file(key).path);
  }

  @override
  bool operator ==(Object other) => other is FileStore && other.folder.absolute.path == folder.absolute.path;

  @override
  int get hashCode => folder.absolute.path.hashCode;
}

import 'dart:convert';
import 'dart:ffi';
import 'dart:io';
import 'dart:isolate';
import 'dart:typed_data';

import 'json.dart';

typedef _Buffer = Pointer<Uint8>;

/// A buffer is a length in four bytes, and then that much UTF-8.
const _head = 4;

/// Talon's rules and bots, from the C library that `sdk/build.sh` builds.
class Engine {
  /// With no [path], the library is looked for by its usual name, as an app's bundle has it.
  ///
  /// Each call runs in an isolate of its own. In a widget test, whose time is fake, turn [inBackground] off.
  const Engine({this.path, this.inBackground = true});

  final String? path;
  final bool inBackground;

  /// One call of the engine's JSON front, which `sdk/offline` describes. An app has no need of it.
  Future<Json> call(Object? request) async => inBackground ? Isolate.run(() => _callNow(request)) : _callNow(request);

  Json _callNow(Object? request) {
    final name = switch (Platform.operatingSystem) {
      'ios' => 'talon_offline.framework/talon_offline',
      'macos' => 'libtalon_offline.dylib',
      'windows' => 'talon_offline.dll',
      _ => 'libtalon_offline.so',
    };
    final library = DynamicLibrary.open(path ?? name);
    final allocate = library.lookupFunction<_Buffer Function(Uint32), _Buffer Function(int)>('talon_buffer');
    final call = library.lookupFunction<_Buffer Function(_Buffer), _Buffer Function(_Buffer)>('talon_call');
    final free = library.lookupFunction<Void Function(_Buffer), void Function(_Buffer)>('talon_free');

    final bytes = utf8.encode(jsonEncode(request));
    final buffer = allocate(bytes.length);
    (buffer + _head).asTypedList(bytes.length).setAll(0, bytes);
    final answer = call(buffer);
    final length = ByteData.sublistView(answer.asTypedList(_head)).getUint32(0, Endian.little);
    final text = utf8.decode((answer + _head).asTypedList(length));
    free(answer);
    return jsonDecode(text) as Json;
  }
}

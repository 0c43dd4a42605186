import 'dart:convert';

import 'host/host.dart';
import 'json.dart';

/// Talon's rules and bots, as `sdk/build.sh` builds them: a C library, or on the web `talon.wasm`.
class Engine {
  /// With no [path], the library is loaded by its usual name from the app's bundle or, on the web, from beside the
  /// page.
  ///
  /// Each call runs in an isolate of its own. In a widget test, whose time is fake, turn [inBackground] off.
  const Engine({this.path, this.inBackground = true});

  final String? path;
  final bool inBackground;

  /// One call of the engine's JSON interface, which `sdk/offline` describes. Apps do not need to call this.
  Future<Json> call(Object? request) async {
    final text = jsonEncode(request);
    try {
      return jsonDecode(await callEngine(text, path: path, inBackground: inBackground)) as Json;
    } catch (failure) {
      final detail = 'The engine failed: $failure.';
      return {
        'problem': {'status': 500, 'code': 'internal_error', 'detail': detail, 'params': Json()},
      };
    }
  }
}

// The host functions for a browser.

import 'dart:convert';
import 'dart:js_interop';
import 'dart:typed_data';

import '../errors.dart';
import '../random.dart';
import '../stopping.dart';
import 'browser_interfaces.dart';
import 'host.dart' show Answer, bufferHead;

class Fetcher {
  Fetcher(Duration _);

  Future<Answer> fetch(
    String method,
    Uri url,
    Map<String, String> headers,
    String? body, {
    required Stop stop,
    required bool isHeld,
  }) async {
    final controller = JsAbortController();
    stop.onFire(() => controller.abort());
    final options = {'method': method, 'headers': headers, 'body': body, 'signal': controller.signal}.jsify();
    final response = await _answered(jsFetch('$url', options));
    final date = jsParseDate(response.headers.get('Date') ?? '');
    return (
      status: response.status,
      contentType: response.headers.get('Content-Type')?.split(';').first,
      date: date.isNaN ? null : DateTime.fromMillisecondsSinceEpoch(date.toInt()),
      body: _chunksOf(response.body?.getReader()),
    );
  }

  void close() {}
}

/// Turns a rejected promise into [NoAnswer], since a browser's errors are not Dart `Exception`s.
Future<T> _answered<T extends JSAny?>(JSPromise<T> promise) =>
    promise.toDart.catchError((Object error) => throw NoAnswer(error));

Stream<List<int>> _chunksOf(JsReader? reader) async* {
  while (reader != null) {
    final chunk = (await _answered(reader.read())).value;
    if (chunk == null) return;
    yield chunk.toDart;
  }
}

const _tabsInFront = 2;

/// After each of these window events, a tab tells the others whether it is visible.
const _signs = ['visibilitychange', 'focus', 'pointerdown', 'pageshow', 'pagehide'];
final _thisTab = randomHex(16);

void _onWindow(String type, Stop until, void Function(JsEvent event) listener) {
  final function = listener.toJS;
  jsAddEventListener(type, function);
  until.onFire(() => jsRemoveEventListener(type, function));
}

/// Reports whether this tab may hold connections open. A browser allows six connections to a server among all of its
/// tabs, so only the two most recently used visible tabs may.
void watchFront(Stop until, void Function(bool isInFront) listener) {
  // Safari has `BroadcastChannel` only from 15.4. Without it, every visible tab counts as in front.
  final channel = jsBroadcastChannel == null ? null : JsBroadcastChannel('talon-tabs');
  // The visible tabs that were used more recently than this one.
  final ahead = <Object?>{};
  void decide() => listener(!jsIsHidden && ahead.length < _tabsInFront);
  void announce(String type) {
    channel?.postMessage({'tab': _thisTab, 'isShown': !jsIsHidden && type != 'pagehide'}.jsify());
    ahead.clear();
    decide();
  }

  void hear(JsEvent event) {
    final {'tab': tab, 'isShown': isShown} = event.data.dartify() as Map<Object?, Object?>;
    isShown == true && tab != _thisTab ? ahead.add(tab) : ahead.remove(tab);
    decide();
  }

  channel?.onmessage = hear.toJS;
  for (final type in _signs) {
    _onWindow(type, until, (_) => announce(type));
  }
  until.onFire(() => channel?.close());
  announce('pageshow');
}

/// Reports each key that another tab changes. The key is null if that tab has cleared the whole storage.
void watchLocalStorage(Stop until, void Function(String? key) listener) =>
    _onWindow('storage', until, (event) => listener(event.key));

String? readLocalStorage(String key) => jsLocalStorage.getItem(key);

void writeLocalStorage(String key, String? value) =>
    value == null ? jsLocalStorage.removeItem(key) : jsLocalStorage.setItem(key, value);

JsEngine? _engine;

/// Calls the engine on the page's own thread, since Dart has no isolates on the web.
Future<String> callEngine(String request, {required String? path, required bool inBackground}) async {
  try {
    final engine = _engine ??= await _loadEngine(path ?? 'talon.wasm');
    final bytes = utf8.encode(request);
    final buffer = engine.allocate(bytes.length);
    JSUint8Array(engine.memory.buffer, buffer + bufferHead, bytes.length).set(bytes.toJS);
    final answer = engine.run(buffer);
    final memory = engine.memory.buffer.toDart;
    final length = memory.asByteData().getUint32(answer, Endian.little);
    final text = utf8.decode(memory.asUint8List(answer + bufferHead, length));
    engine.free(answer);
    return text;
  } catch (_) {
    // A panic may corrupt the engine's memory. It is stateless, so the next call loads a new one.
    _engine = null;
    rethrow;
  }
}

Future<JsEngine> _loadEngine(String url) async {
  final response = await jsFetch(url).toDart;
  if (response.status != 200) throw Exception('$url got ${response.status}');
  return (await jsInstantiate(await response.arrayBuffer().toDart).toDart).instance.exports;
}

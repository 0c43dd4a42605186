// A browser.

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

/// A browser's errors are no exceptions in Dart.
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

/// After each of these, a tab tells the others whether it is shown.
const _signs = ['visibilitychange', 'focus', 'pointerdown', 'pageshow', 'pagehide'];
final _thisTab = randomHex(16);

void _onWindow(String type, Stop until, void Function(JsEvent event) listener) {
  final function = listener.toJS;
  jsAddEventListener(type, function);
  until.onFire(() => jsRemoveEventListener(type, function));
}

/// A browser allows six connections to a server, among all of its tabs. So only those in front hold any open: the two
/// that are shown and were used last.
void watchFront(Stop until, void Function(bool isInFront) listener) {
  // Safari has had it since 15.4. Before that, being shown is enough.
  final channel = jsBroadcastChannel == null ? null : JsBroadcastChannel('talon-tabs');
  // The tabs that are shown, and have been used since this one was.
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

/// The key is null if another tab has cleared it all.
void watchLocalStorage(Stop until, void Function(String? key) listener) =>
    _onWindow('storage', until, (event) => listener(event.key));

String? readLocalStorage(String key) => jsLocalStorage.getItem(key);

void writeLocalStorage(String key, String? value) =>
    value == null ? jsLocalStorage.removeItem(key) : jsLocalStorage.setItem(key, value);

JsEngine? _engine;

/// It runs on the page's own thread, as all of Dart does on the web.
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
    // A panic leaves its memory in doubt. It keeps nothing, so the next call simply loads another.
    _engine = null;
    rethrow;
  }
}

Future<JsEngine> _loadEngine(String url) async {
  final response = await jsFetch(url).toDart;
  if (response.status != 200) throw Exception('$url got ${response.status}');
  return (await jsInstantiate(await response.arrayBuffer().toDart).toDart).instance.exports;
}

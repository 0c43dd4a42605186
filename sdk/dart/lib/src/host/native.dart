// The host functions for a phone, a desktop or a server.

import 'dart:convert';
import 'dart:ffi';
import 'dart:io';
import 'dart:isolate';
import 'dart:typed_data';

import '../stopping.dart';
import 'host.dart' show Answer, bufferHead;

class Fetcher {
  Fetcher(this._timeout);

  final Duration _timeout;
  late final _shared = _client();

  HttpClient _client() => HttpClient()..connectionTimeout = _timeout;

  /// A request that [isHeld] open gets a client of its own, since closing the client is the only way to abort it at any
  /// stage.
  Future<Answer> fetch(
    String method,
    Uri url,
    Map<String, String> headers,
    String? body, {
    required Stop stop,
    required bool isHeld,
  }) async {
    final client = isHeld ? _client() : _shared;
    if (isHeld) stop.onFire(() => client.close(force: true));
    final (request, bytes) = (await client.openUrl(method, url), utf8.encode(body ?? ''));
    final disarm = stop.onFire(request.abort);
    if (!stop.hasFired) {
      headers.forEach(request.headers.set);
      request
        ..contentLength = bytes.length
        ..add(bytes);
    }
    final response = await request.close().whenComplete(disarm);
    final HttpHeaders(:contentType, :date) = response.headers;
    return (status: response.statusCode, contentType: contentType?.mimeType, date: date, body: response);
  }

  void close() => _shared.close(force: true);
}

/// There are no tabs here.
void watchFront(Stop until, void Function(bool isInFront) listener) {}

void watchLocalStorage(Stop until, void Function(String? key) listener) {}

String? readLocalStorage(String key) => throw UnsupportedError('BrowserStore is for the web: use FileStore here.');

void writeLocalStorage(String key, String? value) => readLocalStorage(key);

typedef _Buffer = Pointer<Uint8>;

Future<String> callEngine(String request, {required String? path, required bool inBackground}) async =>
    inBackground ? Isolate.run(() => _callNow(path, request)) : _callNow(path, request);

String _callNow(String? path, String request) {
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

  final bytes = utf8.encode(request);
  final buffer = allocate(bytes.length);
  (buffer + bufferHead).asTypedList(bytes.length).setAll(0, bytes);
  final answer = call(buffer);
  final length = ByteData.sublistView(answer.asTypedList(bufferHead)).getUint32(0, Endian.little);
  final text = utf8.decode((answer + bufferHead).asTypedList(length));
  free(answer);
  return text;
}

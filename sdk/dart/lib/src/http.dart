import 'dart:async';
import 'dart:convert';
import 'dart:io';

import 'errors.dart';
import 'json.dart';
import 'models.g.dart';
import 'stopping.dart';
import 'transport.dart';

/// These may wait in the server's queue for twenty seconds.
final _slow = RegExp(r'/(hint|review|record|quick-match)$');

class Http implements Transport {
  Http(Uri url, {this.language, required this.timeout}) : url = '$url'.replaceFirst(RegExp(r'/+$'), '');

  final String url;
  final String? language;
  final Duration timeout;
  late final _client = HttpClient()..connectionTimeout = timeout;

  /// How far the server's clock is ahead of this device's.
  var _skew = Duration.zero;

  @override
  String get prefix => 'talon';

  @override
  DateTime now() => DateTime.now().add(_skew);

  @override
  void close() => _client.close(force: true);

  @override
  Future<Object?> send(Request request, String? token, Stop stop) async {
    final time =
        timeout * (_slow.hasMatch(request.path) ? 3 : 1) + Duration(seconds: request.query['wait'] as int? ?? 0);
    try {
      if (stop.hasFired) throw NoAnswer('it was stopped');
      final response = await _fetch(_client, request, token, null, time);
      final text = await _textOf(response);
      return response.statusCode == HttpStatus.noContent ? null : jsonDecode(text);
    } on Exception catch (error) {
      throw error is TalonException ? error : NoAnswer(error);
    }
  }

  /// Server-Sent Events.
  @override
  Stream<Message> open(Request request, String? token, String? lastId, Stop stop) async* {
    if (stop.hasFired) return;
    // A client of its own, since closing that is the one way to drop a connection at any stage.
    final client = HttpClient()..connectionTimeout = timeout;
    try {
      stop.onFire(() => client.close(force: true));
      final response = await _fetch(client, request, token, lastId, timeout);
      yield (name: response.statusCode == HttpStatus.noContent ? 'over' : 'open', id: null, data: null);
      final fields = <String, String>{};
      // The server sends something every seven seconds.
      await for (final line in utf8.decoder.bind(response).transform(const LineSplitter()).timeout(timeout * 2)) {
        if (line.split(': ') case [final name, ...final rest] when rest.isNotEmpty) fields[name] = rest.join(': ');
        if (line.isNotEmpty) continue;
        if (fields['data'] case final data?) {
          yield (name: fields['event'] ?? 'message', id: fields['id'], data: jsonDecode(data) as Json);
        }
        fields.clear();
      }
    } on Exception catch (error) {
      throw error is TalonException ? error : NoAnswer(error);
    }
  }

  Future<String> _textOf(HttpClientResponse response) => utf8.decoder.bind(response).timeout(timeout).join();

  Future<HttpClientResponse> _fetch(
    HttpClient client,
    Request request,
    String? token,
    String? lastId,
    Duration time,
  ) async {
    final Request(:method, :path, :query, :body, :key, :version) = request;
    final parameters = query.isEmpty ? null : query.map((name, value) => MapEntry(name, '$value'));
    final sending = await client.openUrl(method, Uri.parse('$url$path').replace(queryParameters: parameters));
    final bytes = body == null ? const <int>[] : utf8.encode(jsonEncode(body));
    <String, String>{
      'Accept-Language': ?language,
      if (token != null) 'Authorization': 'Bearer $token',
      if (body != null) 'Content-Type': 'application/json',
      'Idempotency-Key': ?key,
      'Last-Event-ID': ?lastId,
      // The stream brings the outcome of a move.
      if (version != null) ...{'If-Match': '"$version"', 'Prefer': 'return=minimal'},
    }.forEach(sending.headers.set);
    sending
      ..contentLength = bytes.length
      ..add(bytes);
    final timer = Timer(time, () => sending.abort(TimeoutException('no answer', time)));
    final response = await sending.close().whenComplete(timer.cancel);
    if (response.statusCode < 300) {
      // The header is cut to the second.
      _skew = response.headers.date?.add(const Duration(milliseconds: 500)).difference(DateTime.now()) ?? _skew;
      return response;
    }
    if (response.headers.contentType?.mimeType == 'application/problem+json') {
      throw Refused(Problem.fromJson(jsonDecode(await _textOf(response)) as Json));
    }
    response.listen(null).cancel().ignore();
    throw NoAnswer('HTTP ${response.statusCode}');
  }
}

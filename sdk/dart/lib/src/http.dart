// One attempt at a request or a stream, over HTTP.

import 'dart:async';
import 'dart:convert';

import 'errors.dart';
import 'host/host.dart';
import 'json.dart';
import 'models.g.dart';
import 'stopping.dart';
import 'transport.dart';

/// These routes may wait in the server's queue for twenty seconds, so they get a longer timeout.
final _slow = RegExp(r'/(hint|review|record|quick-match)$');
const _noContent = 204;

/// Reduces a server's name to characters that every store allows in a key.
String _asKey(String name) =>
    Uri.encodeComponent(name.replaceAll(RegExp(r'^https?://|/+$'), '')).replaceAll(RegExp(r'[^\w.-]'), '_');

class Http implements Transport {
  Http(Uri url, {this.language, this.appVersion, required this.timeout, String? serverName})
    : url = '$url'.replaceFirst(RegExp(r'/+$'), ''),
      prefix = 'talon-at-${_asKey(serverName ?? '$url')}';

  final String url;
  final String? language;
  final String? appVersion;

  /// For `Accept-Language`, since a public route is sent no token.
  String? Function()? playersLanguage;
  final Duration timeout;
  late final _fetcher = Fetcher(timeout);

  /// How far the server's clock is ahead of this device's.
  var _skew = Duration.zero;

  @override
  final String prefix;

  /// False once a stream has hung before its first line, as it does behind a proxy that buffers responses.
  @override
  var canStream = true;

  @override
  DateTime now() => DateTime.now().add(_skew);

  @override
  void close() => _fetcher.close();

  @override
  Future<Object?> send(Request request, String? token, Stop stop) async {
    final wait = Duration(seconds: request.query['wait'] as int? ?? 0);
    final attempt = _Attempt(stop);
    Future<Object?> exchange() async {
      final answer = await _fetch(request, token, null, attempt, isHeld: false);
      final text = await attempt.textOf(answer);
      return answer.status == _noContent ? null : jsonDecode(text);
    }

    try {
      return await attempt.within(timeout * (_slow.hasMatch(request.path) ? 3 : 1) + wait, exchange);
    } on NoAnswer {
      // The network itself is failing, which may be why a stream hung, so allow streaming again.
      if (!stop.hasFired) canStream = true;
      rethrow;
    } finally {
      attempt.ended.fire();
    }
  }

  /// Server-Sent Events.
  @override
  Stream<Message> open(Request request, String? token, String? lastId, Stop stop) async* {
    final (attempt, fields) = (_Attempt(stop), <String, String>{});
    var hasBegun = false;
    try {
      final answer = await attempt.within(timeout, () => _fetch(request, token, lastId, attempt, isHeld: true));
      if (answer.status == _noContent) {
        yield const Message('over');
        return;
      }
      final lines = attempt.read(utf8.decoder.bind(answer.body).transform(const LineSplitter()));
      // The server sends something at once, and then every seven seconds.
      for (; await attempt.within(timeout * (hasBegun ? 2 : 1), lines.moveNext); hasBegun = true) {
        if (!hasBegun) yield const Message('open');
        if (lines.current.split(': ') case [final name, ...final rest] when rest.isNotEmpty) {
          fields[name] = rest.join(': ');
        }
        if (lines.current.isNotEmpty) continue;
        if (fields['data'] case final data?) {
          yield Message(fields['event'] ?? 'message', id: fields['id'], data: jsonDecode(data) as Json);
        }
        fields.clear();
      }
    } on FormatException catch (error) {
      throw NoAnswer(error);
    } finally {
      if (attempt.hasTimedOut && !hasBegun) canStream = false;
      attempt.ended.fire();
    }
  }

  Future<Answer> _fetch(
    Request request,
    String? token,
    String? lastId,
    _Attempt attempt, {
    required bool isHeld,
  }) async {
    final Request(:method, :path, :query, :body, :key, :version) = request;
    final parameters = query.isEmpty ? null : query.map((name, value) => MapEntry(name, '$value'));
    final headers = <String, String>{
      'Talon-App-Version': ?appVersion,
      'Accept-Language': ?playersLanguage?.call() ?? language,
      if (token != null) 'Authorization': 'Bearer $token',
      if (body != null) 'Content-Type': 'application/json',
      'Idempotency-Key': ?key,
      'Last-Event-ID': ?lastId,
      // A move's outcome arrives on the stream, so the response need not repeat it.
      if (version != null) ...{'If-Match': '"$version"', 'Prefer': 'return=minimal'},
    };
    final (target, text) = (
      Uri.parse('$url$path').replace(queryParameters: parameters),
      body == null ? null : jsonEncode(body),
    );
    final answer = await _fetcher.fetch(method, target, headers, text, stop: attempt.ended, isHeld: isHeld);
    if (answer.status < 300) {
      // The `Date` header is rounded down to the second, so add half a second.
      _skew = answer.date?.add(const Duration(milliseconds: 500)).difference(DateTime.now()) ?? _skew;
      return answer;
    }
    final complaint = await attempt.textOf(answer);
    if (answer.contentType != 'application/problem+json') throw NoAnswer('HTTP ${answer.status}');
    throw Refused(Problem.fromJson(jsonDecode(complaint) as Json));
  }
}

/// A request that is dropped if any step of it takes too long, or its caller stops.
class _Attempt {
  _Attempt(Stop caller) : ended = Stop([caller]);

  final Stop ended;
  var hasTimedOut = false;

  Future<T> within<T>(Duration time, Future<T> Function() step) async {
    final over = Stop([ended]);
    final givingUp = over.wait(time).then<T>((_) {
      hasTimedOut = !over.hasFired;
      throw NoAnswer(over.hasFired ? 'it was stopped' : TimeoutException('nothing came', time));
    });
    try {
      return await Future.any([givingUp, if (!over.hasFired) step()]);
    } on Exception catch (error) {
      throw error is TalonException ? error : NoAnswer(error);
    } finally {
      over.fire();
    }
  }

  StreamIterator<T> read<T>(Stream<T> stream) {
    final iterator = StreamIterator(stream);
    ended.onFire(() => iterator.cancel().ignore());
    return iterator;
  }

  Future<String> textOf(Answer answer) async {
    final (pieces, text) = (read(utf8.decoder.bind(answer.body)), StringBuffer());
    while (await pieces.moveNext()) {
      text.write(pieces.current);
    }
    return '$text';
  }
}

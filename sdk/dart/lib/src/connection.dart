// Requests that are repeated until they are answered, and streams that resume.

import 'dart:async';
import 'dart:math';

import 'errors.dart';
import 'models.g.dart';
import 'stopping.dart';
import 'transport.dart';
import 'watched.dart';

abstract interface class Tokens {
  Future<String?> token();

  /// Replaces an access token that has been refused.
  Future<void> renew(String refused, Stop stop);
}

const forEver = Duration(days: 36500);
const _passing = {ErrorCode.unavailable, ErrorCode.rateLimited, ErrorCode.requestTimeout, ErrorCode.tokenExpired};
const _firstWait = Duration(milliseconds: 250);
const _longestWait = Duration(seconds: 10);

/// How long to wait after that many failures. It is partly random, so that a crowd does not come back all at once.
Duration _backoff(int failures) {
  final doubled = _firstWait * pow(2, min(failures, 10));
  return (doubled < _longestWait ? doubled : _longestWait) * (0.5 + Random().nextDouble() / 2);
}

/// The time that the server asks for, which it also sends as `Retry-After`. Null if trying again cannot help.
Duration? _waitAskedBy(TalonException error) => switch (error) {
  NoAnswer() => Duration.zero,
  Refused(:final code, :final params) when _passing.contains(code) => Duration(
    seconds: params['retry_after'] as int? ?? 0,
  ),
  Refused() => null,
};

class Connection {
  Connection(this.transport, this._tokens, this._patience);

  final Transport transport;
  final Tokens _tokens;
  final Duration _patience;
  final isOnline = Changing(true);
  late final closed = Stop()..onFire(transport.close);

  /// Fires at each pause and resumption, which drops the streams and cuts each backoff short.
  late var _phase = Stop([closed]);
  var _isPaused = false;

  void setPaused(bool isPaused) {
    final ended = _phase;
    _isPaused = isPaused;
    _phase = Stop([closed]);
    ended.fire();
  }

  /// It is tried again for as long as [patience].
  Future<Object?> call(Request request, {Duration? patience, Stop? stop}) async {
    final (signal, clock) = (stop ?? closed, Stopwatch()..start());
    for (var failures = 0; ; failures++) {
      try {
        return await _attempt(request, signal, (token) => transport.send(request, token, signal));
      } on TalonException catch (error) {
        final (asked, own) = (_waitAskedBy(error), _backoff(failures));
        if (asked == null || signal.hasFired || clock.elapsed + asked + own > (patience ?? _patience)) rethrow;
        await signal.wait(asked);
        await _phase.wait(own);
      }
    }
  }

  /// Goes on through any number of drops, until it is over or [stop] fires. Each new connection begins with `open`.
  Stream<Message> stream(Request request, Stop stop) async* {
    String? lastId;
    for (var failures = 0; !stop.hasFired && !closed.hasFired; failures++) {
      final phase = Stop([stop, _phase]);
      if (_isPaused) {
        await phase.wait();
        failures = -1;
        continue;
      }
      final attempt = Stop([phase]);
      try {
        final (messages, hasAny) = await _attempt(request, attempt, (token) async {
          final messages = StreamIterator(transport.open(request, token, lastId, attempt));
          attempt.onFire(() => messages.cancel().ignore());
          return (messages, await messages.moveNext());
        });
        for (var hasNext = hasAny; hasNext && !attempt.hasFired; hasNext = await messages.moveNext()) {
          final message = messages.current;
          if (message.name == 'over') return;
          if (message.data != null) failures = 0;
          lastId = message.id ?? lastId;
          yield message;
        }
      } on TalonException catch (error) {
        await stop.wait(_waitAskedBy(error) ?? (throw error));
      } finally {
        attempt.fire();
      }
      await phase.wait(_backoff(failures));
      phase.fire();
    }
  }

  /// Signs the request. If its token is refused, tries once more with a new one.
  Future<T> _attempt<T>(Request request, Stop stop, Future<T> Function(String? token) send) async {
    final token = request.isPublic ? null : await _tokens.token();
    Future<T> withNewToken(Refused _, StackTrace _) async {
      await _tokens.renew(token ?? '', closed);
      return send(await _tokens.token());
    }

    try {
      final answer = await send(
        token,
      ).onError<Refused>(withNewToken, test: (refusal) => token != null && refusal.status == 401);
      isOnline.value = true;
      return answer;
    } on TalonException catch (error) {
      if (!stop.hasFired) isOnline.value = error is Refused && error.status != 503;
      rethrow;
    }
  }
}

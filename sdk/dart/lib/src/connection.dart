// One sign-in's requests, which are retried until they are answered, and its streams, which resume after a drop.

import 'dart:async';
import 'dart:math';

import 'errors.dart';
import 'models.g.dart';
import 'network.dart';
import 'stopping.dart';
import 'transport.dart';

/// Supplies a connection's access token. This base class has a fixed token, or none.
class Tokens {
  const Tokens([this._token]);

  final String? _token;

  Future<String?> token() async => _token;

  /// Replaces an access token that has been refused.
  Future<void> renew(String refused, Refused refusal, Stop stop) async {}
}

typedef Send = Future<Object?> Function(Request request);

/// The same messages, as a stream or by polling. Both resume from the last message that the reader has taken.
typedef Source = ({(Request, String? lastId) Function() stream, Future<List<Message>> Function(Send, int wait) poll});

const _longPollSeconds = 25;

/// The polling interval in a tab that may not hold a connection open. It is short enough for the player to count as
/// connected.
const _betweenShortPolls = Duration(seconds: 3);
const forEver = Duration(days: 36500);
const _retryableCodes = {
  ErrorCode.unavailable,
  ErrorCode.rateLimited,
  ErrorCode.requestTimeout,
  ErrorCode.tokenExpired,
};
const _firstWait = Duration(milliseconds: 250);
const _longestWait = Duration(seconds: 10);

/// Exponential backoff, with jitter so that clients do not all retry at once.
Duration _backoff(int failures) {
  final doubled = _firstWait * pow(2, min(failures, 10));
  return (doubled < _longestWait ? doubled : _longestWait) * (0.5 + Random().nextDouble() / 2);
}

/// The wait before a retry that the server asks for, as in `Retry-After`. Null if a retry cannot help.
Duration? _waitAskedBy(TalonException error) => switch (error) {
  NoAnswer() => Duration.zero,
  Refused(:final code, :final params) when _retryableCodes.contains(code) => Duration(
    seconds: params['retry_after'] as int? ?? 0,
  ),
  Refused() => null,
};

class Connection {
  /// [_signedOut] ends all that is under way.
  Connection(this._network, [this._tokens = const Tokens(), this._signedOut])
    : closed = _signedOut == null ? _network.closed : Stop([_network.closed, _signedOut]);

  final Network _network;
  final Tokens _tokens;
  final Stop? _signedOut;
  final Stop closed;

  void throwIfSignedOut() {
    if (_signedOut?.hasFired == true) throw signedOut();
  }

  /// Sends [request], and retries it for as long as [patience].
  Future<Object?> call(Request request, {Duration? patience, Stop? stop}) async {
    final (signal, clock) = (stop ?? closed, Stopwatch()..start());
    for (var failures = 0; ; failures++) {
      try {
        return await _send(request, signal);
      } on TalonException catch (error) {
        final (asked, own) = (_waitAskedBy(error), _backoff(failures));
        if (asked == null || signal.hasFired || clock.elapsed + asked + own > (patience ?? _network.patience)) rethrow;
        await signal.wait(asked);
        await _backOff(own, signal);
      }
    }
  }

  /// Yields the messages of [source], reconnecting after every drop, until it is over or [stop] fires.
  Stream<Message> stream(Source source, Stop stop) async* {
    for (var failures = 0; !stop.hasFired; failures++) {
      final nextChange = _network.nextChange;
      final attempt = Stop([stop, nextChange]);
      var asked = Duration.zero;
      try {
        if (_network.isPaused) await attempt.wait();
        await for (final message in _connect(source, attempt)) {
          if (attempt.hasFired) break;
          if (message.name == 'over') return;
          if (message.data != null) failures = 0;
          yield message;
        }
      } on TalonException catch (error) {
        asked = _waitAskedBy(error) ?? (throw error);
      } finally {
        attempt.fire();
      }
      if (stop.hasFired) return;
      yield const Message('dropped');
      if (asked > Duration.zero) await stop.wait(asked);
      nextChange.hasFired ? failures = -1 : await _backOff(_backoff(failures), stop);
    }
  }

  Future<void> _backOff(Duration time, Stop stop) {
    final over = Stop([stop, _network.nextChange]);
    return over.wait(time).whenComplete(over.fire);
  }

  /// One connection: polls while streaming is not possible, and otherwise opens the stream.
  Stream<Message> _connect(Source source, Stop stop) async* {
    final Network(:transport, :mayHoldConnections) = _network;
    for (var polls = 0; !stop.hasFired && !(mayHoldConnections && transport.canStream); polls++) {
      final wait = polls > 0 && mayHoldConnections ? _longPollSeconds : 0;
      final messages = await source.poll((request) => _send(request, stop), wait);
      yield* Stream.fromIterable([if (polls == 0) const Message('open'), ...messages]);
      // Wait even if only for a tick. Messages reach the reader asynchronously, and the next poll needs its new cursor.
      await stop.wait(mayHoldConnections ? Duration.zero : _betweenShortPolls);
    }
    if (stop.hasFired) return;
    final (request, lastId) = source.stream();
    final (messages, hasAny) = await _attempt(stop, (token) async {
      final messages = StreamIterator(transport.open(request, token, lastId, stop));
      stop.onFire(() => messages.cancel().ignore());
      return (messages, await messages.moveNext());
    });
    for (var hasNext = hasAny; hasNext && !stop.hasFired; hasNext = await messages.moveNext()) {
      yield messages.current;
    }
  }

  Future<Object?> _send(Request request, Stop stop) =>
      _attempt(stop, (token) => _network.transport.send(request, token, stop));

  /// Sends with the access token. After a 401, refreshes the token and tries once more.
  Future<T> _attempt<T>(Stop stop, Future<T> Function(String? token) send) async {
    Future<String?> sign() => _tokens.token().whenComplete(throwIfSignedOut);
    final token = await sign();
    Future<T> withNewToken(Refused refusal, StackTrace _) async {
      await _tokens.renew(token ?? '', refusal, closed);
      return send(await sign());
    }

    try {
      final answer = await send(
        token,
      ).onError<Refused>(withNewToken, test: (refusal) => token != null && refusal.status == 401);
      throwIfSignedOut();
      _network.isOnline.value = true;
      return answer;
    } on TalonException catch (error) {
      throwIfSignedOut();
      if (!stop.hasFired) _network.isOnline.value = error is Refused && error.status != 503;
      rethrow;
    }
  }
}

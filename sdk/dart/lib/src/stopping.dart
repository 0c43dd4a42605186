// Ways to end a wait early. A future cannot be cancelled, and an `async*` body only where it yields.

import 'dart:async';

/// A signal that fires once.
class Stop {
  /// It also fires when any of [causes] does.
  Stop([List<Stop> causes = const []]) {
    for (final cause in causes) {
      onFire(cause.onFire(fire));
    }
  }

  final _listeners = <void Function()>[];
  var hasFired = false;

  void fire() {
    hasFired = true;
    while (_listeners.isNotEmpty) {
      _listeners.removeLast()();
    }
  }

  /// Calls [listener] when the signal fires, or at once if it has. Returns a function that removes the listener.
  void Function() onFire(void Function() listener) {
    hasFired ? listener() : _listeners.add(listener);
    return () => _listeners.remove(listener);
  }

  /// Waits until it fires, or for [time] if that is given.
  Future<void> wait([Duration? time]) {
    final (over, done) = (Stop([this]), Completer<void>());
    if (time != null) over.onFire(Timer(time, over.fire).cancel);
    over.onFire(done.complete);
    return done.future;
  }
}

/// The stream of [body], whose signal fires when its listener cancels, when it ends, and when [closed] does.
Stream<T> stoppable<T>(Stop closed, Stream<T> Function(Stop stop) body) => Stream.multi((listener) {
  final stop = Stop([closed]);
  final inner = body(stop).listen(listener.addSync, onError: listener.addErrorSync, onDone: listener.closeSync);
  listener
    ..onPause = inner.pause
    ..onResume = inner.resume
    ..onCancel = () {
      stop.fire();
      inner.cancel().ignore();
    };
});

/// Buffers what [source] emits from now on, for a reader who takes it at their own pace. It ends when [stop] fires.
Stream<T> mailbox<T>(Stream<T> source, Stop stop) {
  final kept = StreamController<T>();
  final subscription = source.listen(kept.add, onError: kept.addError);
  stop.onFire(() {
    subscription.cancel();
    kept.close();
  });
  return kept.stream;
}

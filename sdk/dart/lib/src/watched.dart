import 'dart:async';

/// A value that changes. It is replaced, never altered.
abstract interface class Watched<T> {
  T get value;

  /// The present value, and then each new one. It can be listened to any number of times.
  Stream<T> get stream;
}

class Changing<T> implements Watched<T> {
  Changing(this._value);

  T _value;
  final _changes = StreamController<T>.broadcast();

  @override
  T get value => _value;

  set value(T next) {
    if (next != _value) _changes.add(_value = next);
  }

  @override
  late final Stream<T> stream = Stream.multi((listener) {
    listener
      ..add(_value)
      ..onCancel = _changes.stream.listen(listener.add).cancel;
  });
}

// What all of one `Talon`'s requests share, whoever is signed in.

import 'stopping.dart';
import 'transport.dart';
import 'watched.dart';

class Network {
  Network(this.transport, this.patience);

  final Transport transport;
  final Duration patience;
  final isOnline = Changing(true);
  late final closed = Stop()..onFire(transport.close);
  var isPaused = false;

  /// False in a tab that must leave the browser's few connections to the others.
  var mayHoldConnections = true;

  /// Fires when `isPaused` or `mayHoldConnections` is set, which drops the streams and cuts each backoff short.
  late var nextChange = Stop([closed]);

  void set({bool? isPaused, bool? mayHoldConnections}) {
    final ended = nextChange;
    this.isPaused = isPaused ?? this.isPaused;
    this.mayHoldConnections = mayHoldConnections ?? this.mayHoldConnections;
    nextChange = Stop([closed]);
    ended.fire();
  }
}

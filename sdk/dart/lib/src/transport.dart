import 'json.dart';
import 'random.dart';
import 'stopping.dart';

class Request {
  Request(
    this.method,
    this.path, {
    this.query = const {},
    this.body,
    this.isPublic = false,
    this.isTokenOptional = false,
    String? key,
    this.version,
  }) : key = key ?? (method == 'POST' && version == null ? randomHex(16) : null);

  final String method;
  final String path;
  final Json query;
  final Json? body;

  /// It takes no token.
  final bool isPublic;

  /// It is sent with none while nobody is signed in.
  final bool isTokenOptional;

  /// Makes a repeat harmless. A move needs none, since its [version] does that.
  final String? key;

  /// The only one at which the game may be changed.
  final int? version;
}

/// Each connection of a stream begins with one that is named `open`, and ends with `dropped`, or `over` if no more will come.
class Message {
  const Message(this.name, {this.id, this.data});

  final String name;
  final String? id;
  final Json? data;
}

/// One attempt at a request or a stream: to a server, or to the engine in its place.
abstract interface class Transport {
  /// Of its keys in the store.
  String get prefix;

  /// As far as is known.
  bool get canStream;

  DateTime now();

  Future<Object?> send(Request request, String? token, Stop stop);

  /// It holds its connection until [stop] fires.
  Stream<Message> open(Request request, String? token, String? lastId, Stop stop);

  void close();
}

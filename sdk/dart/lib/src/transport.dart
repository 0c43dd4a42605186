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

  /// Whether the route takes no token.
  final bool isPublic;

  /// Whether the request is sent without a token while nobody is signed in.
  final bool isTokenOptional;

  /// The idempotency key. A move needs none, since its [version] makes a retry safe.
  final String? key;

  /// For `If-Match`: the game is changed only if it is still at this version.
  final int? version;
}

/// A stream's message. Each connection begins with a message named `open`. It ends with `dropped`, or with `over` if no
/// more will come.
class Message {
  const Message(this.name, {this.id, this.data});

  final String name;
  final String? id;
  final Json? data;
}

/// One attempt at a request or a stream: to a server, or to the engine in its place.
abstract interface class Transport {
  /// The prefix of this transport's keys in the store.
  String get prefix;

  /// False if streams are known not to work, so that polling is needed.
  bool get canStream;

  DateTime now();

  Future<Object?> send(Request request, String? token, Stop stop);

  /// Opens a stream, and holds its connection until [stop] fires.
  Stream<Message> open(Request request, String? token, String? lastId, Stop stop);

  void close();
}

// What the generated types are built on.

import 'dart:convert';

typedef Json = Map<String, Object?>;

/// A typed way to read a JSON object. It keeps what it does not know, so a move goes back exactly as it came.
abstract class Model {
  Model(this.json);

  final Json json;

  Json toJson() => json;

  @override
  bool operator ==(Object other) => identical(this, other) || other.runtimeType == runtimeType && '$other' == '$this';

  @override
  int get hashCode => toString().hashCode;

  @override
  String toString() => jsonEncode(json);
}

/// A value of an enum.
abstract interface class Named {
  /// What the server calls it.
  String get wire;
}

/// A card, by its name: `ace-leaves`, `7-coins` or `joker`.
extension type const PlayingCard(String name) implements Object {
  String get rank => name.split('-').first;

  /// Null for a joker.
  String? get suit => name.split('-').elementAtOrNull(1);
}

/// The fields that are not null, as JSON.
Json jsonOf(Json fields) => {for (final MapEntry(:key, :value) in fields.entries) key: ?_plain(value)};

Object? _plain(Object? value) => switch (value) {
  Model() => value.json,
  Named() => value.wire,
  List<Object?>() => value.map(_plain).toList(),
  _ => value,
};

/// A value, escaped as one segment of a URL's path.
String segment(Object value) => Uri.encodeComponent('${_plain(value)}');

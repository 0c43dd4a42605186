// What is stored of who is signed in. All of it is one value, so that it is whole wherever the app is killed.

import 'json.dart';
import 'models.g.dart';

/// The id of a sign-in that format 3 stored, which had none.
const oldSignIn = '';

/// It is written before the account counts it, so it means nothing if the app is killed in between.
String endedKey(int number) => '.ended.$number';

extension type StoredAccount(Json json) {
  /// Null, like the tokens, while nobody is signed in.
  Player? get player => json['player'] == null ? null : Player.fromJson(json['player'] as Json);

  String? get accessToken => json['access_token'] as String?;

  String? get refreshToken => json['refresh_token'] as String?;

  /// A sign-in's id is made on this device.
  String get id => json['sign_in'] as String? ?? oldSignIn;

  String? get idIfSignedIn => player == null ? null : id;

  /// The player was made by this sign-in, so all their news is for this device.
  bool get isSignUp => json['is_sign_up'] == true;

  /// How many sign-ins have ended. Each is under its [endedKey] until it is cleared away.
  int get endings => json['endings'] as int? ?? 0;

  /// Those that a change ends. They are never stored here.
  List<Json> get ending => json['ending'] as List<Json>? ?? [];

  Json get _tokens => {'access_token': ?accessToken, 'refresh_token': ?refreshToken};

  /// The `name` and the `key` of a sign-up that has not been answered.
  Json? get signUp => json['sign_up'] as Json?;

  /// The last sign-in whose account is known to be deleted.
  String? get deleted => json['deleted'] as String?;

  StoredAccount having(Json fields) => StoredAccount({...json, ...fields}..removeWhere((_, value) => value == null));

  StoredAccount withoutPlayer() => StoredAccount({
    'endings': endings,
    'ending': <Json>[
      ...ending,
      if (player != null) {'sign_in': id, ..._tokens},
    ],
  });

  /// The sign-in goes on, and the server is told to end the tokens that are replaced.
  StoredAccount withNewTokens(Json credentials) => having({
    ...credentials,
    if (refreshToken != credentials['refresh_token']) 'ending': [_tokens],
  });

  StoredAccount signedIn(String id, Json credentials) => withoutPlayer().having({...credentials, 'sign_in': id});
}

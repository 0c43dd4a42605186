// The stored account. It is one value in the store, so that killing the app cannot leave it half written.

import 'json.dart';
import 'models.g.dart';

/// The id given to a sign-in from storage format 3, which had no ids.
const oldSignIn = '';

/// The key of an ended sign-in that awaits clean-up. It is written before `endings` counts it, so it is ignored if the
/// app is killed in between.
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

  /// The sign-ins that a change ends. `Account.update` moves each to its [endedKey].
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

  /// Keeps the sign-in but replaces its tokens, and queues the old ones to be revoked.
  StoredAccount withNewTokens(Json credentials) => having({
    ...credentials,
    if (refreshToken != credentials['refresh_token']) 'ending': [_tokens],
  });

  StoredAccount signedIn(String id, Json credentials) => withoutPlayer().having({...credentials, 'sign_in': id});
}

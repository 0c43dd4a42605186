// What is stored of who is signed in. All of it is one value, so that it is whole wherever the app is killed.

import 'json.dart';
import 'models.g.dart';

/// So that the value stays small enough for a keychain.
const _mostEnded = 4;

extension type StoredAccount(Json json) {
  /// Null, like the tokens, while nobody is signed in.
  Player? get player => json['player'] == null ? null : Player.fromJson(json['player'] as Json);

  String? get accessToken => json['access_token'] as String?;

  String? get refreshToken => json['refresh_token'] as String?;

  /// A sign-in's id is made on this device. One that was stored without any has the empty one.
  String get id => json['sign_in'] as String? ?? '';

  String? get idIfSignedIn => player == null ? null : id;

  /// The player was made by this sign-in, so all their news is for this device.
  bool get isSignUp => json['is_sign_up'] == true;

  /// The sign-ins that are not yet cleared away. Each has its tokens if the server is still to be told.
  List<StoredAccount> get ended => [for (final each in json['ended'] as List? ?? []) StoredAccount(each as Json)];

  /// The `name` and the `key` of a sign-up that has not been answered.
  Json? get signUp => json['sign_up'] as Json?;

  /// The last sign-in whose account is known to be deleted.
  String? get deleted => json['deleted'] as String?;

  StoredAccount having(Json fields) => StoredAccount({...json, ...fields}..removeWhere((_, value) => value == null));

  StoredAccount withoutPlayer() {
    final own = {'sign_in': id, 'access_token': ?accessToken, 'refresh_token': ?refreshToken};
    final all = [...ended, if (player != null) own];
    return StoredAccount({'ended': all.reversed.take(_mostEnded).toList().reversed.toList()});
  }

  StoredAccount signedIn(String id, Json credentials) => withoutPlayer().having({...credentials, 'sign_in': id});
}

// Cleans up after ended sign-ins: removes their stored data at once, and revokes their tokens when the server can be
// reached. Every tab does so. It only removes keys, so it cannot undo what another tab has just stored.

import 'dart:math';

import 'account.dart';
import 'connection.dart';
import 'errors.dart';
import 'json.dart';
import 'network.dart';
import 'session.dart';
import 'shelf.dart';
import 'stopping.dart';
import 'stored_account.dart';
import 'transport.dart';

/// How many of the latest ended sign-ins are checked. Few can be waiting, since signing in again needs the server to be
/// reachable.
const _latest = 8;

class Clearing {
  Clearing(this._network, this._shelf, this._forgetOldSignIn);

  final Network _network;
  final Shelf _shelf;
  final Future<void> Function() _forgetOldSignIn;

  /// By the ending's number.
  final _underWay = <int, Future<void>>{};
  var _endings = 0;

  /// Starts cleaning up after each newly ended sign-in, of [endings] in all. If that fails, it stays in the store for
  /// the app's next run.
  void start(int endings) {
    for (var number = max(_endings, endings - _latest); number < endings; number++) {
      _underWay[number] = _clear(endedKey(number)).catchError((Object _) {});
    }
    _endings = endings;
  }

  Future<void> settled() => Future.wait(_underWay.values);

  Future<void> _clear(String key) async {
    final json = await _shelf.read<Json>(key);
    if (json == null) return;
    // There is no id if only the tokens were replaced, and no tokens if the server ended it.
    final (id, ended) = (json['sign_in'] as String?, StoredAccount(json));
    if (id == oldSignIn && ended.accessToken != null) await _forgetOldSignIn();
    if (id != null) await removeStored(_shelf, id);
    if (ended.accessToken != null) await _logOut(ended);
    await _shelf.write(key, null);
  }

  Future<void> _logOut(StoredAccount signIn) async {
    try {
      await Connection(
        _network,
        _LastTokens(_network, signIn),
      ).call(Request('DELETE', '/v1/tokens'), patience: forEver);
    } on Refused catch (refusal) {
      if (refusal.status != 401) rethrow;
    }
  }
}

class _LastTokens implements Tokens {
  _LastTokens(this._network, this._signIn);

  final Network _network;
  StoredAccount _signIn;

  @override
  Future<String?> token() async => _signIn.accessToken;

  @override
  Future<void> renew(String refused, Refused refusal, Stop stop) async =>
      _signIn = _signIn.having(await refresh(_network, _signIn.refreshToken, stop));
}

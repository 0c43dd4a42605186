// Clears away the sign-ins that have ended: on the device at once, and on the server when it can be reached.

import 'account.dart';
import 'connection.dart';
import 'errors.dart';
import 'network.dart';
import 'session.dart';
import 'shelf.dart';
import 'stopping.dart';
import 'stored_account.dart';
import 'transport.dart';

class Clearing {
  Clearing(this._network, this._shelf, this._account, this._onAccepted);

  final Network _network;
  final Shelf _shelf;
  final Account _account;

  /// The server has taken that sign-in's tokens as its own.
  final Future<void> Function(String id) _onAccepted;

  /// By the sign-in's id.
  final _underWay = <String, Future<void>>{};

  /// One that fails stays in the store, for the app's next run.
  void start(List<StoredAccount> ended) {
    for (final signIn in ended) {
      _underWay[signIn.id] ??= _clear(signIn).catchError((Object _) {});
    }
  }

  Future<void> settled() => Future.wait(_underWay.values);

  Future<void> _clear(StoredAccount signIn) async {
    await removeStored(_shelf, signIn.id);
    if (signIn.accessToken != null && await _logOut(signIn)) await _onAccepted(signIn.id);
    await _account.update((stored) => stored.having({'ended': stored.ended..removeWhere((it) => it.id == signIn.id)}));
  }

  /// False if the server has no such sign-in.
  Future<bool> _logOut(StoredAccount signIn) async {
    try {
      await Connection(
        _network,
        _LastTokens(_network, signIn),
      ).call(Request('DELETE', '/v1/tokens'), patience: forEver);
      return true;
    } on Refused catch (refusal) {
      if (refusal.status == 401) return false;
      rethrow;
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

// Who is signed in, and their tokens.

import 'connection.dart';
import 'errors.dart';
import 'json.dart';
import 'models.g.dart';
import 'shelf.dart';
import 'stopping.dart';
import 'transport.dart';
import 'watched.dart';

/// They are kept under the shelf's prefix itself.
const _credentials = '';

class Account implements Tokens {
  Account(this._transport, this._shelf);

  final Transport _transport;
  final Shelf _shelf;
  final player = Changing<Player?>(null);
  Future<void>? _renewal;

  Future<Player?> update(Json? Function(Json? stored) change) async {
    final credentials = await _shelf.update<Json>(_credentials, change);
    return player.value = credentials == null ? null : Credentials.fromJson(credentials).player;
  }

  @override
  Future<String?> token() async => (await _shelf.read<Json>(_credentials))?['access_token'] as String?;

  /// All the calls that one token has failed share one refresh.
  @override
  Future<void> renew(String refused, Stop stop) =>
      _renewal ??= _refresh(refused, stop).whenComplete(() => _renewal = null);

  Future<void> _refresh(String refused, Stop stop) async {
    final old = await _shelf.read<Json>(_credentials);
    if (old == null || old['access_token'] != refused) return;
    final token = old['refresh_token'];
    // The player may sign out, or in as another, while the refresh is on its way.
    Future<void> replace(Json? next) => update((stored) => stored?['refresh_token'] == token ? next : stored);
    try {
      final request = Request('POST', '/v1/tokens', body: {'refresh_token': token});
      await replace(await _transport.send(request, null, stop) as Json);
    } on Refused catch (refusal) {
      if (refusal.status == 401) await replace(null);
      rethrow;
    }
  }
}

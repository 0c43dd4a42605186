// Who is signed in. The store decides that, since several tabs may share it.

import 'connection.dart';
import 'errors.dart';
import 'json.dart';
import 'models.g.dart';
import 'network.dart';
import 'random.dart';
import 'shelf.dart';
import 'stopping.dart';
import 'stored_account.dart';
import 'transport.dart';
import 'watched.dart';

/// The account's key is the shelf's prefix itself, with no suffix.
const _account = '';

typedef AccountChange = StoredAccount Function(StoredAccount stored);

class Account {
  Account(this._network, this._shelf, {required this.prepare, required this.onSignIn, required this.onEndings});

  final Network _network;
  final Shelf _shelf;

  /// Awaited before the store is first read.
  final Future<void> Function() prepare;
  final void Function(StoredAccount stored) onSignIn;
  final void Function(int endings) onEndings;
  final player = Changing<Player?>(null);
  StoredAccount? lastRead;
  String? _shown;
  Future<void>? _prepared;

  /// The ids of the sign-ins that have ended in this tab, whatever the store may still say.
  final _over = <String>{};

  /// The sign-in that is in flight, if any.
  ({String id, Stop cancelled, Future<Player> player})? _attempt;

  /// Changes what is stored, and publishes whoever is then signed in.
  ///
  /// A tab may read a value that another has just replaced, and writing it back would undo that. So if `change` has
  /// nothing to change it must return its argument, which skips the write.
  Future<StoredAccount> update([AccountChange? change]) async {
    await (_prepared ??= prepare().onError<Object>((error, trace) {
      _prepared = null;
      Error.throwWithStackTrace(error, trace);
    }));
    final first = Json();
    final json = await _shelf.update<Json>(_account, first: first, (old) {
      final before = StoredAccount(old ?? {});
      final changed = change?.call(before) ?? before;
      final next = _over.contains(changed.idIfSignedIn) ? changed.withoutPlayer() : changed;
      if (identical(next.json, before.json)) return old;
      for (final (place, signIn) in next.ending.indexed) {
        first[endedKey(next.endings + place)] = signIn;
      }
      return next.having({'ending': null, 'endings': next.endings + next.ending.length}).json;
    });
    final stored = lastRead = StoredAccount(json ?? {});
    _show(_over.contains(stored.idIfSignedIn) ? StoredAccount({}) : stored);
    onEndings(stored.endings);
    return stored;
  }

  /// Like `update`, but changes nothing if the sign-in `id` has ended.
  Future<void> updateOwn(String id, AccountChange change) =>
      update((stored) => stored.idIfSignedIn == id ? change(stored) : stored);

  /// The idempotency key is stored first, so that an app that is killed halfway gets the same player on its retry.
  ///
  /// A second call, such as a double tap, joins the attempt in flight, even if it gives another name.
  Future<Player> signUpUnlessSignedIn(String name) =>
      _attempt?.player ?? _signIn((id, connection) => _signUp(name, id, connection));

  Future<void> _signUp(String name, String id, Connection connection) async {
    final fresh = {'name': name, 'key': randomHex(16)};
    final StoredAccount(:player, :signUp) = await update(
      (stored) => stored.player != null || stored.signUp?['name'] == name ? stored : stored.having({'sign_up': fresh}),
    );
    if (player != null) return;
    try {
      final request = Request('POST', '/v1/players', body: {'name': name}, key: signUp?['key'] as String?);
      final credentials = await connection.call(request) as Json;
      // If another tab has signed in meanwhile, keep its player: a guest who is replaced cannot come back.
      await update(
        (stored) => stored.player != null ? stored : stored.signedIn(id, {...credentials, 'is_sign_up': true}),
      );
    } on Refused catch (refusal) {
      if (refusal.code != ErrorCode.idempotencyKeyReused) rethrow;
      await update((stored) => stored.having({'sign_up': null}));
      await _signUp(name, id, connection);
    }
  }

  Future<Player> signInWith(TokenRequest proof) => _signIn((id, connection) async {
    final Credentials(:player, :json) = Credentials.fromJson(
      await connection.call(Request('POST', '/v1/tokens', body: proof.json)) as Json,
    );
    await update((stored) => stored.player?.id == player.id ? stored.withNewTokens(json) : stored.signedIn(id, json));
  });

  /// Ends the current sign-in, and any that is in flight. If the store has not been read yet, it ends the stored one.
  Future<void> signOut() {
    final hasRead = lastRead != null;
    _cancelAttempt();
    _show(StoredAccount({}));
    return update((stored) => hasRead ? stored : stored.withoutPlayer());
  }

  /// Forgets a sign-in that the server has already ended, so no log-out request is sent.
  ///
  /// With a [refreshToken], it does so only if that is still the stored one.
  Future<void> drop(String id, {bool isDeleted = false, String? refreshToken}) => updateOwn(id, (stored) {
    if (refreshToken != null && refreshToken != stored.refreshToken) return stored;
    final withoutTokens = stored.having({'access_token': null, 'refresh_token': null});
    return withoutTokens.withoutPlayer().having({if (isDeleted) 'deleted': id});
  });

  /// Runs one attempt to sign in. A later attempt, or signing out, cancels it.
  Future<Player> _signIn(Future<void> Function(String id, Connection connection) signIn) {
    _cancelAttempt();
    final (id, cancelled) = (randomHex(8), Stop());
    final signedIn = signIn(id, Connection(_network, const Tokens(), cancelled))
        .then((_) => (cancelled.hasFired ? null : player.value) ?? (throw signedOut()))
        .whenComplete(() {
          if (!cancelled.hasFired) _attempt = null;
          cancelled.fire();
        });
    _attempt = (id: id, cancelled: cancelled, player: signedIn);
    return signedIn;
  }

  void _cancelAttempt() {
    if (_attempt case (:final id, :final cancelled, player: _)) {
      _over.add(id);
      cancelled.fire();
      _attempt = null;
    }
  }

  void _show(StoredAccount stored) {
    final before = _shown;
    _shown = stored.idIfSignedIn;
    player.value = stored.player;
    if (_shown == before) return;
    if (before != null) _over.add(before);
    onSignIn(stored);
  }
}

/// The tokens of one sign-in, and never a later sign-in's.
class OwnTokens implements Tokens {
  OwnTokens(this._account, this._id);

  final Account _account;
  final String _id;
  Future<void>? _renewal;

  Future<StoredAccount> _read() async {
    final stored = await _account.update();
    return stored.idIfSignedIn == _id ? stored : throw signedOut();
  }

  @override
  Future<String?> token() async => (await _read()).accessToken;

  /// All calls that fail with the same token share one refresh.
  @override
  Future<void> renew(String refused, Refused refusal, Stop stop) =>
      _renewal ??= _refresh(refused, refusal, stop).whenComplete(() => _renewal = null);

  Future<void> _refresh(String refused, Refused refusal, Stop stop) async {
    if (refusal.params['reason'] == 'deleted') await _account.drop(_id, isDeleted: true);
    final StoredAccount(:accessToken, :refreshToken) = await _read();
    if (accessToken != refused) return;
    try {
      final credentials = await refresh(_account._network, refreshToken, stop);
      await _account.updateOwn(_id, (stored) => stored.accessToken == refused ? stored.having(credentials) : stored);
    } on Refused catch (refusal) {
      if (refusal.status != 401) rethrow;
      await _account.drop(_id, refreshToken: refreshToken);
    }
  }
}

/// Exchanges the refresh token for new credentials, with no retry.
Future<Json> refresh(Network network, String? refreshToken, Stop stop) async {
  final request = Request('POST', '/v1/tokens', body: {'refresh_token': refreshToken});
  return await network.transport.send(request, null, stop) as Json;
}

// Migrates from storage format 3, which kept one sign-in under `talon` without saying which server it was for. So each
// server starts with a copy. The original is removed once a server accepts its tokens, or the player signs out.

import 'json.dart';
import 'shelf.dart';
import 'stored_account.dart';

const oldPrefix = 'talon';

Future<void> copyOldSignIn(Shelf old, Shelf own) async {
  final credentials = await old.read<Json>('');
  if (credentials == null || await own.read<Json>('') != null) return;
  final (moves, player) = (await old.read<List<Object?>>('.moves'), StoredAccount(credentials).player);
  await own.write('.moves', moves?.where((move) => (move as Json)['player'] == player?.id).toList());
  await own.write('.seen', await old.read<Json>('.seen'));
  await own.update<Json>('', (stored) => stored ?? credentials);
}

Future<void> removeOldSignIn(Shelf old) async {
  for (final name in ['.moves', '.seen', '.sign-up', '']) {
    await old.write(name, null);
  }
}

// Migrates from storage format 3, which kept one sign-in under `talon` without saying which server it was for. So each
// server starts with a copy. The original is removed once a server accepts its tokens, or the player signs out.

/** @import { Shelf } from "./shelf.js" */

export const OLD_PREFIX = "talon";
/** The id given to a sign-in from storage format 3, which had no ids. */
export const OLD_SIGN_IN = "";

/**
 * @param {Shelf} old
 * @param {Shelf} own
 */
export async function copyOldSignIn(old, own) {
  const credentials = await old.read("");
  if (!credentials || (await own.read(""))) return;
  /** @type {{ player: string }[] | null} */
  const moves = await old.read(".moves");
  await own.write(".moves", moves?.filter(({ player }) => player === credentials.player.id) ?? null);
  await own.write(".seen", await old.read(".seen"));
  await own.update("", (stored) => stored ?? credentials);
}

/** @param {Shelf} old */
export async function removeOldSignIn(old) {
  for (const name of [".moves", ".seen", ".sign-up", ""]) await old.write(name, null);
}

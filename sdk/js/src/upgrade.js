// Format 3 stored one sign-in under `talon`, whatever the server. Nothing says whose it is, so each server starts
// with a copy, until one of them has accepted its tokens or the player has signed out.

/** @import { Shelf } from "./shelf.js" */

export const OLD_PREFIX = "talon";
/** The id of a sign-in that format 3 stored, which had none. */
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

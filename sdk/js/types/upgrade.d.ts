/**
 * @param {Shelf} old
 * @param {Shelf} own
 */
export function copyOldSignIn(old: Shelf, own: Shelf): Promise<void>;
/** @param {Shelf} old */
export function removeOldSignIn(old: Shelf): Promise<void>;
/** @import { Shelf } from "./shelf.js" */
export const OLD_PREFIX: "talon";
/** The id given to a sign-in from storage format 3, which had no ids. */
export const OLD_SIGN_IN: "";
import type { Shelf } from "./shelf.js";

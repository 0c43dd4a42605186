/**
 * @param {Shelf} old
 * @param {Shelf} own
 */
export function copyOldSignIn(old: Shelf, own: Shelf): Promise<void>;
/** @param {Shelf} old */
export function removeOldSignIn(old: Shelf): Promise<void>;
/** @import { Shelf } from "./shelf.js" */
export const OLD_PREFIX: "talon";
/** The id of a sign-in that format 3 stored, which had none. */
export const OLD_SIGN_IN: "";
import type { Shelf } from "./shelf.js";

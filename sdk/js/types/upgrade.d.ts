/**
 * @param {Shelf} old
 * @param {Shelf} own
 */
export function copyOldSignIn(old: Shelf, own: Shelf): Promise<void>;
/** @param {Shelf} old */
export function removeOldSignIn(old: Shelf): Promise<void>;
/** @import { Shelf } from "./shelf.js" */
export const OLD_PREFIX: "talon";
import type { Shelf } from "./shelf.js";

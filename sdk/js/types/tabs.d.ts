/**
 * Listens to the browser's window. Anywhere else it does nothing.
 * @param {string} type
 * @param {(event: any) => void} listener
 * @param {import("./stop.js").Stop} until
 */
export function onWindow(type: string, listener: (event: any) => void, until: import("./stop.js").Stop): void;
/**
 * Whether this tab is visible, and among the most recently used. Always true outside a browser.
 * @param {import("./stop.js").Stop} until
 */
export function watchFront(until: import("./stop.js").Stop): Watched<boolean>;
import { Watched } from "./feeds.js";

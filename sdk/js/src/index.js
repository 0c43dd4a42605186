export { readCard } from "./cards.js";
export { NoAnswer, Refused } from "./errors.js";
export { memoryStore } from "./shelf.js";
export { operatorApi, Talon } from "./talon.js";

/** @typedef {import("./shelf.js").Store} Store */
/** @typedef {import("./talon.js").Options} Options */
/** @typedef {import("./home.js").HomeStatus} HomeStatus */
/** @template View @typedef {import("./steps.js").Step<View>} Step */

export { readCard } from "./cards.js";
export { memoryStore } from "./shelf.js";
export type Store = import("./shelf.js").Store;
export type Options = import("./talon.js").Options;
export type HomeStatus = import("./home.js").HomeStatus;
export type Step<View> = import("./steps.js").Step<View>;
export { NoAnswer, Refused } from "./errors.js";
export { operatorApi, Talon } from "./talon.js";

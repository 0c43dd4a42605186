export * from "./types/index.js";
export type * from "./types/models.js";

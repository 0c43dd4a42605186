// The module that compile.mjs writes.

type Choose = (selector: unknown, variants: Record<string, string>) => string;

/** By language, and then by id. */
export const WORDS: Record<string, Record<string, (values: object, choose: Choose) => string>>;

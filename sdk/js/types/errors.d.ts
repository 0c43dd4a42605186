/** @import { ErrorCode, Problem } from "../types/models.js" */
/** Talon said no, and nothing has changed. Act on the `code`, and show the `message`, which is in the player's language. */
export class Refused extends Error {
    /** @param {Omit<Problem, "type" | "title">} problem */
    constructor({ status, code, detail, params, pointer }: Omit<Problem, "type" | "title">);
    status: number;
    code: ErrorCode;
    params: {
        [name: string]: unknown;
    };
    pointer: string | null | undefined;
}
/** There is no network, or something other than Talon answered. The request may or may not have been carried out. */
export class NoAnswer extends Error {
    /** @param {unknown} cause */
    constructor(cause: unknown);
}
export function hasCode(error: unknown, code: ErrorCode): boolean;
export function signedOut(): Refused;
import type { ErrorCode } from "../types/models.js";
import type { Problem } from "../types/models.js";

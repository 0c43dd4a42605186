/** @import { ErrorCode, Problem } from "../types/models.js" */

/** Talon said no, and nothing has changed. Act on the `code`, and show the `message`, which is in the player's language. */
export class Refused extends Error {
  name = "Refused";

  /** @param {Omit<Problem, "type" | "title">} problem */
  constructor({ status, code, detail, params, pointer }) {
    super(detail);
    this.status = status;
    this.code = code;
    this.params = params;
    this.pointer = pointer;
  }
}

/** There is no network, or something other than Talon answered. The request may or may not have been carried out. */
export class NoAnswer extends Error {
  name = "NoAnswer";

  /** @param {unknown} cause */
  constructor(cause) {
    super("The server did not answer.", { cause });
  }
}

/**
 * @param {unknown} error
 * @param {ErrorCode} code
 */
export const hasCode = (error, code) => error instanceof Refused && error.code === code;

export const signedOut = () =>
  new Refused({ status: 401, code: "unauthenticated", detail: "The player is signed out.", params: {} });

/** @typedef {{code: string, message?: string, details?: Record<string, Detail>}} Described */
/** @typedef {string | number | Described} Detail An error's cause may be another error. */

/** One of the server's named errors. `explain` in text.js says it in the player's language. */
export class Problem extends Error {
  /** @param {Described} error */
  constructor({ code, message = code, details = {} }) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

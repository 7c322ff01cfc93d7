/** One of the server's named errors. `explain` in text.js says it in the player's language. */
export class Problem extends Error {
  /** @param {{code: string, message?: string, details?: Record<string, string | number>}} error */
  constructor({ code, message = code, details = {} }) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

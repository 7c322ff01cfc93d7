// A result whose card has not come up yet gives way to the next result, and to the next game.

let latest = new AbortController();

export function withdrawResult() {
  latest.abort();
}

/** The signal aborts when this result is withdrawn. */
export function beginResult() {
  withdrawResult();
  latest = new AbortController();
  return latest.signal;
}

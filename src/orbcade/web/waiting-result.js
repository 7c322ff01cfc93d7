// A result whose card has not come up yet. It gives way to the next result, round or game, and
// outlasts a change of language and a deal that is refused.

import { dialogIsOpen, dialogs } from "./dialog.js";
import { onUnmount, whileMounted } from "./lifetime.js";

let latest = new AbortController();
/** @type {string | null} The game that was opened last. */
let gameId = null;
let isDue = false;
/** @type {Set<Promise<unknown>>} */
const openings = new Set();

export function withdrawResult() {
  latest.abort();
}

/** The signal aborts when this result is withdrawn. */
export function beginResult() {
  withdrawResult();
  latest = new AbortController();
  return latest.signal;
}

/** @param {string} id */
export function markGameOpened(id) {
  if (id === gameId) return;
  [gameId, isDue] = [id, false];
  withdrawResult();
}

export function markGameEnded() {
  isDue = true;
}

export function markResultShown() {
  isDue = false;
}

/** Whether the open game ended on this page, and its card has yet to come up. */
export function resultIsDue() {
  return isDue;
}

/**
 * Keep a waiting card back until another game has opened, or failed to.
 * @template T
 * @param {Promise<T>} opening
 */
export async function holdResult(opening) {
  openings.add(opening);
  // A request never settles once its screen is unmounted.
  const forget = onUnmount(() => openings.delete(opening));
  try {
    return await opening;
  } finally {
    openings.delete(opening);
    forget();
  }
}

/** Resolves when no dialog is open and no game is on its way. */
export async function untilScreenIsFree() {
  while (dialogIsOpen() || openings.size > 0) {
    await whileMounted(dialogIsOpen() ? dialogs.next("close") : Promise.allSettled(openings));
  }
}

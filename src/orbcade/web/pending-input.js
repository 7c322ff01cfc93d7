// Input that a screen has taken and not yet sent, which Back or a link must not drop.

import { onUnmount } from "./lifetime.js";

/** For each piece of work, so that a lost connection does not hold the player on the screen. */
const PATIENCE_MS = 2000;

/** @type {Set<Promise<unknown>>} */
const unfinished = new Set();

/** @param {Promise<unknown>} work It must not reject. */
export function finishBeforeLeaving(work) {
  const drop = () => unfinished.delete(work);
  const forget = onUnmount(drop);
  unfinished.add(work);
  work.then(drop).then(forget);
}

export function hasPendingInput() {
  return unfinished.size > 0;
}

/** Input that comes meanwhile is not waited for, so the screen no longer counts as ready. */
export async function finishPendingInput() {
  delete document.documentElement.dataset.ready;
  for (const work of [...unfinished]) {
    const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, "late"));
    if ((await Promise.race([work, timeout])) === "late") return;
  }
}

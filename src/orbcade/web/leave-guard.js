// The question that a screen may ask before a link or Back leaves it.

import { listen, onUnmount } from "./lifetime.js";

/** @typedef {() => Promise<boolean>} Question Resolves to whether the player leaves. */

const UNGUARDED = () => null;

/** @type {() => Question | null} */
let currentQuestion = UNGUARDED;

/** @param {() => Question | null} question Null while leaving costs nothing. */
export function guardLeaving(question) {
  currentQuestion = question;
  // compat: api.Window.beforeunload_event, since without it the page only closes unasked.
  listen("beforeunload", (event) => question() && event.preventDefault());
  onUnmount(() => {
    currentQuestion = UNGUARDED;
  });
}

export function questionBeforeLeaving() {
  return currentQuestion();
}

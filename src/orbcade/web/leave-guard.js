// The question that a screen may ask before a link or Back leaves it.

import { listen, onUnmount } from "./lifetime.js";

/** @typedef {() => Promise<boolean>} Question Resolves to whether the player leaves. */

const UNGUARDED = () => null;

/** @type {() => Question | null} */
let currentQuestion = UNGUARDED;

/** @param {() => Question | null} question Null while leaving costs nothing. */
export function guardLeaving(question) {
  currentQuestion = question;
  // Leaving the document gets the browser's own question.
  listen("beforeunload", (event) => question() && event.preventDefault());
  onUnmount(() => {
    currentQuestion = UNGUARDED;
  });
}

export function questionBeforeLeaving() {
  return currentQuestion();
}

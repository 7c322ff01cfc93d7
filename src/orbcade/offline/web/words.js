// The offline edition's catalog, for the parts of the page that outlive a screen.

import { Emitter } from "shell/emitter.js";
import { routing } from "shell/router.js";
import { language, wordsOf } from "shell/text.js";

/** @import { Values, Words } from "shell/text.js" */

/** @type {Words} */
let words;
let loadedFor = "";

/** @type {Emitter<{change: null}>} */
export const wordChanges = new Emitter();

/**
 * @param {string} key
 * @param {Values} [values]
 */
export function say(key, values) {
  return words.say(key, values);
}

export async function loadWords() {
  if (loadedFor === language) return;
  words = await wordsOf("offline");
  loadedFor = language;
  wordChanges.emit("change", null);
}

export function followLanguage() {
  routing.on("language", loadWords);
  return loadWords();
}

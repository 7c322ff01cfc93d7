// Asking the player for a file, and saying why one was refused.

import { boot } from "./boot.js";
import { h } from "./dom.js";
import { addToBody, whileMounted } from "./lifetime.js";
import { explain, wordsOf } from "./text.js";

/**
 * @param {string} [accept] The kinds to offer, such as "image/*".
 * @returns {Promise<File | null>}
 */
export async function chooseFile(accept) {
  // compat: html.elements.input.type_file, since it is put in the page, where Safari keeps it.
  const input = h("input", { type: "file", accept, hidden: true });
  const remove = addToBody(input);
  /** @type {Promise<File | null>} */
  const chosen = new Promise((resolve) => {
    input.addEventListener("change", () => resolve(input.files?.[0] ?? null));
    input.addEventListener("cancel", () => resolve(null));
  });
  input.click();
  return whileMounted(chosen).finally(remove);
}

/**
 * A file may hold any game, so the reason may be in any game's catalog.
 * @param {unknown} error
 */
export async function explainFileError(error) {
  const folders = boot.folders.map((name) => `games/${name}`);
  return explain(error, await wordsOf(...folders).catch(() => undefined));
}

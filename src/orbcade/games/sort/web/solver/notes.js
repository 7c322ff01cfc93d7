// The reader's guesses and doubts, in the player's language.

import { h } from "shell/dom.js";
import { t } from "shell/text.js";

/** @param {import("../protocol.js").Note[]} notes */
export function describeNotes(notes) {
  const items = notes.map(({ code, details }) => h("li", {}, t(`note.${code}`, details)));
  return items.length > 0 && h("ul", { class: "reading-notes" }, items);
}

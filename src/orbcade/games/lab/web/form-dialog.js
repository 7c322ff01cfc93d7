// A dialog for typed text, which Python may refuse.

import { openDialog } from "shell/dialog.js";
import { h } from "shell/dom.js";
import { explain } from "shell/text.js";

/** @import { Child } from "shell/dom.js" */

/** The attributes of a box for fields, pairs or links. */
export const CODE = {
  autocapitalize: "off",
  autocomplete: "off",
  spellcheck: "false",
  class: "lab-code",
};

/**
 * A dialog that stays open, with what was typed, for as long as that is refused.
 * @param {string} title @param {Child[]} body @param {string} label
 * @param {() => Promise<unknown>} submit
 */
export function openForm(title, body, label, submit) {
  const refusal = h("p", { class: "refusal", role: "alert" });
  let isSubmitting = false;
  const run = async () => {
    if (isSubmitting) return;
    isSubmitting = true;
    refusal.textContent = "";
    try {
      await submit();
      dialog.close();
    } catch (error) {
      refusal.textContent = explain(error);
      refusal.scrollIntoView({ block: "nearest" });
    }
    isSubmitting = false;
  };
  const actions = [{ label, run, stays: true, look: /** @type {const} */ ("primary") }];
  const dialog = openDialog({ title, body: [...body, refusal], actions });
  dialog.element.addEventListener("keydown", ({ key, target, isComposing }) => {
    if (key === "Enter" && target instanceof HTMLInputElement && !isComposing) run();
  });
  return { dialog, refusal };
}

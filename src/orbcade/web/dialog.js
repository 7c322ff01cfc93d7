// Modal dialogs: a sheet under the thumb on a phone, and a card elsewhere.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { Emitter } from "./emitter.js";
import { t } from "./text.js";

/**
 * @import { Action } from "./controls.js"
 * @import { Child } from "./dom.js"
 *
 * @typedef {object} DialogPlan
 * @property {string} title
 * @property {Child | Child[]} [body]
 * @property {(Action & {stays?: boolean})[]} [actions] One that succeeds closes it, unless it stays.
 * @property {string} [look] Class names, such as `wide`.
 */

/** @type {Emitter<{open: null, close: null}>} */
export const dialogs = new Emitter();

let dialogsMade = 0;

export function dialogIsOpen() {
  return document.querySelector("dialog[open]") !== null;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Whether a key press is the game's to handle, rather than a dialog's, a field's or the browser's.
 * @param {KeyboardEvent} event
 */
export function keyIsForGame({ target, ctrlKey, metaKey, altKey }) {
  const isTyping = target instanceof Element && target.matches("input, textarea, select");
  return !(dialogIsOpen() || isTyping || ctrlKey || metaKey || altKey);
}

/** @param {DialogPlan} plan */
export function openDialog({ title, body, actions = [], look = "" }) {
  const titleId = `dialog-${++dialogsMade}`;
  /** @returns {void} */
  const close = () => dialog.close();
  const buttons = actions.map((action) => {
    const run = async () => {
      await action.run?.();
      if (!action.stays) close();
    };
    return button({ ...action, run });
  });
  const heading = h("h2", { id: titleId, tabindex: -1 }, title);
  const content = h("div", { class: "dialog-body stack" }, body);
  const dialog = h(
    "dialog",
    { class: look, "aria-labelledby": titleId },
    h(
      "div",
      { class: "dialog-head" },
      heading,
      button({ label: t("close"), icon: "close", look: "quiet", iconOnly: true, run: close }),
    ),
    content,
    buttons.length > 0 && h("div", { class: "dialog-actions row" }, buttons),
  );
  // Only the backdrop is the dialog itself. The press must begin there too, or a drag would do.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", ({ target }) => {
    pressedOutside = target === dialog;
  });
  dialog.addEventListener("click", ({ target }) => pressedOutside && target === dialog && close());
  /** @type {Promise<void>} */
  const closed = new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      dialogs.emit("close", null);
      resolve();
    });
  });
  const isShort = actions.length > 0 && actions[0].look === "primary";
  (isShort ? buttons[0] : heading).autofocus = true;
  document.body.append(dialog);
  dialog.showModal();
  // Text that scrolls must be within the keyboard's reach.
  if (content.scrollHeight > content.clientHeight) content.tabIndex = 0;
  dialogs.emit("open", null);
  return { element: dialog, close, closed };
}

/**
 * @param {string} title
 * @param {string} consequence
 * @param {Action} action
 * @returns {Promise<boolean>} Whether the player agreed.
 */
export async function confirmFirst(title, consequence, action) {
  let agreed = false;
  const run = async () => {
    await action.run?.();
    agreed = true;
  };
  const actions = [{ label: t("cancel") }, { ...action, run }];
  await openDialog({ title, body: h("p", {}, consequence), actions }).closed;
  return agreed;
}

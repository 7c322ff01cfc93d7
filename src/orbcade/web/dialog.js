// Modal dialogs: a sheet under the thumb on a phone, and a card elsewhere.

import { button } from "./controls.js";
import { h, refill } from "./dom.js";
import { guardPresses } from "./double-press.js";
import { Emitter } from "./emitter.js";
import { isTyping } from "./keys.js";
import { onUnmount, whileMounted } from "./lifetime.js";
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
 * @property {boolean} [outlivesScreen] It stays open while the screen is mounted again.
 */

/** @type {Emitter<{open: HTMLElement, close: null}>} `open` gives the dialog's body. */
export const dialogs = new Emitter();

let dialogsMade = 0;

/** The topmost is last. */
function openDialogs() {
  return [...document.querySelectorAll("dialog")].filter((dialog) => dialog.open);
}

export function openDialogCount() {
  return openDialogs().length;
}

export function dialogIsOpen() {
  return openDialogCount() > 0;
}

export function screenHasDialog() {
  return openDialogs().some((dialog) => !dialog.hasAttribute("data-outlives-screen"));
}

export function closeDialogs() {
  closeTopDialogs(openDialogCount());
}

/** @param {number} count */
export function closeTopDialogs(count) {
  for (const dialog of openDialogs().reverse().slice(0, Math.max(count, 0))) dialog.close();
}

/**
 * Whether a key press is the game's to handle, rather than a dialog's, a field's or the browser's.
 * @param {KeyboardEvent} event
 */
export function keyIsForGame(event) {
  return !(dialogIsOpen() || isTyping(event) || event.ctrlKey || event.metaKey || event.altKey);
}

/** Text that scrolls must be within the keyboard's reach. @param {Element} content */
export function keepScrollingInReach(content) {
  if (content.scrollHeight > content.clientHeight) content.setAttribute("tabindex", "0");
}

/** @param {DialogPlan} plan */
export function openDialog({ title, body, actions = [], look = "", outlivesScreen = false }) {
  // Asked for twice, as by two presses of a key, it takes the place of its first copy.
  if (openDialogs().at(-1)?.querySelector("h2")?.textContent === title) closeTopDialogs(1);
  const titleId = `dialog-${++dialogsMade}`;
  /** @returns {void} */
  const close = () => dialog.close();
  const buttons = actions.map((action) => {
    const run = async () => {
      await action.run?.();
      if (!action.stays) close();
    };
    return button({ ...action, ...(!action.stays && { repeats: false }), run });
  });
  const heading = h("h2", { id: titleId, tabindex: -1 }, title);
  const content = h("div", { class: "dialog-body stack" }, body);
  const closer = button({
    label: t("close"),
    icon: "close",
    look: "quiet",
    iconOnly: true,
    run: close,
  });
  const dialog = h(
    "dialog",
    { class: look, "aria-labelledby": titleId, "data-outlives-screen": outlivesScreen },
    h("div", { class: "dialog-head" }, heading, closer),
    content,
    buttons.length > 0 && h("div", { class: "dialog-actions row" }, buttons),
  );
  // Only the backdrop is the dialog itself. The press must begin there too, or a drag would do.
  let pressedOutside = false;
  guardPresses(dialog);
  dialog.addEventListener("pointerdown", ({ target }) => {
    pressedOutside = target === dialog;
  });
  dialog.addEventListener("click", ({ target }) => pressedOutside && target === dialog && close());
  const discard = () => {
    close();
    dialog.remove();
  };
  const forget = outlivesScreen ? null : onUnmount(discard);
  /** @type {Promise<void>} */
  const closed = new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      forget?.();
      dialog.remove();
      dialogs.emit("close", null);
      resolve();
    });
  });
  const isShort = actions.length > 0 && actions[0].look === "primary";
  (isShort ? buttons[0] : heading).autofocus = true;
  document.body.append(dialog);
  dialog.showModal();
  keepScrollingInReach(content);
  dialogs.emit("open", content);
  /** @param {Pick<DialogPlan, "title" | "body">} plan */
  const redraw = (plan) => {
    heading.textContent = plan.title;
    closer.ariaLabel = closer.title = t("close");
    refill(content, plan.body);
  };
  return { element: dialog, close, redraw, closed: whileMounted(closed) };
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

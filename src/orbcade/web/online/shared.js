// What the screens and dialogs of this folder share.

import { button, isBusy, whileBusy } from "../controls.js";
import { h } from "../dom.js";
import { ORB_NAMES, orb } from "../orbs.js";
import { Problem } from "../problem.js";
import { useStyle } from "../styles.js";
import { explain, words, wordsOf } from "../text.js";

/** @import { Values } from "../text.js" */

/** In code points, which `maxlength` cannot count. The server reads no longer text. */
const LONGEST_TEXT = 200;
const PASSING = ["store_failed", "store_unread", "lease_lost", "too_fast"];

let own = words;

/** Each screen or dialog of this folder begins with this. */
export async function loadOnlineStyleAndWords() {
  [own] = await Promise.all([
    wordsOf("shell/online"),
    useStyle("shell/online/style.css"),
    useStyle("shell/online/matches.css"),
  ]);
}

/**
 * These words are kept apart, because they appear over games that have their own.
 * @param {string} key
 * @param {Values} [values]
 */
export function say(key, values) {
  return own.say(key, values);
}

/**
 * A code in groups that are easy to read out.
 * @param {string} code
 * @param {number} size
 */
export function grouped(code, size) {
  return code.replace(new RegExp(`(.{${size}})(?=.)`, "g"), "$1 ");
}

/** Whether asking again in a moment may succeed. @param {unknown} error */
export function isPassing(error) {
  return error instanceof Problem && PASSING.includes(error.code);
}

/**
 * The same nickname has the same orb on every daily board.
 * @param {string} nickname
 */
export function avatar(nickname) {
  const sum = [...nickname].reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  return orb(ORB_NAMES[sum % ORB_NAMES.length]);
}

/**
 * One line of text and a button. A refusal is shown beneath them, and the text is kept.
 * @param {{label: string, action: string, value?: string, isCode?: boolean}} plan
 * @param {(text: string) => unknown} submit
 */
export function lineForm({ label, action, value = "", isCode = false }, submit) {
  const input = h("input", {
    type: "text",
    value,
    required: true,
    autocomplete: "off",
    spellcheck: "false",
    ...(isCode && { class: "code-input", autocapitalize: "characters" }),
  });
  const refusal = h("p", { class: "refusal", role: "alert", hidden: true });
  const go = button({ label: action });
  go.setAttribute("type", "submit");
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (isBusy(go)) return;
    refusal.hidden = true;
    try {
      await whileBusy(go, () => submit([...input.value].slice(0, LONGEST_TEXT).join("")));
    } catch (error) {
      refusal.hidden = false;
      refusal.textContent = explain(error);
    }
  };
  const named = h("label", { class: "field" }, h("span", {}, label), input);
  return h("form", { class: "line-form", onsubmit }, named, go, refusal);
}

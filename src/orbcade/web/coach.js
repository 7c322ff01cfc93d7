// A strip beside the board that talks the player through a script. It never covers the board.

import { button } from "./controls.js";
import { fill, h } from "./dom.js";
import { root } from "./layout.js";
import { bump } from "./motion.js";
import { announce } from "./notices.js";
import { t } from "./text.js";

/**
 * @import { Action } from "./controls.js"
 * @import { Child } from "./dom.js"
 *
 * @typedef {object} Step
 * @property {string} say
 * @property {() => Iterable<Element | null | undefined>} [pointAt] These get a beckoning outline.
 * @property {(signal: AbortSignal) => Promise<unknown>} [until] Sets the step up, and resolves when
 *   the player has done it. The signal aborts as the step ends. Without this, there is a Next button.
 */

const strip = h("aside", { class: "coach" });
addEventListener("resize", () => strip.style.removeProperty("min-height"));

/**
 * @param {Child | Child[]} message
 * @param {Action[]} actions
 */
export function showCoach(message, actions) {
  const hadFocus = strip.contains(document.activeElement);
  const buttons = actions.map(button);
  strip.ariaLabel = t("tutorial");
  fill(strip, h("p", {}, message), h("div", { class: "row" }, buttons));
  if (!strip.isConnected) root.before(strip);
  if (hadFocus) buttons[0]?.focus();
}

export function hideCoach() {
  strip.remove();
  strip.style.removeProperty("min-height");
}

/**
 * @param {Step} step
 * @param {number} number
 * @param {number} count
 * @param {AbortController} script
 */
async function runStep({ say, pointAt, until }, number, count, script) {
  const step = new AbortController();
  const finish = () => step.abort();
  const finished = new Promise((resolve) => step.signal.addEventListener("abort", resolve));
  script.signal.addEventListener("abort", finish, { signal: step.signal });
  const doing = until?.(step.signal);
  const isLast = number === count;
  /** @type {Action} */
  const next = { label: t(isLast ? "done" : "next"), look: "primary", run: finish };
  /** @type {Action} */
  const skip = {
    label: t("tutorial.skip"),
    icon: "close",
    iconOnly: true,
    look: "quiet",
    run: () => script.abort(),
  };
  const counter = h("span", { class: "coach-step" }, `${number}/${count}`);
  showCoach([counter, say], until ? [skip] : isLast ? [next] : [next, skip]);
  // The strip may grow between steps but never shrinks, so the board does not jump to and fro.
  strip.style.minHeight = `${strip.offsetHeight}px`;
  announce(say);
  bump(counter);
  const targets = [...(pointAt?.() ?? [])];
  for (const target of targets) target?.classList.add("coach-target");
  try {
    await Promise.race([finished, doing ?? finished]);
  } finally {
    finish();
    for (const target of targets) target?.classList.remove("coach-target");
  }
}

/**
 * @param {Step[]} steps
 * @param {AbortController} [script] Aborting it ends the script, as Skip does.
 * @returns {Promise<boolean>} Whether the player reached the end.
 */
export async function runScript(steps, script = new AbortController()) {
  try {
    for (const [index, step] of steps.entries()) {
      if (!script.signal.aborted) await runStep(step, index + 1, steps.length, script);
    }
  } finally {
    hideCoach();
  }
  return !script.signal.aborted;
}

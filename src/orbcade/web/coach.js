// A strip beside the board that talks the player through a script. It never covers the board.

import { button } from "./controls.js";
import { keyIsForGame } from "./dialog.js";
import { fill, h } from "./dom.js";
import { root } from "./layout.js";
import { listen, scopedController } from "./lifetime.js";
import { bump } from "./motion.js";
import { announce } from "./notices.js";
import { t } from "./text.js";

/**
 * @import { Action } from "./controls.js"
 * @import { Child } from "./dom.js"
 *
 * @typedef {object} Step
 * @property {string | (() => string | Element)} say A function is called as the step begins.
 * @property {() => Iterable<Element | null | undefined>} [pointAt] These get a pulsing outline.
 * @property {(signal: AbortSignal) => Promise<unknown>} [until] Sets the step up, and resolves when
 *   the player has done it. The signal aborts as the step ends. Without this, there is a Next button.
 * @property {() => unknown} [isDone] Whether the game already shows it done. A script that is taken
 *   up again passes over such a step, whose move may have been on its way as the screen was left.
 */

/** @type {{strip: HTMLElement, showing: AbortController} | null} */
let coach = null;

function addStrip() {
  const [strip, showing] = [
    h("aside", { class: "coach", "aria-label": t("tutorial") }),
    scopedController(),
  ];
  listen("resize", () => strip.style.removeProperty("min-height"), showing.signal);
  showing.signal.addEventListener("abort", () => {
    strip.remove();
    coach = null;
  });
  root.before(strip);
  return { strip, showing };
}

/**
 * @param {Child | Child[]} message
 * @param {Action[]} actions
 */
export function showCoach(message, actions) {
  coach ??= addStrip();
  const { strip } = coach;
  strip.className = "coach";
  const hadFocus = strip.contains(document.activeElement);
  const buttons = actions.map(button);
  fill(strip, h("p", {}, message), h("div", { class: "row" }, buttons));
  if (hadFocus) buttons[0]?.focus();
  return strip;
}

export function hideCoach() {
  coach?.showing.abort();
}

/** Enter, when no control has the focus to take it. @param {KeyboardEvent} event */
function isFreeEnter(event) {
  const isOnControl = document.activeElement?.matches("a, button, summary");
  return event.key === "Enter" && !event.repeat && !isOnControl && keyIsForGame(event);
}

/**
 * @param {Step[]} steps
 * @param {number} index
 * @param {{finish: () => void, skip: () => void}} on
 */
function showStep(steps, index, on) {
  const { say, until } = steps[index];
  const isLast = index === steps.length - 1;
  /** @type {Action} */
  const next = {
    label: t(isLast ? "done" : "next"),
    look: "primary",
    repeats: true,
    run: on.finish,
  };
  /** @type {Action} */
  const skip = {
    label: t("tutorial.skip"),
    icon: "close",
    iconOnly: true,
    look: "quiet",
    run: on.skip,
  };
  const message = typeof say === "string" ? say : say();
  const counter = h("span", { class: "coach-step" }, `${index + 1}/${steps.length}`);
  const strip = showCoach([counter, message], until ? [skip] : isLast ? [next] : [next, skip]);
  // The strip never shrinks, so the board does not jump to and fro.
  strip.style.minHeight = `${strip.offsetHeight}px`;
  return { message, counter };
}

/**
 * @param {Step[]} steps
 * @param {number} index
 * @param {AbortController} script
 */
async function runStep(steps, index, script) {
  const { pointAt, until } = steps[index];
  const step = new AbortController();
  const finish = () => step.abort();
  const finished = new Promise((resolve) => step.signal.addEventListener("abort", resolve));
  script.signal.addEventListener("abort", finish, { signal: step.signal });
  const doing = until?.(step.signal);
  const on = { finish, skip: () => script.abort() };
  // A step comes up while the last one's move is playing, so make room for the tallest now.
  for (const [later, { say }] of steps.entries()) {
    if (later > index && typeof say === "string") showStep(steps, later, on);
  }
  const { message, counter } = showStep(steps, index, on);
  announce(typeof message === "string" ? message : (message.textContent ?? ""));
  if (!until) listen("keydown", (event) => isFreeEnter(event) && finish(), step.signal);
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
 * @param {AbortController} script Aborting it ends the script, as Skip does.
 * @param {{step: number}} progress Where to begin, from 0. It is kept up to date.
 */
export async function runScript(steps, script, progress) {
  try {
    for (; progress.step < steps.length && !script.signal.aborted; progress.step++) {
      await runStep(steps, progress.step, script);
    }
  } finally {
    hideCoach();
  }
}

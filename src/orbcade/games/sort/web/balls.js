// A ball as an element: one of the shell's orbs, or a ball whose color has not been seen.

import { h, svg } from "shell/dom.js";
import { animate, EASE_SPRING } from "shell/motion.js";
import { orb } from "shell/orbs.js";
import { HIDDEN, orbName } from "./level.js";

const QUESTION_MARK = "M6.5 8a5.5 5.5 0 1 1 8.3 4.7C13 13.8 12 14.5 12 16.3M12 22v.1";

/** @param {string} letter */
export function makeBall(letter) {
  if (letter !== HIDDEN) return orb(orbName(letter));
  return h(
    "span",
    { class: "orb", "data-orb": "hidden", "aria-hidden": true },
    svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: QUESTION_MARK })),
  );
}

/**
 * Put another ball in a ball's place, as when a hidden one shows.
 * @param {HTMLElement} ball
 * @param {string} letter
 */
export function turnOver(ball, letter) {
  const shown = makeBall(letter);
  ball.replaceWith(shown);
  const keyframes = { scale: ["0.1 1", "1"], filter: ["brightness(2.2)", "none"] };
  animate(shown, keyframes, { duration: 420, easing: EASE_SPRING });
  return shown;
}

// A ball as an element: a glass marble, or one whose color has not been seen.

import { h, setStyle, svg } from "shell/dom.js";
import { piece } from "shell/drawing.js";
import { animate, EASE_SPRING } from "shell/motion.js";
import { ORB_NAMES } from "shell/orbs.js";
import { HIDDEN, orbName } from "./level.js";
import { GLASSWORK } from "./marbles.js";

const QUESTION_MARK = "M6.5 8a5.5 5.5 0 1 1 8.3 4.7C13 13.8 12 14.5 12 16.3M12 22v.1";

export const PIECES = ORB_NAMES.slice(0, 8).map((name) => () => marble(name));

/** @typedef {Record<string, string>} Tints By letter, a color as #rrggbb, in place of the orb's. */

/**
 * @param {string} letter
 * @param {Tints} [tints]
 */
export function makeBall(letter, tints = {}) {
  if (letter in tints) return tinted(marble(orbName(letter)), tints[letter]);
  if (letter !== HIDDEN) return marble(orbName(letter));
  return h(
    "span",
    { class: "orb marble", "data-orb": "hidden", "aria-hidden": true },
    svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: QUESTION_MARK })),
  );
}

/** @param {import("shell/orbs.js").OrbName} name */
function marble(name) {
  return piece("marble", name, { glasswork: GLASSWORK[name] });
}

/**
 * @param {HTMLElement} ball
 * @param {string} color
 */
function tinted(ball, color) {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
  const isLight = 0.3 * red + 0.59 * green + 0.11 * blue > 160;
  setStyle(ball, {
    "--orb-light": `color-mix(in srgb, ${color} 72%, white)`,
    "--orb-base": color,
    "--orb-dark": `color-mix(in srgb, ${color} 70%, black)`,
    "--orb-ink": isLight ? "#141230" : "#ffffff",
  });
  return ball;
}

/**
 * Put another ball in a ball's place, as when a hidden one shows.
 * @param {HTMLElement} ball
 * @param {string} letter
 * @param {Tints} [tints]
 */
export function turnOver(ball, letter, tints) {
  const shown = makeBall(letter, tints);
  ball.replaceWith(shown);
  const keyframes = { scale: ["0.1 1", "1"], filter: ["brightness(2.2)", "none"] };
  animate(shown, keyframes, { duration: 420, easing: EASE_SPRING });
  return shown;
}

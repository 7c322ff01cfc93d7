// The orbs, by their letters.

import { piece } from "shell/drawing.js";
import { ORBS } from "shell/orbs.js";
import { t } from "shell/text.js";
import { ELEMENTS } from "./elements.js";

/** @type {Record<string, import("shell/orbs.js").OrbName>} */
const LOOKS = {
  E: "orange",
  T: "blue",
  V: "yellow",
  D: "purple",
  L: "green",
  S: "pink",
  J: "white",
  P: "teal",
  M: "magenta",
  X: "brown",
};

/** With the sixth color and the hazards, which a run does not have. */
export const ALL_LETTERS = Object.keys(LOOKS);
export const LETTERS = ALL_LETTERS.slice(0, 5);
export const LEAF = "L";
export const EMPTY = ".";

/** @param {string} board Whether it has orbs that a run does not, and so no damage. */
export const hasOtherOrbs = (board) => [...board].some((letter) => !LETTERS.includes(letter));

/** @param {string} letter */
export const orbName = (letter) => t(letter === EMPTY ? "name.empty" : `name.${letter}`);

/** @param {string} letter */
export const orbColor = (letter) => ORBS[LOOKS[letter]].light;

/** @param {string} letter */
export const plainOrb = (letter) => piece("elemental", LOOKS[letter], ELEMENTS[letter]);

/** @param {string} letter */
export const namedOrb = (letter) =>
  piece("elemental", LOOKS[letter], ELEMENTS[letter], orbName(letter));

export const PIECES = LETTERS.map((letter) => () => plainOrb(letter));

// The five orbs, by their letters.

import { ORBS, orb } from "shell/orbs.js";
import { t } from "shell/text.js";

/** @type {Record<string, import("shell/orbs.js").OrbName>} */
const LOOKS = { E: "orange", T: "blue", V: "yellow", D: "purple", L: "green" };

export const LETTERS = Object.keys(LOOKS);
export const LEAF = "L";
export const EMPTY = ".";

/** @param {string} letter */
export const orbName = (letter) => t(letter === EMPTY ? "name.empty" : `name.${letter}`);

/** @param {string} letter */
export const orbColor = (letter) => ORBS[LOOKS[letter]].light;

/** @param {string} letter */
export const plainOrb = (letter) => orb(LOOKS[letter]);

/** @param {string} letter */
export const namedOrb = (letter) => orb(LOOKS[letter], orbName(letter));

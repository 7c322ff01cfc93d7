// Each drill as a small pattern of orbs, and the stage that it is set on.

import { EMPTY, plainOrb } from "games/battle/orbs.js";
import { artUrl } from "games/battle/portrait.js";
import { h } from "shell/dom.js";

/** @type {Record<string, {rows: string, stage: string}>} */
const DRILLS = {
  combos: { rows: "EEEV/TTTV/LLLV", stage: "wisp" },
  row: { rows: "...../EEEEE/.....", stage: "imp" },
  cross: { rows: ".L./LLL/.L.", stage: "toad" },
  ell: { rows: "T../T../TTT", stage: "crab" },
  cascade: { rows: "..V/..E/..E/VVE", stage: "moth" },
  clear: { rows: "DSSS/DTTT/DVVV", stage: "colossus" },
};

/** @param {string} drill */
export function drillPicture(drill) {
  const rows = DRILLS[drill].rows.split("/");
  const cells = [...rows.join("")].map((letter) => (letter === EMPTY ? h("i") : plainOrb(letter)));
  return h("span", { class: "pattern", style: { "--across": rows[0].length } }, cells);
}

/** @param {string} drill */
export const drillBackdrop = (drill) => `url("${artUrl(`${DRILLS[drill].stage}-stage`)}")`;

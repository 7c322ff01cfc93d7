// Small pictures of balls, pairs and fields, as wide as the CSS property `--orb-size` says.

import { ballElement, GARBAGE } from "games/chains/field/balls.js";
import { h } from "shell/dom.js";
import { describePair } from "./wording.js";

/** @param {string} ball */
export function ballPicture(ball) {
  return ball === GARBAGE ? h("span", { class: "lab-stone" }) : ballElement(ball);
}

/** Upright, as it enters: the pivot is the lower ball. @param {string} colors */
export function pairPicture(colors) {
  const spoken = { role: "img", "aria-label": describePair(colors) };
  return h("span", { class: "lab-pair", ...spoken }, [...colors].map(ballPicture));
}

/** @param {import("games/chains/types.js").Field} field */
export function fieldPicture(field) {
  const columns = field.map((balls) => h("span", {}, [...balls].map(ballPicture)));
  return h("span", { class: "lab-thumbnail", "aria-hidden": true }, columns);
}

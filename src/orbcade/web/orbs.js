// The sixteen orbs that every game draws from. Each has a shape of its own, so none needs color.

import { h, svg } from "./dom.js";
import { t } from "./text.js";

/** Filled paths on a 24 x 24 grid, to be stroked 2 wide with round joins. */
export const SHAPES = {
  triangle: "M12 2.5 22 20H2z",
  circle: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14z",
  plus: "M9.7 2.5h4.6v7.2h7.2v4.6h-7.2v7.2H9.7v-7.2H2.5V9.7h7.2z",
  diamond: "m12 1 8.5 11L12 23 3.5 12z",
  square: "M3.5 3.5h17v17h-17z",
  heart:
    "M12 21.5C5 16.5 2.5 13 2.5 9A4.9 4.9 0 0 1 12 7.8 4.9 4.9 0 0 1 21.5 9c0 4-2.5 7.5-9.5 12.5z",
  waves:
    "M2 7c4-5 6.5-2 10-1s6 1 10-2v2.5c-4 4-6.5 3-10 2S6 5.5 2 9.5zM2 17.5c4-5 6.5-2 10-1s6 1 10-2V17c-4 4-6.5 3-10 2s-6-3-10 1z",
  star: "m12 1.5 2.7 7.3 7.8.3-6.1 4.9 2.1 7.5-6.5-4.3-6.5 4.3L7.6 14 1.5 9.1l7.8-.3z",
  moon: "M11 2.5A9.7 9.7 0 1 0 21 16 9.5 9.5 0 0 1 11 2.5z",
  hourglass: "M4.5 3h15L13 12l6.5 9h-15l6.5-9z",
  bolt: "M15 1.5 4.5 13.5H11l-2 9 10.5-12H13z",
  ring: "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19zm0 2.5a7 7 0 1 1 0 14 7 7 0 0 1 0-14z",
  dots: "M12 2a3.4 3.4 0 1 0 0 6.8A3.4 3.4 0 0 0 12 2zM5.5 13.5a3.4 3.4 0 1 0 0 6.8 3.4 3.4 0 0 0 0-6.8zm13 0a3.4 3.4 0 1 0 0 6.8 3.4 3.4 0 0 0 0-6.8z",
  crown: "m2.5 6 5.5 6 4-8.5 4 8.5 5.5-6-2 13.5h-15z",
  bars: "M5 3h3.2v18H5zM15.8 3H19v18h-3.2z",
  arrow: "M12 22.5 2.5 12h7V2.5h5V12h7z",
};

const [WHITE, NIGHT] = ["#ffffff", "#141230"];

/**
 * @param {keyof typeof SHAPES} shape
 * @param {string} ink The shape's color.
 * @param {string} light
 * @param {string} base
 * @param {string} dark
 */
const look = (shape, ink, light, base, dark) => ({ shape, ink, light, base, dark });

/** In the order of use: the earlier an orb, the less it resembles any other. */
export const ORBS = {
  orange: look("triangle", WHITE, "#ffab5e", "#f5680f", "#a83305"),
  blue: look("circle", WHITE, "#6fb6ff", "#2478f5", "#0f3aa3"),
  green: look("plus", WHITE, "#62e08c", "#14a84f", "#06602f"),
  yellow: look("diamond", NIGHT, "#fff3a0", "#ffd52b", "#c98d04"),
  purple: look("square", WHITE, "#c38dff", "#8d42ec", "#4a1699"),
  red: look("heart", WHITE, "#ff6f7d", "#dd1638", "#82061f"),
  cyan: look("waves", NIGHT, "#c2fbff", "#45dfee", "#0e8fac"),
  pink: look("star", NIGHT, "#ffd6ec", "#ff94cb", "#cc4a92"),
  white: look("moon", NIGHT, "#ffffff", "#e9edf8", "#929bbd"),
  brown: look("hourglass", WHITE, "#bd8a5e", "#86532d", "#48270f"),
  lime: look("bolt", NIGHT, "#e8ffa8", "#b0ec35", "#5f9c0b"),
  teal: look("ring", WHITE, "#3cbdb2", "#0a837f", "#04484c"),
  navy: look("dots", WHITE, "#6672d8", "#303a9e", "#181c5c"),
  magenta: look("crown", WHITE, "#f777e6", "#cf22ba", "#770b70"),
  gray: look("bars", WHITE, "#a2a8b8", "#676d80", "#363a49"),
  olive: look("arrow", WHITE, "#b3ad4e", "#7d7818", "#44410a"),
};

/** @typedef {keyof typeof ORBS} OrbName */

export const ORB_NAMES = /** @type {OrbName[]} */ (Object.keys(ORBS));

/**
 * A glassy orb, as wide as the CSS property `--orb-size`. Screen readers skip one with no label.
 * @param {OrbName} name
 * @param {string} [label]
 */
export function orb(name, label) {
  const { shape, ink, light, base, dark } = ORBS[name];
  const style = { "--orb-light": light, "--orb-base": base, "--orb-dark": dark, "--orb-ink": ink };
  const spoken = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return h(
    "span",
    { class: "orb", "data-orb": name, style, ...spoken },
    svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: SHAPES[shape] })),
  );
}

/**
 * Its color and shape in words, such as "orange triangle".
 * @param {OrbName} name
 */
export function describeOrb(name) {
  return t(`orb.${name}`);
}

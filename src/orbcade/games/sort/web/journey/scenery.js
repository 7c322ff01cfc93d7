// The look of each place: its colors, its skyline and what stands in it.

import { h, svg } from "shell/dom.js";
import { SPRITES } from "./sprites.js";

/** Far and near ridges, on a strip of 800 x 240 whose ends meet. */
const SKYLINES = {
  hills: [
    "M0 130q100-70 200-20t200 0 200-10 200 30v110H0z",
    "M0 190q130-50 260-10t270 0 270 10v50H0z",
  ],
  crags: [
    "M0 120l70-70 60 60 60-90 90 110 70-50 70 60 90-110 80 90 60-50 80 70 70-20v120H0z",
    "M0 190l90-30 110 30 100-20 120 25 130-35 120 30 130 0v50H0z",
  ],
  mesas: [
    "M0 140h40l20-70h110l20 70h130l16-44h80l20 44h120l24-84h120l24 84h76v100H0z",
    "M0 195q200-30 400-5t400 5v45H0z",
  ],
  waves: [
    "M0 140q50-36 100 0t100 0 100 0 100 0 100 0 100 0 100 0 100 0v100H0z",
    "M0 190q50 26 100 0t100 0 100 0 100 0 100 0 100 0 100 0 100 0v50H0z",
  ],
};

/**
 * @param {number} hue Of the land, in OKLCH degrees.
 * @param {number} spot Of what stands out in it.
 * @param {keyof typeof SKYLINES} skyline
 * @param {...keyof typeof SPRITES} sprites The landmark first.
 */
const place = (hue, spot, skyline, ...sprites) => ({ hue, spot, skyline, sprites });

/** @type {Record<string, ReturnType<typeof place>>} */
const PLACES = {
  meadow: place(140, 15, "hills", "windmill", "tree", "flowers"),
  forest: place(172, 25, "hills", "mistyPines", "pine", "toadstool"),
  peaks: place(262, 20, "crags", "mountain", "tower", "pine"),
  falls: place(185, 235, "waves", "waterfall", "palm", "lily"),
  canyon: place(55, 145, "mesas", "mesa", "cactus", "rocks"),
  fair: place(335, 30, "hills", "wheel", "tent", "balloons"),
  reef: place(220, 20, "waves", "coral", "kelp", "fish"),
  marsh: place(122, 340, "waves", "willow", "reeds", "lily"),
  glacier: place(232, 200, "crags", "iceberg", "igloo", "mountain"),
  caves: place(302, 190, "crags", "crystals", "stalagmites", "toadstool"),
  volcano: place(25, 55, "crags", "volcano", "rocks", "flame"),
  observatory: place(278, 80, "hills", "dome", "tower", "comet"),
  stars: place(290, 350, "waves", "planet", "comet", "crystals"),
};

/** Where sprites stand on the strip: which, its middle, its foot and its size. */
const STANDS = [
  [1, 50, 190, 90],
  [0, 150, 186, 130],
  [2, 235, 205, 56],
  [1, 300, 196, 84],
  [2, 385, 214, 50],
  [0, 490, 204, 120],
  [1, 610, 188, 104],
  [2, 690, 206, 60],
  [1, 750, 200, 76],
];

/** @param {string} name */
export function paletteOf(name) {
  return { "--land": PLACES[name].hue, "--spot": PLACES[name].spot };
}

/**
 * @param {string} name A place's.
 * @param {number} which From 0, the landmark, and round again.
 */
function pathsOf(name, which) {
  const { sprites } = PLACES[name];
  const layers = Object.entries(SPRITES[sprites[which % sprites.length]]);
  return layers.map(([paint, d]) => svg("path", { class: `paint-${paint}`, d }));
}

/**
 * @param {string} name
 * @param {number} which
 */
export function sprite(name, which) {
  const frame = { class: "sprite", viewBox: "0 0 100 100", "aria-hidden": true };
  return svg("svg", frame, pathsOf(name, which));
}

/**
 * A place as a strip of landscape, which fills the foot of its parent.
 * @param {string} name
 */
export function landscape(name) {
  const [far, near] = SKYLINES[PLACES[name].skyline];
  const strip = (/** @type {number} */ left) =>
    svg(
      "g",
      { transform: `translate(${left})` },
      svg("path", { class: "paint-far", d: far }),
      svg("path", { class: "paint-near", d: near }),
      STANDS.map(([which, x, foot, size]) => {
        const transform = `translate(${x - size / 2} ${foot - size}) scale(${size / 100})`;
        return svg("g", { transform }, pathsOf(name, which));
      }),
    );
  // Three copies span any screen. They overlap a little, so that no seam shows.
  const frame = { viewBox: "-799 0 2398 240", preserveAspectRatio: "xMidYMax slice" };
  return h(
    "div",
    { class: "landscape scenery", style: paletteOf(name), "aria-hidden": true },
    svg("svg", frame, [-799, 799, 0].map(strip)),
  );
}

// Pictures of balls, painted once for each size. A ball reaches out to the neighbors it fuses with.
// Its face is a picture apart, so that each mood needs one and not one for every way to fuse.

import { paintLayers, piece } from "shell/drawing.js";
import { ORBS, SHAPES } from "shell/orbs.js";
import { faceOf, MOODS } from "./faces.js";

/** @import { Mood } from "./faces.js" */

/** @type {Record<string, import("shell/orbs.js").OrbName>} */
export const ORB_OF = { P: "purple", B: "blue", G: "green", Y: "yellow", O: "orange" };
export const GARBAGE = "#";

const STONE = { light: "#c9d0e6", base: "#8b93b3", dark: "#474e70", shape: null };
const TURN = 2 * Math.PI;

/** @param {string} ball */
export function lookOf(ball) {
  return ball === GARBAGE ? STONE : ORBS[ORB_OF[ball]];
}

/** A colored ball as an element, as wide as `--orb-size`. @param {string} color */
export function ballElement(color) {
  return piece("chain-ball", ORB_OF[color], faceOf(color, "calm"));
}

export const PIECES = [..."BOGYP"].map((color) => () => ballElement(color));

export class BallPictures {
  /** @type {Record<string, HTMLCanvasElement[]>} By ball, then by links. */
  #bodies = {};
  /** @type {Record<string, HTMLCanvasElement[]>} By color: each mood subtle, then each bold. */
  #faces = {};

  /** @param {number} size Device pixels a cell. */
  constructor(size) {
    this.size = size;
  }

  /**
   * @param {string} ball
   * @param {number} [links] A bit for each fused side: 1 up, 2 right, 4 down, 8 left.
   */
  body(ball, links = 0) {
    this.#bodies[ball] ??= [];
    const bodies = this.#bodies[ball];
    bodies[links] ??= this.#painted((pen) => paintBody(pen, ball, links));
    return bodies[links];
  }

  /** @param {string} color @param {Mood} mood @param {boolean} isBold Whether its shape is. */
  face(color, mood, isBold) {
    this.#faces[color] ??= [];
    const faces = this.#faces[color];
    const index = MOODS.indexOf(mood) + (isBold ? MOODS.length : 0);
    faces[index] ??= this.#painted((pen) => paintFace(pen, color, mood, isBold));
    return faces[index];
  }

  /** @param {(pen: CanvasRenderingContext2D) => void} paint */
  #painted(paint) {
    const picture = document.createElement("canvas");
    picture.width = picture.height = this.size;
    const pen = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
    pen.setTransform(this.size, 0, 0, this.size, this.size / 2, this.size / 2);
    paint(pen);
    return picture;
  }
}

/**
 * The cell is one unit wide, around the origin.
 * @param {CanvasRenderingContext2D} pen @param {string} ball @param {number} links
 */
function paintBody(pen, ball, links) {
  const { light, base, dark, shape } = lookOf(ball);
  const radius = shape ? 0.475 : 0.45;
  fillBody(pen, dark, radius, 0.25, links);
  const glass = pen.createRadialGradient(-0.08, -0.13, 0, 0, 0, radius - 0.06);
  glass.addColorStop(0, light);
  glass.addColorStop(0.85, base);
  fillBody(pen, glass, radius - 0.045, 0.205, links);

  pen.lineCap = pen.lineJoin = "round";
  pen.lineWidth = 0.04;
  pen.strokeStyle = `${light}b0`;
  pen.beginPath();
  pen.arc(0, 0, radius - 0.095, 0.05 * TURN, 0.17 * TURN);
  pen.stroke();
  pen.fillStyle = "#ffffffb8";
  pen.beginPath();
  pen.ellipse(-0.23, -0.27, 0.09, 0.045, -0.7, 0, TURN);
  pen.fill();

  if (!shape) paintCraters(pen, `${dark}70`);
}

/**
 * A disc, with half a waist toward each linked side.
 * @param {CanvasRenderingContext2D} pen @param {string | CanvasGradient} fill
 * @param {number} radius @param {number} waist @param {number} links
 */
function fillBody(pen, fill, radius, waist, links) {
  const [along, across] = [radius * 0.66, radius * 0.75];
  const neck = new Path2D(
    `M${-across} ${-along}Q${-waist} -0.42 ${-waist} -0.51H${waist}Q${waist} -0.42 ${across} ${-along}z`,
  );
  const body = new Path2D();
  body.arc(0, 0, radius, 0, TURN);
  for (let side = 0; side < 4; side++) {
    if (links & (1 << side)) body.addPath(neck, new DOMMatrix().rotate(90 * side));
  }
  pen.fillStyle = fill;
  pen.fill(body);
}

/**
 * A subtle shape is a mark on the brow. A bold one takes the mouth's place, under smaller eyes.
 * The style sheet lays out a `.chain-ball` alike.
 * @param {CanvasRenderingContext2D} pen @param {string} color @param {Mood} mood
 * @param {boolean} isBold
 */
function paintFace(pen, color, mood, isBold) {
  const look = ORBS[ORB_OF[color]];
  const { eyes, mouth } = faceOf(color, mood);
  pen.scale(0.01, 0.01);
  pen.save();
  if (isBold) pen.transform(0.7, 0, 0, 0.7, 0, -21);
  paintLayers(pen, isBold ? eyes : [...eyes, ...mouth], look);
  pen.restore();
  const [size, middle] = isBold ? [42, 15] : [18, -29];
  pen.transform(size / 24, 0, 0, size / 24, -size / 2, middle - size / 2);
  paintLayers(pen, [{ d: SHAPES[look.shape], fill: "ink", stroke: "ink", width: 2 }], look);
}

/** @param {CanvasRenderingContext2D} pen @param {string} shade */
function paintCraters(pen, shade) {
  pen.fillStyle = shade;
  for (const [x, y, radius] of [
    [0.14, -0.08, 0.085],
    [-0.15, 0.07, 0.06],
    [0.03, 0.2, 0.045],
  ]) {
    pen.beginPath();
    pen.arc(x, y, radius, 0, TURN);
    pen.fill();
  }
}

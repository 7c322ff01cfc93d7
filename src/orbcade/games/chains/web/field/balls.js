// Pictures of balls, painted once for each size. A ball reaches out to the neighbors it fuses with.

import { ORBS, SHAPES } from "shell/orbs.js";

/** @type {Record<string, import("shell/orbs.js").OrbName>} */
export const ORB_OF = { P: "purple", B: "blue", G: "green", Y: "yellow", O: "orange" };
export const GARBAGE = "#";

const STONE = { light: "#c9d0e6", base: "#8b93b3", dark: "#474e70", ink: "", shape: null };
const TURN = 2 * Math.PI;

/** @param {string} ball */
export function lookOf(ball) {
  return ball === GARBAGE ? STONE : ORBS[ORB_OF[ball]];
}

export class BallPictures {
  /** @type {Map<string, HTMLCanvasElement>} */
  #painted = new Map();

  /** @param {number} size Device pixels a cell. */
  constructor(size) {
    this.size = size;
  }

  /**
   * @param {string} ball
   * @param {number} [links] A bit for each fused side: 1 up, 2 right, 4 down, 8 left.
   */
  of(ball, links = 0) {
    let picture = this.#painted.get(ball + links);
    if (!picture) {
      picture = document.createElement("canvas");
      picture.width = picture.height = this.size;
      const pen = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
      pen.setTransform(this.size, 0, 0, this.size, this.size / 2, this.size / 2);
      paint(pen, ball, links);
      this.#painted.set(ball + links, picture);
    }
    return picture;
  }
}

/**
 * The cell is one unit wide, around the origin.
 * @param {CanvasRenderingContext2D} pen @param {string} ball @param {number} links
 */
function paint(pen, ball, links) {
  const { light, base, dark, ink, shape } = lookOf(ball);
  const radius = shape ? 0.475 : 0.45;
  fillBody(pen, dark, radius, 0.25, links);
  const glass = pen.createRadialGradient(-0.08, -0.13, 0, 0, 0, radius - 0.06);
  glass.addColorStop(0, light);
  glass.addColorStop(0.85, base);
  fillBody(pen, glass, radius - 0.045, 0.205, links);

  pen.lineCap = pen.lineJoin = "round";
  pen.lineWidth = 0.05;
  pen.strokeStyle = `${light}b0`;
  pen.beginPath();
  pen.arc(0, 0, radius - 0.115, 0.04 * TURN, 0.2 * TURN);
  pen.stroke();
  pen.fillStyle = "#ffffffb8";
  pen.beginPath();
  pen.ellipse(-0.17, -0.28, 0.13, 0.06, -0.55, 0, TURN);
  pen.fill();

  if (shape) paintShape(pen, SHAPES[shape], ink);
  else paintCraters(pen, `${dark}70`);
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

/** @param {CanvasRenderingContext2D} pen @param {string} outline @param {string} ink */
function paintShape(pen, outline, ink) {
  const path = new Path2D(outline);
  pen.scale(0.4 / 24, 0.4 / 24);
  pen.translate(-12, -11.5);
  pen.fillStyle = pen.strokeStyle = ink;
  pen.lineWidth = 2;
  pen.fill(path);
  pen.stroke(path);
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

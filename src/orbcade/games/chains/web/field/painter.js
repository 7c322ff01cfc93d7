// Draws balls, bursts and the falling pair on a field's canvases, in units of one cell.

import { shapesAreBold } from "shell/appearance.js";
import { motionIsReduced } from "shell/motion.js";
import { HEIGHT, PARTNER_OFFSETS, WIDTH } from "../geometry.js";
import { BallPictures, GARBAGE, lookOf, ORB_OF } from "./balls.js";
import { MOODS } from "./faces.js";
import { ChainLabels } from "./labels.js";

/**
 * @import { Ball, Burst } from "./scenes.js"
 * @typedef {"field" | "pair"} Layer The pair moves on every frame, and the field mostly stands.
 */

/** The field, and the two rows above it where a pair appears. */
export const ROWS = HEIGHT + 2;
/** Cells of canvas beyond each edge, so that sparks and the halo are not cut off. */
const BLEED = 0.5;
const SPARKS_A_BALL = 5;
const TURN = 2 * Math.PI;
/** Of the chain counter, in cells. */
const LARGEST_TYPE = 1.3;
const LONGEST_CHAIN = Math.floor((WIDTH * (HEIGHT + 1)) / 4);
const HIDDEN_OPACITY = 0.5;
const WAYS_TO_FUSE = 16;

export class Painter {
  #pens;
  /** That of the layer that is being drawn. */
  #pen;
  #pictures = new BallPictures(1);
  #labels = new ChainLabels(1, "sans-serif");
  /** @type {Iterator<HTMLCanvasElement> | null} */
  #unpainted = null;
  #isBold = false;

  /** @param {Record<Layer, HTMLCanvasElement>} layers */
  constructor({ field, pair }) {
    const penOf = (/** @type {HTMLCanvasElement} */ canvas) =>
      /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#pens = { field: penOf(field), pair: penOf(pair) };
    this.#pen = this.#pens.field;
  }

  /** @param {number} cellPixels */
  resize(cellPixels) {
    // An even size keeps every cell on whole pixels, so that fused balls show no seam.
    const size = 2 * Math.max(Math.round((cellPixels * devicePixelRatio) / 2), 1);
    if (size === this.#pictures.size) return;
    this.#pictures = new BallPictures(size);
    for (const { canvas } of Object.values(this.#pens)) {
      canvas.width = size * (WIDTH + 2 * BLEED);
      canvas.height = size * (ROWS + 2 * BLEED);
    }
    const { fontFamily } = getComputedStyle(this.#pen.canvas);
    this.#labels = new ChainLabels(LARGEST_TYPE * size, fontFamily);
    this.#unpainted = this.#everyPicture();
  }

  /** Paint one picture before it is needed, so that a chain's busy frames find it ready. */
  paintAhead() {
    if (this.#unpainted && document.fonts.status === "loaded" && this.#unpainted.next().done) {
      this.#unpainted = null;
    }
  }

  /** Clear a layer, and draw on it from now on. A cell's center is at (column, -row). @param {Layer} layer */
  begin(layer) {
    this.#pen = this.#pens[layer];
    this.#isBold = shapesAreBold();
    const [pen, { size }] = [this.#pen, this.#pictures];
    pen.resetTransform();
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.setTransform(size, 0, 0, size, size * (BLEED + 0.5), size * (BLEED + ROWS - 0.5));
  }

  /** @param {Ball[]} balls */
  balls(balls) {
    /** @type {Map<number, string>} */
    const resting = new Map();
    const key = (/** @type {number} */ column, /** @type {number} */ row) => row * 8 + column;
    for (const { column, row, color, loose } of balls) {
      if (!loose && color !== GARBAGE && row < HEIGHT) resting.set(key(column, row), color);
    }
    for (const ball of balls) {
      const isHidden = !ball.loose && ball.row >= HEIGHT;
      let links = 0;
      PARTNER_OFFSETS.forEach(([across, up], side) => {
        const neighbor = resting.get(key(ball.column + across, ball.row + up));
        if (!ball.loose && !isHidden && neighbor === ball.color) links |= 1 << side;
      });
      if (isHidden) this.#pen.globalAlpha = HIDDEN_OPACITY;
      this.#ball(ball, links);
      if (isHidden) this.#pen.globalAlpha = 1;
    }
  }

  /** The spot where a ball would land. @param {Ball} ball */
  shadow({ column, row, color }) {
    const [pen, { base, dark }] = [this.#pen, lookOf(color)];
    this.#disc(column, row, 0.36, `${base}38`);
    // The dark edge is for row 13, where the day's sky shows through.
    pen.strokeStyle = `${dark}a0`;
    pen.lineWidth = 0.11;
    pen.stroke();
    pen.strokeStyle = base;
    pen.lineWidth = 0.06;
    pen.stroke();
  }

  /** @param {number} column @param {number} row @param {number} strength From 0 to 1. */
  halo(column, row, strength) {
    this.#disc(column, row, 0.66 + 0.12 * strength, `rgb(255 255 255 / ${0.2 + 0.15 * strength})`);
    // A dark edge keeps the white ring visible by day.
    this.#disc(column, row, 0.6 + 0.03 * strength, "#232060c0");
    this.#disc(column, row, 0.555 + 0.03 * strength, "#ffffff");
  }

  /** @param {Burst} burst */
  burst({ step, count, age }) {
    const groups = [...step.groups, { color: GARBAGE, cells: step.cleared }];
    for (const { color, cells } of motionIsReduced() ? [] : groups) {
      for (const [column, row] of cells) this.#sparks(column, row, color, age);
    }
    const { cells } = step.groups[0];
    const row = cells.reduce((sum, cell) => sum + cell[1], 0) / cells.length;
    const column = cells.reduce((sum, cell) => sum + cell[0], 0) / cells.length;
    if (count > 1) this.#label(count, column, row, age);
  }

  *#everyPicture() {
    for (const mood of MOODS) {
      for (const color of Object.keys(ORB_OF))
        yield this.#pictures.face(color, mood, shapesAreBold());
    }
    for (let count = 2; count <= LONGEST_CHAIN; count++) yield this.#labels.of(count);
    for (let links = 0; links < WAYS_TO_FUSE; links++) {
      for (const color of Object.keys(ORB_OF)) yield this.#pictures.body(color, links);
    }
  }

  /** @param {Ball} ball @param {number} links */
  #ball({ column, row, color, squash = 0, glow = 0, mood = "calm", glance = 0 }, links) {
    const flat = squash && !motionIsReduced() ? 0.28 * squash : 0;
    const swell = 1 + 0.14 * glow ** 2;
    const [width, height] = [swell * (1 + 0.7 * flat), swell * (1 - flat)];
    const top = -row - height / 2 + flat / 2;
    const left = column - width / 2;
    this.#pen.drawImage(this.#pictures.body(color, links), left, top, width, height);
    if (glow) this.#disc(column, row, 0.47 * swell, `rgb(255 255 255 / ${0.75 * glow})`);
    if (color === GARBAGE) return;
    const face = this.#pictures.face(color, mood, this.#isBold);
    this.#pen.drawImage(face, left + glance, top, width, height);
  }

  /** @param {number} column @param {number} row @param {string} color @param {number} age */
  #sparks(column, row, color, age) {
    const [pen, { light, base }] = [this.#pen, lookOf(color)];
    const spread = 1 - (1 - age) ** 3;
    if (age < 0.45) {
      pen.globalAlpha = 0.8 * (1 - age / 0.45) ** 2;
      this.#disc(column, row, 0.4 + 0.6 * spread, base);
      pen.globalAlpha = 1;
      pen.strokeStyle = light;
      pen.lineWidth = 0.4 * (0.45 - age);
      pen.stroke();
    }
    for (let spark = 0; spark < SPARKS_A_BALL; spark++) {
      // Each cell scatters its own way, and the same way on every frame.
      const jitter = Math.abs(Math.sin(column * 12.9 + row * 78.2 + spark * 37.7));
      const [angle, reach] = [((spark + jitter) / SPARKS_A_BALL) * TURN, (0.7 + jitter) * spread];
      const [x, y] = [column + Math.cos(angle) * reach, row + Math.sin(angle) * reach - age ** 2];
      this.#disc(x, y, (0.1 + 0.1 * jitter) * (1 - age), spark % 2 ? light : base);
    }
  }

  /** @param {number} count @param {number} column @param {number} row @param {number} age */
  #label(count, column, row, age) {
    const [pen, picture] = [this.#pen, this.#labels.of(count)];
    const rise = motionIsReduced() ? 1 : 1 - (1 - age) ** 4;
    const typeSize = Math.min(0.8 + 0.06 * count, LARGEST_TYPE) * (0.6 + 0.4 * rise);
    const width = Math.min((typeSize * picture.width) / this.#labels.size, WIDTH);
    const height = (width * picture.height) / picture.width;
    const left = Math.min(Math.max(column - width / 2, -0.5), WIDTH - 0.5 - width);
    pen.globalAlpha = Math.min((1 - age) * 8, 1);
    pen.drawImage(picture, left, -row - 0.7 - 0.7 * rise - height / 2, width, height);
    pen.globalAlpha = 1;
  }

  /** @param {number} column @param {number} row @param {number} radius @param {string} fill */
  #disc(column, row, radius, fill) {
    const pen = this.#pen;
    pen.beginPath();
    pen.arc(column, -row, radius, 0, TURN);
    pen.fillStyle = fill;
    pen.fill();
  }
}

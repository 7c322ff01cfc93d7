// A piece's art as data, which becomes SVG or is painted on a canvas. The piece is 100 units wide,
// around the origin.

import { h, svg } from "./dom.js";
import { orb } from "./orbs.js";

/**
 * @typedef {object} Layer A paint is "light", "base" or "dark" for the orb's own, or a #color.
 * @property {string} d An SVG path. Its lines have round ends and joins.
 * @property {string} [fill]
 * @property {string} [stroke]
 * @property {number} [width] Of the stroke.
 * @property {number} [opacity]
 * @property {number} [turn] Degrees clockwise.
 */

const STROKE_WIDTH = 3;

/** @param {number} x @param {number} y @param {number} across @param {number} [down] Radii. */
export function oval(x, y, across, down = across) {
  const half = `a${across} ${down} 0 1 0`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0z`;
}

/** @param {number[][]} discs Each is an x, a y and a radius. */
export const dots = (...discs) => discs.map(([x, y, radius]) => oval(x, y, radius)).join("");

/**
 * A star, a cog or a burst, whose corners lie at these distances in turn.
 * @param {number} points @param {number[]} radii @param {number} [x] @param {number} [y]
 */
export function star(points, radii, x = 0, y = 0) {
  const count = points * radii.length;
  const corners = Array.from({ length: count }, (_, index) => {
    const [angle, radius] = [(2 * Math.PI * index) / count, radii[index % radii.length]];
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)].map((at) => at.toFixed(1));
  });
  return `M${corners.join(" ")}z`;
}

/** @param {Layer} layer */
function pathOf({ d, fill = "none", stroke, width = STROKE_WIDTH, opacity, turn }) {
  const paint = (/** @type {string} */ name) =>
    name === "none" || name.startsWith("#") ? name : `var(--orb-${name})`;
  const style = { fill: paint(fill), stroke: paint(stroke ?? "none"), "stroke-width": width };
  return svg("path", { d, style, opacity, transform: turn ? `rotate(${turn})` : null });
}

/**
 * An orb with a game's own art under its shape.
 * @param {string} kind Its CSS class.
 * @param {import("./orbs.js").OrbName} name
 * @param {Record<string, Layer[]>} parts By CSS class, the lowest first.
 * @param {string} [label]
 */
export function piece(kind, name, parts, label) {
  const groups = Object.entries(parts).map(([part, layers]) =>
    svg("g", { class: part }, layers.map(pathOf)),
  );
  const element = orb(name, label);
  element.classList.add(kind);
  element.prepend(
    h("span", { class: "orb-art" }, svg("svg", { viewBox: "-50 -50 100 100" }, groups)),
  );
  return element;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Layer[]} layers
 * @param {Record<string, string>} paints The orb's own.
 */
export function paintLayers(pen, layers, paints) {
  for (const { d, fill, stroke, width = STROKE_WIDTH, opacity = 1, turn = 0 } of layers) {
    const path = new Path2D(d);
    pen.save();
    pen.rotate((turn * Math.PI) / 180);
    pen.globalAlpha = opacity;
    pen.lineCap = pen.lineJoin = "round";
    pen.lineWidth = width;
    if (fill) {
      pen.fillStyle = paints[fill] ?? fill;
      pen.fill(path);
    }
    if (stroke) {
      pen.strokeStyle = paints[stroke] ?? stroke;
      pen.stroke(path);
    }
    pen.restore();
  }
}

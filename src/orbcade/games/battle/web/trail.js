// A path, drawn over the board or put into words.

import { svg } from "shell/dom.js";
import { t } from "shell/text.js";

/** @import { Size } from "./geometry.js" */

/** By the rows down and the columns to the right, each plus one. */
const WAYS = [
  ["up_left", "up", "up_right"],
  ["left", "", "right"],
  ["down_left", "down", "down_right"],
];
const SWAPS_AHEAD = 5;
const LANE_GAP = 0.24;
const WIDEST_SPREAD = 0.6;

/**
 * Each visit to a cell gets a spot of its own, so that the path never hides itself.
 * @param {Size} size
 * @param {number[]} path
 */
function spots(size, path) {
  return path.map((cell, step) => {
    const visits = path.filter((other) => other === cell).length;
    const earlier = path.slice(0, step).filter((other) => other === cell).length;
    const shift = (earlier - (visits - 1) / 2) * Math.min(LANE_GAP, WIDEST_SPREAD / visits);
    const { x, y } = size.centerOf(cell);
    return { x: x + shift, y: y + shift };
  });
}

/**
 * @param {Size} size
 * @param {number[]} path
 * @param {number} [done] Swaps already made, which are left out.
 */
export function drawTrail(size, path, done = 0) {
  const points = spots(size, path).slice(done);
  const legs = points.slice(1).map((to, index) => {
    const from = points[index];
    const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    const middle = `translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2}) rotate(${angle})`;
    const line = `M${from.x} ${from.y}L${to.x} ${to.y}`;
    return svg(
      "g",
      { class: "trail-leg", style: { "--step": index } },
      svg("path", { class: "trail-edge", d: line }),
      svg("path", { class: "trail-line", d: line }),
      svg("path", { class: "trail-arrow", d: "M-.1-.13.12 0-.1.13z", transform: middle }),
    );
  });
  const [first, last] = [points[0], points[points.length - 1]];
  const start = size.centerOf(path[done]);
  return svg(
    "svg",
    { class: "trail", viewBox: `0 0 ${size.columns} ${size.rows}` },
    legs,
    svg("circle", { class: "trail-start", cx: start.x, cy: start.y, r: 0.47 }),
    svg("circle", { class: "trail-dot", cx: first.x, cy: first.y, r: 0.12 }),
    svg("circle", { class: "trail-end", cx: last.x, cy: last.y, r: 0.13 }),
  );
}

/**
 * Only the next few swaps, which stay readable however long the path is.
 * @param {Size} size
 * @param {number[]} path
 * @param {number} [done]
 */
export function drawNextSwaps(size, path, done = 0) {
  const ahead = path.slice(done, done + SWAPS_AHEAD + 1);
  const trail = drawTrail(size, ahead);
  trail.classList.toggle("goes-on", done + ahead.length < path.length);
  return trail;
}

/**
 * Such as "From row 2, column 3: right 2, down 1."
 * @param {Size} size
 * @param {number[]} path
 */
export function describePath(size, path) {
  /** @type {{way: string, count: number}[]} */
  const legs = [];
  path.slice(1).forEach((cell, index) => {
    const [from, to] = [size.centerOf(path[index]), size.centerOf(cell)];
    const [way, last] = [WAYS[to.y - from.y + 1][to.x - from.x + 1], legs.at(-1)];
    if (last && last.way === way) last.count++;
    else legs.push({ way, count: 1 });
  });
  const steps = legs.map(({ way, count }) => t(`way.${way}`, { count })).join(", ");
  return t("path", { ...size.placeOf(path[0]), steps });
}

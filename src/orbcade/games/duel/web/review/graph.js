// A round over time: the chain that each field held, and beneath it the garbage that each sent.

import { h, svg } from "shell/dom.js";
import { formatClock, formatNumber } from "shell/format.js";
import { t } from "shell/text.js";

/**
 * @import { PointView, SeatReviewView, SectionReview } from "../protocol.js"
 * @typedef {{name: string, side: "own" | "rival", points: PointView[]}} Line
 * @typedef {(at: number) => number} Across From a time to a percentage of the width.
 * @typedef {{left: number, top: number}} Spot In percent of the plot.
 */

const LEAST_TOP = 4;
/** Two figures on the garbage bars stand at least this far apart, in percent. */
const FIGURE_WIDTH = 11;
/** A pin's size on a small phone, in percent of the plot. */
const PIN = { width: 10, height: 26 };

/**
 * Moves a pin up or down, clear of those before it.
 * @param {Spot} wanted @param {Spot[]} taken @returns {Spot}
 */
function clearSpot(wanted, taken) {
  const near = taken.filter(({ left }) => Math.abs(left - wanted.left) < PIN.width);
  const top = [0, -1, 1, -2, 2, -3, 3]
    .map((steps) => wanted.top + steps * (PIN.height + 1))
    .filter((top) => top >= 0 && top <= 100)
    .find((top) => near.every((other) => Math.abs(other.top - top) >= PIN.height));
  return { ...wanted, top: top ?? wanted.top };
}

/** @param {Spot} spot */
const styleAt = ({ left, top }) => ({ left: `${left}%`, top: `${top}%` });

/** @param {Line} line @param {Across} x @param {(steps: number) => number} y */
function heldLine({ side, points }, x, y) {
  const corners = points.flatMap(({ appeared_at, at, held }) =>
    [appeared_at, at].map((time) => `${x(time)},${y(held)}`),
  );
  if (corners.length === 0) return null;
  const [left, right] = [x(points[0].appeared_at), x(points[points.length - 1].at)];
  return svg(
    "g",
    { class: side },
    svg("polygon", { points: `${left},100 ${corners.join(" ")} ${right},100` }),
    svg("polyline", { points: corners.join(" ") }),
  );
}

/**
 * @param {Line[]} lines @param {SeatReviewView} judged @param {Across} x
 * @param {(place: number) => void} onPick
 */
function heldChart(lines, { flags, costliest }, x, onPick) {
  const most = Math.max(LEAST_TOP, ...lines.flatMap(({ points }) => points.map((p) => p.held)));
  const top = most + (most % 2);
  const y = (/** @type {number} */ steps) => 100 - (100 * steps) / top;
  /** @param {number} at When one of the player's pairs locked. */
  const spot = (at) => {
    const held = lines[0].points.find((point) => point.at === at)?.held ?? 0;
    return { left: x(at), top: y(held) };
  };
  const dots = flags.map(({ at, verdict }) =>
    h("i", { class: `duel-verdict ${verdict}`, style: styleAt(spot(at)) }),
  );
  /** @type {Spot[]} */
  const spots = [];
  for (const { at } of costliest) spots.push(clearSpot(spot(at), spots));
  // For pointers only: the cards that they lead to come next in the page.
  const pins = costliest.map(({ verdict }, place) =>
    h(
      "b",
      { class: `duel-pin ${verdict}`, style: styleAt(spots[place]), onclick: () => onPick(place) },
      formatNumber(place + 1),
    ),
  );
  const ticks = [top, top / 2, 0].map((steps) =>
    h("span", { class: "tick", style: { top: `${y(steps)}%` } }, formatNumber(steps)),
  );
  const drawn = [...lines].reverse().map((line) => heldLine(line, x, y));
  const drawing = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, drawn);
  return h("div", { class: "plot held" }, ticks, drawing, dots, pins.reverse());
}

/** @param {Line[]} lines @param {Across} x */
function sentChart(lines, x) {
  const most = Math.max(1, ...lines.flatMap(({ points }) => points.map(({ sent }) => sent)));
  const rows = lines.map(({ side, points }) => {
    /** @type {number[]} */
    const labelled = [];
    const attacks = points.filter(({ sent }) => sent > 0).sort((a, b) => b.sent - a.sent);
    const bars = attacks.map(({ settled_at, sent }) => {
      const left = x(settled_at);
      const hasRoom = labelled.every((other) => Math.abs(other - left) >= FIGURE_WIDTH);
      if (hasRoom) labelled.push(left);
      const style = { left: `${left}%`, "--share": sent / most };
      return h("i", { style }, hasRoom && h("span", {}, formatNumber(sent)));
    });
    return h("div", { class: side }, bars);
  });
  return h("div", { class: "plot sent" }, rows);
}

/** @param {Line} line */
function describe({ name, points }) {
  const held = Math.max(0, ...points.map((point) => point.held));
  const sent = points.reduce((sum, point) => sum + point.sent, 0);
  return t("review.graph.spoken", { name, held, sent });
}

/**
 * @param {SectionReview} review
 * @param {SeatReviewView} judged
 * @param {string[]} names By seat.
 * @param {(place: number) => void} onPick Given one of the costliest placements.
 */
export function roundGraph({ graph, round_at, began_at, ended_at }, judged, names, onPick) {
  /** @type {Line[]} */
  const lines = [judged.seat, 1 - judged.seat]
    .filter((seat) => seat < graph.length)
    .map((seat, place) => ({
      name: names[seat],
      side: place ? "rival" : "own",
      points: graph[seat],
    }));
  /** @type {Across} */
  const x = (at) => (100 * (at - began_at)) / Math.max(ended_at - began_at, 1);
  const times = [began_at, (began_at + ended_at) / 2, ended_at].map((at) =>
    h("span", {}, formatClock(at - round_at)),
  );
  const legend = lines.map(({ name, side }) => h("span", { class: side }, h("i"), name));
  return h(
    "figure",
    { class: "duel-graph panel", role: "img", "aria-label": lines.map(describe).join(" ") },
    h("div", { class: "heading" }, h("b", {}, t("review.graph.held")), h("p", {}, legend)),
    heldChart(lines, judged, x, onPick),
    h("div", { class: "heading" }, h("b", {}, t("measure.sent"))),
    sentChart(lines, x),
    h("div", { class: "times soft" }, times),
  );
}

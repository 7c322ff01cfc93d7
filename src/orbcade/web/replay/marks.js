// Marks along a replay's timeline, which arrive after it has opened.

import { fill, h } from "../dom.js";
import { formatNumber } from "../format.js";
import { Problem } from "../problem.js";

/** @import { Marks } from "./renderer.js" */

/** Of one kind, at most one mark is drawn in each. */
const SLOTS = 100;

/**
 * Its styles are in replay.css, and each kind's shape in its game's.
 * @param {Marks} marks
 * @param {number} end The timeline's length.
 * @param {AbortSignal} signal
 */
export function timelineMarks({ kinds, batches }, end, signal) {
  const strip = h("div", { class: "replay-marks", "aria-hidden": true });
  const legend = h("p", { class: "replay-legend soft" });
  const counts = new Map(Object.keys(kinds).map((kind) => [kind, 0]));
  const taken = new Set();

  /** @param {string} kind @param {number} at */
  function add(kind, at) {
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    const share = Math.min(at / end, 1);
    const slot = `${kind} ${Math.round(share * SLOTS)}`;
    if (!taken.has(slot)) strip.append(h("i", { class: kind, style: { left: `${100 * share}%` } }));
    taken.add(slot);
  }
  function showLegend() {
    const entries = [...counts].map(([kind, count]) =>
      h("span", {}, h("i", { class: kind }), `${kinds[kind]} ${formatNumber(count)}`),
    );
    fill(legend, entries);
  }
  async function load() {
    for await (const batch of batches) {
      if (signal.aborted) return;
      for (const { kind, at } of batch) add(kind, at);
      showLegend();
    }
  }
  // The replay is whole without them, so a refusal is not worth a notice.
  load().catch((error) => error instanceof Problem || console.error(error));
  return { strip, legend };
}

// A chapter's lesson: its twist in a few words, over a small level that plays itself.

import { openDialog } from "shell/dialog.js";
import { h } from "shell/dom.js";
import { every } from "shell/lifetime.js";
import { preference, updatePreference } from "shell/preferences.js";
import { t } from "shell/text.js";
import { Board } from "../board.js";
import { pauseUntil } from "../clock.js";
import { HIDDEN } from "../level.js";
import { landscape } from "./scenery.js";

/** @import { SortSession } from "../level.js" */

const SEEN = "sort.lessons";
const FRAME_MS = 1300;

/**
 * @typedef {{colors?: string, capacity?: number, spares?: number, pour?: boolean, hidden?: boolean}} Demo
 * @type {Record<string, Demo>}
 */
const DEMOS = {
  forest: { hidden: true },
  peaks: { capacity: 6 },
  falls: { pour: true },
  canyon: { spares: 1 },
  fair: { colors: "KL" },
  reef: { colors: "MN" },
  marsh: { pour: true, hidden: true },
  glacier: { pour: true, capacity: 6 },
  caves: { capacity: 5, hidden: true },
  volcano: { pour: true, spares: 1 },
  observatory: { pour: true, hidden: true, capacity: 5, spares: 1 },
};

/**
 * Two tubes that swap their tops by way of a spare.
 * @param {Demo} demo
 */
function framesOf({ colors = "AB", capacity = 4, spares = 2, pour, hidden }) {
  const top = pour ? 2 : 1;
  const [[topA, footA], [topB, footB]] = [...colors].map((color) => [
    color.repeat(top),
    color.repeat(capacity - top),
  ]);
  const cover = (/** @type {string} */ foot) => (hidden ? HIDDEN.repeat(foot.length) : foot);
  const start = [cover(footA) + topB, cover(footB) + topA, ""];
  const end = [footA + topA, footB + topB, ""];
  const frames = [start, [footA, start[1], topB], [end[0], footB, topB], end, end];
  return frames.map((tubes) => (spares === 2 ? [...tubes, ""] : tubes));
}

/** @param {string} place */
export async function openLesson(place) {
  const demo = DEMOS[place] ?? {};
  const [board, frames] = [new Board({ playable: false }), framesOf(demo)];
  let shown = 0;
  const begin = () => board.show(frames[0], demo.capacity ?? 4, { liquid: demo.pour });
  const stage = { class: "lesson-stage", "aria-hidden": true };
  const { closed } = openDialog({
    title: t(`category.place.${place}`),
    look: "lesson",
    body: [
      h("div", stage, landscape(place), board.element),
      h("div", { class: "stack" }, h("h3", {}, t(`twist.${place}`)), t(`lesson.${place}`)),
    ],
    actions: [{ label: t("lesson.done"), look: "primary" }],
  });
  begin();
  const stop = every(FRAME_MS, () => {
    shown = (shown + 1) % frames.length;
    if (shown) board.flyTo(frames[shown]);
    else begin();
  });
  await closed;
  stop();
}

/**
 * Open a place's lesson if it brings a twist and this is the player's first time there.
 * @param {SortSession} session
 * @param {string} place
 */
export async function teachOnce(session, place) {
  /** @type {Record<string, boolean>} */
  const none = {};
  if (!(place in DEMOS) || preference(SEEN, none)[place]) return;
  await pauseUntil(session, openLesson(place));
  await updatePreference(SEEN, none, (seen) => ({ ...seen, [place]: true }));
}

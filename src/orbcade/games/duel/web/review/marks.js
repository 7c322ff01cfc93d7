// A replay's marks: chains, garbage that fell on the player, and mistakes.

import { sectionsFromLast } from "shell/reviews.js";
import { t } from "shell/text.js";

/** @import { SectionReview } from "../protocol.js" */

const LEAST_CHAIN = 2;

/** @param {SectionReview} review @param {number | null} ownSeat Of a round in a room. */
function marksIn({ graph, seats: judged }, ownSeat) {
  const seats = judged.filter(({ seat }) => seat === (ownSeat ?? seat));
  const own = seats.flatMap(({ seat }) => graph[seat]);
  const flags = seats.flatMap(({ flags }) => flags);
  return [
    ...graph
      .flat()
      .filter(({ fired }) => fired >= LEAST_CHAIN)
      .map(({ at }) => ({ kind: "duel-chain", at })),
    ...own
      .filter(({ dropped }) => dropped > 0)
      .map(({ settled_at }) => ({ kind: "duel-garbage", at: settled_at })),
    ...flags
      .filter(({ verdict }) => verdict !== "inaccuracy")
      .map(({ at }) => ({ kind: "duel-mistake", at })),
  ];
}

/** @param {string} id */
async function* batches(id) {
  for await (const { review, summary } of sectionsFromLast(id)) {
    yield marksIn(/** @type {SectionReview} */ (review), summary.seat);
  }
}

/** @param {string} id @returns {import("shell/replay/renderer.js").Marks} */
export function replayMarks(id) {
  const kinds = {
    "duel-chain": t("review.marks.chains"),
    "duel-garbage": t("review.marks.garbage"),
    "duel-mistake": t("review.count.mistake"),
  };
  return { kinds, batches: batches(id) };
}

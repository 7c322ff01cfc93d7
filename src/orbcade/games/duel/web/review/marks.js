// A replay's marks: chains, garbage that fell on the player, and mistakes.

import { sectionsFromLast } from "shell/reviews.js";
import { t } from "shell/text.js";

/** @import { SectionReview } from "../protocol.js" */

const LEAST_CHAIN = 2;

/** @param {SectionReview} review */
function marksIn({ graph, seats }) {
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
  for await (const { review } of sectionsFromLast(id)) {
    yield marksIn(/** @type {SectionReview} */ (review));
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

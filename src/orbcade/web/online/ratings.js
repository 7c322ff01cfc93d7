// Ratings as they are written, and their leaderboard.

import { openDialog } from "../dialog.js";
import { fill, h } from "../dom.js";
import { formatNumber, formatRating } from "../format.js";
import { icon } from "../icons.js";
import { request } from "../requests.js";
import { openNickname } from "./profile.js";
import { rankingRow, unseenHeading } from "./ranking-table.js";
import { say } from "./shared.js";

/** @import { RatingEntry, RatingInfo } from "../protocol.js" */

/** @param {RatingInfo} rating */
export function ownRating({ value, is_provisional }) {
  return say(is_provisional ? "rating.provisional" : "rating.own", { rating: `${value}` });
}

/** @param {RatingInfo} rating */
export function ratingBadge(rating) {
  const { change } = rating;
  const moved = `${change > 0 ? "+" : "−"}${Math.abs(change)}`;
  return h(
    "span",
    { class: "rating" },
    h("span", { class: "unseen" }, `${say("rating")} `),
    formatRating(rating),
    change !== 0 && h("b", { class: change > 0 ? "gain" : "loss" }, ` ${moved}`),
  );
}

/** @param {RatingEntry[]} entries */
function ratingTable(entries) {
  const headings = ["board.player", "rating", "rating.won"].map((key) => h("th", {}, say(key)));
  const rows = entries.map((entry) =>
    rankingRow(entry, [
      formatRating(entry.rating),
      `${formatNumber(entry.won)}/${formatNumber(entry.matches)}`,
    ]),
  );
  return h(
    "table",
    { class: "data-table ranking" },
    h("thead", {}, h("tr", {}, unseenHeading(say("board.rank")), headings)),
    h("tbody", {}, rows),
  );
}

/** @param {string} game */
export async function openRatings(game) {
  const content = h("div", { class: "stack" });
  const refresh = async () => {
    const entries = await request("ratings", { game });
    const nobody = h("p", { class: "nobody soft" }, icon("trophy"), say("ratings.empty"));
    const note = h("p", { class: "soft fine" }, say("ratings.note"));
    fill(content, entries.length > 0 ? ratingTable(entries) : nobody, note);
  };
  await refresh();
  const rename = () => openNickname().then(refresh);
  openDialog({
    title: say("ratings"),
    body: content,
    actions: [{ label: say("nickname.change"), icon: "pencil", stays: true, run: rename }],
  });
}

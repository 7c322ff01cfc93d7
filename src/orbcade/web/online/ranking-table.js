// What the tables of the daily boards and of ratings share.

import { h } from "../dom.js";
import { formatNumber } from "../format.js";
import { userText } from "../user-text.js";
import { avatar, say } from "./shared.js";

/** @param {string} text */
export function unseenHeading(text) {
  return h("th", {}, h("span", { class: "unseen" }, text));
}

/**
 * @param {{rank: number | null, nickname: string, own: boolean}} entry
 * @param {(string | HTMLElement)[]} cells
 */
export function rankingRow({ rank, nickname, own }, cells) {
  const name = [userText(nickname), own && h("small", {}, say("you"))];
  const place = rank === null ? "–" : formatNumber(rank);
  return h(
    "tr",
    { class: own ? "own" : null },
    h("td", {}, h("span", { class: "rank", "data-rank": rank }, place)),
    h("th", { scope: "row" }, h("span", { class: "who" }, avatar(nickname), h("span", {}, name))),
    cells.map((cell) => h("td", {}, cell)),
  );
}

// Finished games, newest first. Each opens its replay, and its review if it has one.

import { manifestOf } from "../boot.js";
import { button } from "../controls.js";
import { h } from "../dom.js";
import { formatMeasure, formatMoment } from "../format.js";
import { describeMode, describeResult, joinParts } from "../game-info.js";
import { icon } from "../icons.js";
import { request } from "../requests.js";
import { reviewActions } from "../reviews.js";
import { recall, remember, THIS_VISIT_ONLY } from "../screen-state.js";
import { t } from "../text.js";

/**
 * @import { GameInfo } from "../protocol.js"
 * @import { Words } from "../text.js"
 */

const PAGE_SIZE = 12;
const RESULT_ICONS = /** @type {const} */ ({ won: "trophy", lost: "close", finished: "flag" });

/**
 * @param {GameInfo} game
 * @param {Words} words
 */
function entry(game, words) {
  const result = game.result ?? "finished";
  const figures = manifestOf(game.game)
    .measures.filter(({ name }) => name in game.measures)
    .slice(0, 2)
    .map(
      ({ name }) => `${words.say(`measure.${name}`)} ${formatMeasure(name, game.measures[name])}`,
    );
  const note = [...figures, game.hints > 0 && t("stats.helped"), formatMoment(game.touched_at)];
  const link = button({
    label: joinParts([words.say("name"), describeResult(game), describeMode(game, words)]),
    note: joinParts(note),
    icon: game.measures.given_up ? "flag" : RESULT_ICONS[result],
    to: `replay/${game.id}`,
  });
  link.append(icon("film"), h("span", { class: "unseen" }, t("replay")));
  const review = reviewActions(game.game, game.id).map((to) => button({ ...to, iconOnly: true }));
  return h("li", { class: result, "data-game-id": game.id }, link, review);
}

/**
 * @param {string | null} game Null for every game.
 * @param {Record<string, Words>} catalogs By game.
 */
export async function historyList(game, catalogs) {
  const list = h("ul", { class: "menu history" });
  const older = button({ label: t("stats.older"), icon: "down", look: "quiet", run: loadPage });
  /** @type {import("../protocol.js").HistoryPage["next"]} */
  let before;
  async function loadPage() {
    const asked = before;
    const page = await request("history", { game, before, limit: PAGE_SIZE });
    if (asked !== before) return;
    list.append(...page.games.map((each) => entry(each, catalogs[each.game])));
    before = page.next;
    older.hidden = page.next === null;
  }
  const name = `history.${game}`;
  const shown = recall(name) ?? 0;
  do await loadPage();
  while (list.childElementCount < shown && !older.hidden);
  remember(name, () => list.childElementCount, THIS_VISIT_ONLY);
  return list.childElementCount > 0 ? [list, older] : [h("p", { class: "soft" }, t("stats.empty"))];
}

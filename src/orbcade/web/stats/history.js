// Finished games, newest first. Each opens its replay, and its review if it has one.

import { button } from "../controls.js";
import { fill, h } from "../dom.js";
import { formatClock, formatMeasure, formatRecentMoment } from "../format.js";
import { describeCaption, describeMode, describeResult, joinParts } from "../game-info.js";
import { emblem, hueOf } from "../game-kits.js";
import { icon } from "../icons.js";
import { request } from "../requests.js";
import { reviewActions } from "../reviews.js";
import { recall, remember, THIS_VISIT_ONLY } from "../screen-state.js";
import { t } from "../text.js";
import { withNames } from "../user-text.js";
import { picker, section } from "./parts.js";

/**
 * @import { GameKit } from "../game-kits.js"
 * @import { GameInfo } from "../protocol.js"
 */

const PAGE_SIZE = 12;

/** @param {GameInfo} game @param {GameKit} kit */
function figuresOf({ people, measures, clock_ms }, { manifest, words }) {
  if (people !== 1) return [`${t("measure.time_ms")} ${formatClock(clock_ms)}`];
  return manifest.measures
    .filter(({ name }) => name in measures)
    .slice(0, 2)
    .map(({ name }) => `${words.say(`measure.${name}`)} ${formatMeasure(name, measures[name])}`);
}

/** @param {GameInfo} game @param {GameKit} kit */
function entry(game, kit) {
  const { words } = kit;
  const result = game.measures.given_up ? "given-up" : (game.result ?? "finished");
  const caption = describeCaption(game, words);
  // A room's caption names the opponent already.
  const mode = describeMode({ ...game, names: caption ? [] : game.names }, words);
  const note = joinParts([...figuresOf(game, kit), game.hints > 0 && t("stats.helped")]);
  const text = h(
    "span",
    {},
    h("span", {}, words.say("name"), caption && withNames(` · ${caption}`, game.names)),
    h(
      "small",
      {},
      h("b", {}, withNames(describeResult(game), game.names)),
      mode && withNames(` · ${mode}`, game.names),
    ),
    h("small", {}, note && `${note} · `, h("time", {}, formatRecentMoment(game.touched_at))),
  );
  const link = button({ label: "", to: `replay/${game.id}` });
  fill(link, emblem(kit), text, icon("film"), h("span", { class: "unseen" }, t("replay")));
  const reviews = reviewActions(game.game, game.id).map((action) =>
    button({ ...action, look: "quiet", iconOnly: true }),
  );
  const props = { class: `accented ${result}`, style: hueOf(kit), "data-game-id": game.id };
  return h("li", props, link, reviews);
}

/**
 * @param {string | null} game Null for every game.
 * @param {Record<string, GameKit>} kits By game.
 */
async function historyList(game, kits) {
  const list = h("ul", { class: "menu history" });
  const older = button({ label: t("stats.older"), icon: "down", look: "quiet", run: loadPage });
  /** @type {import("../protocol.js").HistoryPage["next"]} */
  let before;
  async function loadPage() {
    const asked = before;
    const page = await request("history", { game, before, limit: PAGE_SIZE });
    if (asked !== before) return;
    list.append(...page.games.map((each) => entry(each, kits[each.game])));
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

/** @param {GameKit[]} kits */
export async function historySection(kits) {
  const byName = Object.fromEntries(kits.map((kit) => [kit.manifest.name, kit]));
  const games = [null, ...Object.keys(byName)];
  const captions = [t("stats.all_games"), ...kits.map(({ words }) => words.say("name"))];
  const rows = h("div", { class: "stack" });
  let loading = Promise.resolve(/** @type {HTMLElement[]} */ ([]));
  const show = async (/** @type {number} */ index) => {
    loading = historyList(games[index], byName);
    const asked = loading;
    const list = await asked;
    if (asked === loading) fill(rows, list);
  };
  const filter = picker("history", t("stats.show"), captions, show);
  await loading;
  return section(t("stats.history"), filter, rows);
}

// Everyone's first attempts at one daily, ranked.

import { manifestOf } from "../boot.js";
import { button } from "../controls.js";
import { openDialog } from "../dialog.js";
import { fill, h } from "../dom.js";
import { formatCategory, formatDay, formatMeasure } from "../format.js";
import { icon } from "../icons.js";
import { request } from "../requests.js";
import { wordsOf } from "../text.js";
import { openNickname } from "./profile.js";
import { rankingRow, unseenHeading } from "./ranking-table.js";
import { loadOnlineStyleAndWords, say } from "./shared.js";

/**
 * @import { Settings } from "../boot.js"
 * @import { CategoryLeaderboard, DailyLeaderboard, LeaderboardEntry, Manifest } from "../protocol.js"
 * @import { Words } from "../text.js"
 */

/**
 * @param {LeaderboardEntry} entry
 * @param {string[]} measures
 */
function entryRow(entry, measures) {
  const label = say("board.watch", { name: entry.nickname });
  const to = `replay/${entry.id}`;
  return rankingRow(entry, [
    ...measures.map((measure) => formatMeasure(measure, entry.measures[measure])),
    ...(entry.id ? [button({ label, icon: "film", look: "quiet", iconOnly: true, to })] : []),
  ]);
}

/**
 * @param {CategoryLeaderboard} board
 * @param {Manifest} manifest
 * @param {Words} gameWords
 */
function boardTable({ category, count, entries, is_outdated }, manifest, gameWords) {
  const measures = manifest.daily?.ranked_by ?? [];
  const caption = [
    formatCategory(category, manifest.grouped_by, gameWords),
    is_outdated && say("board.outdated"),
    say("board.players", { count }),
  ];
  /** A short heading leaves a phone room for the nicknames. @param {string} measure */
  const headingKey = (measure) =>
    gameWords.has(`daily.heading.${measure}`) ? `daily.heading.${measure}` : `measure.${measure}`;
  const headings = [
    unseenHeading(say("board.rank")),
    h("th", {}, say("board.player")),
    ...measures.map((measure) => h("th", {}, gameWords.say(headingKey(measure)))),
    entries[0].id && unseenHeading(say("replay")),
  ];
  const rows = entries.map((entry) => entryRow(entry, measures));
  return h(
    "table",
    { class: "data-table ranking" },
    h("caption", {}, caption.filter(Boolean).join(" · ")),
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, rows),
  );
}

/**
 * @param {string} game
 * @param {string} [day] YYYY-MM-DD
 */
export async function openDailyBoard(game, day = "today") {
  const [gameWords] = await Promise.all([wordsOf(`games/${game}`), loadOnlineStyleAndWords()]);
  const content = h("div", { class: "stack" });
  const refresh = async () => {
    /** @type {DailyLeaderboard} */
    const { day: date, may_watch, boards } = await request("leaderboard", { game, day });
    // It stays with its day when it is refreshed after midnight.
    day = date;
    const nobody = h("p", { class: "nobody soft" }, icon("trophy"), say("board.empty"));
    fill(
      content,
      h("p", { class: "soft" }, `${gameWords.say("name")} · ${formatDay(date)}`),
      boards.length > 0
        ? boards.map((board) => boardTable(board, manifestOf(game), gameWords))
        : nobody,
      boards.length > 0 &&
        !may_watch &&
        h("p", { class: "row" }, icon("lock"), say("board.locked")),
      h("p", { class: "soft fine" }, say("board.proof")),
    );
  };
  await refresh();
  const rename = () => openNickname().then(refresh);
  return openDialog({
    title: say("board"),
    body: content,
    actions: [{ label: say("nickname.change"), icon: "pencil", stays: true, run: rename }],
  });
}

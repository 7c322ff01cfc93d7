// The high scores: the best finished campaigns of each difficulty.

import { hrefOf } from "shell/address.js";
import { segments } from "shell/controls.js";
import { openDialog } from "shell/dialog.js";
import { fill, h } from "shell/dom.js";
import { formatNumber, formatOption } from "shell/format.js";
import { icon } from "shell/icons.js";
import { locale, t } from "shell/text.js";
import { OPPONENTS, opponentName, portrait } from "../board/characters.js";

/**
 * @import { GameInfo } from "shell/protocol.js"
 * @import { DuelSession } from "../types.js"
 */

export const DIFFICULTIES = ["easy", "medium", "hard"];
const PLACES = 10;
/** @type {Intl.DateTimeFormatOptions} */
const SHORT_DATE = { day: "numeric", month: "numeric", year: "2-digit" };

/** @param {string} chosen @param {(difficulty: string) => unknown} onChange */
export function difficultyPicker(chosen, onChange) {
  const choices = DIFFICULTIES.map((value) => ({
    value,
    label: formatOption("difficulty", value),
  }));
  return segments(t("option.difficulty"), choices, chosen, onChange);
}

/** @param {DuelSession} session @param {string} difficulty */
export function bestCampaigns(session, difficulty) {
  const where = { mode: "campaign", difficulty };
  return session.results({ where, ranked_by: ["score"], limit: PLACES });
}

/** @param {GameInfo} campaign @param {number} index */
function row({ id, measures, touched_at }, index) {
  const isChampion = measures.wins === OPPONENTS.length;
  const reached = isChampion
    ? [icon("trophy"), t("high_scores.champion")]
    : [portrait(OPPONENTS[measures.wins]), opponentName(measures.wins + 1)];
  const day = new Date(touched_at).toLocaleDateString(locale, SHORT_DATE);
  const score = h("a", { href: hrefOf(`replay/${id}`) }, formatNumber(measures.score));
  const cells = [formatNumber(index + 1), score, reached, day].map((cell) => h("td", {}, cell));
  return h("tr", {}, cells);
}

/** @param {DuelSession} session @param {string} difficulty */
export async function openHighScores(session, difficulty) {
  const list = h("div", { "aria-live": "polite" });
  /** @param {string} chosen */
  const show = async (chosen) => {
    const rows = (await bestCampaigns(session, chosen)).map(row);
    const names = ["high_scores.rank", "measure.score", "high_scores.reached", "high_scores.date"];
    const head = h("thead", {}, h("tr", {}, ...names.map((key) => h("th", {}, t(key)))));
    const ranking = h(
      "table",
      { class: "data-table duel-high-scores" },
      head,
      h("tbody", {}, rows),
    );
    fill(list, rows.length > 0 ? ranking : h("p", { class: "soft" }, t("high_scores.empty")));
  };
  await show(difficulty);
  openDialog({ title: t("high_scores"), body: [difficultyPicker(difficulty, show), list] });
}

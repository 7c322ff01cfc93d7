// The result of a won level.

import { h } from "shell/dom.js";
import { formatClock, formatNumber } from "shell/format.js";
import { showResult } from "shell/result.js";
import { t } from "shell/text.js";
import { linkOf, nameOf, nextDeal } from "./deals.js";
import { movesThatCount, stars, starsFor } from "./score.js";

/**
 * @import { Action } from "shell/controls.js"
 * @import { Snapshot, SortSession } from "./level.js"
 */

/**
 * @param {SortSession} session
 * @param {Snapshot} game
 */
async function remarksOn(session, { counted, daily, hints }) {
  if (!counted) return [daily && t("daily.practice"), hints > 0 && t("result.helped")];
  const { streak, ends_in_ms } = await session.daily();
  const next = t("daily.next", { time: formatClock(ends_in_ms) });
  return [streak > 0 && t("streak", { count: streak }), next];
}

/**
 * @param {SortSession} session
 * @param {boolean} isNews Whether it was won just now.
 */
export async function showEnding(session, isNews) {
  const game = session.state;
  const { id, view, seed, options, daily, hints } = game;
  const [moves, time] = [movesThatCount(game), formatClock(game.clock)];
  const earned = starsFor(moves, view);
  const remarks = (await remarksOn(session, game)).filter(Boolean);
  if (session.state.id !== id) return;
  const chips = remarks.map((remark) => h("span", { class: "chip" }, remark));
  const again = () => session.deal(daily ? { daily } : { options, seed });
  /** @type {Action[]} */
  const actions = [
    { label: t("result.next"), icon: "right", run: () => session.deal(nextDeal(game)) },
  ];
  if (earned < 3 || hints > 0)
    actions.push({ label: t("result.again"), icon: "restart", run: again });
  const score = t("share.score", { count: moves, par: view.par, time });
  const rating = "★".repeat(earned).padEnd(3, "☆") + (hints > 0 ? ` (${t("result.helped")})` : "");
  showResult({
    title: t(`result.stars.${hints > 0 ? 1 : earned}`),
    fanfare: isNews ? "won" : null,
    above: h("div", { class: hints > 0 ? "ending-stars helped" : "ending-stars" }, stars(earned)),
    figures: [
      { label: t("measure.moves"), value: formatNumber(moves) },
      { label: t("par"), value: formatNumber(view.par) },
      { label: t("measure.time_ms"), value: time },
    ],
    below: chips.length > 0 && h("p", { class: "row ending-remarks" }, chips),
    actions,
    share: [`${t("name")} · ${nameOf(game)}`, `${rating} ${score}`, linkOf(game)].join("\n"),
    daily,
    replay: id,
  });
}

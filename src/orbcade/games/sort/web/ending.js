// The result of a level that was won or given up.

import { h } from "shell/dom.js";
import { formatClock, formatNumber } from "shell/format.js";
import { showResult } from "shell/result.js";
import { t } from "shell/text.js";
import { linkOf, nameOf, newDeal, nextDeal, repeatDeal } from "./deals.js";
import { stars } from "./score.js";

/**
 * @import { Action } from "shell/controls.js"
 * @import { Snapshot, SortSession } from "./level.js"
 */

/** @param {Snapshot} game */
const isWon = ({ outcome }) => outcome?.result === "won";

/**
 * What the player may do next, the likeliest first.
 * @param {SortSession} session
 * @param {Snapshot} game
 * @returns {Action[]}
 */
export function waysOn(session, game) {
  /** @type {Action} */
  const again = {
    label: t("result.again"),
    icon: "restart",
    run: () => session.deal(repeatDeal(game)),
  };
  if (!isWon(game)) {
    return [again, { label: t("new"), icon: "shuffle", run: () => session.deal(newDeal(game)) }];
  }
  /** @type {Action} */
  const next = {
    label: t("result.next"),
    icon: "right",
    run: async () => session.deal(await nextDeal(session, game)),
  };
  return game.measures.stars < 3 ? [next, again] : [next];
}

/** @param {Snapshot} game */
export function titleOf(game) {
  return t(isWon(game) ? `result.stars.${game.measures.stars}` : "result.given_up");
}

/**
 * @param {SortSession} session
 * @param {Snapshot} game
 */
async function remarksOn(session, { counted, daily, hints }) {
  if (!counted) return [daily && t("daily.practice"), hints > 0 && t("result.helped")];
  const { today, streak, ends_in_ms } = await session.daily();
  const next =
    today === daily ? t("daily.next", { time: formatClock(ends_in_ms) }) : t("daily.new");
  return [streak > 0 && t("streak", { count: streak }), next];
}

/** @param {Snapshot} game */
function shareTextOf(game) {
  const { measures, view, clock, hints } = game;
  const figures = { count: measures.moves, par: view.par, time: formatClock(clock) };
  const rating = "★".repeat(measures.stars).padEnd(3, "☆");
  const help = hints > 0 ? ` (${t("result.helped")})` : "";
  const score = t(isWon(game) ? "share.score" : "share.given_up", figures);
  return [`${t("name")} · ${nameOf(game)}`, `${rating}${help} ${score}`, linkOf(game)].join("\n");
}

/**
 * @param {SortSession} session
 * @param {boolean} isNews Whether it ended just now.
 */
export async function showEnding(session, isNews) {
  const game = session.state;
  const { id, view, measures, clock, daily } = game;
  const remarks = (await remarksOn(session, game)).filter(Boolean);
  if (session.state.id !== id) return;
  const chips = remarks.map((remark) => h("span", { class: "chip" }, remark));
  const fanfare = isWon(game) ? "won" : "lost";
  showResult({
    title: titleOf(game),
    fanfare: isNews ? fanfare : null,
    above: h("div", { class: "ending-stars" }, stars(measures.stars)),
    figures: [
      { label: t("measure.moves"), value: formatNumber(measures.moves) },
      { label: t("par"), value: formatNumber(view.par) },
      { label: t("measure.time_ms"), value: formatClock(clock) },
    ],
    below: chips.length > 0 && h("p", { class: "row ending-remarks" }, chips),
    actions: waysOn(session, game),
    share: shareTextOf(game),
    daily,
    replay: id,
  });
}

// The end of a game, presented the same way in each.

import { facts } from "./controls.js";
import { dailyEnding } from "./daily.js";
import { dialogIsOpen, openDialog } from "./dialog.js";
import { currentRoute } from "./history.js";
import { showNewAchievements } from "./new-achievements.js";
import { announce, report } from "./notices.js";
import { celebrate } from "./particles.js";
import { playOut } from "./play-out.js";
import { rankingAction } from "./ranking.js";
import { reviewActions } from "./reviews.js";
import { settingsAreOpen } from "./settings.js";
import { shareText } from "./share.js";
import { cues } from "./sound.js";
import { t } from "./text.js";
import { beginResult, markResultShown, resultIsDue, untilScreenIsFree } from "./waiting-result.js";

/**
 * @import { Action } from "./controls.js"
 * @import { Child } from "./dom.js"
 *
 * @typedef {object} ResultPlan
 * @property {string} title
 * @property {"won" | "lost" | null} [fanfare] Leave it out when showing an old result again.
 * @property {number} [playOutMs] How long the board stays uncovered first. A fresh win has a default.
 * @property {Child | Child[]} [above] Stars, a portrait, a sentence.
 * @property {{label: string, value: string}[]} figures
 * @property {Child | Child[]} [below]
 * @property {(Action & {stays?: boolean})[]} actions The first is the way on, and has the focus.
 * @property {string} [share] Text for a Share button.
 * @property {string | null} [daily] The date, if it was a daily. The card then has the streak, the
 *   countdown and a Leaderboard button.
 * @property {boolean} [counted] Whether it was the daily's counted attempt, which leads to the next daily.
 * @property {string} [replay] The game's ID, for a Replay button and any Review button.
 * @property {() => unknown} [onShown] Not called if the player goes on before the card comes up.
 */

const WIN_MS = 900;

/** @param {ResultPlan["fanfare"]} fanfare */
export function playFanfare(fanfare) {
  if (fanfare === "lost") cues.lose();
  if (fanfare !== "won") return;
  cues.win();
  celebrate();
}

/**
 * @param {ResultPlan} plan
 * @returns {Promise<void>} Resolves when the player closes it, or goes on without it.
 */
export async function showResult(plan) {
  // A change of language draws the finished game again, under the settings.
  const isRedrawn = !plan.fanfare && settingsAreOpen();
  if (isRedrawn && !resultIsDue()) return;
  const { title, fanfare, above, figures, below, share, daily, replay } = plan;
  const { playOutMs = fanfare === "won" ? WIN_MS : 0 } = plan;
  const withdrawn = beginResult();
  playFanfare(fanfare);
  const asked = daily
    ? dailyEnding(currentRoute().name, Boolean(plan.counted)).catch(report)
    : null;
  // Behind a dialog there is nothing to watch. One that is opened meanwhile is not interrupted.
  const playsOut = playOutMs > 0 && !dialogIsOpen();
  if (playsOut) await playOut(playOutMs, withdrawn);
  const ofDaily = asked && (await asked);
  if (playsOut || isRedrawn) await untilScreenIsFree();
  if (withdrawn.aborted) return;
  markResultShown();
  const [first, ...others] = [...(ofDaily?.actions ?? []), ...plan.actions];
  const ranking = daily && rankingAction(currentRoute().name, daily);
  if (ranking) others.push({ ...ranking, stays: true });
  if (share) {
    others.push({ label: t("share"), icon: "share", stays: true, run: () => shareText(share) });
  }
  if (replay) others.push(...reviewActions(currentRoute().name, replay));
  if (replay) others.push({ label: t("replay"), icon: "film", to: `replay/${replay}` });
  const dialog = openDialog({
    title,
    look: "result",
    body: [above, figures.length > 0 && facts(figures), below, ofDaily?.draw()].flat(),
    actions: [{ ...first, look: "primary" }, ...others],
  });
  const spoken = figures.map(({ label, value }) => `${label}: ${value}`);
  announce([title.replace(/!$/, ""), ...spoken].join(". "));
  showNewAchievements();
  plan.onShown?.();
  await dialog.closed;
}

// Starting games, from the board or from another of Orb Battle's pages.

import { closeDialogs } from "shell/dialog.js";
import { toast } from "shell/notices.js";
import { prefer, preference } from "shell/preferences.js";
import { navigate } from "shell/router.js";
import { t } from "shell/text.js";

/**
 * @import { Deal } from "shell/links.js"
 * @import { BattleSession } from "./types.js"
 */

export const PACE = "battle.pace";
export const PACES = ["timed", "relaxed"];

export function preferredPace() {
  return String(preference(PACE, "")) === "relaxed" ? "relaxed" : "timed";
}

/**
 * Deal at the pace that the player last picked, unless the deal names one.
 * @param {BattleSession} session
 * @param {Deal} deal
 */
export async function startGame(session, deal) {
  const [isAtBoard, options] = [session.isOpen, { pace: preferredPace(), ...deal.options }];
  const leavesDaily = isAtBoard && session.state.counted && !session.state.outcome && !deal.daily;
  const game = await session.deal({ ...deal, options });
  closeDialogs();
  if (!isAtBoard) navigate(`battle?game=${game.id}`);
  else if (game.options.pace !== options.pace) toast(t("daily.pace_is_set"));
  else if (leavesDaily) toast(t("daily.left"));
}

/**
 * Start the open run again from its first board, at a pace that later runs keep.
 * @param {BattleSession} session
 * @param {string} pace
 */
export async function restartAtPace(session, pace) {
  const { seed, daily, options } = session.state;
  await prefer(PACE, pace);
  await session.deal({ options: { mode: options.mode, pace }, ...(daily ? { daily } : { seed }) });
}

// The way to a daily's ranking, whose code loads only when it is asked for.

import { boot } from "./boot.js";
import { whileMounted } from "./lifetime.js";
import { t } from "./text.js";

/**
 * Null on a server with one player, where there is nobody to rank against.
 * @param {string} game
 * @param {string} [day]
 * @returns {import("./controls.js").Action | null}
 */
export function rankingAction(game, day) {
  if (boot.access === "local") return null;
  const run = async () =>
    (await whileMounted(import("./online/daily-board.js"))).openDailyBoard(game, day);
  return { label: t("home.ranking"), icon: "trophy", run };
}

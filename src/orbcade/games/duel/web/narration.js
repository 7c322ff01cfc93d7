// What a screen reader hears of a round.

import { announce } from "shell/notices.js";
import { t } from "shell/text.js";
import { describePair } from "./board/side.js";

/**
 * @import { Board } from "./board/board.js"
 * @import { DuelView, GameEvent } from "./protocol.js"
 */

/** @param {Board} board @param {DuelView} view @param {GameEvent[]} events @param {number[]} seats */
export function narrate(board, view, events, seats) {
  /** @param {GameEvent} event @returns {(string | 0 | false | null)[]} */
  const sentences = (event) => {
    if (event.type === "verdict") {
      return [event.winner !== null && t("said.winner", { name: board.sides[event.winner].name })];
    }
    if (event.type !== "settle" && event.type !== "round") return [];
    const colors = seats.length === 1 && view.sides[seats[0]].colors;
    if (event.type === "round") return [colors && describePair(colors)];
    const { seat, steps, sent, dropped, all_clear } = event;
    const { name } = board.sides[seat];
    return [
      steps && t("said.chain", { name, steps, sent }),
      all_clear && t("all_clear"),
      dropped && t("said.garbage", { name, dropped }),
      seat === seats[0] && colors && describePair(colors),
    ];
  };
  const said = events.flatMap(sentences).filter(Boolean).join(" ");
  if (said) announce(said);
}

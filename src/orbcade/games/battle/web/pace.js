// Whether the next run is timed or relaxed.

import { prefer, preference } from "shell/preferences.js";
import { recall, remember } from "shell/screen-state.js";

/** @import { BattleSession } from "./types.js" */

const PACE = "battle.pace";
export const PACES = ["timed", "relaxed"];

/**
 * The pace that the player last picked. A timer never appears unasked, so a relaxed run, as from a
 * link, is followed by another unless a pace was picked during it.
 * @param {BattleSession} session
 */
export function nextPace(session) {
  const run = session.isOpen && !session.state.practice ? session.state : null;
  if (run?.settings.pace === "relaxed" && recall("pace-picked-in") !== run.id) return "relaxed";
  return String(preference(PACE, "")) === "relaxed" ? "relaxed" : "timed";
}

/**
 * @param {BattleSession} session
 * @param {string} pace
 */
export function pickPace(session, pace) {
  const id = session.isOpen ? session.state.id : null;
  remember("pace-picked-in", () => id);
  return prefer(PACE, pace);
}

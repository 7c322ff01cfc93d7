// Noticing that the daily has turned, for what is on screen at midnight.

import { every } from "shell/lifetime.js";
import { report } from "shell/notices.js";

/**
 * @import { DailyArchive } from "shell/protocol.js"
 * @import { BattleSession } from "./types.js"
 */

/**
 * The page's clock only says when to ask: the date is the server's. It is read every second, since
 * one long timer would stand still while the device sleeps.
 * @param {BattleSession} session
 * @param {Pick<DailyArchive, "today" | "ends_in_ms">} since
 * @param {(status: DailyArchive) => unknown} onNewDay
 * @returns {() => void} Stops it.
 */
export function followMidnight(session, { today, ends_in_ms }, onNewDay) {
  let end = Date.now() + ends_in_ms;
  let isFollowing = true;
  async function ask() {
    end = Infinity;
    const status = await session.daily();
    end = Date.now() + status.ends_in_ms;
    if (!isFollowing || status.today === today) return;
    today = status.today;
    await onNewDay(status);
  }
  const stop = every(1000, () => Date.now() >= end && ask().catch(report));
  return () => {
    isFollowing = false;
    stop();
  };
}

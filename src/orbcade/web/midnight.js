// Noticing that the daily has turned, for what is on screen at midnight.

import { every } from "./lifetime.js";
import { report } from "./notices.js";

/**
 * The page's clock only says when to ask: the date is the server's. It is read every second, since
 * one long timer would stand still while the device sleeps.
 * @template {{today: string, ends_in_ms: number}} Status
 * @param {() => Promise<Status>} ask
 * @param {{today: string, ends_in_ms: number}} since
 * @param {(status: Status) => unknown} onNewDay
 * @returns {() => void} Stops it.
 */
export function followMidnight(ask, { today, ends_in_ms }, onNewDay) {
  let end = Date.now() + ends_in_ms;
  let isFollowing = true;
  async function check() {
    end = Infinity;
    const status = await ask();
    end = Date.now() + status.ends_in_ms;
    if (!isFollowing || status.today === today) return;
    today = status.today;
    await onNewDay(status);
  }
  const stop = every(1000, () => Date.now() >= end && check().catch(report));
  return () => {
    isFollowing = false;
    stop();
  };
}

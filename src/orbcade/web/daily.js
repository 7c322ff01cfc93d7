// What every game says of its daily: its name, the streak, the time to the next, and the way on.

import { boot } from "./boot.js";
import { facts } from "./controls.js";
import { fill, h } from "./dom.js";
import { formatClock, formatDay, formatNumber } from "./format.js";
import { icon } from "./icons.js";
import { every } from "./lifetime.js";
import { followMidnight } from "./midnight.js";
import { request } from "./requests.js";
import { t, wordsOf } from "./text.js";

/**
 * @import { Action } from "./controls.js"
 * @import { ProfileOverview } from "./protocol.js"
 */

/**
 * Such as "Daily · Dec 31", for a header or a result to share.
 * @param {string} day
 * @param {boolean} counted
 */
export function dailyTitle(day, counted) {
  const date = formatDay(day, { month: "short", day: "numeric" });
  return `${t(counted ? "daily" : "daily.uncounted")} · ${date}`;
}

/**
 * The streak and the time until the next daily, kept true for as long as they are on the page.
 * @param {string} game
 * @param {{today: string, ends_in_ms: number, streak: number}} status
 */
export function dailyFacts(game, status) {
  const [streak, clock] = [h("span"), h("span", { role: "timer" })];
  let end = 0;
  const tick = () => {
    clock.textContent = formatClock(Math.max(0, end - Date.now()));
  };
  /** @param {typeof status} latest */
  const show = (latest) => {
    end = Date.now() + latest.ends_in_ms;
    fill(streak, icon("flame"), formatNumber(latest.streak));
    tick();
  };
  const stopFollowing = followMidnight(() => request("daily", { game }), status, show);
  const stopTicking = every(1000, () => {
    if (clock.isConnected) return tick();
    stopFollowing();
    stopTicking();
  });
  show(status);
  const list = facts([
    { label: t("calendar.streak"), value: streak },
    { label: t("daily.countdown"), value: clock },
  ]);
  list.classList.add("daily-facts");
  return list;
}

/**
 * @param {ProfileOverview} overview
 * @returns {Promise<Action[]>} The way to the first of today's dailies that is left, if any is.
 */
async function nextDaily({ games }) {
  const left = boot.games.find(({ name }) => (games[name].daily?.status ?? "done") !== "done");
  if (!left) return [];
  const name = (await wordsOf(`games/${left.name}`)).say("name");
  return [{ label: t("daily.onward", { name }), to: `${left.name}?daily=today` }];
}

/**
 * What a daily adds to its result card.
 * @param {string} game
 * @param {boolean} counted
 */
export async function dailyEnding(game, counted) {
  const overview = await request("overview");
  const streak = overview.games[game].daily?.streak ?? 0;
  return {
    actions: counted ? await nextDaily(overview) : [],
    /** Call it as the card comes up, since the countdown stops once it is off the page. */
    draw: () => [
      !counted && h("p", { class: "soft" }, t("daily.only_first")),
      dailyFacts(game, { ...overview, streak }),
    ],
  };
}

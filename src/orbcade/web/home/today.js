// Today's dailies, the last seven days, and the ways to the calendar and to share.

import { button, isBusy, whileBusy } from "../controls.js";
import { daysFrom, shifted } from "../days.js";
import { fill, h } from "../dom.js";
import { formatClock, formatDay } from "../format.js";
import { icon } from "../icons.js";
import { every } from "../lifetime.js";
import { report } from "../notices.js";
import { remount } from "../router.js";
import { shareText } from "../share.js";
import { t } from "../text.js";
import { openCalendar } from "./calendar.js";
import { hasResult, resultToShare } from "./daily-results.js";
import { dailyRow, dayButton } from "./day-parts.js";

/**
 * @import { GameKit } from "../game-kits.js"
 * @import { DailyCalendar, ProfileOverview } from "../protocol.js"
 * @typedef {{overview: ProfileOverview, week: DailyCalendar}} DailyProgress
 */

export const WEEK = 7;

/** @param {number} endsInMs */
function countdown(endsInMs) {
  const [element, end] = [h("p", { class: "soft countdown" }), Date.now() + endsInMs];
  const show = () => fill(element, t("home.next_dailies", { time: formatClock(end - Date.now()) }));
  every(1000, () => (Date.now() > end ? remount() : show()));
  show();
  return element;
}

/** @param {number} count */
function flame(count) {
  const label = t("streak", { count });
  const props = { class: "streak", role: "img", "aria-label": label, title: label };
  return count > 0 ? h("span", props, icon("flame"), count) : null;
}

/** @param {GameKit} kit @param {ProfileOverview} [overview] */
function tile(kit, overview) {
  const daily = overview?.games[kit.manifest.name].daily;
  if (!overview || !daily) return dailyRow(kit, "today", null, { note: "" });
  const wasErased = daily.status === "done" && !daily.attempt?.result;
  const note = wasErased ? t("home.daily.done") : undefined;
  return dailyRow(kit, overview.today, daily.attempt, { note, extra: flame(daily.streak) });
}

/** @param {GameKit[]} kits @param {DailyProgress} progress */
function weekStrip(kits, { overview: { today }, week }) {
  const days = daysFrom(shifted(today, { days: 1 - WEEK }), WEEK).map((day) => {
    const open = () => openCalendar(kits, today, day);
    const ring = dayButton(kits, { day, today, attempts: week.days[day] }, () => {
      if (!isBusy(ring)) whileBusy(ring, open).catch(report);
    });
    const weekday = h("span", { "aria-hidden": true }, formatDay(day, { weekday: "narrow" }));
    return h("li", {}, weekday, ring);
  });
  return h("ul", { class: "week", "aria-label": t("home.week") }, days);
}

/** @param {GameKit[]} kits @param {DailyProgress} progress */
function shareButton(kits, { overview: { today }, week }) {
  const attempts = week.days[today] ?? {};
  if (!hasResult(attempts)) return null;
  return button({
    label: t("home.share"),
    icon: "share",
    look: kits.every(({ manifest }) => attempts[manifest.name]?.result) ? "primary" : undefined,
    run: () => shareText(resultToShare(kits, today, attempts, week.streaks.current)),
  });
}

/** @param {GameKit[]} allKits @param {DailyProgress | null} progress */
export function todayPanel(allKits, progress) {
  const kits = allKits.filter(({ manifest }) => manifest.daily);
  const overview = progress?.overview;
  const tiles = kits.map((kit) => tile(kit, overview));
  const head = [
    h("div", {}, h("h2", {}, t("home.dailies")), overview && countdown(overview.ends_in_ms)),
    progress && flame(progress.week.streaks.current),
    overview &&
      button({
        label: t("calendar"),
        icon: "calendar",
        iconOnly: true,
        run: () => openCalendar(kits, overview.today),
      }),
  ];
  return h(
    "section",
    { class: "today" },
    h("div", { class: "today-head" }, head),
    h("ul", { class: "menu daily-tiles" }, tiles),
    progress &&
      h("div", { class: "today-foot" }, weekStrip(kits, progress), shareButton(kits, progress)),
  );
}

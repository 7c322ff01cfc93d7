// One calendar for every game's daily: a month of rings, and the results of the day that is picked.

import { button, facts, setEnabled } from "../controls.js";
import { monthOf, shifted, weekdayInitials, weekdayNumber } from "../days.js";
import { openDialog } from "../dialog.js";
import { fill, h } from "../dom.js";
import { formatDay, formatNumber } from "../format.js";
import { request } from "../requests.js";
import { shareText } from "../share.js";
import { t } from "../text.js";
import { hasResult, resultToShare } from "./daily-results.js";
import { dailyRow, dayButton } from "./day-parts.js";

/**
 * @import { GameKit } from "../game-kits.js"
 * @import { DailyCalendar, DailyStreaks } from "../protocol.js"
 */

/** @param {DailyStreaks} streaks */
function streakFacts({ current, longest, full_days }) {
  return facts([
    { label: t("calendar.streak"), value: formatNumber(current) },
    { label: t("calendar.longest"), value: formatNumber(longest) },
    { label: t("calendar.full_days"), value: formatNumber(full_days) },
  ]);
}

/**
 * @param {GameKit[]} kits Those with a daily.
 * @param {string} today
 * @param {string} [opening] The day that is picked at first.
 */
export async function openCalendar(kits, today, opening = today) {
  const [title, grid] = [h("h3", { "aria-live": "polite" }), h("div", { class: "ring-days" })];
  const [streaks, details] = [h("div"), h("div", { class: "picked-day" })];
  const [earlier, later] = [-1, 1].map((months) =>
    button({
      label: t(months < 0 ? "calendar.earlier" : "calendar.later"),
      icon: months < 0 ? "left" : "right",
      look: "quiet",
      iconOnly: true,
      run: () => showMonth(shifted(month[0], { months })),
    }),
  );
  /** The month on show, and the one asked for last, which is the same unless a reply is awaited. */
  let [shown, month] = [monthOf(opening), monthOf(opening)];

  /** @param {string} day @param {DailyCalendar} calendar */
  function pick(day, calendar) {
    const attempts = calendar.days[day] ?? {};
    const streak = day === today ? calendar.streaks.current : 0;
    const run = () => shareText(resultToShare(kits, day, attempts, streak));
    const share = button({ label: t("share"), icon: "share", look: "quiet", iconOnly: true, run });
    const heading = h("h3", {}, formatDay(day, { weekday: "long", month: "long", day: "numeric" }));
    const rows = kits.map((kit) => dailyRow(kit, day, attempts[kit.manifest.name]));
    fill(
      details,
      h("div", { class: "calendar-head" }, heading, hasResult(attempts) && share),
      h("ul", { class: "menu daily-tiles" }, rows),
      day < today && h("p", { class: "soft" }, t("calendar.past")),
    );
    for (const each of grid.querySelectorAll("button")) {
      each.ariaPressed = String(each.dataset.day === day);
    }
  }

  /** @param {string[]} days */
  function turnTo(days) {
    month = days;
    setEnabled(later, days[days.length - 1] < today);
  }

  /** @param {string} picked */
  async function showMonth(picked) {
    const days = monthOf(picked);
    turnTo(days);
    const begun = days.filter((day) => day <= today);
    const range = { last: begun.at(-1), days: begun.length };
    const calendar = await request("calendar", range).catch((error) => {
      if (month === days) turnTo(shown);
      throw error;
    });
    if (month !== days) return;
    shown = days;
    const buttons = days.map((day) =>
      dayButton(kits, { day, today, attempts: calendar.days[day] }, () => {
        pick(day, calendar);
        details.scrollIntoView({ block: "nearest" });
      }),
    );
    buttons[0].style.gridColumnStart = `${weekdayNumber(days[0])}`;
    title.textContent = formatDay(picked, { month: "long", year: "numeric" });
    const initials = weekdayInitials().map((name) => h("span", { "aria-hidden": true }, name));
    fill(grid, initials, buttons);
    fill(streaks, streakFacts(calendar.streaks));
    pick(picked !== opening && days.includes(today) ? today : picked, calendar);
  }

  await showMonth(opening);
  const head = h("div", { class: "calendar-head" }, earlier, title, later);
  const body = [h("div", { class: "calendar-month" }, head, grid), details, streaks];
  openDialog({ title: t("calendar"), look: "wide daily-calendar", body });
}

// Arithmetic on a daily's dates, which are YYYY-MM-DD and belong to no time zone.

import { formatDay } from "./format.js";

const A_MONDAY = "2024-01-01";

/**
 * @param {string} day
 * @param {{months?: number, days?: number}} shift
 */
export function shifted(day, { months = 0, days = 0 }) {
  const date = new Date(day);
  date.setUTCMonth(date.getUTCMonth() + months, date.getUTCDate() + days);
  return date.toISOString().slice(0, 10);
}

/** @param {string} first @param {number} length */
export function daysFrom(first, length) {
  return Array.from({ length }, (_, days) => shifted(first, { days }));
}

/** Every day of this day's month. @param {string} day */
export function monthOf(day) {
  const month = day.slice(0, -2);
  return daysFrom(`${month}01`, 31).filter((each) => each.startsWith(month));
}

/** From 1 for Monday to 7. @param {string} day */
export function weekdayNumber(day) {
  return new Date(day).getUTCDay() || 7;
}

/** From Monday. */
export function weekdayInitials() {
  return daysFrom(A_MONDAY, 7).map((day) => formatDay(day, { weekday: "narrow" }));
}

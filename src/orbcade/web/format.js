// Numbers, times and dates as the player's locale writes them.

import { locale, words } from "./text.js";

/** @import { Settings, Value } from "./boot.js" */

/**
 * A formatter that is made again when the locale changes.
 * @template Input
 * @param {() => {format: (input: Input) => string}} make
 */
function localized(make) {
  let [madeFor, formatter] = [locale, make()];
  return (/** @type {Input} */ input) => {
    if (madeFor !== locale) [madeFor, formatter] = [locale, make()];
    return formatter.format(input);
  };
}

/** @type {(value: number) => string} */
export const formatNumber = localized(() => new Intl.NumberFormat(locale));
/** @type {(share: number) => string} */
export const formatPercent = localized(() => new Intl.NumberFormat(locale, { style: "percent" }));
/** @type {(moment: number | Date) => string} */
export const formatMoment = localized(
  () => new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" }),
);

/** With its time of day in this year, and with its year in any other. @param {number} moment */
export function formatRecentMoment(moment) {
  const date = new Date(moment);
  /** @type {Intl.DateTimeFormatOptions} */
  const rest =
    date.getFullYear() === new Date().getFullYear()
      ? { hour: "numeric", minute: "2-digit" }
      : { year: "numeric" };
  return date.toLocaleString(locale, { month: "short", day: "numeric", ...rest });
}

/**
 * `1:05`, or `2:01:05` from an hour up.
 * @param {number} ms
 */
export function formatClock(ms) {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/**
 * A long time in its largest unit, such as "40 min" or "3.5 hr".
 * @param {number} ms
 */
export function formatDuration(ms) {
  const [hours, minutes] = [ms / 3_600_000, ms / 60_000];
  const [unit, amount] =
    hours >= 1 ? ["hour", hours] : minutes >= 1 ? ["minute", minutes] : ["second", ms / 1000];
  const maximumFractionDigits = unit === "hour" && hours < 10 ? 1 : 0;
  return amount.toLocaleString(locale, { style: "unit", unit, maximumFractionDigits });
}

/**
 * With no digit grouping, as ratings are written everywhere.
 * @param {import("./protocol.js").RatingInfo} rating
 */
export function formatRating({ value, is_provisional }) {
  return `${value}${is_provisional ? "?" : ""}`;
}

/**
 * A daily's date, which is the same in every time zone.
 * @param {string} day YYYY-MM-DD
 * @param {Intl.DateTimeFormatOptions} [style]
 */
export function formatDay(day, style = { dateStyle: "medium" }) {
  return new Date(day).toLocaleDateString(locale, { ...style, timeZone: "UTC" });
}

/**
 * @param {string} name A measure's. Its ending gives its unit: `_ms`, `_percent` or `_tenths`.
 * @param {number} value
 */
export function formatMeasure(name, value) {
  if (name.endsWith("_percent")) return formatPercent(value / 100);
  if (name.endsWith("_tenths")) return formatNumber(value / 10);
  return name.endsWith("_ms") ? formatClock(value) : formatNumber(value);
}

/**
 * A measure for `facts`, where its `unit` stands under the number and agrees with it: "1 Stage".
 * The `label` is for before the number, as in "Stages: 1".
 * @param {string} name
 * @param {number} count
 * @param {typeof words} [source]
 */
export function measureFigure(name, count, source = words) {
  const [key, value] = [`measure.${name}`, formatMeasure(name, count)];
  return { label: source.say(key), unit: source.say(key, { count }), value };
}

/**
 * An option's value as it reads in a picker: `option.<name>.<value>`, or else the value itself.
 * @param {string} name
 * @param {Value} value
 * @param {typeof words} [source]
 */
export function formatOption(name, value, source = words) {
  const key = `option.${name}.${value}`;
  if (source.has(key)) return source.say(key);
  if (typeof value === "boolean") return source.say(value ? "on" : "off");
  return typeof value === "number" ? formatNumber(value) : value;
}

/**
 * Settings in a line, such as "8 colors · Hard". `category.<name>` words a number, and
 * `category.<name>.<value>` rewords one value, or leaves it out if empty.
 * @param {Settings} category
 * @param {string[]} order The names to show, such as a manifest's `grouped_by`.
 * @param {typeof words} [source]
 */
export function formatCategory(category, order, source = words) {
  /** @param {string} name */
  const phrase = (name) => {
    const value = category[name];
    const [exact, general] = [`category.${name}.${value}`, `category.${name}`];
    if (source.has(exact)) return source.say(exact);
    if (source.has(general)) return source.say(general, { count: Number(value) });
    if (typeof value !== "boolean" || source.has(`option.${name}.${value}`)) {
      return formatOption(name, value, source);
    }
    return value ? source.say(`option.${name}`) : "";
  };
  return order
    .filter((name) => name in category)
    .map(phrase)
    .filter(Boolean)
    .join(" · ");
}

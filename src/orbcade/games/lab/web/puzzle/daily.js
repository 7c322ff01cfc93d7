// Today's puzzle, the streak, and past days.

import { hrefOf } from "shell/address.js";
import { button, field } from "shell/controls.js";
import { dailyFacts } from "shell/daily.js";
import { closeDialogs, openDialog } from "shell/dialog.js";
import { h } from "shell/dom.js";
import { formatClock, formatDay, formatNumber } from "shell/format.js";
import { followMidnight } from "shell/midnight.js";
import { toast } from "shell/notices.js";
import { t } from "shell/text.js";

/** @import { LabSession } from "../types.js" */

const DAYS_LISTED = 7;

/** A daily whose first move comes after midnight no longer counts. @param {LabSession} session */
export function reportLapsedDaily(session) {
  let wasCounted = false;
  session.on("snapshot", ({ counted }) => {
    wasCounted = counted;
  });
  session.on("update", ({ counted }) => {
    if (wasCounted && !counted) toast(t("daily.lapsed"));
    wasCounted = counted;
  });
}

/** @param {LabSession} session */
export async function openDailies(session) {
  const { today, ends_in_ms, streak, attempts } = await session.daily();
  /** @param {string} day */
  const play = (day) => {
    closeDialogs();
    return session.deal({ daily: day });
  };
  const counted = attempts
    .filter((attempt) => attempt.counted && attempt.result)
    .sort((one, other) => String(other.daily).localeCompare(String(one.daily)));
  const day = h("input", { type: "date", max: today });
  const playPast = () => (day.value && day.reportValidity() ? play(day.value) : day.focus());
  const todays = attempts.filter(({ daily, turn, result }) => daily === today && (turn || result));
  const isBegun = todays.some(({ result }) => !result);
  const label = t(isBegun ? "daily.continue" : todays.length > 0 ? "daily.again" : "daily.play");
  const dialog = openDialog({
    title: t("daily.name"),
    body: [
      h("p", { class: "soft" }, t("daily.about")),
      dailyFacts("lab", { today, ends_in_ms, streak }),
      counted.length > 0 && resultsTable(counted.slice(0, DAYS_LISTED)),
      h(
        "div",
        { class: "lab-inline" },
        field(t("daily.past"), day),
        button({ label: t("play"), run: playPast }),
      ),
    ],
    actions: [{ label, look: "primary", run: () => play(today) }],
  });
  const stopFollowing = followMidnight(
    () => session.daily(),
    { today, ends_in_ms },
    () => {
      dialog.close();
      return openDailies(session);
    },
  );
  dialog.closed.then(stopFollowing);
}

/** @param {import("shell/protocol.js").GameInfo[]} attempts */
function resultsTable(attempts) {
  const headings = [t("daily.day"), t("measure.tries"), t("measure.time_ms")];
  const rows = attempts.map(({ id, daily, result, measures }) =>
    h(
      "tr",
      {},
      h("td", {}, h("a", { href: hrefOf(`replay/${id}`) }, formatDay(String(daily)))),
      h("td", {}, result === "won" ? formatNumber(measures.tries) : t("puzzle.resigned")),
      h("td", {}, formatClock(measures.time_ms)),
    ),
  );
  const head = h("tr", {}, ...headings.map((heading) => h("th", {}, heading)));
  return h("table", { class: "data-table" }, h("thead", {}, head), h("tbody", {}, rows));
}

// Today's board, the time until the next, and a calendar of earlier days.

import { button, isBusy, setEnabled, whileBusy } from "shell/controls.js";
import { dailyFacts } from "shell/daily.js";
import { monthOf, shifted, weekdayInitials, weekdayNumber } from "shell/days.js";
import { openDialog } from "shell/dialog.js";
import { fill, h } from "shell/dom.js";
import { guardPresses } from "shell/double-press.js";
import { formatDay, formatNumber, formatOption } from "shell/format.js";
import { describeResult } from "shell/game-info.js";
import { followMidnight } from "shell/midnight.js";
import { report } from "shell/notices.js";
import { request } from "shell/requests.js";
import { t } from "shell/text.js";
import { startGame } from "./deals.js";
import { nextPace, PACES } from "./pace.js";

/**
 * @import { DailyArchive, GameInfo } from "shell/protocol.js"
 * @import { BattleSession } from "./types.js"
 */

/** @param {GameInfo} attempt */
function describeAttempt(attempt) {
  const { result, measures, options, counted } = attempt;
  const how = result === "won" ? t("daily.won", { count: measures.moves, hp: measures.hp }) : "";
  const parts = [
    how || (result ? describeResult(attempt) : t("daily.begun")),
    formatOption("pace", options.pace),
  ];
  return [...parts, ...(counted ? [] : [t("calendar.uncounted")])].join(" · ");
}

/**
 * The attempt that counted, or else the best of the later ones.
 * @param {GameInfo[]} attempts
 * @param {string} day
 */
function attemptOn(attempts, day) {
  const own = attempts.filter(({ daily }) => daily === day);
  const wins = own.filter(({ result }) => result === "won");
  wins.sort((a, b) => a.measures.moves - b.measures.moves);
  return own.find(({ counted }) => counted) ?? wins[0] ?? own[0];
}

/**
 * @param {BattleSession} session
 * @param {DailyArchive} status
 * @param {string} day
 */
function dayButton(session, { today, attempts }, day) {
  const attempt = attemptOn(attempts, day);
  const label = [formatDay(day), attempt && describeAttempt(attempt)].filter(Boolean).join(": ");
  const mark = attempt?.result === "won" ? formatNumber(attempt.measures.moves) : "×";
  const props = {
    type: "button",
    class: ["day", attempt?.result, attempt?.options.pace, attempt?.counted && "counted"]
      .filter(Boolean)
      .join(" "),
    "aria-label": label,
    "aria-current": day === today ? "date" : null,
    "data-day": day,
    title: label,
    disabled: day > today,
  };
  const element = h(
    "button",
    props,
    Number(day.slice(-2)),
    attempt?.result && h("small", {}, mark),
  );
  guardPresses(element);
  element.addEventListener("click", () => {
    if (!isBusy(element))
      whileBusy(element, () => startGame(session, { daily: day })).catch(report);
  });
  return element;
}

/**
 * @param {BattleSession} session
 * @param {DailyArchive} status
 */
function calendar(session, status) {
  let first = `${status.today.slice(0, -2)}01`;
  const [title, days] = [h("h3", { "aria-live": "polite" }), h("div", { class: "days" })];
  const [earlier, later] = [-1, 1].map((months) =>
    button({
      label: t(months < 0 ? "daily.earlier" : "daily.later"),
      icon: months < 0 ? "left" : "right",
      look: "quiet",
      iconOnly: true,
      run: () => turn(months),
    }),
  );
  /** @param {number} months */
  function turn(months) {
    first = shifted(first, { months });
    const next = shifted(first, { months: 1 });
    const buttons = monthOf(first).map((day) => dayButton(session, status, day));
    buttons[0].style.gridColumnStart = `${weekdayNumber(first)}`;
    title.textContent = formatDay(first, { month: "long", year: "numeric" });
    fill(
      days,
      weekdayInitials().map((name) => h("span", { "aria-hidden": true }, name)),
      buttons,
    );
    setEnabled(later, next <= status.today);
  }
  turn(0);
  const paces = PACES.flatMap((pace) => [h("i", { class: pace }), formatOption("pace", pace)]);
  return h(
    "div",
    { class: "calendar" },
    h("div", { class: "row" }, earlier, title, later),
    days,
    h("p", { class: "day-key", "aria-hidden": true }, paces),
  );
}

/** @param {BattleSession} session */
export async function openDaily(session) {
  const [status, { games }] = await Promise.all([session.daily(), request("overview")]);
  const begun = status.attempts.find(({ daily, counted }) => counted && daily === status.today);
  // With no attempt to show, it was begun and then erased.
  const isDone = games.battle.daily?.status === "done";
  const unfinished = begun && !begun.result ? begun : null;
  const action = unfinished ? "continue" : isDone ? "daily.again" : "daily.play";
  const options = { pace: unfinished?.options.pace ?? nextPace(session) };
  const about = isDone ? "daily.only_first" : "daily.about";
  const dialog = openDialog({
    title: t("daily"),
    body: [
      h("p", {}, begun ? t("daily.today", { how: describeAttempt(begun) }) : t(about)),
      dailyFacts("battle", status),
      calendar(session, status),
    ],
    actions: [
      {
        label: t(action),
        look: "primary",
        run: () => startGame(session, { daily: status.today, options }),
      },
      ...(begun?.result ? [resultAction(begun.id)] : []),
    ],
  });
  const stopFollowing = followMidnight(
    () => session.daily(),
    status,
    () => {
      dialog.close();
      return openDaily(session);
    },
  );
  dialog.closed.then(stopFollowing);
}

/**
 * A finished run opens on its result, so today's can still be shared after other games.
 * @param {string} id
 * @returns {import("shell/controls.js").Action}
 */
function resultAction(id) {
  return { label: t("outcome"), icon: "trophy", to: `battle?game=${id}` };
}

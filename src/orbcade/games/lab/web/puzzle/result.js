// The end of a puzzle.

import { formatClock, formatDay, formatNumber, formatOption } from "shell/format.js";
import { linkTo } from "shell/links.js";
import { report } from "shell/notices.js";
import { showResult } from "shell/result.js";
import { t } from "shell/text.js";
import { addressWith } from "../sim/position.js";
import { describeGoal } from "../wording.js";
import { openDailies } from "./daily.js";

/**
 * @param {import("../types.js").LabScreen} screen
 * @param {import("./puzzle-board.js").PuzzleBoard} puzzle
 * @param {boolean} isNews
 * @param {() => Promise<unknown>} dealNew
 */
export function presentResult({ session }, puzzle, isNews, dealNew) {
  const { id, view, outcome, daily, options, settings, clock, hints } = session.state;
  const hasWon = outcome?.result === "won";
  const wasTried = view.try > 0;
  const figures = [
    ...(wasTried ? [{ label: t("measure.tries"), value: formatNumber(view.try) }] : []),
    { label: t("measure.time_ms"), value: formatClock(clock) },
    ...(hints > 0 ? [{ label: t("measure.hints"), value: formatNumber(hints) }] : []),
  ];
  const which = daily ? formatDay(daily) : formatOption("difficulty", options.difficulty);
  const score = figures.map(({ label, value }) => `${label}: ${value}`).join(" · ");
  const showSolution = async () => {
    if (await puzzle.showSolution()) puzzle.workspace.say(t("solution.shown"));
  };
  /** @type {import("shell/controls.js").Action[]} */
  const actions = [{ label: t("puzzle.next"), icon: "play", run: dealNew }];
  if (!hasWon) {
    const run = () => void showSolution().catch(report);
    actions.unshift({ label: t("solution.show"), icon: "eye", run });
  }
  const { field, pairs, goal } = settings;
  actions.push({ label: t("section.sim"), icon: "flask", to: addressWith({ field, pairs, goal }) });
  if (daily) actions.push({ label: t("daily"), icon: "calendar", run: () => openDailies(session) });
  const isPerfect = view.try === 1 && hints === 0;
  showResult({
    title: t(hasWon ? (isPerfect ? "puzzle.first_try" : "puzzle.solved") : "puzzle.resigned"),
    fanfare: isNews && hasWon ? "won" : null,
    above: describeGoal(view.goal),
    figures,
    actions,
    share: hasWon
      ? `${t("name")} · ${which}\n${score}\n${linkTo("lab", session.state)}`
      : undefined,
    replay: wasTried ? id : undefined,
    daily,
  });
}

// The end of a puzzle.

import { formatClock, formatNumber } from "shell/format.js";
import { isRated } from "shell/ladder/ladder.js";
import { linkTo } from "shell/links.js";
import { report } from "shell/notices.js";
import { showResult } from "shell/result.js";
import { t } from "shell/text.js";
import { mistakesAction } from "../navigation.js";
import { addressWith } from "../sim/position.js";
import { describeGoal, describePuzzle } from "../wording.js";
import { openDailies } from "./daily.js";
import { ratedVerdict } from "./rated.js";

/**
 * @param {import("../types.js").LabScreen} screen
 * @param {import("./puzzle-board.js").PuzzleBoard} puzzle
 * @param {boolean} isNews
 * @param {() => Promise<unknown>} dealNew
 */
export async function presentResult({ session }, puzzle, isNews, dealNew) {
  const { id, view, outcome, daily, settings } = session.state;
  if (!outcome) return;
  const below = isRated(session.state) && (await ratedVerdict(session.state, isNews).catch(report));
  if (session.state.id !== id) return;
  const { tries, time_ms, hints } = outcome.measures;
  const hasWon = outcome.result === "won";
  const figures = [
    ...(tries > 0 ? [{ label: t("measure.tries"), value: formatNumber(tries) }] : []),
    { label: t("measure.time_ms"), value: formatClock(time_ms) },
    ...(hints > 0 ? [{ label: t("measure.hints"), value: formatNumber(hints) }] : []),
  ];
  const verdict = t(hasWon ? "puzzle.solved" : "puzzle.resigned");
  const share = [
    `${t("name")} · ${describePuzzle(session.state)}`,
    [verdict, ...figures.map(({ label, value }) => `${label}: ${value}`)].join(" · "),
    linkTo("lab", session.state),
  ].join("\n");
  const showSolution = async () => {
    if (await puzzle.showSolution()) puzzle.workspace.say(t("solution.shown"));
  };
  /** @type {import("shell/controls.js").Action[]} */
  const actions = [{ label: t("puzzle.next"), icon: "play", run: dealNew }];
  if (settings.puzzle.endsWith("&from=review")) actions.unshift(mistakesAction());
  if (!hasWon) {
    const run = () => void showSolution().catch(report);
    actions.unshift({ label: t("solution.show"), icon: "eye", run });
  }
  const { field, pairs, goal } = settings;
  const rules = settings.rules !== "standard" && settings.rules;
  actions.push({
    label: t("section.sim"),
    icon: "flask",
    to: addressWith({ rules, field, pairs, goal }),
  });
  if (daily) actions.push({ label: t("daily"), icon: "calendar", run: () => openDailies(session) });
  const isPerfect = hasWon && tries === 1 && hints === 0;
  showResult({
    title: isPerfect ? t("puzzle.first_try") : verdict,
    fanfare: isNews && hasWon ? "won" : null,
    above: describeGoal(view.goal),
    figures,
    below: below || null,
    actions,
    share: hasWon || daily ? share : undefined,
    replay: tries > 0 ? id : undefined,
    daily,
  });
}

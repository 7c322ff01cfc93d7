// The end of a puzzle.

import { measureFigure } from "shell/format.js";
import { isRated } from "shell/ladder/ladder.js";
import { linkTo } from "shell/links.js";
import { report } from "shell/notices.js";
import { showResult } from "shell/result.js";
import { t } from "shell/text.js";
import { mistakesAction } from "../navigation.js";
import { addressWith } from "../sim/position.js";
import { describeGoal, describePuzzle, isOwnMistake } from "../wording.js";
import { openDailies } from "./daily.js";
import { ratedOffer, ratedVerdict } from "./rated.js";

/**
 * @param {import("../types.js").LabScreen} screen
 * @param {import("./puzzle-board.js").PuzzleBoard} puzzle
 * @param {boolean} isNews
 * @param {{dealNew: () => Promise<unknown>, playRated: () => Promise<unknown>}} next
 */
export async function presentResult({ session }, puzzle, isNews, { dealNew, playRated }) {
  const { id, view, outcome, daily, counted, settings } = session.state;
  if (!outcome) return;
  const below = isRated(session.state) && (await ratedVerdict(session.state, isNews).catch(report));
  if (session.state.id !== id) return;
  const { tries, time_ms, hints } = outcome.measures;
  const hasWon = outcome.result === "won";
  const figures = [
    ...(tries > 0 ? [measureFigure("tries", tries)] : []),
    measureFigure("time_ms", time_ms),
    ...(hints > 0 ? [measureFigure("hints", hints)] : []),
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
  const offer = ratedOffer(session.state, playRated);
  const next = () => Promise.all([offer?.decline(), dealNew()]);
  /** @type {import("shell/controls.js").Action[]} */
  const actions = [{ label: t("puzzle.next"), icon: "play", run: next }];
  if (isOwnMistake(settings)) actions.unshift(mistakesAction());
  if (offer) actions.unshift(offer.action);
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
    below: below || offer?.note,
    actions,
    share: hasWon || daily ? share : undefined,
    replay: tries > 0 ? id : undefined,
    daily,
    counted,
  });
}

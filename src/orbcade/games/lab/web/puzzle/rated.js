// Rated puzzles: the solver's rating, and what counts against it.

import { confirmFirst, openDialog } from "shell/dialog.js";
import { h } from "shell/dom.js";
import { isRated, ratingNews, ratingReport, standingFor } from "shell/ladder/ladder.js";
import { t } from "shell/text.js";

/**
 * @import { LabSession } from "../types.js"
 * @typedef {LabSession["state"]} Puzzle
 */

/** Whether solving it now would still raise the rating. @param {Puzzle} puzzle */
export function isAtStake(puzzle) {
  return isRated(puzzle) && !puzzle.outcome && puzzle.view.try === 1 && puzzle.hints === 0;
}

/** Whether the player wants a hint, once told what it costs. @param {Puzzle} puzzle */
export async function confirmRatedHint(puzzle) {
  if (!isAtStake(puzzle) || !puzzle.view.can_place) return true;
  return confirmFirst(t("rated.hint.title"), t("rated.hint.detail"), { label: t("hint") });
}

/** For a finished puzzle's result. @param {Puzzle} puzzle @param {boolean} isNews */
export async function ratedVerdict(puzzle, isNews) {
  const standing = await standingFor(puzzle);
  const { tries = 0, hints = 0 } = puzzle.outcome?.measures ?? {};
  const isLate = puzzle.outcome?.result === "won" && (tries > 1 || hints > 0);
  const lines = [ratingNews(standing, isNews), isLate && t("rated.late")].filter(Boolean);
  return lines.map((line) => h("p", { class: "soft" }, line));
}

export async function openRating() {
  const standing = await standingFor({ game: "lab", settings: {} });
  const about = h("p", { class: "soft" }, t("rated.about"));
  openDialog({ title: t("ladder.own"), body: [ratingReport(standing), about] });
}

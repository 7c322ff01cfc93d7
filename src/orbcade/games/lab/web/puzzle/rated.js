// Rated puzzles: the solver's rating, and what counts against it.

import { confirmFirst, openDialog } from "shell/dialog.js";
import { h } from "shell/dom.js";
import { isRated, ratingNews, ratingReport, standingFor } from "shell/ladder/ladder.js";
import { prefer, preference } from "shell/preferences.js";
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

/** @param {() => unknown} run @returns {import("shell/controls.js").Action} */
const playAction = (run) => ({ label: t("rated.play"), icon: "chart", look: "primary", run });

/**
 * A solved puzzle leads on to rated ones, until the player has chosen which kind to play.
 * @param {Puzzle} puzzle @param {() => unknown} playRated
 */
export function ratedOffer({ outcome, settings, daily }, playRated) {
  const isSwitchSet = preference("lab.rated", false) || !preference("lab.rated", true);
  const hasChosen = isSwitchSet || preference("lab.difficulty", "") !== "";
  const isPlain = !daily && !settings.pasted && !settings.rated;
  if (hasChosen || !isPlain || outcome?.result !== "won") {
    return null;
  }
  const note = h("p", { class: "soft" }, t("rated.offer"));
  return { action: playAction(playRated), note, decline: () => prefer("lab.rated", false) };
}

/** @param {(() => unknown) | null} playRated Null while the rating is at stake on screen. */
export async function openRating(playRated) {
  const standing = await standingFor({ game: "lab", settings: {} });
  const about = h("p", { class: "soft" }, t("rated.about"));
  const actions = playRated ? [playAction(playRated)] : [];
  openDialog({ title: t("ladder.own"), body: [ratingReport(standing), about], actions });
}

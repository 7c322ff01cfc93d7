// The trainer's picture: the goal or the last drag's result, the set's progress, and the board.

import { BoardScene } from "games/battle/board-scene.js";
import { facts } from "shell/controls.js";
import { fill, h, setStyle } from "shell/dom.js";
import { formatCategory, formatMeasure, formatNumber } from "shell/format.js";
import { icon } from "shell/icons.js";
import { t } from "shell/text.js";
import { drillBackdrop, drillPicture } from "./pictures.js";

/** @import { AttemptView, DragReport, GameSettings, TrainerView } from "./protocol.js" */

export const MOST_STARS = 3;

/**
 * @param {DragReport} drag
 * @param {AttemptView} attempt The one that counted on this board.
 */
function figures({ combos, path, speed_tenths, passed }, { best, is_graded }) {
  const most = is_graded ? best && formatNumber(best.combos) : "…";
  const isAgainstMost = passed === null && most !== null;
  const speed = speed_tenths === null ? "–" : formatMeasure("speed_tenths", speed_tenths);
  return [
    isAgainstMost
      ? { label: t("figure.against"), value: `${formatNumber(combos)} / ${most}` }
      : { label: t("figure.combos"), value: formatNumber(combos) },
    { label: t("figure.swaps"), value: formatNumber(path.length - 1) },
    { label: t("measure.speed_tenths"), value: speed },
  ];
}

/** @param {number} count */
function stars(count) {
  const each = Array.from({ length: MOST_STARS }, (_, index) =>
    h("span", { class: index < count ? "lit" : "", style: { "--order": index } }, icon("star")),
  );
  return h("span", { class: "stars", role: "img", "aria-label": t("stars", { count }) }, each);
}

export class TrainerScene extends BoardScene {
  #title = h("h2");
  #setup = h("p");
  #body = h("div", { class: "report" });
  #tip = h("div", { class: "advice" });
  #card = h(
    "section",
    { class: "goal-card night" },
    h("div", { class: "goal-head" }, this.#title, this.#setup),
    this.#body,
    this.#tip,
  );
  #progress = h("div", { class: "status progress", role: "img" });
  element = h("div", { class: "battle trainer" }, this.#card, this.#progress, this.grid.element);
  #drill = "";

  /** @param {GameSettings} settings */
  showSettings({ drill, size, seconds }) {
    this.#drill = drill;
    this.#title.textContent = t(`option.drill.${drill}`);
    this.#setup.textContent = formatCategory({ size, seconds }, ["size", "seconds"]);
    setStyle(this.#card, { "background-image": drillBackdrop(drill) });
  }

  /** @param {string} board */
  showBoard(board) {
    const { grid } = this;
    grid.show(board);
    fill(grid.guide);
    setStyle(this.element, { "--aspect": grid.size.columns / grid.size.rows });
  }

  /**
   * @param {TrainerView} view
   * @param {number} current The board on show, from 0.
   */
  showProgress({ boards, stars: earned }, current) {
    const marks = Array.from({ length: boards }, (_, index) =>
      h("i", {
        class: [index < earned.length && "played", index === current && "current"]
          .filter(Boolean)
          .join(" "),
        style: { "--share": (earned[index] ?? 0) / MOST_STARS },
      }),
    );
    fill(this.#progress, marks, h("b", {}, t("stage_of", { stage: current + 1, stages: boards })));
    this.#progress.ariaLabel = t("progress", { board: current + 1, boards });
  }

  /** @returns {string} The same in words. */
  showGoal() {
    const goal = t(`drill.${this.#drill}`);
    fill(this.#body, h("div", { class: "goal" }, drillPicture(this.#drill), h("p", {}, goal)));
    this.showTip(t(`drill.${this.#drill}.tip`));
    return `${this.#progress.ariaLabel}. ${goal}`;
  }

  /**
   * @param {AttemptView} attempt
   * @param {DragReport} [retry] A later drag on the same board.
   * @returns {string} The same in words.
   */
  showResult(attempt, retry) {
    const drag = retry ?? attempt;
    const hasStars = !retry && attempt.best !== null;
    const verdict = this.#verdict(drag, hasStars ? attempt.stars : null);
    const headline = h(
      "p",
      { class: "headline display" },
      hasStars && stars(attempt.stars),
      verdict,
    );
    const shown = figures(drag, attempt);
    fill(this.#body, headline, facts(shown));
    this.showTip(t(retry ? "tip.retried" : "tip.retry"));
    return [verdict, ...shown.map(({ label, value }) => `${label}: ${value}.`)].join(" ");
  }

  /** @param {string | HTMLElement} tip */
  showTip(tip) {
    // Putting the same buttons back would take the focus from them.
    if (tip !== this.#tip.firstChild) fill(this.#tip, tip || null);
  }

  /**
   * @param {DragReport} drag
   * @param {number | null} earned Its stars, if it has been given some.
   */
  #verdict({ passed, combos }, earned) {
    if (passed !== null) return t(`drill.${this.#drill}.${passed ? "passed" : "failed"}`);
    return earned === null ? t("combos", { count: combos }) : t(`verdict.${earned}`);
  }
}

// What puzzles, lessons, the simulator and replays share: a field, its pairs, and a chain's steps.

import { fill, h } from "shell/dom.js";
import { icon } from "shell/icons.js";
import { announce } from "shell/notices.js";
import { t } from "shell/text.js";
import { pairPicture } from "../pictures.js";
import { describeGoal, explainIfSlow } from "../wording.js";
import { Board } from "./board.js";
import { keepKeysAfterClicks } from "./keys.js";
import { StepList } from "./step-list.js";

/**
 * @import { RuleSetView } from "games/chains/protocol.js"
 * @import { GoalView, PlacedEvent, PuzzleView } from "../protocol.js"
 * @import { Turn } from "../types.js"
 */

const PREVIEW_MS = 700;

/** For the side column, where a wide screen has room to say how to steer. */
export function keyboardHelp() {
  const lines = ["controls.3", "controls.1"].map((key) => h("p", {}, t(key)));
  return h("div", { class: "lab-controls soft" }, lines);
}

export class Workspace {
  board = new Board();
  stepList = new StepList(this.board);
  goalCard = h("section", { class: "lab-card night lab-goal", hidden: true });
  #pairs = h("ol");
  pairsCard = h(
    "section",
    { class: "lab-card night lab-pairs" },
    h("h2", {}, t("pairs")),
    this.#pairs,
  );
  rail = h("div", { class: "lab-rail" }, this.goalCard, this.pairsCard, this.stepList.element);
  #message = h("p", { class: "lab-message" });
  element = h("div", { class: "lab" }, this.#message, this.board.element, this.rail);

  constructor() {
    keepKeysAfterClicks(this.element);
  }

  /**
   * @param {string} text @param {"good" | "bad" | ""} [mood]
   * @param {string} [drawn] For screen readers, what the board shows beside the text.
   */
  say(text, mood = "", drawn = "") {
    if (text !== this.#message.textContent) announce(text);
    if (drawn) announce(drawn);
    this.#message.textContent = text;
    this.#message.dataset.mood = mood;
  }

  /**
   * Say what is being waited for.
   * @template T
   * @param {string} text @param {Promise<T>} answer
   */
  sayUntil(text, answer) {
    this.say(text);
    return explainIfSlow(
      text,
      answer,
      (more) => this.#message.textContent === text && this.say(more),
    );
  }

  /** @param {RuleSetView} rules */
  setRules(rules) {
    this.board.view.setRules(rules);
    this.stepList.setRules(rules);
  }

  /** @param {GoalView | null} goal */
  showGoal(goal) {
    this.goalCard.hidden = !goal;
    if (!goal) return;
    const task = h("p", { class: "display" }, describeGoal(goal));
    fill(this.goalCard, h("h2", {}, t("setup.goal"), icon("flag")), task);
  }

  /** @param {string[]} pairs @param {number} placed How many of them are in the field. */
  showPairs(pairs, placed) {
    const items = pairs.map((colors, index) => {
      const state = { class: index < placed ? "placed" : null, "aria-current": index === placed };
      return h("li", state, pairPicture(colors));
    });
    fill(this.#pairs, items);
  }

  /** Hold a pair over its place for a moment, before `play`. @param {Turn} turn */
  preview({ field, cells, colors, placement }) {
    const rowsIn = (/** @type {number} */ column) =>
      cells.flatMap(([at, row]) => (at === column ? [row] : []));
    this.board.show(field.map((balls, column) => balls.slice(0, Math.min(...rowsIn(column)))));
    this.board.hover(colors, placement);
    return this.board.lasts(PREVIEW_MS);
  }

  /** Animate a pair and its chain. Resolves with whether it ran to its end. @param {Turn} turn */
  async play(turn) {
    this.stepList.show(turn);
    return (await this.board.land(turn)) && this.stepList.run();
  }

  /** @param {PuzzleView} view */
  showPuzzle({ rules, field, goal, pairs, placed, waiting }) {
    this.setRules(rules);
    this.board.show(field);
    this.board.view.setWaiting(waiting);
    this.showGoal(goal);
    this.showPairs(pairs, placed);
  }

  /** The same, with the garbage that then falls. @param {PlacedEvent} turn @param {PuzzleView} view */
  async playPuzzle(turn, { field, pairs, placed }) {
    this.showPairs(pairs, placed);
    if (!(await this.play(turn))) return false;
    this.board.view.setWaiting(0);
    return turn.dropped === 0 || this.board.dropGarbage(field);
  }
}

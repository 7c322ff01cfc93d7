// Hints, the solution played out, and warnings that a position is lost.

import { wait } from "shell/lifetime.js";
import { preference } from "shell/preferences.js";
import { cues } from "shell/sound.js";
import { t } from "shell/text.js";
import { formatLevel, HIDDEN } from "./level.js";
import { POUR_MS } from "./pouring.js";

/**
 * @import { MovePicker } from "./move-picker.js"
 * @import { SortSession } from "./level.js"
 * @import { SolutionAdvice } from "./protocol.js"
 * @import { StatusLine } from "./status-line.js"
 */

export const WARN_WHEN_LOST = "sort.warn";

const SHOWN_MOVE_MS = 560;

export class Adviser {
  #session;
  #picker;
  #statusLine;
  #addTube;
  /** @type {object | null} Stands for the solution that is being played out. */
  #showing = null;

  /**
   * @param {{session: SortSession, picker: MovePicker, statusLine: StatusLine}} parts
   * @param {() => unknown} addTube
   */
  constructor({ session, picker, statusLine }, addTube) {
    this.#addTube = addTube;
    this.#session = session;
    this.#picker = picker;
    this.#statusLine = statusLine;
    picker.events.on("act", () => this.#stopShowing());
    session.on("snapshot", () => this.#stopShowing());
  }

  get isShowing() {
    return this.#showing !== null;
  }

  async hint() {
    const solution = await this.#ask();
    if (solution) this.#showHint(solution);
  }

  /** Show the hint again that stood when the screen was last mounted. */
  restoreHint() {
    const solution = this.#session.standingAdvice("solution");
    if (solution?.solvable) this.#showHint(solution);
  }

  /** @param {SolutionAdvice} solution */
  #showHint(solution) {
    const [[from, to], count] = [solution.moves[0], solution.moves.length];
    const other = solution.moves.findIndex((move) => move[0] !== from || move[1] !== to);
    this.#picker.offer(from - 1, to - 1, other < 0 ? count : other);
    cues.tap();
    const action = { label: t("solution.show"), run: () => void this.#playOut(solution) };
    const known = solution.optimal ? "hint.move" : "hint.unproven";
    // Where par is not shown, neither are the moves to go.
    const key = this.#session.state.view.par === null ? "hint.plain" : known;
    this.#statusLine.say(t(key, { from, to, count }), { action });
  }

  async showSolution() {
    const solution = await this.#ask();
    if (solution) void this.#playOut(solution);
  }

  /** After a move, warn if the position is stuck or lost. */
  async review() {
    const { id, turn, view, counted, outcome } = this.#session.state;
    if (outcome || this.isShowing) return;
    if (view.stuck) {
      const wayOut = view.can_add_tube
        ? { label: t("extra_tube.add"), run: this.#addTube }
        : { label: t("stuck.way_back"), run: () => this.#ask() };
      if (counted) return this.#statusLine.say(t("stuck"), { warning: true });
      // The button costs stars, so the way out that does not is named too.
      const text = `${t("stuck")} ${t("stuck.undo")}`;
      return this.#statusLine.say(text, { warning: true, action: wayOut });
    }
    // The silent check sees only the view, which cannot tell while balls are hidden.
    const hasHidden = view.tubes.join("").includes(HIDDEN);
    if (!preference(WARN_WHEN_LOST, false) || counted || hasHidden) return;
    // Only a warning that is given counts as help, so the silent check is a tool and not advice.
    const isLost = await this.#session.tool("is_lost", { level: formatLevel(view.tubes) });
    if (isLost && this.#isStill(id, turn)) await this.#ask();
  }

  /**
   * @param {string} id
   * @param {number} turn
   */
  #isStill(id, turn) {
    const game = this.#session.state;
    return game.id === id && game.turn === turn && !game.outcome;
  }

  /** A solution from here. If there is none, the player is told; if they moved on, it is dropped. */
  async #ask() {
    const { id, turn } = this.#session.state;
    const advice = await this.#search(() => this.#isStill(id, turn));
    if (!this.#isStill(id, turn)) return null;
    if (advice.solvable) return advice;
    const count = advice.back;
    const goBack = {
      label: t("lost.go_back", { count }),
      run: () => this.#picker.inTurn(() => this.#isStill(id, turn) && this.#undo(count)),
    };
    const text = t(advice.solvable === null ? "hint.undecided" : "lost");
    this.#statusLine.say(text, { warning: true, action: count ? goBack : undefined });
    return null;
  }

  /** @param {() => boolean} isWanted */
  async #search(isWanted) {
    try {
      return await this.#statusLine.explainWait(this.#session.advise("solution"), isWanted);
    } catch (error) {
      if (isWanted()) this.#statusLine.showProgress(this.#session.state.view);
      throw error;
    }
  }

  /** @param {number} count */
  async #undo(count) {
    // The positions on the way back are lost too, and need no warning each.
    this.#showing = {};
    try {
      for (let undone = 0; undone < count; undone++) await this.#session.move("undo");
    } finally {
      this.#stopShowing();
    }
    this.#statusLine.say(t("lost.back"));
  }

  /** @param {SolutionAdvice} solution */
  async #playOut({ moves }) {
    const showing = {};
    this.#showing = showing;
    const stop = { label: t("solution.stop"), run: () => this.#stopShowing() };
    this.#statusLine.say(t("solution.playing", { count: moves.length }), { action: stop });
    let { id, turn, view } = this.#session.state;
    const pause = view.pour ? POUR_MS : SHOWN_MOVE_MS;
    try {
      for (const [from, to] of moves) {
        if (this.#showing !== showing || !this.#isStill(id, turn++)) break;
        await Promise.all([this.#session.move(`${from}-${to}`), wait(pause)]);
      }
    } finally {
      if (this.#showing === showing) this.#stopShowing();
    }
  }

  #stopShowing() {
    if (!this.#showing) return;
    this.#showing = null;
    if (!this.#session.state.outcome) this.#statusLine.showProgress(this.#session.state.view);
  }
}

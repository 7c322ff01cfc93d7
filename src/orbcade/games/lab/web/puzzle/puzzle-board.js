// A puzzle in the workspace, played against the server. Lessons are puzzles too.

import { button, setEnabled } from "shell/controls.js";
import { h } from "shell/dom.js";
import { Emitter } from "shell/emitter.js";
import { shake } from "shell/motion.js";
import { report } from "shell/notices.js";
import { recall, remember } from "shell/screen-state.js";
import { cues } from "shell/sound.js";
import { t } from "shell/text.js";
import { sectionTabs } from "../navigation.js";
import { describePlacement, spellPlacement } from "../wording.js";
import { buttonKeys, onHistoryKeys, onKeys } from "../workspace/keys.js";
import { PairControls } from "../workspace/pair-controls.js";
import { Workspace } from "../workspace/workspace.js";
import { confirmRatedHint } from "./rated.js";

/**
 * @import { PlacedEvent, PuzzleHint } from "../protocol.js"
 * @import { LabScreen } from "../types.js"
 * @typedef {{turn: PlacedEvent | null, isNews: boolean}} Rest
 */

/**
 * Emits `rest` whenever the board comes to rest on the puzzle as it stands, with the pair that led
 * there, if any, and whether that has just happened.
 * @extends {Emitter<Record<"rest", Rest>>}
 */
export class PuzzleBoard extends Emitter {
  workspace = new Workspace();
  pairControls = new PairControls(this.workspace.board);
  back = button({ label: t("undo"), icon: "undo", run: () => this.#move("back") });
  retry = button({ label: t("retry"), icon: "restart", run: () => this.#move("retry") });
  hint = button({ label: t("hint"), icon: "hint", run: () => this.#hint() });
  tools = h("div", { class: "toolbar lab-tools" }, this.back, this.retry, this.hint);
  #session;
  /** @type {PlacedEvent | null} */
  #turn = null;
  #isLookingBack = false;
  #lastMove = Promise.resolve();

  /** @param {LabScreen} screen */
  constructor({ root, session, part }) {
    super();
    this.#session = session;
    const { workspace, pairControls } = this;
    workspace.element.prepend(sectionTabs(part));
    workspace.element.append(pairControls.element, this.tools);
    root.append(workspace.element);
    // The first puzzle may take a while to make.
    pairControls.hold(null);
    for (const control of [this.back, this.retry, this.hint]) setEnabled(control, false);
    pairControls.onDrop = (placement) => this.#move(spellPlacement(placement));
    pairControls.onTouch = () => this.#returnToPresent();
    workspace.stepList.onVisit = (text) => {
      this.#isLookingBack = true;
      workspace.say(text);
    };
    session.on("snapshot", () => this.#jump(false));
    session.on("update", ({ events: [event], outcome }) => {
      if (event?.type === "placed") this.#follow(event);
      // Giving up from the list of unfinished games has no event.
      else if (event || outcome) this.#jump(true);
    });
    onKeys(buttonKeys({ u: this.back, Backspace: this.back, r: this.retry, h: this.hint }));
    onHistoryKeys({ undo: () => this.back.click() });
  }

  /** Once the puzzle is open, bring back the chain, the aim and the hint that the screen had. */
  restore() {
    const { stepList } = this.workspace;
    const position = () => `${this.#session.state.id} ${this.#session.state.turn}`;
    const saved = recall("puzzle");
    if (saved?.position === position()) {
      [this.#turn, this.pairControls.placement] = [saved.turn, saved.aim];
      if (this.#turn) this.#rest(false);
      else this.pairControls.draw();
      const hint = this.#session.standingAdvice("hint");
      if (saved.steps) stepList.returnTo(saved.steps);
      else if (hint) this.#showHint(hint);
    }
    remember("puzzle", () => ({
      position: position(),
      turn: this.#turn,
      aim: this.pairControls.placement,
      steps: this.#isLookingBack ? stepList.place : null,
    }));
  }

  /** Play a solution from the start. It changes nothing in the game. */
  async showSolution() {
    const { id, view } = this.#session.state;
    const { solvable, turns } = await this.#session.advise("solution");
    if (id !== this.#session.state.id) return false;
    if (!solvable) {
      this.workspace.say(t(solvable === null ? "ask.undecided" : "ask.unsolvable"), "bad");
      return false;
    }
    this.workspace.say(t("solution.playing"));
    for (const [index, turn] of turns.entries()) {
      this.workspace.showPairs(view.pairs, index);
      if (!(await this.workspace.preview(turn)) || !(await this.workspace.play(turn))) return false;
    }
    this.workspace.showPairs(view.pairs, turns.length);
    return true;
  }

  /** @param {boolean} isNews */
  #jump(isNews) {
    this.#turn = null;
    this.#offer();
    this.#rest(isNews);
  }

  /** @param {PlacedEvent} event */
  async #follow(event) {
    this.#turn = event;
    this.#isLookingBack = false;
    this.#offer();
    const { id, turn, view, outcome } = this.#session.state;
    const ranOut = await this.workspace.playPuzzle(event, view);
    // A win is celebrated even if the player has interrupted to step through its chain.
    const isLatest = id === this.#session.state.id && turn === this.#session.state.turn;
    if (isLatest && (ranOut || outcome)) this.#rest(true);
  }

  /** Controls follow the game at once, so that no animation swallows an input. */
  #offer() {
    const { view, outcome, counted } = this.#session.state;
    this.pairControls.hold(view.can_place ? view.pairs[view.placed] : null);
    for (const control of [this.back, this.retry]) setEnabled(control, !outcome && view.placed > 0);
    setEnabled(this.hint, !outcome && !counted);
    this.retry.classList.toggle("primary", !view.can_place && !outcome);
  }

  /** @param {boolean} isNews */
  #rest(isNews) {
    const { view, outcome } = this.#session.state;
    this.#isLookingBack = false;
    this.workspace.showPuzzle(view);
    this.workspace.stepList.show(this.#turn, this.#turn?.steps.length);
    this.pairControls.draw();
    if (isNews && !view.can_place && !outcome) this.#shake();
    this.emit("rest", { turn: this.#turn, isNews });
  }

  #returnToPresent() {
    if (!this.#isLookingBack) return true;
    this.#rest(false);
    return false;
  }

  /**
   * Make a move after those on their way, unless they leave it nothing to do. A refusal also drops
   * the moves behind it, which were aimed for another pair.
   * @param {string} text
   */
  async #move(text) {
    const { id } = this.#session.state;
    const send = () => {
      const { id: now, view, outcome } = this.#session.state;
      const isPossible = ["back", "retry"].includes(text) ? view.placed > 0 : view.can_place;
      return now === id && !outcome && isPossible ? this.#session.move(text) : undefined;
    };
    this.#lastMove = this.#lastMove.then(send);
    try {
      await this.#lastMove;
    } catch (error) {
      this.#lastMove = Promise.resolve();
      this.#shake();
      this.pairControls.draw();
      report(error);
    }
  }

  #shake() {
    shake(this.workspace.board.view.element);
    cues.refuse();
  }

  async #hint() {
    if (!(await confirmRatedHint(this.#session.state))) return;
    const { id, turn } = this.#session.state;
    const isCurrent = () => id === this.#session.state.id && turn === this.#session.state.turn;
    const asked = this.workspace.sayUntil(t("ask.thinking"), this.#session.advise("hint"));
    const hint = await asked.finally(() => isCurrent() && this.#rest(false));
    if (!isCurrent()) return;
    if (hint) this.#showHint(hint);
    else this.workspace.say(t("hint.none"));
  }

  /** @param {PuzzleHint} hint */
  #showHint(hint) {
    const { view } = this.#session.state;
    if (hint.back > 0) return this.workspace.say(t("hint.back", { count: hint.back }));
    this.workspace.board.suggest(view.pairs[view.placed], hint.placement);
    this.workspace.say(t("hint.place", { where: describePlacement(hint.placement) }));
  }
}

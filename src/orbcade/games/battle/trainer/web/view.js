// The trainer: connects the scene and the drag to the session.

import { Drag, moveText } from "games/battle/drag.js";
import { listenToKeys } from "games/battle/keys.js";
import { SCORE } from "games/battle/music.js";
import { listenToPointer } from "games/battle/pointer.js";
import { sounds } from "games/battle/sounds.js";
import { button, setEnabled } from "shell/controls.js";
import { fill, h } from "shell/dom.js";
import { formatMeasure } from "shell/format.js";
import { showMissingPage } from "shell/layout.js";
import { animate, shake } from "shell/motion.js";
import { playTheme } from "shell/music.js";
import { announce, report } from "shell/notices.js";
import { sparks } from "shell/particles.js";
import { showResult } from "shell/result.js";
import { recall, remember, THIS_VISIT_ONLY } from "shell/screen-state.js";
import { t, useWords } from "shell/text.js";
import { Lesson } from "./lesson.js";
import { openOptions, preferredOptions } from "./options.js";
import { MOST_STARS, TrainerScene } from "./scene.js";

export { PIECES } from "games/battle/orbs.js";

/**
 * @import { DragPath } from "games/battle/drag.js"
 * @import { CountedDrag } from "games/battle/protocol.js"
 * @import { Settings } from "shell/boot.js"
 * @import { Update } from "shell/game-session.js"
 * @import { DragReport, GameTypes } from "./protocol.js"
 * @import { TrainerScreen } from "./types.js"
 *
 * @typedef {{retry?: DragReport, solutions?: CountedDrag[]}} Study What was done on a played board.
 */

const SET_FIGURES = ["mean_combos_tenths", "accuracy_percent", "passed_percent", "speed_tenths"];

/** @param {TrainerScreen} screen */
export async function mount(screen) {
  if (screen.part) return showMissingPage();
  await useWords("games/battle");
  new Trainer(screen);
  await screen.enter({ options: preferredOptions(screen.manifest) });
  playTheme(SCORE);
}

class Trainer {
  #scene = new TrainerScene();
  #drag = new Drag(this.#scene.grid, () => this.#limits());
  #session;
  /** @type {{id: string, board: number}} The board on show, from 0. It stays once it is played. */
  #shown = recall("shown") ?? { id: "", board: 0 };
  /** @type {DragReport | undefined} The latest drag on it that did not count. */
  #retry;
  /** @type {Lesson | undefined} Once its solution has been asked for. */
  #lesson;
  #isActing = false;
  #isLeaving = false;
  /** The set's last board is not graded yet, and the player has asked for the result. */
  #awaitsResult = false;
  #finish = button({ label: t("finish"), icon: "flag", run: () => this.#endSet() });
  #watch = button({ label: t("watch"), icon: "eye", run: () => this.#showBest() });
  #next = button({ label: t("next"), icon: "right", look: "primary", run: () => this.#goOn() });

  /** @param {TrainerScreen} screen */
  constructor(screen) {
    const { root, session, manifest } = screen;
    this.#session = session;
    screen.setMenu(() => openOptions(manifest, session.state.options, (to) => this.#change(to)));
    const drills = button({ label: t("drills"), icon: "modes", run: () => screen.openMenu() });
    const tools = [drills, this.#finish, this.#watch, this.#next];
    this.#scene.element.append(h("div", { class: "toolbar tools" }, tools));
    root.append(this.#scene.element);

    session.on("snapshot", () => this.#resume());
    session.on("update", (update) => this.#update(update));
    this.#drag.on("carry", () => this.#explainCarrying());
    this.#drag.on("swap", ({ path }) => this.#lesson?.drawPath(this.#scene.grid, path));
    this.#drag.on("drop", (dragged) => this.#send(dragged));
    listenToPointer(this.#drag);
    listenToKeys(this.#drag, { n: () => this.#next.click(), w: () => this.#watch.click() });
    remember("shown", () => this.#shown, THIS_VISIT_ONLY);
  }

  get #view() {
    return this.#session.state.view;
  }

  /** The drag that counted on the board on show, if it has been made. */
  get #attempt() {
    return this.#shown.board < this.#view.stars.length ? this.#view.last : null;
  }

  /** @returns {Study} */
  get #study() {
    return { retry: this.#retry, solutions: this.#lesson?.drags };
  }

  /** A press during an animation cuts it short, so no input is lost. */
  #limits() {
    this.#scene.skip();
    if (!this.#session.isOpen || (this.#session.state.outcome && !this.#attempt)) return null;
    // Nobody follows a new path at full speed.
    return { dragMs: this.#lesson ? 0 : this.#view.drag_ms, swaps: this.#view.most_swaps };
  }

  #resume() {
    const { id, view, outcome, settings } = this.#session.state;
    const played = view.stars.length;
    const isSameSet = this.#shown.id === id;
    // A connection that comes back must not end a drag that is under way.
    if (isSameSet && this.#shown.board === played && this.#drag.cell !== null) return;
    const staysOnLast = (isSameSet && this.#shown.board === played - 1) || outcome || !view.board;
    this.#scene.showSettings(settings);
    const board = staysOnLast ? Math.max(played - 1, 0) : played;
    const isSameBoard = isSameSet && board === this.#shown.board && board < played;
    this.#turnTo(board, isSameBoard ? recall("study") : null);
    remember("study", () => this.#study, THIS_VISIT_ONLY);
    if (outcome) this.#showSetResult(false);
    else this.#session.prepare({ options: this.#session.state.options });
  }

  /**
   * @param {number} board
   * @param {Study | null} [study] To take up again.
   */
  #turnTo(board, study) {
    this.#scene.skip();
    this.#drag.letGo();
    this.#shown = { id: this.#session.state.id, board };
    this.#retry = study?.retry;
    this.#lesson = study?.solutions && this.#lessonOf(study.solutions);
    this.#awaitsResult = false;
    this.#drawBoard();
    announce(this.#drawCard());
  }

  /** @param {Update<GameTypes>} update */
  async #update({ events, view, outcome }) {
    const acted = events.filter((event) => event.type !== "grade" && event.type !== "finish");
    if (acted.length > 0 && view.last) {
      this.#scene.skip();
      // After a drag in another tab, this one must first show the board that it was made on.
      const isOwn = this.#shown.board === view.stars.length - 1 && this.#drag.cell === null;
      this.#drag.letGo();
      if (!isOwn) this.#scene.showBoard(view.last.board);
      this.#shown = { ...this.#shown, board: view.stars.length - 1 };
      [this.#retry, this.#lesson] = [undefined, undefined];
      return this.#actOut(acted);
    }
    const wantsResult = this.#awaitsResult || events[0]?.type !== "grade";
    if (!this.#attempt && (outcome || !view.board))
      this.#turnTo(Math.max(view.stars.length - 1, 0));
    else if (!this.#isActing && this.#attempt) announce(this.#drawCard());
    else this.#drawTools();
    this.#awaitsResult = wantsResult && !outcome;
    if (outcome && wantsResult) this.#showSetResult(true);
  }

  /** @param {Parameters<TrainerScene["play"]>[0]} events */
  #actOut(events) {
    const played = this.#scene.play(events, () => {
      this.#isActing = false;
      this.#drawBoard();
      announce(this.#drawCard());
      this.#cheer();
    });
    this.#isActing = true;
    this.#drawTools();
    return played;
  }

  #cheer() {
    const earned = this.#retry
      ? MOST_STARS * Number(this.#retry.passed)
      : (this.#attempt?.stars ?? 0);
    if (earned > 0) sounds.praise(earned);
    if (earned === MOST_STARS) sparks(this.#scene.grid.element, "#ffe9a8", 26);
  }

  #drawBoard() {
    const board = this.#attempt?.board ?? this.#view.board;
    if (board) this.#scene.showBoard(board);
    this.#lesson?.drawPath(this.#scene.grid, []);
  }

  /** @returns {string} What it says. */
  #drawCard() {
    this.#scene.showProgress(this.#view, this.#shown.board);
    this.#drawTools();
    const attempt = this.#attempt;
    const said = attempt ? this.#scene.showResult(attempt, this.#retry) : this.#scene.showGoal();
    if (this.#lesson) this.#scene.showTip(this.#lesson.element);
    return said;
  }

  #drawTools() {
    const { view, outcome } = this.#session.state;
    setEnabled(this.#finish, view.stars.length > 0);
    setEnabled(this.#watch, Boolean(this.#attempt?.best));
    setEnabled(this.#next, this.#attempt !== null || outcome !== null);
  }

  #explainCarrying() {
    const byKeys = this.#scene.grid.element.querySelector(":focus-visible") !== null;
    this.#scene.showTip(t(byKeys ? "tip.keys" : "tip.taps"));
  }

  /** @param {DragPath} dragged */
  #send(dragged) {
    if (!dragged.changed) {
      this.#drawCard();
      this.#lesson?.drawPath(this.#scene.grid, []);
      if (dragged.path.length > 1) {
        announce(t("no_move"));
        shake(this.#scene.grid.element);
      }
      return;
    }
    fill(this.#scene.grid.guide);
    const text = moveText(dragged);
    const made = this.#attempt ? this.#tryAgain(text) : this.#session.move(text);
    this.#drag.waitFor(
      made.catch((error) => {
        report(error);
        this.#drawBoard();
      }),
    );
  }

  /**
   * Play a drag that counts for nothing. It gives null if another board is on show by then.
   * @param {string} path
   */
  async #resolve(path) {
    const [shown, { drill }] = [this.#shown, this.#session.state.settings];
    const answer = await this.#session.tool("retry", {
      board: this.#attempt?.board ?? "",
      path,
      drill,
    });
    return shown === this.#shown ? answer : null;
  }

  /** @param {string} path */
  async #tryAgain(path) {
    const retry = await this.#resolve(path);
    if (!retry) return;
    this.#retry = retry.drag;
    this.#actOut(retry.events).catch(report);
  }

  #showBest() {
    const best = this.#attempt?.best;
    if (!best) return;
    this.#lesson ??= this.#lessonOf([best]);
    return this.#demonstrate(this.#lesson);
  }

  /** @param {CountedDrag[]} drags */
  #lessonOf(drags) {
    const { board = "", passed } = this.#attempt ?? {};
    const solve = (/** @type {number} */ swaps) => this.#session.tool("solve", { board, swaps });
    return new Lesson(drags, {
      solve: passed === null ? solve : undefined,
      demonstrate: (lesson) => this.#demonstrate(lesson),
      close: () => this.#closeLesson(),
    });
  }

  /** The board can then be tried from memory, and against the timer. */
  #closeLesson() {
    this.#turnTo(this.#shown.board, { retry: this.#retry });
    this.#watch.focus();
  }

  /** @param {Lesson} lesson */
  async #demonstrate(lesson) {
    const { drag } = lesson;
    const answer = lesson === this.#lesson && (await this.#resolve(drag.path.join(",")));
    if (!answer || lesson !== this.#lesson || drag !== lesson.drag) return;
    this.#scene.skip();
    this.#drag.letGo();
    this.#drawBoard();
    this.#scene.showTip(lesson.element);
    announce(lesson.describe(this.#scene.grid));
    this.#scene.demonstrate(answer.events, () => this.#drawBoard()).catch(report);
  }

  #goOn() {
    const { view, outcome } = this.#session.state;
    if (outcome || !view.board) return this.#endSet();
    this.#turnTo(view.stars.length);
    sounds.land();
    animate(this.#scene.grid.element, { opacity: [0.3, 1], scale: [0.96, 1] }, 220);
  }

  async #endSet() {
    const { view, outcome } = this.#session.state;
    this.#scene.skip();
    if (outcome) return this.#showSetResult(true);
    this.#awaitsResult = true;
    if (view.board) await this.#session.move("finish");
    else this.#scene.showTip(t("hint.thinking"));
  }

  /** @param {Settings} options The boards played so far are kept as a shorter set. */
  async #change(options) {
    const { view, outcome, options: current } = this.#session.state;
    const isSame = Object.keys(current).every((name) => current[name] === options[name]);
    if (isSame && !outcome) return;
    this.#isLeaving = true;
    try {
      if (!outcome && view.board && view.stars.length > 0) await this.#session.move("finish");
      await this.#session.deal({ options });
    } finally {
      this.#isLeaving = false;
    }
  }

  /** @param {boolean} isNews */
  #showSetResult(isNews) {
    const { id, outcome, options } = this.#session.state;
    if (this.#isLeaving) return;
    const measures = outcome?.measures ?? {};
    showResult({
      title: t(measures.cut_short ? "set.short" : "set.done"),
      fanfare: isNews && !measures.cut_short ? "won" : null,
      above: h("p", { class: "soft" }, t("set.boards", { count: measures.boards })),
      figures: SET_FIGURES.filter((name) => name in measures).map((name) => ({
        label: t(`measure.${name}`),
        value: formatMeasure(name, measures[name]),
      })),
      actions: [
        { label: t("set.again"), run: () => this.#session.deal({ options }) },
        { label: t("statistics"), icon: "chart", to: "stats#trainer" },
      ],
      replay: id,
    });
  }
}

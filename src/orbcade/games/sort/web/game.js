// The screen of play: it connects the board, the input, the score and the hints to the session.

import { button, setEnabled, toggle } from "shell/controls.js";
import { h } from "shell/dom.js";
import { setSubtitle } from "shell/layout.js";
import { every } from "shell/lifetime.js";
import { followMidnight } from "shell/midnight.js";
import { playTheme, setDanger } from "shell/music.js";
import { announce, report } from "shell/notices.js";
import { celebrate } from "shell/particles.js";
import { prefer, preference } from "shell/preferences.js";
import { addSettings } from "shell/settings.js";
import { cues } from "shell/sound.js";
import { t } from "shell/text.js";
import { Adviser, WARN_WHEN_LOST } from "./adviser.js";
import { Board } from "./board.js";
import { firstDeal, nameOf, newDeal, nextDeal, preferKindOf, prepareNext } from "./deals.js";
import { playFrame, THEME } from "./effects.js";
import { showEnding, titleOf, waysOn } from "./ending.js";
import { listenToKeys, listenToPointer } from "./input.js";
import { describeBall } from "./level.js";
import { openModes } from "./modes.js";
import { MOVE_RUNS, MovePicker } from "./move-picker.js";
import { Score } from "./score.js";
import { StatusLine } from "./status-line.js";
import { tutorialSteps } from "./tutorial.js";

/** @import { Snapshot, SortScreen, Update } from "./level.js" */

const CLOCK_TICK_MS = 250;
const COMMANDS = /** @type {const} */ ([
  { name: "undo", icon: "undo", key: "z" },
  { name: "redo", icon: "redo", key: "y" },
  { name: "restart", icon: "restart", key: "r" },
  { name: "hint", icon: "hint", key: "h" },
  { name: "solution", icon: "eye", key: "s" },
  { name: "new", icon: "shuffle", key: "n" },
]);

/** @param {SortScreen} screen */
export async function mountGame(screen) {
  const { session, tutorial } = screen;
  const page = new GamePage(screen);
  screen.setMenu(() => openModes(screen));
  addSettings(t("name"), () =>
    [MOVE_RUNS, WARN_WHEN_LOST].map((name) =>
      toggle(
        t(`setting.${name}`),
        preference(name, false),
        (on) => prefer(name, on),
        t(`setting.${name}.note`),
      ),
    ),
  );
  // A player's own level is solved before it opens, which can take a while.
  await page.statusLine.explainWait(
    firstDeal(session).then((deal) => screen.enter(deal)),
    () => !session.isOpen,
  );
  playTheme(THEME);
  tutorial.offer(() => tutorialSteps(page));
}

/**
 * What to tell a player who may have left a level by mistake.
 * @param {Snapshot} left
 * @param {Snapshot} game
 */
function leftGameNotice(left, game) {
  if (left.outcome || left.practice || game.practice) return null;
  if (left.settings.journey && !game.settings.journey && !game.daily) return t("left.journey");
  return left.turn > 0 ? t("left.saved") : null;
}

class GamePage {
  board = new Board({ playable: true });
  statusLine = new StatusLine(() => this.board.tubes[0].focus());
  #score = new Score();
  #tutorial;
  #adviser;
  #buttons;
  #isAsking = false;
  /** @type {Snapshot | null} The game on the board, as it last stood. */
  #shown = null;

  /** @param {SortScreen} screen */
  constructor({ root, session, tutorial }) {
    this.session = session;
    this.picker = new MovePicker(this.board, session);
    this.#tutorial = tutorial;
    this.#adviser = new Adviser(this);
    const commands = this.#makeCommands();
    const buttons = Object.fromEntries(
      COMMANDS.map(({ name, icon }) => [
        name,
        button({ label: t(name), icon, run: commands[name] }),
      ]),
    );
    this.#buttons = buttons;
    buttons.solution.classList.add("if-roomy");
    const toolbar = h("div", { class: "toolbar" }, Object.values(buttons));
    root.append(
      h(
        "div",
        { class: "sort" },
        this.#score.element,
        this.board.element,
        this.statusLine.element,
        toolbar,
      ),
    );
    listenToPointer(this.board, this.picker);
    // A key does not go through its button, which stays disabled until the last move is answered.
    const shortcuts = Object.fromEntries(COMMANDS.map(({ name, key }) => [key, commands[name]]));
    session.next("snapshot").then(() => listenToKeys(this.board, this.picker, shortcuts));
    for (const control of Object.values(buttons)) setEnabled(control, false);
    session.on("snapshot", (game) => this.#begin(game));
    session.on("update", (update) => this.#follow(update));
    this.picker.events.on("restrict", () => this.#enableButtons());
    every(CLOCK_TICK_MS, () => session.isOpen && this.#score.showTime(session.now()));
  }

  /** Each waits its turn, and only then checks that it is possible. */
  #makeCommands() {
    const { session, picker } = this;
    /** @param {"undo" | "redo" | "restart"} way */
    const travel = (way) => () => picker.inTurn(() => this.#possible()[way] && session.move(way));
    /** @param {() => Promise<void>} ask Play need not wait for the answer. */
    const advice = (ask) => async () => {
      if (this.#isAsking) return;
      this.#isAsking = true;
      try {
        await picker.inTurn(() => {});
        if (this.#possible().hint) await ask();
      } finally {
        this.#isAsking = false;
      }
    };
    const solution = advice(() => this.#adviser.showSolution());
    const another = () =>
      picker.inTurn(async () => {
        const game = session.state;
        if (!this.#possible().new) return;
        const isWon = game.outcome?.result === "won";
        await session.deal(isWon ? await nextDeal(session, game) : newDeal(game));
      });
    return {
      undo: travel("undo"),
      redo: travel("redo"),
      restart: travel("restart"),
      hint: advice(() => this.#adviser.hint()),
      // Any other input stops a solution that is playing.
      solution: () => this.#adviser.isShowing || solution(),
      new: another,
    };
  }

  /** @returns {Record<string, boolean>} Whether each button can act now. */
  #possible() {
    const { can_undo, can_redo, view, outcome, counted, practice } = this.session.state;
    const isFree = !outcome && !this.picker.only;
    const hint = isFree && !counted;
    return {
      undo: isFree && can_undo,
      redo: isFree && can_redo,
      restart: isFree && view.moves > 0,
      hint,
      solution: hint,
      new: !(practice && this.#tutorial.running),
    };
  }

  /** @param {Snapshot} game */
  #begin(game) {
    const { session, board, statusLine } = this;
    const before = this.#shown;
    board.show(game.view.tubes, game.view.capacity);
    setSubtitle(game.practice ? t("tutorial") : nameOf(game));
    this.#refresh();
    this.#adviser.review().catch(report);
    if (game.id === before?.id) {
      // It may have ended elsewhere while the connection was down.
      if (game.outcome) this.#offerWayOn();
      return;
    }
    board.pourIn();
    // Another tab may have chosen a kind since this level was first opened.
    if (game.id !== session.resumedId) preferKindOf(game);
    announce(
      t("said.level", { name: nameOf(game), count: game.view.tubes.length, par: game.view.par }),
    );
    if (game.outcome) return void this.#end(false);
    prepareNext(session, game);
    const notice = before && leftGameNotice(before, game);
    if (notice) {
      const action = { label: t("left.return"), run: () => session.open(before.id) };
      statusLine.say(notice, { action });
    } else if (game.daily && game.turn === 0) {
      statusLine.say(t(game.counted ? "daily.rules" : "daily.practice"));
    }
    if (game.counted && game.turn === 0) this.#watchForMidnight(game);
    this.#adviser.restoreHint();
  }

  /** @param {Update} update */
  async #follow(update) {
    const { id } = this.session.state;
    // Neither the mark of a hint nor giving up changes the board.
    if (update.events.length === 0) {
      if (!update.outcome) return this.#score.show(update);
      this.#refresh();
      return this.#end(true);
    }
    const hasLapsed = this.#shown?.counted && !update.counted;
    const played = playFrame(this.board, update);
    this.#refresh();
    announce(update.events.map((event) => this.#describe(event)).join(" "));
    if (hasLapsed) this.#offerTodaysDaily();
    if (update.move.text === "restart") this.statusLine.say(t("restarted"));
    this.#adviser.review().catch(report);
    if (!update.outcome) return;
    await played;
    if (this.session.state.id === id) await this.#end(true);
  }

  /** @param {Update["events"][number]} event */
  #describe(event) {
    const count = this.session.state.measures.moves;
    if (!("color" in event)) return t(`said.${event.type}`, { count });
    return t(`said.${event.type}`, { ...event, ball: describeBall(event.color), count });
  }

  #refresh() {
    const game = this.session.state;
    const { view, outcome } = game;
    this.#shown = game;
    this.#score.show(game);
    this.#score.showTime(this.session.now());
    if (!this.#adviser.isShowing || outcome) this.statusLine.showProgress(view);
    this.#enableButtons();
    setDanger(view.stuck ? 0.8 : outcome || view.tubes.includes("") ? 0 : 0.25);
  }

  #enableButtons() {
    const possible = this.#possible();
    for (const [name, control] of Object.entries(this.#buttons)) {
      setEnabled(control, possible[name]);
    }
  }

  #offerWayOn() {
    if (this.#tutorial.running) return;
    const game = this.session.state;
    const [{ label, run }] = waysOn(this.session, game);
    this.statusLine.say(titleOf(game), { action: { label, run } });
  }

  /** The daily on the board was opened before midnight, but not begun. */
  #offerTodaysDaily() {
    const action = { label: t("daily.today"), run: () => this.session.deal({ daily: "today" }) };
    this.statusLine.say(t("daily.lapsed"), { action });
  }

  /** @param {Snapshot} game A counted daily that has no move yet. */
  #watchForMidnight({ id, daily }) {
    const ask = () => this.session.daily();
    const stop = followMidnight(ask, { today: daily ?? "", ends_in_ms: 0 }, () => {
      stop();
      const game = this.session.state;
      if (game.id === id && game.turn === 0 && !game.outcome) this.#offerTodaysDaily();
    });
  }

  /** @param {boolean} isNews */
  async #end(isNews) {
    if (this.#tutorial.running) {
      if (!isNews) return;
      cues.win();
      return celebrate();
    }
    this.#offerWayOn();
    await showEnding(this.session, isNews);
  }
}

// The screen of play: it connects the board, the input, the score and the hints to the session.

import { toggle } from "shell/controls.js";
import { setSubtitle } from "shell/layout.js";
import { every } from "shell/lifetime.js";
import { followMidnight } from "shell/midnight.js";
import { playTheme, setDanger } from "shell/music.js";
import { announce, report } from "shell/notices.js";
import { prefer, preference } from "shell/preferences.js";
import { playFanfare } from "shell/result.js";
import { addSettings } from "shell/settings.js";
import { t } from "shell/text.js";
import { Adviser, WARN_WHEN_LOST } from "./adviser.js";
import { Board } from "./board.js";
import { Commands } from "./commands.js";
import { firstDeal, isOnJourney, isPeak, nameOf, preferKindOf, prepareNext } from "./deals.js";
import { playFrame } from "./effects.js";
import { showEnding, titleOf, waysOn } from "./ending.js";
import { listenToKeys, listenToPointer } from "./input.js";
import { teachOnce } from "./journey/lessons.js";
import { describeBall } from "./level.js";
import { Stage } from "./looks.js";
import { openModes } from "./modes.js";
import { MOVE_RUNS, MovePicker } from "./move-picker.js";
import { SCORE } from "./music.js";
import { HIDE_CLOCK, Score } from "./score.js";
import { StatusLine } from "./status-line.js";
import { tutorialSteps } from "./tutorial.js";

/** @import { Snapshot, SortScreen, Update } from "./level.js" */

const CLOCK_TICK_MS = 250;
const RUNS_OFFERED = "sort.runs-offered";
/** A quick player would otherwise never see the offer. */
const OFFER_LASTS_MOVES = 4;

/** @param {SortScreen} screen */
export async function mountGame(screen) {
  const { session, tutorial } = screen;
  const page = new GamePage(screen);
  screen.setMenu(() => openModes(screen));
  addSettings(t("name"), () =>
    [MOVE_RUNS, WARN_WHEN_LOST, HIDE_CLOCK].map((name) =>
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
  playTheme(SCORE);
  tutorial.offer(() => tutorialSteps(page));
}

/**
 * What to tell a player who may have left a level by mistake.
 * @param {Snapshot} left
 * @param {Snapshot} game
 */
function leftGameNotice(left, game) {
  if (left.outcome || left.practice || game.practice) return null;
  const hasLeftJourney = isOnJourney(left.settings) && !isOnJourney(game.settings);
  if (hasLeftJourney && !game.daily) return t("left.journey");
  return left.turn > 0 ? t("left.saved") : null;
}

class GamePage {
  board = new Board({ playable: true });
  statusLine = new StatusLine(() => this.board.tubes[0].focus());
  #score = new Score();
  #tutorial;
  #adviser;
  #commands;
  #stage;
  /** @type {Snapshot | null} The game on the board, as it last stood. */
  #shown = null;

  /** @param {SortScreen} screen */
  constructor({ root, session, tutorial }) {
    this.session = session;
    this.picker = new MovePicker(this.board, session);
    this.#tutorial = tutorial;
    const adviser = new Adviser(this, () => commands.run.extra_tube());
    /** @type {Commands} */
    const commands = new Commands({ session, picker: this.picker, adviser, tutorial });
    this.#adviser = adviser;
    this.#commands = commands;
    this.#score.element.append(commands.compactMap);
    const parts = [this.#score, this.board, this.statusLine].map(({ element }) => element);
    this.#stage = new Stage(...parts, commands.toolbar);
    root.append(this.#stage.element);
    listenToPointer(this.board, this.picker);
    session.next("snapshot").then(() => listenToKeys(this.board, this.picker, commands.shortcuts));
    session.on("snapshot", (game) => this.#begin(game));
    session.on("update", (update) => this.#follow(update));
    this.picker.events.on("restrict", () => commands.enableButtons());
    this.picker.events.on("repeat", () => this.#offerRuns());
    every(CLOCK_TICK_MS, () => session.isOpen && this.#score.showTime(session.now()));
  }

  /** @param {Snapshot} game */
  #begin(game) {
    const { session, board, statusLine } = this;
    const before = this.#shown;
    const { tubes, capacity, pour, par } = game.view;
    board.show(tubes, capacity, { liquid: pour });
    this.#stage.standIn(game.settings.place);
    statusLine.showProgress(game.view);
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
    const level = { name: nameOf(game), count: tubes.length };
    announce(par === null ? t("said.level.no_par", level) : t("said.level", { ...level, par }));
    if (game.outcome) return void this.#end(false);
    prepareNext(session, game).catch(report);
    if (game.settings.place) teachOnce(session, game.settings.place).catch(report);
    const notice = before && leftGameNotice(before, game);
    if (notice) {
      const action = { label: t("left.return"), run: () => session.open(before.id) };
      statusLine.say(notice, { action });
    } else if (game.daily && game.turn === 0) {
      statusLine.say(t(game.counted ? "daily.rules" : "daily.practice"));
    } else if (isPeak(game.settings) && game.turn === 0) {
      statusLine.say(t("journey.peak.note"));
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
    // Balls that move together would each say the same.
    announce([...new Set(update.events.map((event) => this.#describe(event)))].join(" "));
    if (hasLapsed) this.#offerTodaysDaily();
    if (update.move.text === "restart") this.statusLine.say(t("restarted"));
    if (update.move.text === "tube") this.statusLine.say(t("extra_tube.added"));
    this.#adviser.review().catch(report);
    if (!update.outcome) return;
    await played;
    if (this.session.state.id === id) await this.#end(true);
  }

  /** @param {Update["events"][number]} event */
  #describe(event) {
    const count = this.session.state.measures.moves;
    if (!("color" in event)) return t(`said.${event.type}`, { ...event, count });
    return t(`said.${event.type}`, { ...event, ball: describeBall(event.color), count });
  }

  #refresh() {
    const game = this.session.state;
    const { view, outcome } = game;
    this.#shown = game;
    this.#score.show(game);
    this.#score.showTime(this.session.now());
    if (outcome) this.statusLine.showProgress(view);
    else if (!this.#adviser.isShowing) this.statusLine.followMove(view);
    this.#commands.enableButtons();
    setDanger(view.stuck ? 0.8 : outcome || view.tubes.includes("") ? 0 : 0.25);
  }

  /** Once, when the player first moves two matching balls one after the other. */
  #offerRuns() {
    const { view, outcome, practice } = this.session.state;
    const isKnown = preference(MOVE_RUNS, false) || preference(RUNS_OFFERED, false);
    if (isKnown || outcome || practice || view.stuck) return;
    prefer(RUNS_OFFERED, true);
    const run = () => {
      prefer(MOVE_RUNS, true);
      this.statusLine.say(t("runs.on"));
    };
    const action = { label: t("runs.accept"), run };
    this.statusLine.say(t("runs.offer"), { action, lasts: OFFER_LASTS_MOVES });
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
      if (isNews) playFanfare("won");
      return;
    }
    this.#offerWayOn();
    await showEnding(this.session, isNews);
  }
}

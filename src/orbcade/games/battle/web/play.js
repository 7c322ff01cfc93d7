// A run of Orb Battle: connects the scene and the drag to the session.

import { button, setEnabled } from "shell/controls.js";
import { dailyTitle } from "shell/daily.js";
import { confirmFirst, dialogIsOpen } from "shell/dialog.js";
import { fill, h } from "shell/dom.js";
import { formatOption } from "shell/format.js";
import { setSubtitle } from "shell/layout.js";
import { followMidnight } from "shell/midnight.js";
import { shake } from "shell/motion.js";
import { playTheme, setDanger } from "shell/music.js";
import { announce, report, toast } from "shell/notices.js";
import { request } from "shell/requests.js";
import { cues } from "shell/sound.js";
import { t } from "shell/text.js";
import { openDaily } from "./daily.js";
import { restartAtPace, startGame } from "./deals.js";
import { Drag, moveText } from "./drag.js";
import { showEnding } from "./ending.js";
import { Guide } from "./guide.js";
import { listenToKeys } from "./keys.js";
import { SCORE } from "./music.js";
import { nextPace } from "./pace.js";
import { listenToPointer } from "./pointer.js";
import { Scene } from "./scene.js";
import { narrate } from "./sum.js";
import { describeFight, explainTwists } from "./traits.js";
import { tutorialSteps } from "./tutorial.js";

/**
 * @import { Update } from "shell/game-session.js"
 * @import { DragPath } from "./drag.js"
 * @import { BattleView, GameTypes } from "./protocol.js"
 * @import { BattleScreen } from "./types.js"
 */

/** A player who makes this many moves has passed the tutorial's offer over. */
const OFFER_LASTS_MOVES = 2;

/** @param {BattleScreen} screen */
export async function mount(screen) {
  const { session, tutorial } = screen;
  const run = new Run(screen);
  screen.addHelp(() => button({ label: t("numbers"), icon: "book", to: "battle/rules" }));
  const overview = await request("overview");
  const { played, daily } = overview.games.battle;
  // A newcomer learns on a free run, which has hints and spends no attempt.
  const opensDaily = played > 0 && daily?.status !== "done";
  await screen.enter({
    options: { pace: nextPace(session) },
    ...(opensDaily && { daily: "today" }),
  });
  run.restoreHint();
  followMidnight(
    () => session.daily(),
    overview,
    ({ today }) => run.beginDay(today),
  );
  playTheme(SCORE);
  tutorial.offer(() => tutorialSteps(screen, run.scene, run.guide));
}

class Run {
  scene = new Scene();
  #drag = new Drag(this.scene.grid, () => this.#limits());
  guide = new Guide(this.scene, this.#drag);
  #session;
  #tutorial;
  /** The position on the board. */
  #shown = "";
  #isHeldOnRecord = false;
  /** The last game that was drawn as a daily's counted attempt. */
  #countedId = "";
  /** Known once midnight has passed on this screen. */
  #today = "";
  #isRestarting = false;
  #carrying = h("div", { class: "tip carrying" });
  #hint = button({ label: t("hint"), icon: "hint", run: () => this.#askHint() });
  #result = button({ label: t("outcome"), icon: "trophy", run: () => showEnding(this.#session) });

  /** @param {BattleScreen} screen */
  constructor({ root, session, tutorial }) {
    this.#session = session;
    this.#tutorial = tutorial;
    const daily = button({ label: t("daily"), icon: "calendar", run: () => openDaily(session) });
    const fresh = button({ label: t("new"), icon: "shuffle", run: () => this.#dealAnother() });
    const tools = [this.#hint, this.#result, daily, fresh];
    for (const tool of tools) tool.title = tool.textContent;
    this.scene.element.append(h("div", { class: "toolbar tools" }, tools));
    root.append(this.scene.element);

    session.on("snapshot", () => this.#resume());
    session.on("update", (update) => this.#update(update));
    this.#drag.on("carry", () => this.#explainCarrying());
    this.#drag.on("swap", (dragged) => this.#putOnRecord(dragged));
    this.#drag.on("drop", (dragged) => this.#send(dragged));
    listenToPointer(this.#drag);
    listenToKeys(this.#drag, {
      h: () => this.#hint.click(),
      i: () => announce(describeFight(session.state.view)),
      r: () => this.#canRelax && this.#relax().catch(report),
    });
  }

  /** Show the hint again that stood when the screen was last mounted. */
  restoreHint() {
    const found = this.#session.standingAdvice("hint");
    if (found) this.guide.suggest((swaps) => this.#search(swaps), { found });
  }

  /** @param {string} today */
  beginDay(today) {
    this.#today = today;
    return this.#replaceLapsedDaily();
  }

  /** A player who is looking at the daily means to play one that counts. */
  async #replaceLapsedDaily() {
    const { id, daily, turn, outcome, options } = this.#session.state;
    const isLapsed = id === this.#countedId && daily && daily < this.#today;
    if (!isLapsed || turn > 0 || outcome || this.#drag.swaps > 0) return;
    await this.#session.deal({ daily: this.#today, options: { pace: options.pace } });
    toast(t("daily.turned"));
  }

  /** @param {number} swaps */
  #search(swaps) {
    return this.#session.advise("hint", { swaps });
  }

  /** A press during an animation cuts it short, so no input is lost. */
  #limits() {
    this.scene.skip();
    if (!this.#session.isOpen) return null;
    const { view, outcome } = this.#session.state;
    if (outcome && !dialogIsOpen()) shake(this.#result);
    return outcome ? null : { dragMs: view.drag_ms, swaps: view.enemy.swap_limit };
  }

  #resume() {
    const { view, outcome } = this.#session.state;
    const isSameBoard = this.#shown === this.#position;
    // A connection that comes back must not end a drag that is under way.
    if (isSameBoard && (this.#drag.cell !== null || this.#isHeldOnRecord)) return;
    this.#takeNewBoard();
    this.#draw();
    this.#showTip(view.moves === 0 && !outcome ? t("tip.drag") : explainTwists(view.enemy)[0]);
    if (!outcome) announce(describeFight(view));
    else if (!isSameBoard && !this.#tutorial.running) showEnding(this.#session).catch(report);
    if (view.held && !outcome) {
      toast(t("drag_was_cut"));
      this.#move(view.held.join(","));
    }
    this.#replaceLapsedDaily().catch(report);
  }

  /** @param {Update<GameTypes>} update */
  async #update({ events, view, outcome }) {
    // A run that is given up ends with no drag, and has nothing to act out.
    if (events[0]?.type !== "drag") return outcome ? this.#resume() : this.scene.showScore(view);
    const { id } = this.#session.state;
    // Another tab has moved, so the orbs that this one pushed about go back first.
    if (this.#drag.cell !== null) this.#drag.restore();
    this.#takeNewBoard();
    announce([...narrate(events), outcome ? "" : describeFight(view)].join(" "));
    this.scene.showScore(view);
    await this.scene.play(events, () => this.#draw(view));
    if (id !== this.#session.state.id || this.#tutorial.running) return;
    if (outcome) return showEnding(this.#session, { isNews: true });
    // A press that cut the animation short has begun the next drag.
    const isAtRest = this.#drag.cell === null && view.moves === this.#session.state.view.moves;
    if (isAtRest && view.moves >= OFFER_LASTS_MOVES) this.#tutorial.withdrawOffer();
    const [twist] = events.at(-1)?.type === "stage" ? explainTwists(view.enemy) : [];
    if (twist) this.#showTip(twist);
  }

  /** @param {string | undefined} tip */
  #showTip(tip) {
    fill(this.scene.arena.note, tip && h("p", { class: "tip" }, tip));
  }

  get #position() {
    const { id, view, outcome } = this.#session.state;
    return `${id} ${view.moves} ${outcome?.result}`;
  }

  #takeNewBoard() {
    this.#shown = this.#position;
    this.#carrying.remove();
    this.#isHeldOnRecord = false;
    this.#drag.letGo();
    this.guide.clear();
  }

  /** @param {BattleView} view */
  #draw(view = this.#session.state.view) {
    const { id, options, daily, counted, outcome, practice } = this.#session.state;
    if (counted) this.#countedId = id;
    this.scene.show({ ...view, par: this.#session.state.view.par });
    const free = t(options.mode === "gauntlet" ? "option.mode.gauntlet" : "free_play");
    const name = practice ? t("tutorial") : daily ? dailyTitle(daily, counted) : free;
    setSubtitle(view.drag_ms ? name : `${name} · ${formatOption("pace", options.pace)}`);
    [this.#hint.hidden, this.#result.hidden] = [outcome !== null, outcome === null];
    this.#hint.classList.toggle("locked", counted);
    setEnabled(this.#hint, !practice);
    setDanger(outcome ? 0 : (3 * view.enemy.hit - view.hp) / (2 * view.enemy.hit));
  }

  /**
   * In an attempt that counts, a drag stands from the moment it has changed the board. Otherwise a
   * reload would put the orbs back and buy a fresh five seconds.
   * @param {DragPath} dragged
   */
  #putOnRecord(dragged) {
    if (
      this.#isHeldOnRecord ||
      !(dragged.changed && this.#drag.isTicking && this.#session.state.counted)
    )
      return;
    this.#isHeldOnRecord = true;
    this.#session.move(`hold ${moveText(dragged)}`).catch(report);
  }

  /** @param {DragPath} dragged */
  #send(dragged) {
    this.#carrying.remove();
    if (dragged.changed || this.#isHeldOnRecord) this.#move(moveText(dragged));
    if (!dragged.changed && dragged.path.length > 1) {
      announce(t("no_move"));
      shake(this.scene.grid.element);
    }
  }

  /** @param {string} text */
  async #move(text) {
    const made = this.#session.move(text).catch((error) => {
      report(error);
      cues.refuse();
      this.#draw();
    });
    await this.#drag.waitFor(
      made.then(() => {
        this.#isHeldOnRecord = this.#session.state.view.held !== null;
      }),
    );
  }

  async #askHint() {
    if (this.#session.state.counted) return toast(t("daily.no_hints"));
    if (this.#drag.isTicking || this.#session.state.outcome) return;
    this.#drag.cancel();
    this.scene.skip();
    await this.guide.suggest((swaps) => this.#search(swaps));
  }

  async #dealAnother() {
    const { options, view, outcome, daily, practice } = this.#session.state;
    const run = () => startGame(this.#session, { options: { mode: options.mode } });
    if (outcome || daily || practice || view.moves === 0) await run();
    else
      await confirmFirst(t("leave.title"), t("unfinished.kept"), {
        label: t("new"),
        look: "primary",
        run,
      });
  }

  /** A daily's counted attempt keeps the pace of its first move. */
  get #canRelax() {
    const { view, counted, turn, practice, outcome } = this.#session.state;
    return view.drag_ms > 0 && !practice && !outcome && !(counted && turn > 0) && !this.#drag.swaps;
  }

  /** Taps and keys are slower than a finger, so this is where relaxed mode is offered. */
  #explainCarrying() {
    const byKeys = this.scene.grid.element.querySelector(":focus-visible") !== null;
    const offer = this.#canRelax && button({ label: t("relax"), run: () => this.#relax() });
    const how = h("p", {}, t(byKeys ? "tip.keys" : "tip.taps"));
    fill(this.#carrying, how, offer);
    if (!this.guide.isShown) this.scene.arena.note.append(this.#carrying);
    if (offer && byKeys) announce(t("relax.key"));
  }

  async #relax() {
    if (this.#isRestarting) return;
    const run = () => {
      this.#isRestarting = true;
      return restartAtPace(this.#session, "relaxed").finally(() => {
        this.#isRestarting = false;
      });
    };
    this.#drag.cancel();
    if (this.#session.state.view.moves === 0) await run();
    else
      await confirmFirst(t("relax"), t("relax.detail"), {
        label: t("restart"),
        look: "primary",
        run,
      });
  }
}

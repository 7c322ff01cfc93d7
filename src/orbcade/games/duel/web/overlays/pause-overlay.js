// The card over a local game while its clock is stopped: before a round, in a pause and after.

import { hideCoach } from "shell/coach.js";
import { button } from "shell/controls.js";
import { closeDialogs, confirmFirst, dialogIsOpen, dialogs, openDialog } from "shell/dialog.js";
import { fill, h } from "shell/dom.js";
import { isRated } from "shell/ladder/ladder.js";
import { screenSignal } from "shell/lifetime.js";
import { report } from "shell/notices.js";
import { playOut, VERDICT_MS } from "shell/play-out.js";
import { request } from "shell/requests.js";
import { playFanfare } from "shell/result.js";
import { reviewActions } from "shell/reviews.js";
import { t } from "shell/text.js";
import { beginResult, resultIsDue, withdrawResult } from "shell/waiting-result.js";
import { controlSettings } from "../input/settings.js";
import { backToReview } from "../review/retries.js";
import { kindOf, traitsOf } from "../rules.js";
import { betweenRoundsCard, pausedCard, startCard } from "./cards.js";
import { headline, showEnding } from "./ending.js";

/**
 * @import { Action } from "shell/controls.js"
 * @import { LiveBoard } from "../live-board.js"
 * @import { VerdictView } from "../protocol.js"
 * @import { DuelScreen } from "../types.js"
 * @import { Card } from "./cards.js"
 */

/** A verdict that arrives this late has been on screen already. */
const STALE_VERDICT_MS = 3400;
const RESUME_COUNTDOWN_MS = 1200;
/** Keys that are still being pressed as a card comes up must not dismiss it. */
const IGNORE_KEYS_MS = 600;

export class PauseOverlay {
  element = h("div", { class: "duel-pause-overlay", hidden: true });
  #session;
  #tutorial;
  #liveBoard;
  #openMenu;
  #shownAt = 0;
  /** @type {number | null} */
  #resumesAt = null;

  /** @param {DuelScreen} screen @param {LiveBoard} liveBoard @param {() => unknown} openMenu */
  constructor({ session, tutorial }, liveBoard, openMenu) {
    this.#session = session;
    this.#tutorial = tutorial;
    this.#liveBoard = liveBoard;
    this.#openMenu = openMenu;
    session.on("snapshot", ({ playing }) => {
      if (playing && dialogIsOpen()) session.pause();
      this.#refresh();
    });
    session.next("snapshot").then(({ room, outcome }) => {
      if (outcome && resultIsDue() && !room && !tutorial.running) this.#showEnding(false);
    });
    session.on("playing", () => session.state.outcome || this.#refresh());
    session.on("update", ({ view, events, outcome }) => {
      if (events.some(({ type }) => type === "round")) withdrawResult();
      if (events.some(({ type }) => type === "verdict")) this.#endRound(view.verdict);
      else if (outcome) this.#endRound(null);
    });
    dialogs.on("open", () => session.isOpen && this.pause(), screenSignal());
    dialogs.on("close", () => this.#focus(), screenSignal());
  }

  get isShown() {
    return !this.element.hidden;
  }

  /** Stop a local game's clock, or the countdown to its start. */
  pause() {
    const { room, seats } = this.#session.state;
    if (this.#resumesAt !== null) this.#refresh();
    else if (!room && seats.length > 0) this.#session.pause();
  }

  /** A key, or a gamepad's pause button, stands for the card's first action. @param {boolean} isPauseKey */
  proceed(isPauseKey) {
    if (this.#resumesAt !== null && isPauseKey) this.#refresh();
    else if (isPauseKey || performance.now() - this.#shownAt > IGNORE_KEYS_MS)
      this.#primary?.click();
  }

  /** @param {number} wallTime */
  frame(wallTime) {
    if (this.#resumesAt === null) return;
    const left = this.#resumesAt - wallTime;
    this.#liveBoard.board.countDown(Math.max(left, 1), RESUME_COUNTDOWN_MS);
    if (left > 0) return;
    this.#resumesAt = null;
    this.#session.resume().catch(report);
  }

  get #primary() {
    return /** @type {HTMLElement | null} */ (this.element.querySelector(".primary"));
  }

  #focus() {
    if (!dialogIsOpen()) this.#primary?.focus({ focusVisible: false });
  }

  /** @param {Card | null} card @param {Action[]} [actions] */
  #show(card, [first, ...others] = []) {
    this.element.hidden = !card;
    if (!card) return fill(this.element);
    const buttons = [{ ...first, look: /** @type {const} */ ("primary") }, ...others].map(button);
    const parts = [h("h2", {}, card.title), ...card.body, h("div", { class: "row" }, buttons)];
    fill(this.element, h("section", {}, card.picture, h("div", {}, parts)));
    this.#shownAt = performance.now();
    this.#focus();
  }

  #refresh() {
    const { state } = this.#session;
    const { view, settings, outcome } = state;
    this.#resumesAt = null;
    this.#liveBoard.board.countDown(0, 0);
    const modes = this.#modes;
    const traits = traitsOf(settings);
    const review = state.practice ? [] : reviewActions("duel", state.id);
    if (state.playing || state.room) this.#show(null);
    else if (outcome) {
      const result = { label: t("see_result"), run: () => this.#showEnding(false) };
      this.#show({ title: headline(state).title, body: [] }, [
        this.#again,
        result,
        ...review,
        modes,
      ]);
    } else if (view.verdict) {
      const isRetry = traits.is_campaign && view.verdict.winner !== 0;
      const next = {
        label: t(isRetry ? "retry" : "next_round"),
        run: () => this.#sendForSeats("ready"),
      };
      this.#show(betweenRoundsCard(state), [next, ...review, this.#finish, modes]);
    } else if (state.clock < view.round_at || state.clock === 0) {
      const start = () => this.#start();
      this.#show(startCard(state), [{ label: t("play"), icon: "play", run: start }, modes]);
    } else {
      /** @type {Action} */
      const resume = { label: t("resume"), icon: "play", run: () => this.#countDownToResume() };
      const restart = isRated(state) ? [] : [this.#restart];
      const endings = traits.may_stop_mid_round ? [...restart, this.#finish] : restart;
      const others = [...(this.#tutorial.running ? [] : endings), this.#controls, modes];
      this.#show(pausedCard(state), [resume, ...others]);
    }
  }

  /** A moment that is tried again leads back to its review instead. @returns {Action} */
  get #modes() {
    const back = backToReview(this.#session.state.settings);
    if (back) return back;
    return { label: t("modes"), icon: "modes", run: this.#openMenu };
  }

  /** @returns {Action} */
  get #again() {
    if (isRated(this.#session.state)) return this.#nextRated;
    const run = async () => {
      const { options, practice, settings, seed } = this.#session.state;
      await (practice ? this.#session.practice(settings, seed) : this.#session.deal({ options }));
      closeDialogs();
      await this.#start();
    };
    return { label: t("again"), icon: "restart", run };
  }

  /** It waits on its start card, since the opponent may be another. @returns {Action} */
  get #nextRated() {
    const options = { rules: this.#session.state.settings.rules };
    const run = () => this.#session.deal({ options, rated: true }).then(closeDialogs);
    return { label: t("ladder.next"), icon: "right", run };
  }

  /** @returns {Action} */
  get #restart() {
    const label = t("restart");
    const run = async () => {
      const detail = t(`restart.${kindOf(traitsOf(this.#session.state.settings))}`);
      if (!(await confirmFirst(t("restart.title"), detail, { label, look: "primary" }))) return;
      const { id, turn, practice } = this.#session.state;
      await this.#again.run?.();
      // Only once it is off the board, where its end would bring up a result.
      if (turn > 0 && !practice) await request("giveup", { id });
    };
    return { label, icon: "restart", run };
  }

  /** A match with no limit has no other end, so there it takes no question. @returns {Action} */
  get #finish() {
    const { id, settings } = this.#session.state;
    const traits = traitsOf(settings);
    const kind = kindOf(traits);
    const label = t(`${kind}.end`);
    const isUsualEnd = traits.is_open_ended && !settings.first_to;
    const detail = t(isRated(this.#session.state) ? "ladder.end.detail" : `${kind}.end.detail`);
    const ask = () => confirmFirst(t(`${kind}.end.title`), detail, { label, look: "danger" });
    const run = async () => {
      if (!isUsualEnd && !(await ask())) return;
      await (traits.stopping_loses ? request("giveup", { id }) : this.#sendForSeats("stop"));
    };
    return { label, icon: "flag", run };
  }

  /** @returns {Action} */
  get #controls() {
    const label = t("help.controls");
    const run = () => openDialog({ title: label, body: controlSettings() });
    return { label, icon: "settings", run };
  }

  /** Starting to play declines the tutorial. */
  #dismissTutorialOffer() {
    if (!this.#tutorial.running) hideCoach();
  }

  #start() {
    this.#dismissTutorialOffer();
    return this.#session.resume();
  }

  #countDownToResume() {
    this.#dismissTutorialOffer();
    this.#show(null);
    this.#resumesAt = performance.now() + RESUME_COUNTDOWN_MS;
  }

  /** @param {"ready" | "stop"} text */
  async #sendForSeats(text) {
    await this.#start();
    const { seats } = this.#session.state;
    for (const seat of text === "stop" ? seats.slice(0, 1) : seats) {
      this.#session.input(text, this.#session.now(), seat);
    }
  }

  /** Let the banners show, and then bring up what comes next. @param {VerdictView | null} verdict */
  async #endRound(verdict) {
    const { id, room, seats, outcome, playing, view } = this.#session.state;
    if (room || this.#tutorial.running) return;
    const isFresh = verdict !== null && this.#session.now() <= verdict.at + STALE_VERDICT_MS;
    if (outcome) return this.#showEnding(true, isFresh ? VERDICT_MS : 0);
    if (seats.length === 0) return;
    if (verdict && playing) {
      playFanfare(verdict.winner !== null && seats.includes(verdict.winner) ? "won" : "lost");
    }
    if (isFresh) await playOut(VERDICT_MS, beginResult());
    const after = this.#session.state;
    if (after.id === id && after.view.round === view.round) this.#session.pause();
  }

  /** @param {boolean} isNews @param {number} [playOutMs] */
  async #showEnding(isNews, playOutMs = 0) {
    const { id } = this.#session.state;
    this.#show(null);
    const usual = { again: this.#again, modes: this.#modes };
    await showEnding(this.#session, usual, { isNews, playOutMs });
    if (this.#session.state.id === id) this.#refresh();
  }
}

// This tab's view of a game on the server. It outlasts reloads and dropped connections.

import { dialogs } from "./dialog.js";
import { Emitter } from "./emitter.js";
import { currentRoute, replaceAddress } from "./history.js";
import { listen, onUnmount, screenSignal } from "./lifetime.js";
import { dealInLink } from "./links.js";
import { report } from "./notices.js";
import { Problem } from "./problem.js";
import { onPush, request } from "./requests.js";
import { recall, remember, THIS_VISIT_ONLY } from "./screen-state.js";
import { transport } from "./transport.js";

/**
 * @import { Manifest, Move, Outcome, Settings, Summary } from "./boot.js"
 * @import { Deal } from "./links.js"
 */

/**
 * @template View
 * @typedef {object} Progress
 * @property {View} view
 * @property {Outcome | null} outcome
 * @property {number} turn
 * @property {number} moves_made
 * @property {number} hints
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {number} clock
 */

/**
 * @template View
 * @typedef {Progress<View> & {
 *   id: string, game: string, seed: string, options: Settings, settings: Settings,
 *   daily: string | null, counted: boolean, practice: boolean, room: string | null,
 *   seats: number[], playing: boolean,
 * }} Snapshot
 */

/**
 * @template View, GameEvent
 * @typedef {Progress<View> & {move: Move, events: GameEvent[]}} Update
 */

/**
 * @template View, GameEvent
 * @typedef {{
 *   snapshot: Snapshot<View>, update: Update<View, GameEvent>, playing: boolean,
 *   refused: {move: Move, code: string}, saved: {turn: number},
 * }} GameSessionEvents
 */

/**
 * Emits `snapshot` when everything must be drawn afresh, `update` for each move, and `playing`
 * when the clock starts or stops. A turn-based game's clock runs whenever its tab is visible. A
 * real-time game waits for `resume`, and pauses when hidden, cut off or covered by a dialog.
 *
 * @template [View=any], [GameEvent=any]
 * @extends {Emitter<GameSessionEvents<View, GameEvent>>}
 */
export class GameSession extends Emitter {
  /** @type {Snapshot<View> | null} */
  #state = null;
  #manifest;
  #given;
  #clockSetAt = 0;
  /** @type {Promise<unknown> | null} */
  #lastMove = null;
  /** @type {{id: string, turn: number, name: string, answer: any} | null} The latest. */
  #advice = recall("advice");
  /** @type {string | null} The game that this visit had open before it was mounted again. */
  resumedId = recall("game");

  /**
   * @param {Manifest} manifest
   * @param {Snapshot<View>} [given] A room's round, which the server has already sent.
   */
  constructor(manifest, given) {
    super();
    this.#manifest = manifest;
    this.#given = given;
    this.#onOwnPush("update", (update) => this.#update(update));
    this.#onOwnPush("paused", () => this.#stopClock());
    this.#onOwnPush("refused", (refusal) => this.emit("refused", refusal));
    this.#onOwnPush("saved", (saved) => this.emit("saved", saved));
    this.#onOwnPush("problem", (problem) => report(new Problem(problem)));
    onPush("snapshot", (round) => round.room === this.#state?.room && this.#adopt(round));
    onPush("disconnect", () => this.#stopClock());
    onPush("connect", () => this.#rejoin());
    listen("visibilitychange", () => this.#followVisibility());
    dialogs.on("open", () => manifest.real_time && this.#isOwn && this.pause(), screenSignal());
    // A screen that is mounted again stays in its game, whose clock must not run meanwhile.
    onUnmount(() => this.#isOwn && this.state.playing && transport.send("pause"));
    remember("advice", () => this.#advice);
  }

  get isOpen() {
    return this.#state !== null;
  }

  /** The latest snapshot, with every update since merged in. */
  get state() {
    if (!this.#state) throw new Error("No game is open.");
    return this.#state;
  }

  /** Milliseconds of play. In real time it trails the server's clock, so no input is early. */
  now() {
    const { clock, playing } = this.state;
    return clock + (playing ? Math.floor(performance.now() - this.#clockSetAt) : 0);
  }

  /**
   * Open the game from before Back or a reload, or the one in the link, or the latest unfinished
   * one, or else a new one. A bad link is reported and ignored.
   * @param {Deal} [fresh] The new one. Its options also fill in those that a daily's link omits.
   */
  async enter(fresh = {}) {
    if (this.#given) return this.#adopt(this.#given);
    const query = currentRoute().query;
    const id = this.resumedId ?? query.get("game");
    try {
      if (id) return await this.open(id);
      const linked = dealInLink(this.#manifest, query);
      if (linked?.daily) linked.options = { ...fresh.options, ...linked.options };
      if (linked) return await this.deal(linked);
    } catch (error) {
      if (!this.resumedId) report(error);
    }
    const latest = await request("open", { game: this.#manifest.name }).catch(report);
    return latest ? this.#switchTo(latest) : this.deal(fresh);
  }

  /**
   * @param {string} id
   * @param {{passing?: boolean}} [how] A passing game is not the one that `enter` comes back to.
   */
  async open(id, { passing = false } = {}) {
    const snapshot = await this.#ask("open", { id });
    return passing ? this.#adopt(snapshot) : this.#switchTo(snapshot);
  }

  /** @param {Deal} deal */
  async deal(deal) {
    return this.#switchTo(await this.#ask("new", deal));
  }

  /**
   * A game that no statistic counts.
   * @param {Settings} settings Whole settings, as a record holds them.
   * @param {string} seed
   * @param {{passing?: boolean}} [how] As for `open`.
   */
  async practice(settings, seed, { passing = false } = {}) {
    const snapshot = await this.#ask("practice", { settings, seed });
    return passing ? this.#adopt(snapshot) : this.#switchTo(snapshot);
  }

  /**
   * Make a turn-based move, after any still on their way. It resolves once stored, by when an
   * `update` or a `snapshot` has shown it. If refused, it and those behind it reject.
   * @param {string} text
   * @returns {Promise<void>}
   */
  move(text) {
    const { id } = this.state;
    const send = async () => (this.state.id === id ? this.#send(text) : undefined);
    const made = (this.#lastMove?.then(send) ?? send()).finally(() => {
      if (this.#lastMove === made) this.#lastMove = null;
    });
    this.#lastMove = made;
    return made;
  }

  /**
   * Make a real-time move. The answer is an `update`, or `refused`.
   * @param {string} text
   * @param {number} at
   * @param {number} seat
   */
  input(text, at, seat) {
    transport.send("input", { text, at, seat });
  }

  pause() {
    if (!this.#state?.playing) return;
    transport.send("pause");
    this.#stopClock();
  }

  /** A real-time game gets a new `snapshot`, since the server may have gone on for a moment. */
  async resume() {
    /** @type {Snapshot<View>} */
    const snapshot = await request("resume");
    if (snapshot.id !== this.state.id) return;
    if (this.#manifest.real_time) this.#adopt(snapshot);
    else this.#setState(snapshot);
  }

  /**
   * Ask one of the game's `advice`. Before the game's end it is recorded as a hint.
   * @param {string} name
   * @param {Settings} [args]
   */
  async advise(name, args = {}) {
    const { id, turn } = this.state;
    const answer = await request("advice", { name, args });
    this.#advice = { id, turn, name, answer };
    return answer;
  }

  /**
   * The latest advice, if it is about the position as it stands. A screen that is mounted again
   * shows it from here, since asking again would count as another hint.
   * @param {string} name
   */
  standingAdvice(name) {
    const [advice, { id, turn }] = [this.#advice, this.state];
    return advice?.name === name && advice.id === id && advice.turn === turn ? advice.answer : null;
  }

  /**
   * Ask one of the game's `tools`, which need no open game.
   * @param {string} name
   * @param {Settings} [args]
   */
  tool(name, args = {}) {
    return this.#ask("tool", { name, args });
  }

  /**
   * Have the server begin on a game that is likely to be dealt next.
   * @param {{options?: Settings, seed?: string}} deal
   */
  prepare(deal) {
    transport.send("prepare", { game: this.#manifest.name, ...deal });
  }

  /** @returns {Promise<{today: string, ends_in_ms: number, streak: number, attempts: Summary[]}>} */
  daily() {
    return this.#ask("daily", {});
  }

  /**
   * @param {{where?: Settings, result?: string, ranked_by?: string[], limit?: number}} query
   * @returns {Promise<Summary[]>}
   */
  results(query) {
    return this.#ask("results", query);
  }

  /** A room's game is started, paused and rejoined by the room. */
  get #isOwn() {
    return this.#state !== null && !this.#state.room;
  }

  /**
   * @param {string} type
   * @param {object} fields
   */
  #ask(type, fields) {
    return request(type, { game: this.#manifest.name, ...fields });
  }

  /**
   * @param {string} type
   * @param {(message: any) => void} listener
   */
  #onOwnPush(type, listener) {
    onPush(type, (message) => message.table === this.#state?.id && listener(message));
  }

  /** @param {Snapshot<View>} snapshot */
  #switchTo(snapshot) {
    // The link has been followed. Left in place, it would name a game that is no longer this one.
    replaceAddress(currentRoute().path);
    remember("game", () => snapshot.id, THIS_VISIT_ONLY);
    return this.#adopt(snapshot);
  }

  /** @param {Snapshot<View>} snapshot */
  #adopt(snapshot) {
    const wasPlaying = this.#state?.playing ?? false;
    this.#state = snapshot;
    this.#clockSetAt = performance.now();
    this.emit("snapshot", snapshot);
    if (snapshot.playing !== wasPlaying) this.emit("playing", snapshot.playing);
    this.#followVisibility();
    return snapshot;
  }

  /** @param {Partial<Snapshot<View>>} changes They include the clock. */
  #setState(changes) {
    const wasPlaying = this.state.playing;
    this.#state = { ...this.state, ...changes };
    this.#clockSetAt = performance.now();
    if (this.state.playing !== wasPlaying) this.emit("playing", this.state.playing);
  }

  /** @param {Update<View, GameEvent>} update */
  #update(update) {
    const { move, events, clock, ...progress } = update;
    // A real-time clock is set only when it starts: network jitter must not shake it.
    if (this.#manifest.real_time && !update.outcome) this.#state = { ...this.state, ...progress };
    else this.#setState({ ...progress, clock, playing: this.state.playing && !update.outcome });
    this.emit("update", update);
  }

  #stopClock() {
    if (this.#state?.playing) this.#setState({ clock: this.now(), playing: false });
  }

  #followVisibility() {
    if (!this.#isOwn) return;
    const { playing, outcome } = this.state;
    if (document.hidden) this.pause();
    else if (!this.#manifest.real_time && !playing && !outcome) this.resume().catch(report);
  }

  #rejoin() {
    if (!this.#isOwn) return;
    this.#ask("open", { id: this.state.id }).then((snapshot) => this.#adopt(snapshot), report);
  }

  /** @param {string} text */
  async #send(text) {
    const { turn } = this.state;
    let repeated = false;
    const stopWatching = onPush("disconnect", () => {
      repeated = true;
    });
    try {
      await request("move", { text, turn });
    } catch (error) {
      // A move that was stored just before the connection dropped is refused the second time.
      const wasStored = repeated && this.state.turn === turn + 1;
      if (!(wasStored && error instanceof Problem && error.code === "stale_move")) throw error;
    } finally {
      stopWatching();
    }
  }
}

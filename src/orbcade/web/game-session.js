// This tab's view of a game on the server. It outlasts reloads and dropped connections.

import { dialogs } from "./dialog.js";
import { Emitter } from "./emitter.js";
import { askToAcceptHintCost, hintCostIsAccepted } from "./hint-cost.js";
import { currentRoute, replaceAddress } from "./history.js";
import { listen, onUnmount, screenSignal } from "./lifetime.js";
import { dealInLink } from "./links.js";
import { report } from "./notices.js";
import { Problem } from "./problem.js";
import { onPush, request } from "./requests.js";
import { recall, remember, THIS_VISIT_ONLY } from "./screen-state.js";
import { transport } from "./transport.js";
import { patched } from "./view-patch.js";
import { holdResult, markGameEnded, markGameOpened } from "./waiting-result.js";

/**
 * @import { Settings } from "./boot.js"
 * @import { Deal } from "./links.js"
 * @import * as Protocol from "./protocol.js"
 */

/**
 * @typedef {{settings: unknown, view: unknown, event: unknown, advice: {}, tools: {}}} AnyGame
 *   What each game's protocol.d.ts declares as `GameTypes`.
 */

/**
 * @template {AnyGame} Game
 * @typedef {Protocol.Snapshot<Game["view"]> & {settings: Game["settings"]}} Snapshot
 */

/**
 * @template {AnyGame} Game
 * @typedef {Protocol.UpdatePush<Game["view"], Game["event"]>} Update
 */

/**
 * @template Query
 * @typedef {Query extends {args: infer Args} ? Args : never} ArgsOf
 */

/**
 * @template Query
 * @typedef {Query extends {answer: infer Answer} ? Answer : never} AnswerOf
 */

/**
 * @template {AnyGame} Game
 * @typedef {{
 *   snapshot: Snapshot<Game>, update: Update<Game>, playing: boolean,
 *   refused: Protocol.RefusedPush, saved: Protocol.SavedPush,
 * }} GameSessionEvents
 */

/**
 * For programs that drive the page; see docs/commands.md.
 * @param {Pick<Protocol.Snapshot, "outcome" | "hints">} game
 */
function markOutcome({ outcome, hints }) {
  const page = document.documentElement;
  if (outcome) page.dataset.outcome = outcome.result;
  else delete page.dataset.outcome;
  page.toggleAttribute("data-helped", outcome !== null && hints > 0);
}

/**
 * Emits `snapshot` when everything must be drawn afresh, `update` for each move, and `playing`
 * when the clock starts or stops. A turn-based game's clock runs whenever its tab is visible. A
 * real-time game waits for `resume`, and pauses when hidden, cut off or covered by a dialog.
 *
 * @template {AnyGame} [Game=AnyGame]
 * @extends {Emitter<GameSessionEvents<Game>>}
 */
export class GameSession extends Emitter {
  /** @type {Snapshot<Game> | null} */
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
   * @param {Protocol.Manifest} manifest
   * @param {Protocol.Snapshot} [given] A room's round, which the server has already sent.
   */
  constructor(manifest, given) {
    super();
    this.#manifest = manifest;
    this.#given = given;
    this.#onOwnPush("update", (update) => this.#update(update));
    this.#onOwnPush("patch", (patch) => this.#patch(patch));
    this.#onOwnPush("paused", () => this.#stopClock());
    this.#onOwnPush("refused", (refusal) => this.emit("refused", refusal));
    this.#onOwnPush("saved", (saved) => this.emit("saved", saved));
    this.#onOwnPush("problem", (problem) => report(new Problem(problem)));
    onPush("snapshot", (round) => round.room === this.#state?.room && this.#adopt(round));
    onPush("disconnect", () => this.#stopClock());
    onPush("stall", () => this.#isOwn && this.pause());
    onPush("recover", () => this.#followVisibility());
    onPush("connect", () => this.#rejoin());
    listen("visibilitychange", () => this.#followVisibility());
    dialogs.on("open", () => manifest.real_time && this.#isOwn && this.pause(), screenSignal());
    // A screen that is mounted again stays in its game, whose clock must not run meanwhile.
    onUnmount(() => this.#isOwn && this.state.playing && transport.send("pause"));
    remember("advice", () => this.#advice);
    this.on("snapshot", markOutcome);
    this.on("update", markOutcome);
    onUnmount(() => markOutcome({ outcome: null, hints: 0 }));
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
  open(id, { passing = false } = {}) {
    return this.#enterGame(this.#reopen(id), passing);
  }

  /** @param {Deal} deal */
  deal(deal) {
    return this.#enterGame(request("new", { game: this.#manifest.name, ...deal }), false);
  }

  /**
   * A game that no statistic counts.
   * @param {Settings} settings Whole settings, as a record holds them.
   * @param {string} seed
   * @param {{passing?: boolean}} [how] As for `open`.
   */
  practice(settings, seed, { passing = false } = {}) {
    const reply = request("practice", { game: this.#manifest.name, settings, seed });
    return this.#enterGame(reply, passing);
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
    const snapshot = await request("resume");
    if (snapshot.id !== this.state.id) return;
    if (this.#manifest.real_time) this.#adopt(snapshot);
    else this.#setState(snapshot);
  }

  /**
   * Ask one of the game's `advice`. Before the game's end it is recorded as a hint, and the
   * profile's first is confirmed. If declined, it rejects with `cancelled`.
   * @template {keyof Game["advice"] & string} Name
   * @param {Name} name
   * @param {ArgsOf<Game["advice"][Name]> & Settings} [args]
   * @returns {Promise<AnswerOf<Game["advice"][Name]>>}
   */
  async advise(name, args) {
    if (this.mustConfirmHelp) await this.confirmHelp();
    const { id, turn } = this.state;
    const answer = await request("advice", { name, args });
    this.#advice = { id, turn, name, answer };
    return this.#advice.answer;
  }

  /** Say what help costs, when `mustConfirmHelp`. If declined, it rejects with `cancelled`. */
  confirmHelp() {
    return askToAcceptHintCost();
  }

  /**
   * The latest advice, if it is about the position as it stands. A screen that is mounted again
   * shows it from here, since asking again would count as another hint.
   * @template {keyof Game["advice"] & string} Name
   * @param {Name} name
   * @returns {AnswerOf<Game["advice"][Name]> | null}
   */
  standingAdvice(name) {
    const [advice, { id, turn }] = [this.#advice, this.state];
    return advice?.name === name && advice.id === id && advice.turn === turn ? advice.answer : null;
  }

  /**
   * Ask one of the game's `tools`, which need no open game.
   * @template {keyof Game["tools"] & string} Name
   * @param {Name} name
   * @param {ArgsOf<Game["tools"][Name]> & Settings} [args]
   */
  tool(name, args) {
    const answer = request("tool", { game: this.#manifest.name, name, args });
    return /** @type {Promise<AnswerOf<Game["tools"][Name]>>} */ (answer);
  }

  /**
   * Have the server begin on a game that is likely to be dealt next.
   * @param {{options?: Settings, seed?: string}} deal
   */
  prepare(deal) {
    transport.send("prepare", { game: this.#manifest.name, ...deal });
  }

  daily() {
    return request("daily", { game: this.#manifest.name });
  }

  /** @param {Omit<Protocol.Requests["results"]["fields"], "game">} query */
  results(query) {
    return request("results", { game: this.#manifest.name, ...query });
  }

  /** A room's game is started, paused and rejoined by the room. */
  get #isOwn() {
    return this.#state !== null && !this.#state.room;
  }

  /** That move starts the server's clock by itself. */
  get #isTimedFromFirstMove() {
    return Boolean(this.state.daily && this.#manifest.daily?.timed_from_first_move);
  }

  /** Practice is not counted, and the server refuses hints in a room and in a counted daily. */
  get mustConfirmHelp() {
    const { outcome, practice, room, counted } = this.state;
    return !(outcome || practice || room || counted || hintCostIsAccepted());
  }

  /** @param {string} id */
  async #reopen(id) {
    // The reply is null only when no ID is given.
    return /** @type {Protocol.Snapshot} */ (
      await request("open", { game: this.#manifest.name, id })
    );
  }

  /**
   * @template {"update" | "patch" | "paused" | "refused" | "saved" | "problem"} Type
   * @param {Type} type
   * @param {(message: Protocol.Pushes[Type]) => void} listener
   */
  #onOwnPush(type, listener) {
    onPush(type, (message) => message.game_id === this.#state?.id && listener(message));
  }

  /** @param {Promise<Protocol.Snapshot>} reply @param {boolean} isPassing */
  #enterGame(reply, isPassing) {
    return holdResult(reply.then((game) => (isPassing ? this.#adopt(game) : this.#switchTo(game))));
  }

  /** @param {Protocol.Snapshot} snapshot */
  #switchTo(snapshot) {
    // The link has been followed. Left in place, it would name a game that is no longer this one.
    replaceAddress(currentRoute().path);
    remember("game", () => snapshot.id, THIS_VISIT_ONLY);
    return this.#adopt(snapshot);
  }

  /** @param {Protocol.Snapshot} snapshot */
  #adopt(snapshot) {
    markGameOpened(snapshot.id);
    const wasPlaying = this.#state?.playing ?? false;
    const state = /** @type {Snapshot<Game>} */ (snapshot);
    this.#state = state;
    this.#clockSetAt = performance.now();
    this.emit("snapshot", state);
    if (snapshot.playing !== wasPlaying) this.emit("playing", snapshot.playing);
    this.#followVisibility();
    return state;
  }

  /** @param {Partial<Protocol.Snapshot>} changes They include the clock. */
  #setState(changes) {
    const wasPlaying = this.state.playing;
    this.#state = { ...this.state, ...changes };
    this.#clockSetAt = performance.now();
    if (this.state.playing !== wasPlaying) this.emit("playing", this.state.playing);
  }

  /** @param {Protocol.UpdatePush} update */
  #update(update) {
    const { type, game_id, move, events, clock, ...progress } = update;
    if (update.outcome && !this.state.outcome) markGameEnded();
    // A real-time clock is set only when it starts: network jitter must not shake it.
    if (this.#manifest.real_time && !update.outcome) this.#state = { ...this.state, ...progress };
    else this.#setState({ ...progress, clock, playing: this.state.playing && !update.outcome });
    this.emit("update", update);
    if (this.#isTimedFromFirstMove) this.#followVisibility();
  }

  /** @param {Protocol.PatchPush} push */
  #patch({ type, patch, ...changes }) {
    // A room's page misses moves while the game's code loads. The next whole view mends that.
    if (changes.length !== this.state.length + 1) return;
    const view = patched(this.state.view, ...patch);
    this.#update({ ...this.state, ...changes, type: "update", view, events: [] });
  }

  #stopClock() {
    if (this.#state?.playing) this.#setState({ clock: this.now(), playing: false });
  }

  #followVisibility() {
    if (!this.#isOwn) return;
    const { playing, outcome, turn } = this.state;
    const isWaiting = this.#manifest.real_time || (this.#isTimedFromFirstMove && turn === 0);
    if (document.hidden) this.pause();
    else if (!isWaiting && !playing && !outcome) this.resume().catch(report);
  }

  #rejoin() {
    if (!this.#isOwn) return;
    this.#reopen(this.state.id).then((snapshot) => this.#adopt(snapshot), report);
  }

  /** @param {string} text */
  async #send(text) {
    const { id, turn } = this.state;
    let repeated = false;
    const stopWatching = onPush("disconnect", () => {
      repeated = true;
    });
    try {
      await request("move", { text, turn, game_id: id });
    } catch (error) {
      // A move that was stored just before the connection dropped is refused the second time.
      const wasStored = repeated && this.state.turn === turn + 1;
      if (!(wasStored && error instanceof Problem && error.code === "stale_move")) throw error;
    } finally {
      stopWatching();
    }
  }
}

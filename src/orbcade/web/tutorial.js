// Plays a game's script on its real board, in a practice game, and then gives the board back.

import { hideCoach, runScript, showCoach } from "./coach.js";
import { dialogs } from "./dialog.js";
import { h } from "./dom.js";
import { prefer, preference } from "./preferences.js";
import { recall, remember } from "./screen-state.js";
import { t } from "./text.js";

/**
 * @import { Manifest } from "./protocol.js"
 * @import { Step } from "./coach.js"
 * @import { GameSession } from "./game-session.js"
 *
 * @typedef {(how: {isResumed: boolean}) => Step[] | Promise<Step[]>} Script
 * @typedef {{step: number, practice: string, before: string}} Progress The last two are games' IDs.
 */

export class Tutorial {
  /** @type {Script | null} */
  #script = null;
  #manifest;
  #session;
  #seenKey;
  /** @type {HTMLElement | null} */
  #offer = null;
  /** @type {Progress | null} */
  #progress = recall("tutorial");

  /** True from just before the practice game's `snapshot`. A game shows no result meanwhile. */
  running = false;

  /**
   * @param {Manifest} manifest
   * @param {GameSession} session
   */
  constructor(manifest, session) {
    this.#manifest = manifest;
    this.#session = session;
    this.#seenKey = `${manifest.name}.tutorial-offered`;
    remember("tutorial", () => this.#progress);
    session.on("snapshot", ({ id, practice }) => {
      if (this.#progress && practice) this.#progress.practice = id;
    });
  }

  get available() {
    return (
      this.#script !== null && !this.running && this.#session.isOpen && !this.#session.state.room
    );
  }

  /**
   * Open the practice game of a tutorial that was under way when the screen was last mounted.
   * @returns {Promise<boolean>} Whether there was one.
   */
  async reopen() {
    if (!this.#progress) return false;
    this.running = true;
    try {
      await this.#session.open(this.#progress.practice, { passing: true });
    } catch {
      // The server keeps only the latest practice games.
      [this.running, this.#progress] = [false, null];
    }
    return this.running;
  }

  /**
   * Call this once a game is open. It offers the tutorial on a first visit, puts it in Help, and
   * goes on with one that was under way.
   * @param {Script} script Called once the practice game is on the board.
   */
  async offer(script) {
    this.#script = script;
    if (this.#progress) {
      const steps = await script({ isResumed: true });
      while (steps[this.#progress.step]?.isDone?.()) this.#progress.step++;
      return this.#run(steps, this.#progress);
    }
    if (!this.available || preference(this.#seenKey, false)) return;
    this.#offer = h("span", {}, t("tutorial.offer"));
    const dismiss = () => this.withdrawOffer();
    // A player who finishes a game unaided needs no tutorial.
    const stopWatching = this.#session.on("update", ({ outcome }) => {
      if (!outcome) return;
      stopWatching();
      prefer(this.#seenKey, true);
      // The last move is still playing, so wait until the board is covered or replaced.
      Promise.race([dialogs.next("open"), this.#session.next("snapshot")]).then(dismiss);
    });
    const strip = showCoach(this.#offer, [
      { label: t("tutorial.accept"), look: "primary", run: () => void this.play() },
      { label: t("tutorial.decline"), icon: "close", iconOnly: true, look: "quiet", run: dismiss },
    ]);
    strip.classList.add("offer");
  }

  /** The board grows into the offer's place, so call this only while it is at rest. */
  withdrawOffer() {
    if (!this.#offer?.isConnected) return;
    prefer(this.#seenKey, true);
    hideCoach();
  }

  async play() {
    const [session, game] = [this.#session, this.#manifest.tutorial];
    if (!game || !this.#script || !this.available) return;
    const before = session.state.id;
    prefer(this.#seenKey, true);
    this.running = true;
    try {
      const { id } = await session.practice(game.settings, game.seed, { passing: true });
      this.#progress = { step: 0, practice: id, before };
      await this.#run(await this.#script({ isResumed: false }), this.#progress);
    } catch (error) {
      [this.running, this.#progress] = [false, null];
      throw error;
    }
  }

  /**
   * @param {Step[]} steps
   * @param {Progress} progress
   */
  async #run(steps, progress) {
    const [session, script] = [this.#session, new AbortController()];
    // A player who starts a real game has left the tutorial.
    const stopWatching = session.on("snapshot", (game) => game.practice || script.abort());
    try {
      await runScript(steps, script, progress);
    } finally {
      stopWatching();
      [this.running, this.#progress] = [false, null];
    }
    if (session.state.practice) await session.open(progress.before);
  }
}

// Plays a game's script on its real board, in a practice game, and then gives the board back.

import { hideCoach, runScript, showCoach } from "./coach.js";
import { h } from "./dom.js";
import { prefer, preference } from "./preferences.js";
import { t } from "./text.js";

/**
 * @import { Manifest } from "./boot.js"
 * @import { Step } from "./coach.js"
 * @import { GameSession } from "./game-session.js"
 */

export class Tutorial {
  /** @type {(() => Step[] | Promise<Step[]>) | null} */
  #script = null;
  #manifest;
  #session;
  #seenKey;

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
  }

  get available() {
    return (
      this.#script !== null && !this.running && this.#session.isOpen && !this.#session.state.room
    );
  }

  /**
   * Call this once isOpen. It offers the tutorial on a first visit, and puts it in Help.
   * @param {() => Step[] | Promise<Step[]>} script Called once the practice game is on the board.
   */
  offer(script) {
    this.#script = script;
    if (!this.available || preference(this.#seenKey, false)) return;
    const offer = h("span", {}, t("tutorial.offer"));
    const dismiss = () => {
      stopWatching();
      prefer(this.#seenKey, true);
      if (offer.isConnected) hideCoach();
    };
    // Whoever finishes a game unaided has answered the offer.
    const stopWatching = this.#session.on("update", ({ outcome }) => outcome && dismiss());
    showCoach(offer, [
      { label: t("tutorial.accept"), look: "primary", run: () => void this.play() },
      { label: t("tutorial.decline"), icon: "close", iconOnly: true, look: "quiet", run: dismiss },
    ]);
  }

  async play() {
    const [session, practice] = [this.#session, this.#manifest.tutorial];
    if (!practice || !this.#script || !this.available) return;
    const [before, script] = [session.state.id, new AbortController()];
    prefer(this.#seenKey, true);
    this.running = true;
    try {
      await session.practice(practice.settings, practice.seed, { passing: true });
      // A player who starts a real game has left the tutorial.
      const stopWatching = session.on("snapshot", (game) => game.practice || script.abort());
      await runScript(await this.#script(), script).finally(stopWatching);
    } finally {
      this.running = false;
    }
    if (session.state.practice) await session.open(before);
  }
}

// Tells a line that has gone dead without closing, by the silence of the server's heartbeat.

const TICK_MS = 250;
/** The server beats every second. */
const STALLED_MS = 2500;
const DEAD_MS = 5000;
const LONGEST_DEAD_MS = 40_000;

export class Watchdog {
  /** Counted in ticks, so that time in which the page was frozen or throttled is no silence. */
  #silentMs = 0;
  /** It doubles with each death in a row, or a line that needs longer would never connect. */
  #deadMs = DEAD_MS;
  #heardAt = Date.now();
  #onRecovery;

  /** @param {{onStall: () => void, onRecovery: () => void, onDeath: () => void}} listeners */
  constructor({ onStall, onRecovery, onDeath }) {
    this.#onRecovery = onRecovery;
    setInterval(() => {
      this.#silentMs += TICK_MS;
      if (this.#silentMs === STALLED_MS) onStall();
      if (this.#silentMs !== this.#deadMs) return;
      this.#deadMs = Math.min(this.#deadMs * 2, LONGEST_DEAD_MS);
      onDeath();
    }, TICK_MS);
  }

  /** Unlike the ticks, this includes time in which the page did not run. */
  get isOverdue() {
    return this.#silentMs >= STALLED_MS || Date.now() - this.#heardAt >= STALLED_MS;
  }

  hear() {
    const wasStalled = this.#silentMs >= STALLED_MS;
    this.#deadMs = DEAD_MS;
    this.restart();
    if (wasStalled) this.#onRecovery();
  }

  restart() {
    this.#silentMs = 0;
    this.#heardAt = Date.now();
  }
}

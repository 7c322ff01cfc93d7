/**
 * Named events with typed payloads.
 * @template {Record<string, any>} Events
 */
export class Emitter {
  /** @type {Map<keyof Events, Set<(payload: any) => void>>} */
  #listeners = new Map();

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {(payload: Events[Name]) => void} listener
   * @param {AbortSignal} [signal] Stops the listening, as does the function returned.
   */
  on(name, listener, signal) {
    const listeners = this.#listeners.get(name) ?? new Set();
    if (!signal?.aborted) this.#listeners.set(name, listeners.add(listener));
    const stop = () => {
      listeners.delete(listener);
      signal?.removeEventListener("abort", stop);
    };
    signal?.addEventListener("abort", stop);
    return stop;
  }

  /**
   * The next such event that passes the test.
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {(payload: Events[Name]) => unknown} [test]
   * @param {AbortSignal} [signal]
   * @returns {Promise<Events[Name]>}
   */
  next(name, test = () => true, signal = undefined) {
    return new Promise((resolve) => {
      /** @param {Events[Name]} payload */
      const check = (payload) => {
        if (!test(payload)) return;
        stop();
        resolve(payload);
      };
      const stop = this.on(name, check, signal);
    });
  }

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {Events[Name]} payload
   */
  emit(name, payload) {
    for (const listener of [...(this.#listeners.get(name) ?? [])]) listener(payload);
  }
}

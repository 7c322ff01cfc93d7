// A game that is asked about by its ID, as from a replay.

import { request } from "./requests.js";

/**
 * @import { Settings } from "./boot.js"
 * @import { AnswerOf, AnyGame, ArgsOf } from "./game-session.js"
 */

/** @template {AnyGame} Game */
export class StoredGame {
  #id;

  /** @param {string} id */
  constructor(id) {
    this.#id = id;
  }

  /**
   * Ask one of the game's `advice`, once it has ended.
   * @template {keyof Game["advice"] & string} Name
   * @param {Name} name
   * @param {ArgsOf<Game["advice"][Name]> & Settings} [args]
   */
  ask(name, args) {
    const answer = request("ask", { id: this.#id, name, args });
    return /** @type {Promise<AnswerOf<Game["advice"][Name]>>} */ (answer);
  }
}

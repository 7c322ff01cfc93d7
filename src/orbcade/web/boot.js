// What the server put in the page, and the shapes of the data that it sends later.

/**
 * @typedef {boolean | number | string} Value
 * @typedef {Record<string, Value>} Settings
 * @typedef {{name: string, default: Value, values?: Value[], least?: number, most?: number}} Option
 * @typedef {{name: string, best: "least" | "most"}} Measure
 * @typedef {{text: string, at: number, seat: number}} Move
 * @typedef {{result: "won" | "lost" | "finished", measures: Record<string, number>}} Outcome
 *
 * @typedef {object} Manifest
 * @property {string} name
 * @property {number} rules_version
 * @property {string[]} tags
 * @property {[number, number]} minutes
 * @property {number} hue
 * @property {Option[]} options
 * @property {string[]} grouped_by
 * @property {Measure[]} measures
 * @property {boolean} undo
 * @property {{options: Settings, ranked_by: string[]} | null} daily
 * @property {{settings: Settings, seed: string} | null} tutorial
 * @property {object | null} real_time
 * @property {{options: Settings, picks: string[], carried: string[]} | null} rooms
 * @property {string | null} companion_of
 *
 * @typedef {object} Summary A stored game, without its moves.
 * @property {string} id
 * @property {string} game
 * @property {"played" | "practice" | "copy"} kind
 * @property {string} seed
 * @property {Settings} options
 * @property {Settings} settings
 * @property {Settings} category
 * @property {string | null} daily
 * @property {boolean} counted
 * @property {number} created_at
 * @property {number} touched_at
 * @property {number} turn
 * @property {number} hints
 * @property {number} clock_ms
 * @property {Outcome["result"] | null} result
 * @property {Record<string, number>} measures
 *
 * @typedef {object} Boot
 * @property {string} root The path that the page is served under, with a slash at each end.
 * @property {Manifest[]} games
 * @property {Record<string, string>} preferences As the page loaded. Each value is JSON.
 * @property {"local" | "lan" | "public"} access
 * @property {string} site The origin for links that other devices will open.
 * @property {{nickname: string, owner: boolean}} profile
 */

/** @type {Boot} */
export const boot = JSON.parse(document.getElementById("boot")?.textContent ?? "");

/** @param {string} name */
export function manifestOf(name) {
  const manifest = boot.games.find((game) => game.name === name);
  if (!manifest) throw new Error(`There is no game ${name}.`);
  return manifest;
}

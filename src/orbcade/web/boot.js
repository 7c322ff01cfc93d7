// What the server put in the page.

/**
 * @import { Boot, Manifest } from "./protocol.js"
 *
 * @typedef {Manifest["options"][number]} Option
 * @typedef {Option["default"]} Value
 * @typedef {Record<string, Value>} Settings
 */

/** @type {Boot} */
export const boot = JSON.parse(document.getElementById("boot")?.textContent ?? "");

/** @param {string} name */
export function manifestOf(name) {
  const manifest = boot.games.find((game) => game.name === name);
  if (!manifest) throw new Error(`There is no game ${name}.`);
  return manifest;
}

// The chosen ball set, tubes and background, which `looks.css` draws.

import { h } from "shell/dom.js";
import { screenSignal } from "shell/lifetime.js";
import { followPreference, preference } from "shell/preferences.js";
import { landscape } from "./journey/scenery.js";

/** @typedef {import("./protocol.js").Unlock["kind"]} LookKind */

/** @type {Record<LookKind, string>} */
const USUAL = { balls: "glass", tubes: "clear", background: "place" };

export const LOOK_KINDS = /** @type {LookKind[]} */ (Object.keys(USUAL));

/** @param {LookKind} kind */
export const lookPreference = (kind) => `sort.look.${kind}`;

/** @param {LookKind} kind */
export const chosenLook = (kind) => preference(lookPreference(kind), USUAL[kind]);

/** @param {string | undefined} place Of a level on the journey. */
export function backdrop(place) {
  return h("div", { class: "backdrop" }, place && landscape(place));
}

/** The element around a board. It wears the chosen looks, and stands in the level's place. */
export class Stage {
  #backdrop = backdrop(undefined);
  /** @type {string | undefined} */
  #place;

  /** @param {...Element} parts */
  constructor(...parts) {
    this.element = h("div", { class: "sort" }, this.#backdrop, ...parts);
    for (const kind of LOOK_KINDS) {
      const wear = (/** @type {string} */ name) => this.element.setAttribute(`data-${kind}`, name);
      followPreference(lookPreference(kind), USUAL[kind], wear, screenSignal());
    }
  }

  /** @param {string | undefined} place */
  standIn(place) {
    if (place === this.#place) return;
    const next = backdrop(place);
    this.#backdrop.replaceWith(next);
    [this.#backdrop, this.#place] = [next, place];
  }
}

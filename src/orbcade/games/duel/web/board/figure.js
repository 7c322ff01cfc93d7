// A whole character. Script only names its mood: figure.css poses and moves the layers.

import { h, svg } from "shell/dom.js";
import { after } from "shell/lifetime.js";
import { faceOf, part, partUrl } from "./characters.js";

/** @import { Character, Mood } from "./characters.js" */

const REACTION_MS = 900;
const FULL_POWER_STEPS = 8;
const FIGURE_BOX = "-20 -10 160 200";
const ARM_BOX = "-10 -40 80 80";

/**
 * Each layer is a box of its own, so that the browser moves it without drawing it again.
 * @param {string} name @param {string} viewBox @param {...(SVGElement | null)} parts
 */
function layer(name, viewBox, ...parts) {
  return h("span", { class: name }, svg("svg", { viewBox }, parts));
}

/** @param {Mood} mood */
const isFinal = (mood) => mood === "won" || mood === "lost";

export class Figure {
  #eyes = svg("use", { stroke: "none" });
  #mouth = svg("use", { stroke: "none" });
  #character;
  /** @type {Mood} */
  #lasting = "calm";
  /** @type {(() => void) | null} Null when no passing mood is shown. */
  #cancelReaction = null;

  /** @param {Character} character @param {Mood} [mood] */
  constructor(character, mood = "calm") {
    const { id, hue, hasProp } = character;
    this.#character = character;
    const cheeks = part("cheeks", { stroke: "none" });
    const head = layer("head", FIGURE_BOX, part(`${id}-head`), cheeks, this.#mouth);
    head.append(layer("eyes", FIGURE_BOX, this.#eyes), layer("daze", FIGURE_BOX, part("daze")));
    const lead = layer("arm lead", ARM_BOX, hasProp ? part(`${id}-prop`) : null, part(`${id}-arm`));
    lead.append(h("i", { class: "charge" }));
    const pose = h(
      "span",
      { class: "pose" },
      layer("back", FIGURE_BOX, part(`${id}-back`)),
      layer("body", FIGURE_BOX, part(`${id}-body`)),
      head,
      h("span", { class: "mirror" }, layer("arm", ARM_BOX, part(`${id}-arm`))),
      lead,
    );
    const props = { "data-character": id, "aria-hidden": true, style: { "--own-hue": hue } };
    this.element = h(
      "span",
      { class: "duel-figure", ...props },
      h("span", { class: "move" }, pose),
    );
    this.feel(mood);
  }

  /** The mood to stay in. @param {Mood} mood */
  feel(mood) {
    this.#lasting = mood;
    if (!this.#cancelReaction || isFinal(mood)) this.#show(mood);
  }

  /** A mood that passes. @param {Mood} mood */
  react(mood) {
    if (isFinal(this.#lasting)) return;
    this.#cancelReaction?.();
    this.#show(mood);
    this.#cancelReaction = after(REACTION_MS, () => {
      this.#cancelReaction = null;
      this.#show(this.#lasting);
    });
  }

  /** How far it winds up. @param {number} steps Of its chain, so far. */
  charge(steps) {
    this.element.style.setProperty("--power", String(Math.min(steps / FULL_POWER_STEPS, 1)));
  }

  /** @param {Mood} mood */
  #show(mood) {
    if (this.element.dataset.mood === mood) return;
    const { eyes, mouth } = faceOf(this.#character, mood);
    this.element.dataset.mood = mood;
    this.#eyes.setAttribute("href", partUrl(eyes));
    this.#mouth.setAttribute("href", partUrl(mouth));
  }
}

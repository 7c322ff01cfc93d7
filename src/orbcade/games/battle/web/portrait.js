// An enemy's drawing. Its idling is CSS on the drawing's own parts; the rest is played from here.

import { fill, h, loadSvg } from "shell/dom.js";
import { whileMounted } from "shell/lifetime.js";
import { animate, EASE_SPRING } from "shell/motion.js";

/** @type {Map<string, Promise<SVGSVGElement>>} */
const drawings = new Map();

/** @param {string} name */
export const artUrl = (name) => new URL(`art/${name}.svg`, import.meta.url).href;

/** @param {string} kind */
function drawingOf(kind) {
  const drawing = drawings.get(kind) ?? loadSvg(artUrl(kind));
  drawings.set(kind, drawing);
  drawing.catch(() => drawings.delete(kind));
  return drawing;
}

/** @param {string} kind An enemy that is about to arrive, whose art must be ready by then. */
export function fetchArt(kind) {
  drawingOf(kind);
  new Image().src = artUrl(`${kind}-stage`);
}

export class Portrait {
  element = h("div", { class: "portrait", "aria-hidden": true });

  /** @param {string} kind */
  async show(kind) {
    const { element } = this;
    for (const animation of element.getAnimations()) animation.cancel();
    element.dataset.mood = "calm";
    if (element.dataset.kind === kind) return;
    element.dataset.kind = kind;
    fill(element);
    const loaded = await whileMounted(drawingOf(kind));
    if (element.dataset.kind === kind) fill(element, loaded.cloneNode(true));
  }

  /** @param {number} ms */
  arrive(ms) {
    const frames = { translate: ["0 -40%", "0 0"], scale: [0.4, 1], opacity: [0, 1] };
    animate(this.element, frames, { duration: ms, easing: EASE_SPRING });
  }

  /** @param {number} ms */
  flinch(ms) {
    return this.#act("hurt", ms, {
      translate: ["0", "7% -3%", "-5% 0", "3% 0", "0"],
      rotate: ["0deg", "6deg", "-4deg", "2deg", "0deg"],
      filter: ["brightness(2.2)", "none"],
    });
  }

  /** @param {number} ms The blow lands halfway. */
  strike(ms) {
    return this.#act("fierce", ms, {
      translate: ["0", "0 -14%", "0 20%", "0"],
      scale: ["1", "0.9 1.05", "1.45 1.3", "1"],
      offset: [0, 0.38, 0.52, 1],
    });
  }

  /** @param {number} ms With 0, it has already fallen. */
  fall(ms) {
    this.element.dataset.mood = "fallen";
    const frames = {
      translate: ["0", "0 -10%", "0 12%"],
      rotate: ["0deg", "-6deg", "9deg"],
      scale: ["1", "1.06", "1 0.72"],
      filter: ["none", "brightness(2)", "grayscale(0.85) brightness(0.75)"],
    };
    animate(this.element, frames, { duration: ms, easing: "ease-in", fill: "forwards" });
  }

  /**
   * @param {string} mood
   * @param {number} ms
   * @param {PropertyIndexedKeyframes} frames
   */
  async #act(mood, ms, frames) {
    const { dataset } = this.element;
    dataset.mood = mood;
    await animate(this.element, frames, { duration: ms, easing: "ease-out" });
    if (dataset.mood === mood) dataset.mood = "calm";
  }
}

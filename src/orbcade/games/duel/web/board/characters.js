// The characters and their stages.

import { h, svg } from "shell/dom.js";
import { after } from "shell/lifetime.js";
import { t } from "shell/text.js";

/**
 * @typedef {{id: string, hue: number, eyes: string, mouth: string, ink?: string}} Character
 * @typedef {"calm" | "glad" | "hurt" | "scared" | "won" | "lost"} Mood
 */

const ART = new URL("../art/", import.meta.url).pathname;
const REACTION_MS = 1100;

/** @type {Character[]} The opponents, the weakest first. */
export const OPPONENTS = [
  { id: "pip", hue: 160, eyes: "wide", mouth: "smile" },
  { id: "mallow", hue: 280, eyes: "drowsy", mouth: "smile" },
  { id: "brack", hue: 235, eyes: "wide", mouth: "smirk" },
  { id: "zuzu", hue: 320, eyes: "wide", mouth: "laugh" },
  { id: "cinder", hue: 30, eyes: "sly", mouth: "smirk" },
  { id: "tock", hue: 70, eyes: "wide", mouth: "smile" },
  { id: "nerissa", hue: 205, eyes: "drowsy", mouth: "smirk" },
  { id: "umbra", hue: 298, eyes: "sly", mouth: "smirk", ink: "#ffe9a0" },
];

/** @type {Character[]} People's own characters, by seat. */
export const PLAYERS = [
  { id: "player-0", hue: 230, eyes: "wide", mouth: "smile" },
  { id: "player-1", hue: 350, eyes: "wide", mouth: "smile" },
];

const FACES = {
  glad: ["glad", "laugh"],
  hurt: ["shut", "gasp"],
  scared: ["scared", "wobble"],
  won: ["glad", "laugh"],
  lost: ["dizzy", "wobble"],
};

/** @param {number} level From 1. */
export function opponentName(level) {
  return t(`option.opponent.${level}`);
}

export class Portrait {
  #eyes = svg("use", { class: "duel-eyes" });
  #mouth = svg("use");
  #character;
  /** @type {Mood} */
  #lasting = "calm";
  /** @type {(() => void) | null} Null when no passing mood is shown. */
  #cancelReaction = null;

  /** @param {Character} character @param {Mood} [mood] */
  constructor(character, mood = "calm") {
    this.#character = character;
    const parts = [character.id, "cheeks"].map((id) =>
      svg("use", { href: `${ART}characters.svg#${id}` }),
    );
    const drawing = svg("svg", { viewBox: "0 0 120 120" }, parts, this.#eyes, this.#mouth);
    const style = { color: character.ink ?? "#2a1f45", "--own-hue": character.hue };
    this.element = h("span", { class: "duel-portrait", "aria-hidden": true, style }, drawing);
    this.feel(mood);
  }

  /** The mood to stay in. @param {Mood} mood */
  feel(mood) {
    this.#lasting = mood;
    if (!this.#cancelReaction || mood === "won" || mood === "lost") this.#setFace(mood);
  }

  /** A mood that passes. @param {Mood} mood */
  react(mood) {
    if (this.#lasting === "won" || this.#lasting === "lost") return;
    this.#cancelReaction?.();
    this.#setFace(mood);
    this.#cancelReaction = after(REACTION_MS, () => {
      this.#cancelReaction = null;
      this.#setFace(this.#lasting);
    });
  }

  /** @param {Mood} mood */
  #setFace(mood) {
    if (this.element.dataset.mood === mood) return;
    const usual = [this.#character.eyes, this.#character.mouth];
    const [eyes, mouth] = mood === "calm" ? usual : FACES[mood];
    this.element.dataset.mood = mood;
    this.#eyes.setAttribute("href", `${ART}characters.svg#eyes-${eyes}`);
    this.#mouth.setAttribute("href", `${ART}characters.svg#mouth-${mouth}`);
  }
}

/** @param {Character} host */
export function backdrop({ id, hue }) {
  const frame = { viewBox: "0 0 1600 900", preserveAspectRatio: "xMidYMax slice" };
  const props = { class: "duel-backdrop", "aria-hidden": true, style: { "--own-hue": hue } };
  return svg("svg", { ...frame, ...props }, svg("use", { href: `${ART}stages.svg#${id}` }));
}

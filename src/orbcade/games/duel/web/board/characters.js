// The characters and their stages.

import { h, svg } from "shell/dom.js";
import { t } from "shell/text.js";

/**
 * @typedef {object} Character
 * @property {string} id
 * @property {number} hue
 * @property {string} eyes
 * @property {string} mouth
 * @property {[eyes: string, mouth: string]} [effort] Its own face as it winds up and strikes.
 * @property {boolean} [hasProp]
 * @property {[note: number, wave: OscillatorType]} voice
 *
 * @typedef {"calm" | keyof typeof FACES} Mood
 */

const ART = new URL("../art/", import.meta.url).pathname;

/** @type {Character[]} The opponents, the weakest first. */
export const OPPONENTS = [
  {
    id: "pip",
    hue: 160,
    eyes: "wide",
    mouth: "smile",
    voice: [88, "sine"],
    effort: ["shut", "wobble"],
  },
  {
    id: "mallow",
    hue: 280,
    eyes: "drowsy",
    mouth: "smile",
    voice: [67, "sine"],
    effort: ["asleep", "gasp"],
    hasProp: true,
  },
  { id: "brack", hue: 235, eyes: "wide", mouth: "smirk", voice: [50, "square"] },
  {
    id: "zuzu",
    hue: 320,
    eyes: "wide",
    mouth: "laugh",
    voice: [83, "sawtooth"],
    effort: ["sly", "laugh"],
  },
  { id: "cinder", hue: 30, eyes: "sly", mouth: "smirk", voice: [69, "sawtooth"] },
  {
    id: "tock",
    hue: 70,
    eyes: "wide",
    mouth: "smile",
    voice: [64, "square"],
    effort: ["fierce", "smile"],
  },
  {
    id: "nerissa",
    hue: 205,
    eyes: "drowsy",
    mouth: "smirk",
    voice: [76, "triangle"],
    effort: ["sly", "smirk"],
  },
  {
    id: "umbra",
    hue: 298,
    eyes: "sly",
    mouth: "smirk",
    voice: [45, "sawtooth"],
    effort: ["sly", "laugh"],
    hasProp: true,
  },
];

/** @type {Character[]} People's own characters, by seat. */
export const PLAYERS = [
  { id: "player-0", hue: 230, eyes: "wide", mouth: "smile", voice: [72, "triangle"] },
  { id: "player-1", hue: 350, eyes: "wide", mouth: "smile", voice: [79, "triangle"] },
];

/** Eyes and mouth. */
const FACES = {
  charging: ["fierce", "grit"],
  striking: ["fierce", "laugh"],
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

/** @param {string} name Its ID in the drawing. */
export function partUrl(name) {
  return `${ART}characters.svg#${name}`;
}

/** @param {string} name @param {Record<string, string>} [props] */
export function part(name, props = {}) {
  return svg("use", { href: partUrl(name), ...props });
}

/** The names of its parts. @param {Character} character @param {Mood} mood */
export function faceOf(character, mood) {
  const own = mood === "charging" || mood === "striking" ? character.effort : undefined;
  const [eyes, mouth] = mood === "calm" ? [character.eyes, character.mouth] : (own ?? FACES[mood]);
  return { eyes: `eyes-${eyes}`, mouth: `mouth-${mouth}` };
}

/** Head and shoulders on a disc, for lists. @param {Character} character @param {Mood} [mood] */
export function portrait(character, mood = "calm") {
  const { id, hue } = character;
  const { eyes, mouth } = faceOf(character, mood);
  const drawing = svg(
    "svg",
    { viewBox: "-9 -2 138 138" },
    ["back", "body", "head"].map((name) => part(`${id}-${name}`)),
    ["cheeks", eyes, mouth].map((name) => part(name, { stroke: "none" })),
  );
  const props = { "data-character": id, "aria-hidden": true, style: { "--own-hue": hue } };
  return h("span", { class: "duel-portrait", ...props }, drawing);
}

/** What a character stands on. @param {Character} host */
export function ledge({ id }) {
  const props = { class: "duel-ledge", viewBox: "0 0 160 44", "aria-hidden": true };
  return svg("svg", props, svg("use", { href: `${ART}stages.svg#${id}-ledge` }));
}

/** @param {Character} host */
export function backdrop({ id, hue }) {
  const frame = { viewBox: "0 0 1600 900", preserveAspectRatio: "xMidYMax slice" };
  const look = { class: "duel-backdrop", "data-stage": id, style: { "--own-hue": hue } };
  const drawing = svg("use", { href: `${ART}stages.svg#${id}` });
  return svg("svg", { ...frame, ...look, "aria-hidden": true }, drawing);
}

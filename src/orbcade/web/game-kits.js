// What a screen that lists every game needs of each: its manifest, its words and its small pictures.

import { resourceUrl } from "./address.js";
import { boot } from "./boot.js";
import { h, loadSvg, svg } from "./dom.js";
import { whileMounted } from "./lifetime.js";
import { useStyle } from "./styles.js";
import { wordsOf } from "./text.js";

/**
 * @import { Manifest } from "./protocol.js"
 * @import { Words } from "./text.js"
 * @typedef {{manifest: Manifest, words: Words, badges: SVGSVGElement | null}} GameKit
 */

/** @type {Map<string, SVGSVGElement>} By game. */
const loadedBadges = new Map();

/** A screen can do without them, so a failed download only leaves them blank. @param {string} game */
async function badgesOf(game) {
  const badges =
    loadedBadges.get(game) ??
    (await whileMounted(loadSvg(resourceUrl(`games/${game}/badges.svg`)).catch(() => null)));
  if (badges) loadedBadges.set(game, badges);
  return badges;
}

/** @param {Manifest} manifest @returns {Promise<GameKit>} */
export async function loadGameKit(manifest) {
  const { name } = manifest;
  const [words, badges] = await Promise.all([
    wordsOf(`games/${name}`),
    badgesOf(name),
    useStyle("shell/styles/emblems.css"),
  ]);
  return { manifest, words, badges };
}

export function loadGameKits() {
  return Promise.all(boot.games.map(loadGameKit));
}

/** @param {GameKit} kit @param {string} name A group of its `badges.svg`. */
export function badge({ badges }, name) {
  const drawing = badges?.querySelector(`[data-name="${name}"]`)?.cloneNode(true);
  return svg("svg", { class: "badge-art", viewBox: "0 0 64 64", "aria-hidden": true }, drawing);
}

/** @param {GameKit} kit */
export function emblem(kit) {
  return h("span", { class: "emblem", style: hueOf(kit) }, badge(kit, "emblem"));
}

/** The style of an `.accented` element. @param {GameKit} kit */
export function hueOf({ manifest }) {
  return { "--hue": manifest.hue };
}

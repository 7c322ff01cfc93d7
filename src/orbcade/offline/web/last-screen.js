// A copy of the game that was on screen when the page was last hidden. A return visit shows it
// while Python starts, as a phone does with an app's last frame. It takes no input.

import { parseAddress, resourceUrl } from "shell/address.js";
import { currentRoute, traversals, visit } from "shell/history.js";
import { root, setSubtitle, setTitle } from "shell/layout.js";
import { isGame, routing } from "shell/router.js";
import { useStyle } from "shell/styles.js";
import { transport } from "shell/transport.js";
import { readNote, site, writeNote } from "./site.js";

/**
 * @typedef {string | [tag: string, attributes: string[][], children: Copy[], picture?: string]} Copy
 *
 * @typedef {object} LastScreen
 * @property {string} version
 * @property {string} address
 * @property {string} size
 * @property {string[]} styles
 * @property {string[]} titles
 * @property {string} hue
 * @property {Copy} screen
 */

const NOTE = "last-screen";
const SVG = "http://www.w3.org/2000/svg";

/**
 * @param {Node} node
 * @returns {Copy}
 */
function copyOf(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  const attributes = Array.from(node.attributes, ({ name, value }) => [name, value]);
  const children = Array.from(node.childNodes, copyOf);
  if (node instanceof HTMLCanvasElement) return ["canvas", attributes, [], node.toDataURL()];
  return [
    node instanceof SVGElement ? `svg:${node.localName}` : node.localName,
    attributes,
    children,
  ];
}

/**
 * @param {Copy} copy
 * @returns {Element | string}
 */
function rebuilt(copy) {
  if (typeof copy === "string") return copy;
  const [tag, attributes, children, picture] = copy;
  const element = tag.startsWith("svg:")
    ? document.createElementNS(SVG, tag.slice("svg:".length))
    : document.createElement(tag);
  for (const [name, value] of attributes) {
    // The security policy refuses the attribute, and allows the property.
    if (name === "style") element.style.cssText = value;
    else element.setAttribute(name, value);
  }
  if (picture) element.style.background = `url("${picture}") 0 0 / 100% 100%`;
  element.append(...children.map(rebuilt));
  return element;
}

/** Not its height in pixels, which changes as a phone's address bar comes and goes. */
function windowSize() {
  return `${innerWidth} ${innerWidth > innerHeight ? "wide" : "tall"}`;
}

/** @returns {LastScreen | null} */
function capture() {
  const isInPlay = "ready" in document.documentElement.dataset && transport.connected;
  if (!(isInPlay && isGame(currentRoute()))) return null;
  const sheets = document.querySelectorAll('link[media="all"]');
  return {
    version: site.version,
    address: visit.address,
    size: windowSize(),
    styles: Array.from(
      sheets,
      (link) => link.getAttribute("href")?.slice(resourceUrl("").length) ?? "",
    ),
    titles: Array.from(document.querySelectorAll(".page-heading > *"), (each) => each.textContent),
    hue: document.documentElement.style.getPropertyValue("--hue"),
    screen: copyOf(root),
  };
}

export function keepLastScreen() {
  // It is dropped on return, since a browser that is killed later would leave it out of date.
  const note = () => transport.connected && writeNote(NOTE, document.hidden ? capture() : null);
  document.addEventListener("visibilitychange", note);
  addEventListener("pagehide", () => transport.connected && writeNote(NOTE, capture()), true);
  transport.next("connect").then(note);
}

export async function showLastScreen() {
  /** @type {LastScreen | null} */
  const last = readNote(NOTE);
  const { path, query } = currentRoute();
  const isSame =
    last?.address === visit.address ||
    (parseAddress(last?.address ?? "").path === path && String(query) === "");
  const fits = last?.version === site.version && last.size === windowSize();
  if (!(fits && isSame && transport.isStarting)) return;
  await Promise.all(last.styles.map(useStyle)).catch(() => {});
  const still = /** @type {HTMLElement} */ (rebuilt(last.screen));
  still.classList.add("last-screen");
  still.inert = true;
  root.before(still);
  document.documentElement.style.setProperty("--hue", last.hue);
  setTitle(last.titles[0]);
  setSubtitle(last.titles[1]);
  const remove = () => still.remove();
  routing.next("mounted").then(remove);
  traversals.next("leave").then(remove);
}

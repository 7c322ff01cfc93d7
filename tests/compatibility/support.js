// Which of the oldest supported browsers lack a feature. A feature is a key of MDN's data, such
// as `css.types.color.light-dark`.

import { createRequire } from "node:module";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = {
  safari: "16.4",
  safari_ios: "16.4",
  firefox: "140",
  chrome: "131",
  chrome_android: "131",
  samsunginternet_android: "27",
};

/** Features that every browser has, but that are easy to get wrong in one. */
export const HAZARDS = {
  "api.History.pushState": "WebKit throws after 100 calls in 10 s",
  "api.History.replaceState": "WebKit throws after 100 calls in 10 s",
  "html.elements.input.type_file": "Safari can collect one that is not in the page",
};

/** Features that do no harm where they are missing, with their subfeatures. */
const HARMLESS = {
  "api.CanvasRenderingContext2D.font": "Safari differs only in what reading it gives",
  "api.KeyboardEvent.repeat": "Chrome differs only while several keys are held",
  "api.Element.contextmenu_event": "it is for a mouse",
  "api.Element.wheel_event": "it is for a mouse",
  "api.Window.gamepaddisconnected_event": "Chrome lacks only its `on` property",
  "css.properties.cursor": "it is for a mouse",
  "css.properties.resize": "it is for a mouse",
  "css.properties.font-family": "the next font in the list is used",
  "css.properties.forced-color-adjust": "Safari has no forced colors",
  "css.properties.scrollbar-width": "the usual scroll bar is drawn",
  "html.global_attributes.autocapitalize": "it is for an on-screen keyboard",
};

export const isWithin = (key, parent) => `${key}.`.startsWith(`${parent}.`);
export const isHarmless = (key) => Object.keys(HARMLESS).some((each) => isWithin(key, each));

/** The data under a key: its `__compat`, and its subfeatures. */
export const lookUp = (key) =>
  key
    .split(".")
    .reduce((node, part) => (node && Object.hasOwn(node, part) ? node[part] : null), data);

export const isKnown = (key) => Boolean(lookUp(key)?.__compat);

const numeric = new Intl.Collator("en", { numeric: true });
const hasReached = (version, release) =>
  /\d/.test(release) && numeric.compare(`${version}.0`, release.replace("≤", "")) >= 0;

/**
 * @param {string} key
 * @param {string[]} prefixes Those with which the source also spells the feature.
 */
export function browsersWithout(key, prefixes = []) {
  const { support } = lookUp(key).__compat;
  const serves = (version, entry) =>
    hasReached(version, entry.version_added) &&
    !hasReached(version, entry.version_removed) &&
    // A partial implementation counts only where no later version completed it.
    !(entry.partial_implementation && entry.version_removed) &&
    !(entry.flags || entry.alternative_name) &&
    (!entry.prefix || prefixes.includes(entry.prefix));
  return Object.entries(OLDEST)
    .filter(([name, version]) => ![support[name] ?? []].flat().some((e) => serves(version, e)))
    .map(([name, version]) => `${name} ${version}`);
}

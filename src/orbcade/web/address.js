// How the page's addresses map to the browser's URLs. No other module reads `location`.
//
// An address has no leading slash: "" is the home page, and "sort/solver?level=AB/BA/-" another.
// A file host serves the page at one URL only, so in the offline edition it goes after "#/".

import { boot } from "./boot.js";

const root = new URL(boot.root, location.href);

/** The URL of the folder that the page is served from. */
export const siteUrl = new URL(boot.home, location.href);

/** What stands between the origin and an address. */
const prefix = boot.offline ? `${location.pathname}#/` : siteUrl.pathname;

/**
 * The URL for a link's `href`.
 * @param {string} address
 */
export function hrefOf(address) {
  return prefix + address;
}

/**
 * The address that a URL leads to, or null if it leads out of the page.
 * @param {string} url
 */
export function addressOf(url) {
  const start = location.origin + prefix;
  return url.startsWith(start) ? url.slice(start.length) : null;
}

export function addressInLocation() {
  return addressOf(location.href) ?? (boot.offline ? looseAddress() : "");
}

/** Chat apps add a query of their own before the "#", and people leave out the slash after it. */
function looseAddress() {
  const { path, query, fragment } = parseAddress(location.hash.replace(/^#\/?/, ""));
  const language = new URLSearchParams(location.search).get("lang");
  if (language && !query.has("lang")) query.set("lang", language);
  return joinAddress(path, query, fragment);
}

/**
 * The reverse of `parseAddress`.
 * @param {string} path
 * @param {URLSearchParams} query
 * @param {string} fragment
 */
export function joinAddress(path, query, fragment) {
  return path + `?${query}`.replace(/\?$/, "") + (fragment && `#${fragment}`);
}

/** @param {string} address */
export function isInLocation(address) {
  return new URL(hrefOf(address), root).href === location.href;
}

/**
 * The URL that opens an address on another device.
 * @param {string} address
 */
export function sharedUrl(address) {
  return (boot.site || location.origin) + hrefOf(address);
}

/**
 * The URL of one of the server's routes.
 * @param {string} route Such as "export".
 */
export function routeUrl(route) {
  return new URL(route, siteUrl).href;
}

/**
 * The URL of one of the page's own files.
 * @param {string} path Such as "games/sort/card.svg".
 */
export function resourceUrl(path) {
  return new URL(path, root).href;
}

/**
 * `sort/solver?v=1#x` has the name "sort", the part "solver" and the fragment "x".
 * @param {string} address
 */
export function parseAddress(address) {
  const [, path, search = "", fragment = ""] = /** @type {RegExpExecArray} */ (
    /^([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/s.exec(address)
  );
  const [name, ...rest] = path.split("/");
  return { path, name, part: rest.join("/"), query: new URLSearchParams(search), fragment };
}

/** Only for a new cookie or a new version of the scripts. Anything else is the router's. */
export function reloadDocument() {
  location.reload();
}

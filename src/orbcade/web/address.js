// How the page's addresses map to the browser's URLs. No other module reads `location`.
//
// An address has no leading slash: "" is the home page, and "sort/solver?level=AB/BA/-" another.

import { boot } from "./boot.js";

const root = new URL(boot.root, location.origin);

/**
 * The URL for a link's `href`.
 * @param {string} address
 */
export function hrefOf(address) {
  return root.pathname + address;
}

/**
 * The address that a URL leads to, or null if it leads out of the page.
 * @param {string} url
 */
export function addressOf(url) {
  return url.startsWith(root.href) ? url.slice(root.href.length) : null;
}

export function addressInLocation() {
  return addressOf(location.href) ?? "";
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
  return boot.site + hrefOf(address);
}

/**
 * The URL of a file or a route beside the page.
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

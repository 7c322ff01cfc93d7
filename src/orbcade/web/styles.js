// Stylesheets that apply only while the screen that asked for them is mounted.

import { resourceUrl } from "./address.js";
import { h } from "./dom.js";
import { onUnmount, whileMounted } from "./lifetime.js";
import { Problem } from "./problem.js";

const NEVER = "not all";

/** @type {Map<string, Promise<HTMLLinkElement>>} Switched off and kept, to return with no request. */
const links = new Map();

/**
 * Resolves once the stylesheet applies, so that nothing is drawn unstyled.
 * @param {string} path Such as "games/sort/style.css".
 */
export async function useStyle(path) {
  const link = await whileMounted(preloadStyle(path));
  if (link.media !== NEVER) return;
  link.media = "all";
  onUnmount(() => {
    link.media = NEVER;
  });
}

/** @param {string} path */
export function preloadStyle(path) {
  const loading = links.get(path) ?? load(path);
  links.set(path, loading);
  return loading;
}

/**
 * @param {string} path
 * @returns {Promise<HTMLLinkElement>}
 */
function load(path) {
  const link = h("link", { rel: "stylesheet", href: resourceUrl(path), media: NEVER });
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.addEventListener("load", () => resolve(link));
    link.addEventListener("error", () => {
      link.remove();
      links.delete(path);
      reject(new Problem({ code: "unreachable" }));
    });
  });
}

// The ways to what needs a server. The offline edition has them only if it was given one.

import { boot } from "./boot.js";

/** @import { Action } from "./controls.js" */

/**
 * @param {Action} action Its `to` is an address that only a server has.
 * @returns {Action[]} The action, one that leads to the site's server, or none.
 */
export function onServer({ to, ...action }) {
  if (!boot.offline) return [{ ...action, to }];
  const { server } = boot.offline;
  return server ? [{ ...action, href: `${server}/${to}` }] : [];
}

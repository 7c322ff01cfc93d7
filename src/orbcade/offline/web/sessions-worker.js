// Launching the sessions' worker. This runs before the page's other scripts have loaded, so that
// Python starts beside them.

import { addressInLocation, parseAddress } from "shell/address.js";
import { readNote, site } from "./site.js";

/** On a first visit the home page goes first, so as not to share the network with Python. */
export const startsAtOnce =
  !("unsupported" in document.documentElement.dataset) &&
  Boolean(parseAddress(addressInLocation()).name || readNote("preferences"));

let early = startsAtOnce && !document.hidden ? launch(true) : null;
early?.addEventListener("error", () => {
  early = null;
});

/** @param {boolean} makesSnapshot */
function launch(makesSnapshot) {
  const worker = new Worker(new URL("workers/sessions.js", import.meta.url), { type: "module" });
  /** @type {import("./workers/messages.js").ToSessions} */
  const message = { type: "load", site, makesSnapshot };
  worker.postMessage(message);
  return worker;
}

/** One that is loading Python, and opens no database until it is sent `start`. */
export function takeSessionsWorker({ makesSnapshot = true } = {}) {
  const worker = early ?? launch(makesSnapshot);
  early = null;
  return worker;
}

// The page's side of the service worker: the copy for use with no network, and new versions.

import { site } from "./site.js";
import { setStatus } from "./status.js";

/** @typedef {{version: string, isWhole: boolean}} CacheReport */

const SCRIPT = new URL("service-worker.js", site.url).href;
const CHECK_GAP_MS = 3_600_000;
const TAKEOVER_MS = 3000;

const container = serviceWorkers();
let isOutdated = false;
let isKeeping = false;
let checkedAt = Date.now();

container?.addEventListener("message", ({ data }) => adoptReport(data));
container?.addEventListener("controllerchange", () => container.controller?.postMessage("report"));

/** There are none on plain http, and reading the property throws if storage is blocked. */
function serviceWorkers() {
  try {
    return navigator.serviceWorker ?? null;
  } catch {
    return null;
  }
}

/** Not that of a site in a folder above this one. */
async function ownRegistration() {
  const registration = await container?.getRegistration(site.url).catch(() => null);
  return registration?.scope === site.url ? registration : null;
}

/** @param {CacheReport} report */
function adoptReport({ version, isWhole }) {
  isOutdated = version !== site.version;
  if (!isOutdated) setStatus("cache", isWhole ? "whole" : "failed");
}

/** Whether the page could be loaded again with no network. */
export function isServedFromCache() {
  return Boolean(container?.controller);
}

/** Whether another tab has moved the site on to a new version. */
export function wasUpdated() {
  return isOutdated;
}

/** Let a version that has finished downloading take over. The page must then be loaded again. */
export async function takeUpdate() {
  const waiting = (await ownRegistration())?.waiting;
  if (!waiting) return isOutdated;
  return new Promise((resolve) => {
    waiting.addEventListener("statechange", () => waiting.state === "activated" && resolve(true));
    setTimeout(() => resolve(false), TAKEOVER_MS);
    waiting.postMessage("take over");
  });
}

/** Have every file cached, and keep looking for new versions. */
export function keepCached() {
  if (isKeeping) return;
  isKeeping = true;
  if (!container) return setStatus("cache", isSecureContext ? "failed" : "insecure");
  register(container);
  addEventListener("online", () => register(container, { update: true }));
  // An installed app is resumed far more often than it is loaded, and only a load checks by itself.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - checkedAt < CHECK_GAP_MS) return;
    checkedAt = Date.now();
    register(container, { update: true });
  });
}

/** @param {ServiceWorkerContainer} workers */
async function register(workers, { update = false } = {}) {
  try {
    const registration = (await ownRegistration()) ?? (await workers.register(SCRIPT));
    const { active, installing } = registration;
    // A page that was loaded past the service worker may be newer than it, and is not outdated.
    if (workers.controller) active?.postMessage("report");
    installing?.addEventListener("statechange", () => {
      if (!active && installing.state === "redundant") setStatus("cache", "failed");
    });
    if (update) await registration.update().catch(() => {});
  } catch {
    setStatus("cache", "failed");
  }
}

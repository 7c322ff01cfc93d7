// Telling the player things: on screen, and to screen readers.

import { h } from "./dom.js";
import { addToBody, after } from "./lifetime.js";
import { raise } from "./overlay.js";
import { Problem } from "./problem.js";
import { explain, t } from "./text.js";
import { transport } from "./transport.js";

const SHORTEST_TOAST_MS = 2400;
const READING_MS_A_LETTER = 55;
const ANNOUNCEMENT_LIFE_MS = 8000;
const BRIEF_OUTAGE_MS = 700;

let removeToast = () => {};

/** A modal dialog silences all outside it, so each has a live region of its own. */
function liveRegion() {
  const host = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const existing = host.querySelector(":scope > [data-announcer]");
  const props = { class: "unseen", "aria-live": "polite", "data-announcer": true };
  return existing ?? host.appendChild(h("div", props));
}

/**
 * Say something to screen readers alone.
 * @param {string} text
 */
export function announce(text) {
  const [region, line] = [liveRegion(), h("p", {}, text)];
  // A region that is filled in the moment it is made goes unread.
  setTimeout(() => region.append(line), 30);
  setTimeout(() => line.remove(), ANNOUNCEMENT_LIFE_MS);
}

/**
 * @param {string} text
 * @param {string} look
 */
function notice(text, look) {
  announce(text);
  return h("div", { class: look, "aria-hidden": true }, text);
}

/**
 * Show a line for as long as it takes to read. It takes no input, so it blocks none.
 * @param {string} text
 */
export function toast(text) {
  removeToast();
  const element = notice(text, "toast");
  removeToast = addToBody(element);
  raise(element);
  after(SHORTEST_TOAST_MS + text.length * READING_MS_A_LETTER, removeToast);
  return element;
}

/** @param {unknown} error What the player cancelled needs no word. */
export function report(error) {
  if (!(error instanceof Problem)) console.error(error);
  else if (error.code === "cancelled") return;
  toast(explain(error)).dataset.problem = error instanceof Problem ? error.code : "fault";
}

export function reportLostConnections() {
  /** @type {HTMLElement | null} */
  let banner = null;
  const showBanner = () => {
    if (banner) return;
    banner = document.body.appendChild(notice(t("connection.lost"), "toast offline"));
    raise(banner);
  };
  const hideBanner = () => {
    if (banner) announce(t("connection.back"));
    banner?.remove();
    banner = null;
  };
  transport.on("disconnect", () => {
    setTimeout(() => transport.connected || showBanner(), BRIEF_OUTAGE_MS);
  });
  transport.on("stall", showBanner);
  transport.on("recover", hideBanner);
  transport.on("connect", hideBanner);
}

/** Show any error that nothing else was waiting for. */
export function reportUnhandledErrors() {
  liveRegion();
  transport.on("error", (error) => report(new Problem(error)));
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    report(event.reason);
  });
}

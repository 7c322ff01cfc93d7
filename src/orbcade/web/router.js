// Mounts the screen that an address names, and loads its code only then.

import { addressOf, parseAddress, reloadDocument } from "./address.js";
import { boot } from "./boot.js";
import { closeDialogs, dialogIsOpen, dialogs, screenHasDialog } from "./dialog.js";
import { Emitter } from "./emitter.js";
import {
  historyIsInStep,
  pushVisit,
  replaceAddress,
  startHistory,
  traversals,
  visit,
} from "./history.js";
import { chosenLanguage } from "./language.js";
import {
  clearLayout,
  focusHeading,
  labelHeader,
  root,
  showErrorPage,
  showMissingPage,
} from "./layout.js";
import { questionBeforeLeaving } from "./leave-guard.js";
import { after, endScreen, wait, whileMounted } from "./lifetime.js";
import { finishPendingInput, hasPendingInput } from "./pending-input.js";
import { refreshPreferences } from "./preferences.js";
import { Problem } from "./problem.js";
import {
  beginVisit,
  forgetVisit,
  recall,
  remember,
  saveVisit,
  THIS_VISIT_ONLY,
} from "./screen-state.js";
import { explain, language, setLanguage, t } from "./text.js";
import { transport } from "./transport.js";

/**
 * @typedef {ReturnType<typeof parseAddress>} Route
 * @typedef {() => Promise<{mount: (route: Route) => unknown}>} LoadScreen
 */

const HISTORY_POLL_MS = 50;
/** Browsers tell a failed `import()` or `fetch()` from other type errors only in words. */
const FAILED_FETCH = /dynamically imported module|module script failed|fetch|load failed/i;
const INPUT_EVENTS = ["click", "keydown", "paste", "pointerdown"];

/** @type {Map<string, LoadScreen>} By the address's first segment. */
const SCREENS = new Map(
  Object.entries({
    "": () => import("./home/home.js"),
    stats: () => import("./stats/stats.js"),
    replay: () => import("./replay/replay.js"),
    room: () => (boot.offline ? import("offline/no-rooms.js") : import("./online/room.js")),
    match: () => (boot.offline ? import("offline/no-rooms.js") : import("./online/match.js")),
  }),
);
/** @type {LoadScreen} */
const loadGameScreen = () => import("./game-screen.js");

/** @type {Emitter<{language: null, mounted: null, fetchFailed: null}>} */
export const routing = new Emitter();

/** Browsers never retry a module that failed to load, so the next screen needs a new document. */
let hasFailed = false;
let awaitsRemount = false;

/**
 * Go to another screen, as a link does.
 * @param {string} address
 */
export function navigate(address) {
  // The caller finishes first, so that none of its screen's code runs after the unmount.
  after(0, () => follow(address));
}

/**
 * The same, in place of this visit, for a screen that Back must not return to.
 * @param {string} address
 */
export function redirect(address) {
  after(0, () => {
    leave();
    forgetVisit();
    replaceAddress(address);
    arrive();
  });
}

/**
 * Mount the screen again from its saved state, as for another language. It stays in its game or
 * room. It waits for a dialog of its own to close, since that may hold typed text, and for a hidden
 * tab to show, since opening a game makes it the profile's latest.
 */
export function remount() {
  awaitsRemount = screenHasDialog() || document.hidden;
  if (awaitsRemount) return;
  unmount();
  mount({ isRemount: true });
}

/** @param {string} address */
async function follow(address) {
  const ask = questionBeforeLeaving();
  if (ask && !(await ask())) return;
  if (hasPendingInput()) await whileMounted(finishPendingInput());
  leave();
  if (address !== visit.address) pushVisit(address);
  arrive();
}

function unmount() {
  delete document.documentElement.dataset.ready;
  awaitsRemount = false;
  saveVisit(visit.address);
  endScreen();
  clearLayout();
}

function leave() {
  unmount();
  closeDialogs();
  transport.send("detach");
  transport.routeTo(null);
}

async function arrive() {
  await mount();
  if (!document.activeElement?.closest("body > :not(header)")) focusHeading();
}

async function mount({ isRemount = false } = {}) {
  beginVisit(visit);
  try {
    await whileMounted(transport.whenReachable());
    const route = parseAddress(visit.address);
    const isBetweenGames = !(isRemount || isGame(route) || route.part);
    const isOutdated = await whileMounted(transport.needsNewDocument(isBetweenGames));
    if (hasFailed || isOutdated) return loadAfresh();
    await adoptLanguage();
    // Only the home page can be drawn without the player's preferences.
    if (transport.isStarting && route.name) {
      await whileMounted(refreshPreferences());
      await adoptLanguage();
    }
    await mountScreen(route);
    restorePlace();
  } catch (error) {
    if (!(error instanceof Problem)) {
      console.error(error);
      hasFailed = true;
    }
    // Typed text must outlive a script that could not be fetched.
    if (isFailedFetch(error)) routing.emit("fetchFailed", null);
    else forgetVisit();
    endScreen();
    clearLayout();
    showErrorPage(t("problem.title"), explain(error));
  }
  document.documentElement.dataset.ready = "";
  routing.emit("mounted", null);
}

async function adoptLanguage() {
  const before = language;
  while (language !== chosenLanguage()) await setLanguage(chosenLanguage());
  labelHeader();
  if (language !== before) routing.emit("language", null);
}

/** @param {unknown} error */
function isFailedFetch(error) {
  if (error instanceof Problem) return error.code === "unreachable";
  return error instanceof TypeError && FAILED_FETCH.test(error.message);
}

async function loadAfresh() {
  while (!historyIsInStep()) await wait(HISTORY_POLL_MS);
  reloadDocument();
}

/** @param {Route} route */
export function isGame(route) {
  return boot.games.some(({ name }) => name === route.name);
}

/** @param {Route} route */
async function mountScreen(route) {
  const load = isGame(route) ? loadGameScreen : SCREENS.get(route.name);
  if (!load || route.part.includes("/")) return showMissingPage();
  const module = await whileMounted(load());
  await module.mount(route);
}

/** Scroll to where the visit was left, and put the focus back on the link that left it. */
function restorePlace() {
  const { top = 0, link = null } = recall("place") ?? {};
  const links = [...root.querySelectorAll("a")];
  if (link && !dialogIsOpen()) links.find(({ href }) => href === link)?.focus();
  if (top) root.scrollTop = top;
  const read = () => ({
    top: root.scrollTop,
    link: document.activeElement instanceof HTMLAnchorElement ? document.activeElement.href : null,
  });
  remember("place", read, THIS_VISIT_ONLY);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const { target, button, ctrlKey, metaKey, shiftKey, altKey, defaultPrevented } = event;
  if (defaultPrevented || button !== 0 || ctrlKey || metaKey || shiftKey || altKey) return;
  const link = target instanceof Element ? target.closest("a") : null;
  const address = link && !link.target && !link.hasAttribute("download") && addressOf(link.href);
  if (typeof address !== "string") return;
  event.preventDefault();
  follow(address);
}

/**
 * A screen draws its controls before its game is open. Links, dialogs, alerts and the header's own
 * buttons work meanwhile.
 * @param {Event} event
 */
function withholdUntilReady(event) {
  if ("ready" in document.documentElement.dataset) return;
  const allowed = event.type === "click" ? "dialog, a, header > button, [role=alert]" : "dialog";
  if (event.target instanceof Element && event.target.closest(allowed)) return;
  event.stopImmediatePropagation();
}

export function startRouter() {
  for (const type of INPUT_EVENTS) addEventListener(type, withholdUntilReady, true);
  addEventListener("click", onClick);
  traversals.on("leave", leave);
  traversals.on("arrive", arrive);
  // A moment later, so that whatever the dialog's last action goes on to do comes first.
  dialogs.on("close", () => setTimeout(() => awaitsRemount && remount()));
  addEventListener("pagehide", () => saveVisit(visit.address));
  document.addEventListener("visibilitychange", () => {
    // A phone may discard a hidden tab with no further event.
    if (document.hidden) saveVisit(visit.address);
    else if (awaitsRemount) remount();
  });
  // A page from the browser's back-forward cache may show games that have moved on since.
  addEventListener("pageshow", ({ persisted }) => persisted && remount());
  startHistory();
  mount();
}

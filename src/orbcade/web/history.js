// Keeps the browser's history in step with the page: an entry for each visit to a screen, and one
// more for each open dialog, so that Back closes it.
//
// The page changes first and `sync` catches the history up, because `history.go` takes effect later
// and browsers limit how often entries may be written.

import { addressInLocation, hrefOf, isInLocation, parseAddress } from "./address.js";
import { closeTopDialogs, dialogs, openDialogCount } from "./dialog.js";
import { Emitter } from "./emitter.js";
import { questionBeforeLeaving } from "./leave-guard.js";
import { finishPendingInput, hasPendingInput } from "./pending-input.js";
import { latestVisitKey, savedAddress } from "./screen-state.js";
import { randomKey } from "./tab-storage.js";

/**
 * @typedef {{key: string, index: number, dialogs: number}} Entry What `history.state` holds: its
 *   visit, its place among the page's entries, and how many dialogs it stands for.
 * @typedef {{key: string, address: string}} Visit
 */

/** Safari throws after 100 writes in 30 seconds, and an editor's address changes at every stroke. */
const REWRITE_GAP_MS = 350;
const RETRY_MS = 1000;
/** Past its limit, Chrome ignores `history.go` too, and no event says so. */
const GO_TIMEOUT_MS = 5000;

/** @type {Emitter<{leave: null, arrive: null}>} Back or Forward ends one visit and begins another. */
export const traversals = new Emitter();

/** @type {Map<string, Entry>} By address, entries that the browser made and that have no state. */
const unmarked = new Map();

/** The entry that the browser is on. */
let entry = entryInHistory(0, reloadedKey());
/** @type {Visit} The mounted screen's. */
export let visit = visitOf(entry);
/** @type {number | null} The index that a `history.go` of the page's own is heading for. */
let headingFor = null;
/** @type {number | null} Where Back was going when the screen asked, once the player agrees. */
let agreedIndex = null;
let rewrittenAt = -Infinity;
let timer = 0;
let hasGesture = false;
/** Whether Back or Forward is waiting for the screen to finish its work. */
let isLeaving = false;

export function currentRoute() {
  return parseAddress(visit.address);
}

/** @param {string} address */
export function pushVisit(address) {
  visit = { key: randomKey(), address };
  sync();
}

/**
 * Change the mounted screen's address, with no new entry and no new mount.
 * @param {string} address
 */
export function replaceAddress(address) {
  visit.address = address;
  sync();
}

export function historyIsInStep() {
  return entry.key === visit.key && isInLocation(visit.address);
}

export function startHistory() {
  history.scrollRestoration = "manual";
  addEventListener("popstate", onPopState);
  for (const type of ["pointerup", "keydown", "click"]) addEventListener(type, noteGesture, true);
  dialogs.on("open", sync);
  dialogs.on("close", sync);
  sync();
}

/** Chrome drops an entry's state if its address is rewritten just as a reload begins. */
function reloadedKey() {
  const [load] = performance.getEntriesByType("navigation");
  const isReload = load instanceof PerformanceNavigationTiming && load.type === "reload";
  return isReload ? latestVisitKey(addressInLocation()) : undefined;
}

/**
 * @param {number} index For an entry that is new: a page load, or a fragment typed by hand.
 * @returns {Entry}
 */
function entryInHistory(index, key = randomKey()) {
  if (history.state?.key) return history.state;
  const found = unmarked.get(addressInLocation()) ?? { key, index, dialogs: 0 };
  unmarked.set(addressInLocation(), found);
  return found;
}

/** @param {Entry} entry */
function visitOf({ key }) {
  return { key, address: savedAddress(key) ?? addressInLocation() };
}

function noteGesture() {
  // Later, since the event's own listeners may close the dialog that waits for an entry.
  if (!hasGesture) setTimeout(sync);
  hasGesture = true;
}

function onPopState() {
  const from = entry;
  entry = entryInHistory(from.index + 1);
  const isAgreed = entry.index === agreedIndex;
  const isOwn = entry.index === headingFor && !isAgreed;
  const ask = entry.index < from.index && !isAgreed && questionBeforeLeaving();
  headingFor = null;
  if (isAgreed) agreedIndex = null;
  if (isOwn || isLeaving) return sync();
  hasGesture = false;
  if (entry.key === visit.key) closeTopDialogs(openDialogCount() - entry.dialogs);
  else if (openDialogCount() > from.dialogs && entry.index === from.index - 1) {
    // The dialog opened with no gesture, and so has no entry of its own.
    closeTopDialogs(1);
    return go(1);
  } else if (ask) {
    return returnAndAsk(from, ask);
  } else return traverse();
  sync();
}

async function traverse() {
  if (hasPendingInput()) {
    isLeaving = true;
    await finishPendingInput();
    isLeaving = false;
  }
  traversals.emit("leave", null);
  visit = visitOf(entry);
  traversals.emit("arrive", null);
  sync();
}

/**
 * Back cannot be cancelled, so the page undoes it, and does it again if the player agrees.
 * @param {Entry} from
 * @param {import("./leave-guard.js").Question} ask
 */
async function returnAndAsk(from, ask) {
  const wanted = entry.index;
  go(from.index - wanted);
  if (!(await ask())) return;
  agreedIndex = wanted;
  sync();
}

function sync() {
  if (headingFor !== null || isLeaving) return;
  clearTimeout(timer);
  if (!history.state?.key) write("replaceState", entry, addressInLocation());
  const isNewVisit = entry.key !== visit.key;
  // A new visit is pushed from the last one's first entry, and so replaces those of its dialogs.
  const surplus = entry.dialogs - (isNewVisit ? 0 : openDialogCount());
  // Once a page pushes with no gesture since Back, Chrome's Back skips all of that page's entries.
  const mayPush = hasGesture || entry.index === 0;
  if (agreedIndex !== null) go(agreedIndex - entry.index);
  else if (surplus > 0) go(-surplus);
  else if (isNewVisit) push(0);
  else if (surplus < 0 && mayPush) push(entry.dialogs + 1);
  else if (!isInLocation(visit.address)) rewriteAddress();
}

/** @param {number} ms */
function syncIn(ms) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    headingFor = null;
    sync();
  }, ms);
}

/** @param {number} by */
function go(by) {
  headingFor = entry.index + by;
  syncIn(GO_TIMEOUT_MS);
  try {
    history.go(by);
  } catch {
    syncIn(RETRY_MS);
  }
}

/** @param {number} dialogs */
function push(dialogs) {
  const next = { key: visit.key, index: entry.index + 1, dialogs };
  if (write("pushState", next, visit.address)) sync();
}

function rewriteAddress() {
  const early = rewrittenAt + REWRITE_GAP_MS - performance.now();
  if (early > 0) return syncIn(early);
  rewrittenAt = performance.now();
  write("replaceState", entry, visit.address);
}

/**
 * @param {"pushState" | "replaceState"} method
 * @param {Entry} state
 * @param {string} address
 * @returns {boolean} Whether the browser took it. If not, `sync` runs again later.
 */
function write(method, state, address) {
  try {
    // compat: api.History, since calls are spaced out, and one that is refused is made again.
    history[method](state, "", hrefOf(address));
  } catch {
    // Past its limit Safari throws, and Chrome ignores the call. The check below finds both.
  }
  const isWritten = history.state?.index === state.index && isInLocation(address);
  if (!isWritten) syncIn(RETRY_MS);
  else if (state === entry) unmarked.delete(address);
  else entry = state;
  return isWritten;
}

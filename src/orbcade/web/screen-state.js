// What a screen needs to come back as it was: after Back, a reload or a change of language.
//
// State belongs to a visit, which is one entry of the browser's history. A new visit to an address
// with no query also starts from the state of the last visit to that path.

import { parseAddress } from "./address.js";
import { readTabStorage, writeTabStorage } from "./tab-storage.js";

/**
 * @typedef {object} Saved
 * @property {string} key The visit's.
 * @property {string} address
 * @property {Record<string, {json: string, carriesOver: boolean}>} values
 */

const STORAGE_NAME = "visits";
const VISITS_KEPT = 50;

/** For `remember`: a value that only Back and a reload bring back. */
export const THIS_VISIT_ONLY = () => false;

/** @type {Saved[]} The mounted screen's is last. */
let visits = load();
/** @type {Map<string, {read: () => unknown, carriesOver: (value: any) => boolean}>} */
const readers = new Map();

function load() {
  try {
    const stored = JSON.parse(readTabStorage(STORAGE_NAME) ?? "[]");
    return stored.filter((/** @type {Saved} */ visit) => visit.key && visit.values);
  } catch {
    return [];
  }
}

/**
 * The value that this screen left under a name, or null. After `remember`, it is the live one.
 * @param {string} name
 * @returns {any}
 */
export function recall(name) {
  const reader = readers.get(name);
  return reader ? reader.read() : JSON.parse(visits.at(-1)?.values[name]?.json ?? "null");
}

/**
 * Call this once the screen has taken up what `recall` gave. Until then the old value stays.
 * @template T
 * @param {string} name
 * @param {() => T} read Gives JSON data. It is called as the screen is unmounted or hidden.
 * @param {(value: T) => boolean} [carriesOver] Whether a new visit gets it too.
 */
export function remember(name, read, carriesOver = () => true) {
  readers.set(name, { read, carriesOver });
}

/**
 * The address that a visit had when it was left. The history's own copy may be a moment older.
 * @param {string} key
 */
export function savedAddress(key) {
  return visits.find((visit) => visit.key === key)?.address;
}

/**
 * The key of the visit that was left last, if it was to this address's path.
 * @param {string} address
 */
export function latestVisitKey(address) {
  const latest = visits.at(-1);
  const isSamePath = latest && parseAddress(latest.address).path === parseAddress(address).path;
  return isSamePath ? latest.key : undefined;
}

/**
 * Make a visit's state the one that `recall` reads.
 * @param {{key: string, address: string}} visit
 */
export function beginVisit({ key, address }) {
  readers.clear();
  const known = visits.find((visit) => visit.key === key);
  const visit = known ?? { key, address, values: carriedOverTo(address) };
  visits = [...visits.filter((other) => other !== known), visit].slice(-VISITS_KEPT);
}

/** @param {string} address */
function carriedOverTo(address) {
  const { path, query } = parseAddress(address);
  if ([...query.keys()].some((name) => name !== "lang")) return {};
  const last = visits.findLast((visit) => parseAddress(visit.address).path === path);
  const values = Object.entries(last?.values ?? {});
  return Object.fromEntries(values.filter(([, { carriesOver }]) => carriesOver));
}

/** @param {string} address The mounted screen's, as it now stands. */
export function saveVisit(address) {
  const visit = visits.at(-1);
  if (!visit) return;
  visit.address = address;
  for (const [name, { read, carriesOver }] of readers) {
    const value = read();
    visit.values[name] = { json: JSON.stringify(value ?? null), carriesOver: carriesOver(value) };
  }
  if (!writeTabStorage(STORAGE_NAME, JSON.stringify(visits))) {
    writeTabStorage(STORAGE_NAME, JSON.stringify([visit]));
  }
}

/** Drop the mounted screen's state, which may be what it failed on. */
export function forgetVisit() {
  readers.clear();
  for (const visit of visits.slice(-1)) visit.values = {};
}

/** Drop every screen's state, as the games that it refers to are gone. */
export function forgetAllVisits() {
  readers.clear();
  for (const visit of visits) visit.values = {};
}

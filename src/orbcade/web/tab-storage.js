// Text that this tab keeps through a reload. Where the browser refuses, it lasts until then.

/** @type {Map<string, string | null>} */
const written = new Map();

/** @param {string} name */
const keyOf = (name) => `orbcade.${name}`;

/** @param {string} name */
export function readTabStorage(name) {
  if (written.has(name)) return written.get(name) ?? null;
  try {
    return sessionStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string | null} text Null removes it.
 * @returns {boolean} Whether the browser stored it.
 */
export function writeTabStorage(name, text) {
  written.set(name, text);
  try {
    // Removed first, so that a refused write leaves no older text to be read after a reload.
    sessionStorage.removeItem(keyOf(name));
    if (text !== null) sessionStorage.setItem(keyOf(name), text);
    return true;
  } catch {
    return false;
  }
}

/** `crypto.randomUUID` is missing on plain http. */
export function randomKey() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

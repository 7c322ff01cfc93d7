// One tab at a time runs the sessions. The one that asks last gets them, unless the one that has
// them holds games that it could not store.
//
// The lock only makes the handing over orderly. What keeps a frozen tab from writing afterwards
// is the owner's token in workers/stored-file.js.

import { storageKey } from "shell/tab-storage.js";

const NAME = storageKey("sessions");
/** A tab that the browser has frozen never lets go. */
const STEAL_AFTER_MS = 2000;

/**
 * @param {() => void} onLost Another tab has asked for it, or has taken it.
 * @param {() => boolean} mustKeep Asked when another tab wants it.
 * @returns {Promise<(() => void) | null>} Releases it. Null if the tab that has it must keep it.
 */
export async function takeTabLock(onLost, mustKeep) {
  const [channel, waiting] = [new BroadcastChannel(NAME), new AbortController()];
  let isRefused = false;
  channel.onmessage = ({ data }) => {
    isRefused ||= data === "refused";
    if (isRefused) waiting.abort();
  };
  channel.postMessage("wanted");
  setTimeout(() => waiting.abort(), STEAL_AFTER_MS);
  const release = await acquire({ signal: waiting.signal }, onLost)
    .catch(() => (isRefused ? null : acquire({ steal: true }, onLost)))
    // There are no locks on plain http, or with storage blocked.
    .catch(() => () => {});
  if (!release) {
    channel.close();
    return null;
  }
  channel.onmessage = ({ data }) => {
    if (data !== "wanted") return;
    if (mustKeep()) channel.postMessage("refused");
    else onLost();
  };
  return () => {
    channel.close();
    release();
  };
}

/**
 * @param {LockOptions} options
 * @param {() => void} onStolen
 * @returns {Promise<() => void>}
 */
function acquire(options, onStolen) {
  return new Promise((resolve, reject) => {
    let isHeld = false;
    const hold = () =>
      new Promise((release) => {
        isHeld = true;
        resolve(() => {
          isHeld = false;
          release(null);
        });
      });
    const onError = (/** @type {unknown} */ error) => (isHeld ? onStolen() : reject(error));
    navigator.locks.request(NAME, options, hold).catch(onError);
  });
}

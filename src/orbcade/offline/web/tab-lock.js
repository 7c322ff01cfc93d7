// One tab at a time runs the sessions. The one that asks last gets them.
//
// The lock only makes the handing over orderly. What keeps a frozen tab from writing afterwards
// is the owner's token in workers/stored-file.js.

import { storageKey } from "shell/tab-storage.js";

const NAME = storageKey("sessions");
/** A tab that the browser has frozen never lets go. */
const PATIENCE_MS = 2000;

/**
 * @param {() => void} onWanted Another tab has asked for it, or has taken it.
 * @returns {Promise<() => void>} Releases it.
 */
export async function takeTabLock(onWanted) {
  const channel = new BroadcastChannel(NAME);
  channel.postMessage("wanted");
  const release = await acquire({ signal: AbortSignal.timeout(PATIENCE_MS) }, onWanted)
    .catch(() => acquire({ steal: true }, onWanted))
    // There are no locks on plain http, or with storage blocked.
    .catch(() => () => {});
  channel.onmessage = onWanted;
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

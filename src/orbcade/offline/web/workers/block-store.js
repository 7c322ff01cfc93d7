// The layout in IndexedDB, the one storage that every browser has in a private window too.

/** The format's version: `blocks` by number, `header` with `size` and `owner`, and `damaged` files. */
const VERSION = 1;
export const STORES = ["blocks", "header", "damaged"];
export const BLOCK_BYTES = 16_384;

/**
 * @param {string} name
 * @returns {Promise<IDBDatabase>}
 */
export function connect(name) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, VERSION);
    request.onupgradeneeded = () => {
      for (const store of STORES) request.result.createObjectStore(store);
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}

/** @param {IDBTransaction} transaction */
export function completion(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * The database file, and the token of the tab that may write it. This ends the transaction.
 * @param {IDBTransaction} transaction
 * @returns {Promise<{bytes: Uint8Array<ArrayBuffer>, owner: string | undefined}>}
 */
export async function readFile(transaction) {
  const [blocks, header] = STORES.map((name) => transaction.objectStore(name));
  const [owner, size] = [header.get("owner"), header.get("size")];
  const [numbers, contents] = [blocks.getAllKeys(), blocks.getAll()];
  await completion(transaction);
  const bytes = new Uint8Array(size.result ?? 0);
  for (const [index, number] of numbers.result.entries()) {
    const place = bytes.subarray(Number(number) * BLOCK_BYTES);
    place.set(contents.result[index].subarray(0, place.length));
  }
  return { bytes, owner: owner.result };
}

/**
 * The latest file that SQLite could not read. Their names end in the time.
 * @param {IDBTransaction} transaction
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function readDamagedFile(transaction) {
  const files = transaction.objectStore("damaged").getAll();
  await completion(transaction);
  return files.result.at(-1);
}

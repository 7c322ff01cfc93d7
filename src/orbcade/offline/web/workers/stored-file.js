// The database file, kept in IndexedDB as numbered blocks. Each `persist` writes the blocks that
// have changed in one transaction, so what is stored is always a whole commit.
//
// IndexedDB is the one storage that every browser has in a private window too.

/**
 * @import { PyodideAPI } from "pyodide"
 * @import { StorageFault } from "./messages.js"
 * @typedef {{onFault: (fault: StorageFault | null) => void, onDisplaced: () => void}} Listener
 */

/** The format's version: `blocks` by number, `facts` with `size` and `owner`, and `damaged` files. */
const VERSION = 1;
const STORES = ["blocks", "facts", "damaged"];
const BLOCK_BYTES = 16_384;
const RETRY_MS = 5000;

export class StoredFile {
  #name;
  #listener;
  /** @type {IDBDatabase | null} */
  #connection = null;
  /** Only the tab that loaded the file last may write it. */
  #owner = crypto.getRandomValues(new Uint32Array(2)).join("-");
  /** Without that, writing could replace games that are there. */
  #wasLoaded = false;
  #loaded = new Uint8Array();
  /** @type {() => Uint8Array} */
  #contents = () => this.#loaded;
  /** @type {Set<number>} */
  #changed = new Set();
  #isFailing = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retryTimer;
  #lastWrite = Promise.resolve();
  /** @type {Promise<void> | null} One that has not begun, and so will take in later changes too. */
  #nextWrite = null;

  /**
   * @param {string} name
   * @param {Listener} listener
   */
  constructor(name, listener) {
    this.#name = name;
    this.#listener = listener;
  }

  /** If the browser refuses, the file begins empty and is never stored. */
  async load() {
    try {
      // A full disk refuses even the owner's token, and the games can still be read.
      await this.#read("readwrite").catch(() => this.#read("readonly"));
      this.#wasLoaded = true;
      this.#listener.onFault((await isPrivateWindow()) ? "private" : null);
    } catch {
      this.#listener.onFault("refused");
    }
  }

  /**
   * Put the file in Python's file system, and note each write to it from then on.
   * @param {PyodideAPI["FS"]} files
   * @param {string} path
   */
  mirror(files, path) {
    /** @type {any} Its typings leave out streams' and nodes' fields. */
    const system = files;
    if (this.#loaded.length > 0) system.writeFile(path, this.#loaded, { canOwn: true });
    this.#loaded = new Uint8Array();
    this.#contents = () => {
      const { contents, usedBytes } = system.lookupPath(path).node;
      return new Uint8Array(contents.buffer, contents.byteOffset, usedBytes);
    };
    const { write } = system;
    /** @type {(stream: any, from: unknown, offset: number, count: number, at?: number, ...rest: unknown[]) => number} */
    system.write = (stream, from, offset, count, at, ...rest) => {
      if (stream.path === path) this.#mark(at ?? stream.position, count);
      return write(stream, from, offset, count, at, ...rest);
    };
  }

  /** Resolves once stored, or once the player has been told that it cannot be. */
  persist() {
    this.#nextWrite ??= this.#lastWrite.then(() => {
      this.#nextWrite = null;
      return this.#wasLoaded && this.#changed.size > 0 ? this.#store() : undefined;
    });
    this.#lastWrite = this.#nextWrite;
    return this.#nextWrite;
  }

  /**
   * Keep a file that SQLite could not read, before the new one replaces it.
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  async keepDamaged(name, bytes) {
    try {
      const transaction = await this.#begin("readwrite");
      transaction.objectStore("damaged").put(bytes, name);
      await completion(transaction);
      this.#listener.onFault("damaged");
    } catch {
      this.#wasLoaded = false;
      this.#listener.onFault("refused");
    }
  }

  /**
   * @param {number} start
   * @param {number} count
   */
  #mark(start, count) {
    const first = Math.floor(start / BLOCK_BYTES);
    for (let block = first; block * BLOCK_BYTES < start + count; block++) this.#changed.add(block);
  }

  /** @param {IDBTransactionMode} mode */
  async #begin(mode) {
    this.#connection ??= await connect(this.#name);
    try {
      return this.#connection.transaction(STORES, mode);
    } catch {
      // Safari drops connections while a tab is in the background.
      this.#connection = await connect(this.#name);
      return this.#connection.transaction(STORES, mode);
    }
  }

  /** @param {IDBTransactionMode} mode To write is to become the owner. */
  async #read(mode) {
    const transaction = await this.#begin(mode);
    const [blocks, facts] = STORES.map((name) => transaction.objectStore(name));
    if (mode === "readwrite") facts.put(this.#owner, "owner");
    const [owner, size] = [facts.get("owner"), facts.get("size")];
    const [numbers, contents] = [blocks.getAllKeys(), blocks.getAll()];
    await completion(transaction);
    this.#owner = owner.result ?? this.#owner;
    this.#loaded = new Uint8Array(size.result ?? 0);
    for (const [index, number] of numbers.result.entries()) {
      const place = this.#loaded.subarray(Number(number) * BLOCK_BYTES);
      place.set(contents.result[index].subarray(0, place.length));
    }
  }

  async #store() {
    clearTimeout(this.#retryTimer);
    try {
      const isOwner = await this.#write();
      // Never resolving, so that nothing more is acknowledged.
      if (!isOwner) await new Promise(this.#listener.onDisplaced);
      if (this.#isFailing) this.#listener.onFault(null);
      this.#isFailing = false;
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.#listener.onFault(isFull ? "full" : "refused");
      this.#isFailing = true;
      this.#retryTimer = setTimeout(() => this.persist(), RETRY_MS);
    }
  }

  /** @returns {Promise<boolean>} False, with nothing written, if another tab owns the file. */
  async #write() {
    const transaction = await this.#begin("readwrite");
    const [blocks, facts] = STORES.map((name) => transaction.objectStore(name));
    const owner = facts.get("owner");
    /** @type {number[]} */
    let written = [];
    owner.onsuccess = () => {
      if (owner.result && owner.result !== this.#owner) return;
      const bytes = this.#contents();
      // With no owner, the site's data was cleared while the page was open.
      if (!owner.result) this.#mark(0, bytes.length);
      written = [...this.#changed];
      this.#changed.clear();
      for (const number of written) {
        blocks.put(bytes.slice(number * BLOCK_BYTES, (number + 1) * BLOCK_BYTES), number);
      }
      blocks.delete(IDBKeyRange.lowerBound(Math.ceil(bytes.length / BLOCK_BYTES)));
      facts.put(bytes.length, "size");
      facts.put(this.#owner, "owner");
    };
    try {
      await completion(transaction);
    } catch (error) {
      for (const number of written) this.#changed.add(number);
      throw error;
    }
    return written.length > 0;
  }
}

/**
 * @param {string} name
 * @returns {Promise<IDBDatabase>}
 */
function connect(name) {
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
function completion(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/** Safari and Firefox refuse private files there. Chrome gives no sign. */
async function isPrivateWindow() {
  try {
    await navigator.storage?.getDirectory?.();
    return false;
  } catch {
    return true;
  }
}

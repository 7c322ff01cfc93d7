// The database file, kept in IndexedDB as numbered blocks. Each `persist` writes the blocks that
// have changed in one transaction, so what is stored is always a whole commit.

import { BLOCK_BYTES, completion, connect, readFile, STORES } from "./block-store.js";

/**
 * @import { PyodideAPI } from "pyodide"
 * @import { StorageFault } from "./messages.js"
 * @typedef {{onFault: (fault: StorageFault | null) => void, onDisplaced: () => void}} Listener
 */

const RETRY_MS = 5000;

export class StoredFile {
  #name;
  #listener;
  /** @type {IDBDatabase | null} */
  #connection = null;
  /** Only the tab that loaded the file last may write it. */
  #owner = crypto.getRandomValues(new Uint32Array(2)).join("-");
  /** @type {string | undefined} Another tab's, if the disk was too full to replace it. */
  #ownerAtLoad;
  /** Not until the stored file has been read, since a write would replace its games. */
  #mayWrite = false;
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
      this.#mayWrite = true;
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
      return this.#mayWrite && this.#changed.size > 0 ? this.#store() : undefined;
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
      this.#mayWrite = false;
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
    if (mode === "readwrite") transaction.objectStore("header").put(this.#owner, "owner");
    ({ bytes: this.#loaded, owner: this.#ownerAtLoad } = await readFile(transaction));
  }

  async #store() {
    clearTimeout(this.#retryTimer);
    try {
      if (!(await this.#writeIfOwner())) {
        this.#listener.onDisplaced();
        // Nothing more may be acknowledged.
        await new Promise(() => {});
      }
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
  async #writeIfOwner() {
    const transaction = await this.#begin("readwrite");
    const [blocks, header] = STORES.map((name) => transaction.objectStore(name));
    const owner = header.get("owner");
    /** @type {number[]} */
    let written = [];
    let isOwner = false;
    owner.onsuccess = () => {
      isOwner = [undefined, this.#owner, this.#ownerAtLoad].includes(owner.result);
      if (!isOwner) return;
      const bytes = this.#contents();
      // The site's data was cleared while the page was open, or the last owner may have written on.
      if (owner.result !== this.#owner) this.#mark(0, bytes.length);
      written = [...this.#changed];
      this.#changed.clear();
      for (const number of written) {
        blocks.put(bytes.slice(number * BLOCK_BYTES, (number + 1) * BLOCK_BYTES), number);
      }
      blocks.delete(IDBKeyRange.lowerBound(Math.ceil(bytes.length / BLOCK_BYTES)));
      header.put(bytes.length, "size");
      header.put(this.#owner, "owner");
    };
    try {
      await completion(transaction);
    } catch (error) {
      for (const number of written) this.#changed.add(number);
      throw error;
    }
    return isOwner;
  }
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

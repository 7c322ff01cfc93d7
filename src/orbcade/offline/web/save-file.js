// Handing the player a file.

import { h } from "shell/dom.js";
import { site } from "./site.js";
import { connect, readDamagedFile, readFile, STORES } from "./workers/block-store.js";

const BLOB_LIFE_MS = 60_000;

/**
 * @param {string} name
 * @param {BlobPart} contents
 * @param {string} type
 */
export function saveFile(name, contents, type) {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), BLOB_LIFE_MS);
}

/** For when Python cannot make an export. A server opens the file from its data folder. */
export async function saveDatabase({ damaged = false } = {}) {
  const transaction = (await connect(site.database)).transaction(STORES);
  const bytes = damaged ? await readDamagedFile(transaction) : (await readFile(transaction)).bytes;
  saveFile("orbcade.sqlite3", bytes, "application/vnd.sqlite3");
}

// The large files that Python starts from, fetched with progress and kept in this version's cache.

/**
 * @import { SiteFile } from "shell/protocol.js"
 * @import { Site } from "./messages.js"
 */

export class DownloadError extends Error {}

/**
 * Null on plain http, or with storage blocked.
 * @param {Site} site
 */
export async function openCache(site) {
  try {
    return await caches.open(site.cache);
  } catch {
    return null;
  }
}

/**
 * @param {Site} site
 * @param {Cache | null} cache
 * @param {(loaded: number, total: number) => void} onProgress In bytes, before any compression. They
 *   are equal once all is cached.
 * @returns {Promise<Record<string, Response>>} By name.
 */
export async function loadDownloads(site, cache, onProgress) {
  const files = Object.entries(site.downloads);
  const cached = await Promise.all(files.map(([, { path }]) => cache?.match(site.url + path)));
  const missing = files.filter((_, index) => !cached[index]);
  const total = missing.reduce((sum, [, { size }]) => sum + size, 0);
  let loaded = 0;
  const onBytes = (/** @type {number} */ count) => {
    loaded += count;
    if (loaded < total) onProgress(loaded, total);
  };
  const load = async (
    /** @type {[string, SiteFile]} */ [name, file],
    /** @type {number} */ index,
  ) => [name, cached[index] ?? (await download(site.url + file.path, file, cache, onBytes))];
  const responses = await Promise.all(files.map(load));
  if (total > 0) onProgress(total, total);
  return Object.fromEntries(responses);
}

/**
 * @param {string} url
 * @param {SiteFile} file
 * @param {Cache | null} cache
 * @param {(count: number) => void} onBytes
 */
async function download(url, file, cache, onBytes) {
  const bytes = await read(url, file.size, onBytes).catch(() => null);
  if (!bytes || (cache && (await sha256(bytes)) !== file.sha256)) throw new DownloadError(url);
  // Not every host knows this type, and `compileStreaming` insists on it.
  const type = url.endsWith(".wasm") ? "application/wasm" : "application/zip";
  const response = new Response(bytes, { headers: { "Content-Type": type } });
  await cache?.put(url, response.clone()).catch(() => {});
  return response;
}

/**
 * Null if the host lacks the file or cuts it short. It throws if the file is too long.
 * @param {string} url
 * @param {number} size
 * @param {(count: number) => void} onBytes
 */
async function read(url, size, onBytes) {
  // A copy from half an upload must not be taken from the browser's own cache on every try.
  const { ok, body } = await fetch(url, { cache: "no-cache" });
  if (!(ok && body)) return null;
  const [bytes, reader] = [new Uint8Array(size), body.getReader()];
  for (let filled = 0; ; ) {
    const { value } = await reader.read();
    if (!value) return filled === size ? bytes : null;
    bytes.set(value, filled);
    filled += value.length;
    onBytes(value.length);
  }
}

/** @param {BufferSource} bytes */
async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// Keeps one whole version of the site, and serves it with no network. It is no module, since
// Firefox runs none as a service worker.

/** @type {{version: string, files: Record<string, string>}} With each file's SHA-256, by path. */
const { version, files } = JSON.parse("The builder writes this.");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `orbcade:${new URL(scope).pathname}:`;
const CACHE = PREFIX + version;
const PAGE = "index.html";
const DOWNLOADS_AT_ONCE = 6;

/** Throws unless every file is then cached. It goes on from wherever an earlier try stopped. */
async function fillCache() {
  const cache = await caches.open(CACHE);
  const cached = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.keys(files).filter((path) => !cached.has(scope + path));
  const downloadRest = async () => {
    for (let path = missing.pop(); path; path = missing.pop()) {
      await cache.put(scope + path, await verifiedCopy(path));
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, downloadRest));
}

/**
 * From an older version's cache if it has the file, or else from the network.
 * @param {string} path
 */
async function verifiedCopy(path) {
  const older = await caches.match(scope + path);
  if (older && (await isIntact(older, path))) return older;
  // The browser's own cache may hold a file from another version, or from half an upload.
  for (const cache of /** @type {RequestCache[]} */ (["default", "reload"])) {
    const fetched = await fetch(scope + path, { cache });
    // Some hosts redirect index.html to its folder, and a redirected response cannot serve a page.
    const response = new Response(fetched.body, { headers: fetched.headers });
    if (fetched.ok && (await isIntact(response, path))) return response;
  }
  throw new Error(`The host's ${path} is missing, or is from another version.`);
}

/**
 * @param {Response} response
 * @param {string} path
 */
async function isIntact(response, path) {
  // Some hosts add a script of their own to every page.
  if (path === PAGE) return (await response.clone().text()).includes(`"version":"${version}"`);
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("") === files[path];
}

/** Those made later stay, since one may belong to a version that is still downloading. */
async function deleteOlderCaches() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const older = names.slice(0, Math.max(names.indexOf(CACHE), 0));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {Client | ServiceWorker | MessagePort} page */
async function report(page) {
  const isWhole = await fillCache().then(
    () => true,
    () => false,
  );
  page.postMessage({ version, isWhole });
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function respond(request, path) {
  return (
    (await caches.match(scope + path, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request)
  );
}

/** Chrome can then serve a page's hundred files without a call here for each. @param {any} event */
async function routeToCache(event) {
  const condition = { urlPattern: `${new URL(scope).pathname}(app|runtime)-*` };
  await event.addRoutes?.({ condition, source: { cacheName: CACHE } });
}

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all([routeToCache(event).catch(() => {}), fillCache()]));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(deleteOlderCaches().then(() => worker.clients.claim()));
});

worker.addEventListener("message", (event) => {
  if (event.data === "take over") worker.skipWaiting();
  else if (event.source) event.waitUntil(report(event.source));
});

worker.addEventListener("fetch", (event) => {
  const [url] = event.request.url.split(/[?#]/);
  const path = url.startsWith(scope) && (url.slice(scope.length) || PAGE);
  if (path && Object.hasOwn(files, path)) event.respondWith(respond(event.request, path));
});

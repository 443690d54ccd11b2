// Serves one whole version of the game from a cache. The build fills in RELEASE.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {{ version: string, files: Record<string, string> }} Each file's address, and its hash. */
const RELEASE = { version: "", files: {} };

// Two copies of the game may share an origin, as on GitHub Pages.
const FAMILY = `magnetism-heroes ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE.version;
const LOOKS_FOR_OTHER_TABS = 15;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(activateIfAlone(event.source)));
worker.addEventListener("fetch", (event) => {
  const address = new URL(event.request.url);
  const name =
    (address.origin + address.pathname).replace(worker.registration.scope, "") || "index.html";
  if (name in RELEASE.files) event.respondWith(respond(name, event.request));
});

/** If any file is missing or differs from its hash, this fails, and the old version stays. */
async function install() {
  const cache = await caches.open(CACHE);
  for (const [name, integrity] of Object.entries(RELEASE.files)) {
    if (await cache.match(name)) continue;
    // A chunk is named by its hash, so any version's copy will do.
    const kept = name.startsWith("data/") ? await caches.match(name) : undefined;
    const response = kept ?? (await fetch(name, { integrity, cache: "no-cache" }));
    // A browser refuses a redirected response as a page, and some hosts redirect index.html.
    await cache.put(name, new Response(await response.blob(), { headers: response.headers }));
  }
}

/** Caches are listed oldest first. A later one may be an update that is on its way. */
async function activate() {
  const names = await caches.keys();
  const older = names
    .slice(0, Math.max(names.indexOf(CACHE), 0))
    .filter((name) => name.startsWith(FAMILY));
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * A page that has just been closed or reloaded is still listed for a moment.
 * @param {Client | ServiceWorker | MessagePort | null} page
 */
async function activateIfAlone(page) {
  for (let look = 0; look < LOOKS_FOR_OTHER_TABS; look++) {
    const pages = await worker.clients.matchAll({ includeUncontrolled: true });
    const ours = pages.filter(({ url }) => url.startsWith(worker.registration.scope));
    if (ours.length <= 1) return worker.skipWaiting();
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  page?.postMessage("another-tab-is-open");
}

/** A file that the browser has evicted is fetched and kept again. @param {string} name @param {Request} request */
async function respond(name, request) {
  const cache = await caches.open(CACHE);
  const isRetry = request.cache === "reload" && request.integrity;
  const kept = isRetry ? undefined : await cache.match(name);
  if (kept) return kept;
  const response = await fetch(request);
  if (request.integrity && response.ok) await cache.put(name, response.clone()).catch(console.warn);
  return response;
}

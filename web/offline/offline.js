// The service worker, which caches one whole build so that the page opens offline. The bundler fills in the list of
// files.

/** The paths to cache: the page first, and then everything that it needs. @type {string[]} */
const CACHED_PATHS = JSON.parse(`FILES`);
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** The prefix includes the scope, so that two sites on one host do not delete each other's caches. */
const CACHE_PREFIX = `riposte ${worker.registration.scope} `;
const CACHE = `${CACHE_PREFIX}BUILD`;
/** If the server takes longer than this to answer, the cached page is used. */
const NETWORK_TIMEOUT_MS = 4000;

async function cacheBuild() {
  const cache = await caches.open(CACHE);
  await cache.addAll(CACHED_PATHS);
  await worker.skipWaiting();
}

async function dropOldBuilds() {
  const old = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Prefers the server's page to the cached one, since all players in a room must run the same version.
 * @param {Request} request
 */
async function page(request) {
  const cached = await caches.match(CACHED_PATHS[0], { cacheName: CACHE });
  if (!cached) {
    return fetch(request);
  }
  const fresh = fetch(request).then((response) => (response.status >= 500 ? cached : response));
  return Promise.race([fresh.catch(() => cached), new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS, cached))]);
}

worker.addEventListener("install", (event) => event.waitUntil(cacheBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldBuilds()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].replace(worker.registration.scope, "");
  if (["", "index.html"].includes(path)) {
    // An open page also fetches itself to check for an upgrade. That request is no navigation, and must reach the
    // server.
    if (request.mode === "navigate") {
      event.respondWith(page(request));
    }
  } else if (CACHED_PATHS.includes(path)) {
    event.respondWith(caches.match(request, { cacheName: CACHE }).then((cached) => cached ?? fetch(request)));
  }
});

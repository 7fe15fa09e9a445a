// The service worker, which caches one whole build so that the page opens offline. Of the translations it caches only
// those that have been used. The bundler fills in the lists of files.

/** The paths to cache: the page first, and then everything that it needs. @type {string[]} */
const CACHED_PATHS = JSON.parse(`FILES`);
/** The path of each translation, by its language's tag. @type {Record<string, string>} */
const TRANSLATION_PATHS = JSON.parse(`TRANSLATIONS`);
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** The prefix includes the scope, so that two sites on one host do not delete each other's caches. */
const CACHE_PREFIX = `riposte ${worker.registration.scope} `;
const CACHE = `${CACHE_PREFIX}BUILD`;
/** If the server takes longer than this to answer, the cached page is used. */
const NETWORK_TIMEOUT_MS = 4000;

async function oldCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

/** This build's paths for the translations that older builds have cached. */
async function usedTranslations() {
  const requests = await Promise.all((await oldCaches()).map(async (name) => (await caches.open(name)).keys()));
  const isUsed = (/** @type {string} */ code) => requests.flat().some(({ url }) => url.endsWith(`/${code}.ftl`));
  return Object.keys(TRANSLATION_PATHS).filter(isUsed).map((code) => TRANSLATION_PATHS[code]);
}

async function cacheBuild() {
  const cache = await caches.open(CACHE);
  await cache.addAll([...CACHED_PATHS, ...(await usedTranslations())]);
  await worker.skipWaiting();
}

/** @param {string} code */
async function cacheTranslation(code) {
  const [path, cache] = [TRANSLATION_PATHS[code], await caches.open(CACHE)];
  if (path && !(await cache.match(path))) {
    await cache.add(path);
  }
}

async function dropOldBuilds() {
  await Promise.all((await oldCaches()).map((name) => caches.delete(name)));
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
worker.addEventListener("message", (event) => event.waitUntil(cacheTranslation(event.data.language)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].replace(worker.registration.scope, "");
  if (["", "index.html"].includes(path)) {
    // An open page also fetches itself to check for an upgrade. That request is no navigation, and must reach the
    // server.
    if (request.mode === "navigate") {
      event.respondWith(page(request));
    }
  } else if (CACHED_PATHS.includes(path) || Object.values(TRANSLATION_PATHS).includes(path)) {
    event.respondWith(caches.match(request, { cacheName: CACHE }).then((cached) => cached ?? fetch(request)));
  }
});

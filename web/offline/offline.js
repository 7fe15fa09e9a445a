// The service worker, which keeps one whole build so that the page opens with no network. The bundler fills in FILES.

/** The page first, and then all that it needs. @type {string[]} */
const KEPT = JSON.parse(`FILES`);
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Two sites on one host each have their own. */
const FAMILY = `riposte ${worker.registration.scope} `;
const CACHE = `${FAMILY}BUILD`;
/** On a network that is slower to answer than this, the kept page is used. */
const PATIENCE_MS = 4000;

async function keepBuild() {
  const cache = await caches.open(CACHE);
  await cache.addAll(KEPT);
  await worker.skipWaiting();
}

async function dropOldBuilds() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The server's page comes first, since peers must have the same version.
 * @param {Request} request
 */
async function page(request) {
  const kept = await caches.match(KEPT[0], { cacheName: CACHE });
  if (!kept) {
    return fetch(request);
  }
  const fresh = fetch(request).then((response) => (response.status >= 500 ? kept : response));
  return Promise.race([fresh.catch(() => kept), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldBuilds()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].replace(worker.registration.scope, "");
  if (["", "index.html"].includes(path)) {
    // An open page asks too, to learn of an upgrade, and that only the server can answer.
    if (request.mode === "navigate") {
      event.respondWith(page(request));
    }
  } else if (KEPT.includes(path)) {
    event.respondWith(caches.match(request, { cacheName: CACHE }).then((kept) => kept ?? fetch(request)));
  }
});

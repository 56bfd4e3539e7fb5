// Keeps one whole version of the app, so that it starts with no network. The build fills in the braces.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = "{{assets}}";
const FILES = "{{files}}".split(" ").map((file) => `${FOLDER}/${file}`);
const { scope } = worker.registration;
// Sites under other paths of one origin share its caches.
const PREFIX = `parlour ${scope} `;
const CACHE = PREFIX + FOLDER;
const PAGES = /^($|index\.html$|[jJ]\/|(play|players|ranking|replay|tv)\/|(profile|camera|settings|scan|move|account|rooms)$)/;

// A new version waits until every window has closed, or the player taps Update on Home.
worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("message", (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const [path] = request.url.slice(scope.length).split(/[?#]/);
  if (request.mode === "navigate" && PAGES.test(path)) {
    event.respondWith(orFetch(caches.match(scope, { cacheName: CACHE, ignoreVary: true }), request));
  } else if (path.startsWith("assets/")) {
    event.respondWith(orFetch(caches.match(request, { ignoreVary: true }), request));
  }
});

async function download() {
  // A CDN may still hold the last version's page, whose files are gone.
  const page = await fetch(scope, { cache: "reload" });
  if (!page.ok || !(await page.clone().text()).includes(FOLDER)) throw new Error("The page is of another version.");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put(scope, page);
}

/** Keeps any version that a window in mid-game may still be running. */
async function takeOver() {
  await worker.clients.claim();
  const windows = (await worker.clients.matchAll()).length;
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  if (windows <= 1) await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * @param {Promise<Response | undefined>} kept
 * @param {Request} request
 */
async function orFetch(kept, request) {
  return (await kept) ?? fetch(request);
}

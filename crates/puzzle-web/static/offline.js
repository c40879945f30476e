// The service worker. `cargo xtask web` puts `BUILD` before this line.
// A new version waits until the old one's tabs are closed, so a page and its worker always match.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other folders of the site share these caches.
const PREFIX = `sliding-puzzle ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.version;

worker.addEventListener("install", (event) => {
  const requests = BUILD.files.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  // Some hosts redirect `index.html` to its folder, and a browser will not open a response that says so.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

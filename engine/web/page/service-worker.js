// Keeps the site for playing offline. A version is taken whole or not at all.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const VERSION = "%VERSION%";
const FILES = "%FILES% manifest.webmanifest".split(" ");
/** Another copy of the site may be in another folder of the same host. */
const FAMILY = `torchlit ${worker.registration.scope} `;

async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("The site is changing.");
  const cache = await caches.open(FAMILY + VERSION);
  await cache.addAll(FILES);
  await cache.put("./", page);
  await worker.skipWaiting();
}

/** The last whole version stays too, for a tab that has just begun to load it. */
async function activate() {
  const whole = [];
  for (const name of await caches.keys()) {
    if (!name.startsWith(FAMILY) || name === FAMILY + VERSION) continue;
    if (await caches.match("./", { cacheName: name })) whole.push(name);
    else await caches.delete(name);
  }
  await Promise.all(whole.slice(0, -1).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const ours = await caches.match(address, { cacheName: FAMILY + VERSION });
  return ours ?? (await caches.match(address)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

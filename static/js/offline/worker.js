// The service worker. It stores the offline page and its files, and nothing else: a game's page
// from a cache would show yesterday's word, or somebody else's game.
// wordlesite/offline.py defines OFFLINE.

// Caches belong to the host, which may have several sites under prefixes.
const OURS = `offline ${registration.scope} `;
const CACHE = OURS + OFFLINE.version;
const FILES = OFFLINE.files.map((path) => new URL(path, location).href);

async function store() {
  await (await caches.open(CACHE)).addAll([OFFLINE.page, ...FILES]);
  await skipWaiting();
}

async function takeOver() {
  // Otherwise each page would wait for this worker to wake before it was even asked for.
  await registration.navigationPreload?.enable();
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

async function fromTheSiteOr(stored, event) {
  try {
    return (await event.preloadResponse) ?? (await fetch(event.request));
  } catch {
    return (await caches.match(stored, { cacheName: CACHE, ignoreVary: true })) ?? Response.error();
  }
}

addEventListener("install", (event) => event.waitUntil(store()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  // A form is left to the browser, which can send it again.
  if (method !== "GET") return;
  if (mode === "navigate") event.respondWith(fromTheSiteOr(OFFLINE.page, event));
  else if (FILES.includes(url)) event.respondWith(fromTheSiteOr(url, event));
});

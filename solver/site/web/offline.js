// The service worker, with which the site opens again without a network. The network comes first,
// so that nobody is kept on an old version.

/** The build lists every file here. */
const FILES = ['./'];
/** Other sites of this host have caches of their own. */
const CACHE = `leaper ${location.pathname}`;

/**
 * The types of a page lack this one.
 * @typedef {object} WorkerEvent
 * @property {Request} request
 * @property {(work: Promise<unknown>) => void} waitUntil
 * @property {(response: Promise<Response>) => void} respondWith
 */

/**
 * @param {string} type
 * @param {(event: WorkerEvent) => void} listener
 */
function on(type, listener) {
  addEventListener(type, /** @type {never} */ (listener));
}

/** @param {Request} request */
async function fetchOrRecall(request) {
  const cache = await caches.open(CACHE);
  const key = request.url.replace(/(index\.html)?([?#].*)?$/, '');
  try {
    const response = await fetch(request);
    if (response.ok) void Promise.allSettled([cache.put(key, response.clone())]);
    return response;
  } catch {
    return (await cache.match(key, { ignoreVary: true })) ?? Response.error();
  }
}

on('install', (event) => event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(FILES))));
on('fetch', (event) => {
  const own = FILES.map((file) => new URL(file, location.href).pathname);
  const path = new URL(event.request.url).pathname.replace(/index\.html$/, '');
  if (own.includes(path)) event.respondWith(fetchOrRecall(event.request));
});

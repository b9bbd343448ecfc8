// The service worker. It serves one release whole, from a cache that is filled all at once, so the
// host's delays, errors and caches can never mix two. A new release is a new copy of this file,
// which the browser looks for at each visit, and which takes over once it has all its files.

/** The build names the release's folder here, and lists every file in it. */
const RELEASE = '';
const FILES = ['./'];
/** Other sites of this host have caches of their own. */
const PREFIX = `leaper ${location.pathname}`;
const CACHE = `${PREFIX} ${RELEASE}`;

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

async function install() {
  const responses = await Promise.all(
    FILES.map(async (file) => {
      const response = await fetch(file, { cache: 'no-cache' });
      if (!response.ok) throw new Error(`${file} is missing`);
      return new Response(await response.blob(), { headers: response.headers });
    }),
  );
  if (!(await responses[0].clone().text()).includes(RELEASE))
    throw new Error('the host still has the page of another release');
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((file, at) => cache.put(file, responses[at])));
  await Reflect.get(globalThis, 'skipWaiting').call(globalThis);
}

/** The release before this one stays, as a page of it may still be loading. */
async function dropOldReleases() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function recallOrFetch(request) {
  const key = request.url.replace(/(index\.html)?([?#].*)?$/, '');
  const cacheName = key.endsWith('/') ? CACHE : undefined;
  return (await caches.match(key, { cacheName, ignoreVary: true })) ?? fetch(request);
}

on('install', (event) => event.waitUntil(install()));
on('activate', (event) => event.waitUntil(dropOldReleases()));
on('fetch', (event) => {
  const path = event.request.url.slice(new URL('./', location.href).href.length);
  if (/^(release-|(index\.html)?([?#]|$))/.test(path))
    event.respondWith(recallOrFetch(event.request));
});

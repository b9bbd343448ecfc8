// How a request reaches the engine: by HTTP. The static site has another file in this one's place.

/** Other programs on this machine may have set more cookies than the server will read. */
const PLAIN = /** @type {const} */ ({ credentials: 'omit' });

// Not randomUUID(), which a page that is served without HTTPS lacks.
const TAB = crypto.getRandomValues(new Uint32Array(3)).join('-');
let searches = 0;

/**
 * @param {string} path
 * @param {RequestInit} options
 */
function reach(path, options) {
  return fetch(path, { ...PLAIN, ...options }).catch(() => {
    throw new Error('the studio is not answering; is leaper studio still running?');
  });
}

/**
 * @param {string} body
 * @param {AbortSignal} [signal] Stops the search, in the server too.
 * @returns {Promise<string>}
 */
export async function send(body, signal) {
  const post = { method: 'POST', headers: { 'Content-Type': 'application/json' } };
  const caller = `caller=${TAB}-${++searches}`;
  // If this is lost, the search still ends at the server's time limit.
  const cancel = () =>
    Promise.allSettled([
      reach(`api/cancel?${caller}&serial=2`, { ...post, body: '{}', keepalive: true }),
    ]);
  signal?.addEventListener('abort', cancel);
  try {
    const path = signal ? `api/call?${caller}&serial=1` : 'api/call';
    return await (await reach(path, { ...post, body, signal })).text();
  } finally {
    signal?.removeEventListener('abort', cancel);
  }
}

/**
 * The puzzle named on the studio's command line, and a name for this run of the studio.
 * @returns {Promise<{first: string, launch: string}>}
 */
export async function launched() {
  return (await reach('launch.json', {})).json();
}

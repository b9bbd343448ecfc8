// How a call reaches the engine in the static site: each runs in a worker of its own. A search
// cannot be told to stop, as sharing memory needs headers that a static host may not send, so a
// call that is no longer wanted ends with its worker.

import { pngOf, print } from './pictures.js';

/** @typedef {{status: number, body: string}} Reply */

/** Each holds on to the memory of its largest search. */
const MOST_IDLE_WORKERS = 2;
/** @type {Worker[]} */
const idle = [];

/** @param {string} path */
async function download(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`${response.url} is missing`);
  return response.arrayBuffer();
}

/** All that a worker is made of is kept in memory, so that a new one needs no network. */
async function loadEngine() {
  const [code, ...scripts] = await Promise.all(
    ['../engine.wasm', '../engine.js', 'worker.js'].map(download),
  );
  const script = URL.createObjectURL(new Blob(scripts, { type: 'text/javascript' }));
  const module = await WebAssembly.compile(code);
  // Without it the site still works, but cannot be opened again offline.
  void Promise.allSettled([navigator.serviceWorker?.register('offline.js')]);
  return { script, module };
}

const engine = loadEngine().catch((error) => {
  throw new Error(`the engine could not be loaded: ${error.message}`);
});

/**
 * @param {string} name
 * @param {Record<string, unknown>} fields
 * @param {AbortSignal | null} [signal]
 * @returns {Promise<Reply>}
 */
async function ask(name, fields, signal) {
  const { script, module } = await engine;
  signal?.throwIfAborted();
  const worker = idle.pop() ?? new Worker(script);
  const done = new AbortController();
  try {
    const reply = await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(`the engine failed: ${event.message}`));
      };
      signal?.addEventListener('abort', () => reject(signal.reason), { signal: done.signal });
      worker.postMessage({ module, path: `/api/${name}`, body: JSON.stringify(fields) });
    });
    if (idle.push(worker) > MOST_IDLE_WORKERS) idle.shift()?.terminate();
    return reply;
  } catch (error) {
    worker.terminate();
    throw error;
  } finally {
    done.abort();
  }
}

/**
 * Answers as the studio's server does, except that a PDF is printed and its body left empty.
 * @param {string} name
 * @param {Record<string, unknown>} fields
 * @param {RequestInit} options
 */
export async function send(name, fields, { signal }) {
  if (name === 'cancel') return new Response('{}');
  const { status, body } = await ask(name, fields, signal);
  const format = name === 'export' && status === 200 ? fields.format : '';
  if (format === 'png') return new Response(await pngOf(body));
  if (format !== 'pdf') return new Response(body, { status });
  await print(body);
  return new Response();
}

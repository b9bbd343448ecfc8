// How a request reaches the engine in the static site: each runs in a worker of its own. A search
// cannot be told to stop, as sharing memory needs headers that a static host may not send, so a
// call that is no longer wanted ends with its worker.

import { pngOf, print } from './pictures.js';
import { keepOffline } from './release.js';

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
  keepOffline();
  return { script, module };
}

const engine = loadEngine().catch((error) => {
  throw new Error(`the engine could not be loaded: ${error.message}`);
});

/**
 * @param {string} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
async function ask(body, signal) {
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
      worker.postMessage({ module, body });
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
 * Answers as the studio's server does, except that a PDF is printed and left empty.
 * @param {string} body
 * @param {AbortSignal} [signal]
 */
export async function send(body, signal) {
  const request = JSON.parse(body);
  if (request.command !== 'draw' || !['png', 'pdf'].includes(request.format))
    return ask(body, signal);
  const reply = await ask(JSON.stringify({ ...request, format: 'svg' }), signal);
  const { text, ...answer } = JSON.parse(reply);
  if (!text) return reply;
  if (request.format === 'pdf') await print(text);
  return JSON.stringify({ ...answer, base64: request.format === 'png' ? await pngOf(text) : '' });
}

/** The site has no command line. */
export async function launched() {
  return { first: '', launch: 'site' };
}

// A worker's script, which follows Emscripten's. Each message is one call of the engine.

/**
 * @typedef {object} Engine
 * @property {(path: number, body: number) => number} _leaper_post
 * @property {() => number} _leaper_reply
 * @property {(address: number) => void} _free
 * @property {(text: string) => number} stringToNewUTF8
 * @property {(address: number) => string} UTF8ToString
 */

/** @type {Promise<Engine> | undefined} */
let starting;

/** @param {WebAssembly.Module} module */
function start(module) {
  return Reflect.get(
    globalThis,
    'createEngine',
  )({
    /**
     * @param {WebAssembly.Imports} imports
     * @param {(instance: WebAssembly.Instance) => void} ready
     */
    instantiateWasm: (imports, ready) => ready(new WebAssembly.Instance(module, imports)),
  });
}

addEventListener('message', async ({ data: { module, body } }) => {
  try {
    const engine = /** @type {Engine} */ (await (starting ??= start(module)));
    const texts = ['/api/call', body].map((text) => engine.stringToNewUTF8(text));
    engine._leaper_post(texts[0], texts[1]);
    for (const text of texts) engine._free(text);
    postMessage(engine.UTF8ToString(engine._leaper_reply()));
  } catch (error) {
    // A rejected promise would not reach the page.
    reportError(error);
  }
});

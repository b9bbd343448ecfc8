// site_call.js FOLDER: puts a JSON list of requests to the site's engine, and prints a list of
// [status, body]. It is for tests/cli/front_ends_test.py.

import { readFileSync } from 'node:fs';
import { runInThisContext } from 'node:vm';

const folder = process.argv[2];
Object.assign(globalThis, { self: { location: { href: '' } } });
runInThisContext(readFileSync(`${folder}/engine.js`, 'utf8'));
const module = new WebAssembly.Module(readFileSync(`${folder}/engine.wasm`));
const engine = await Object(globalThis).createEngine({
  /** @type {(imports: WebAssembly.Imports, ready: (made: object) => void) => void} */
  instantiateWasm: (imports, ready) => ready(new WebAssembly.Instance(module, imports)),
});
const replies = JSON.parse(readFileSync(0, 'utf8')).map((/** @type {string} */ body) => [
  engine._leaper_post(engine.stringToNewUTF8('/api/call'), engine.stringToNewUTF8(body)),
  engine.UTF8ToString(engine._leaper_reply()),
]);
console.log(JSON.stringify(replies));

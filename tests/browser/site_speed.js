// node tests/browser/site_speed.js [SET.jsonl]: the CPU time of `check` in the WebAssembly of
// build/site, under Node, beside that of the program on one thread.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { runInThisContext } from 'node:vm';

const set = process.argv[2] ?? 'tests/bench/sets/hard.jsonl';
const program = process.env.LEAPER ?? 'build/leaper';

// The last line of `times` is the user and the system time of the shell's children.
const timed = '"$0" check "$1" --json --threads 1; times >&2';
const native = spawnSync('sh', ['-c', timed, program, set], { encoding: 'utf8' });
const nativeSeconds = [...native.stderr.matchAll(/(\d+)m([\d.]+)s/g)]
  .slice(-2)
  .reduce((sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds), 0);
const lines = (/** @type {string} */ text) => text.trim().split('\n');

const built = `build/site/${readdirSync('build/site').find((name) => name.startsWith('release-'))}`;
Object.assign(globalThis, { self: { location: { href: '' } } });
runInThisContext(readFileSync(`${built}/site/engine.js`, 'utf8'));
const engine = await Reflect.get(
  globalThis,
  'createEngine',
)({
  wasmBinary: readFileSync(`${built}/site/engine.wasm`),
});
const start = process.cpuUsage();
const verdicts = lines(readFileSync(set, 'utf8')).map((puzzle) => {
  const texts = ['/api/call', JSON.stringify({ command: 'check', puzzle })];
  engine._leaper_post(...texts.map((text) => engine.stringToNewUTF8(text)));
  return JSON.parse(engine.UTF8ToString(engine._leaper_reply())).status;
});
const { user, system } = process.cpuUsage(start);
const siteSeconds = (user + system) / 1e6;

assert.deepEqual(
  verdicts,
  lines(native.stdout).map((line) => JSON.parse(line).status),
);
const figures = { site: siteSeconds, program: nativeSeconds, ratio: siteSeconds / nativeSeconds };
for (const [name, figure] of Object.entries(figures)) console.log(name, figure.toFixed(2));

// The main paths in WebKitGTK. Playwright drives only its own build of WebKit, so these speak
// WebDriver, which has a mouse and a keyboard here but no touch.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { after, test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';

import { exportPage, fragment, SPIRAL, startStudio } from './program.js';

const studio = await startStudio();
const probe = createServer().listen(0, '127.0.0.1');
await once(probe, 'listening');
const { port } = Object(probe.address());
await once(probe.close(), 'close');
const driver = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
let address = `http://127.0.0.1:${port}/session`;

/**
 * Sends a command, again and again while it fails, as the page may not be ready for it.
 * @param {string} path
 * @param {object} body
 * @returns {Promise<any>}
 */
async function send(path, body = {}) {
  for (let tries = 0; ; ++tries) {
    const { value } = await fetch(address + path, { method: 'POST', body: JSON.stringify(body) })
      .then((reply) => reply.json())
      .catch((error) => ({ value: { error } }));
    if (!value?.error) return value;
    assert.ok(tries < 600, `${JSON.stringify(body)}: ${value.error}`);
    await pause(100);
  }
}

address += `/${(await send('', { capabilities: {} })).sessionId}`;
after(async () => {
  await fetch(address, { method: 'DELETE' });
  driver.kill();
});

const SHOWN = 'not(ancestor::*[@hidden] or ancestor::dialog[not(@open)])';
const find = (/** @type {string} */ condition) =>
  send('/element', { using: 'xpath', value: `(//*[${condition}][${SHOWN}])[last()]` });
const cell = (/** @type {string} */ label) => find(`starts-with(@aria-label, "${label}")`);
const status = (/** @type {string} */ words) => find(`@role="status" and contains(., "${words}")`);

/** @param {...object} elements The mouse goes down on the first, and up on the last. */
function drag(...elements) {
  const [first, ...others] = elements.map((origin) => ({
    type: 'pointerMove',
    origin,
    x: 0,
    y: 0,
  }));
  const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  const actions = [first, down, ...others, up];
  return send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
}

/** @param {...string} names Of buttons or cells. */
async function press(...names) {
  for (const name of names) {
    if (/^r\d/.test(name)) await drag(await cell(`${name},`));
    else
      await send(`/element/${Object.values(await find(`self::button and .="${name}"`))[0]}/click`);
  }
}

test('a stranger gets a game, and a hint', async () => {
  await send('/url', { url: studio });
  await status('Where does');
  await press('Hint');
  await find('@class="take"');
});

test('a puzzle is typed on the pad and checked, and survives a reload and Back', async () => {
  await press('Help with mine', 'Type it in');
  await status('0 clues');
  await press('r1c1', '8', '1', 'r1c4', '7', 'OK');
  await cell('r1c4, clue 7');
  await send('/refresh');
  await cell('r1c1, clue 81');
  await press('Hint');
  await status('More than one');
  await send('/back');
  await status('Where does');
  await press('My puzzles');
  await find('self::img and @src');
});

for (const [name, url] of Object.entries({
  'a link': studio + fragment(SPIRAL, 'play'),
  'an exported page': exportPage(SPIRAL),
})) {
  test(`${name} is played to the end, by presses and a drag`, async () => {
    await send('/url', { url: 'about:blank' });
    await send('/url', { url });
    await status('Where does 2 go?');
    await press('r1c2');
    await drag(...(await Promise.all(['r1c2', 'r1c3', 'r3c3', 'r3c1', 'r2c1'].map(cell))));
    await status('Solved');
  });
}

// What the static site must do beyond the studio's own tests. $LEAPER_SITE is its folder.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { deflateSync, gzipSync } from 'node:zlib';

import { paste, press, status } from './gestures.js';
import { runLeaper, SITE, SPIRAL, startStudio, visit } from './harness.js';
import { hostFolder } from './static_host.js';

/** @import { Page } from 'playwright-core' */

const studio = await startStudio();
// Thinning this takes far longer than any test waits.
const ENDLESS = JSON.stringify({ size: '20x20', piece: 'knight' });

/**
 * The answer to a call from within the page, or its error.
 * @param {Page} page
 * @param {string} name
 * @param {object} fields
 */
function callIn(page, name, fields) {
  return page.evaluate(
    async ([module, ...request]) =>
      (await import(String(module)))
        .call(...request)
        .catch((/** @type {Error} */ { message }) => ({ error: message })),
    [`${studio}studio/web/engine.js`, name, fields],
  );
}

test('the site is under 1.5 MB compressed', () => {
  const files = readdirSync(SITE, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name)));
  assert.ok(files.reduce((sum, file) => sum + gzipSync(file).length, 0) < 1_500_000);
});

test('one seed gives one puzzle in the site and in the program', async (t) => {
  const page = await visit(t, studio);
  for (const [piece, grade] of [
    ['king', 'medium'],
    ['knight', 'hard'],
  ]) {
    const puzzle = JSON.stringify({ size: '6x6', piece });
    const words = ['design', '--board', '-', '--grade', grade, '--seed', '7', '--json'];
    const made = await callIn(page, 'design', { puzzle, grade, seed: 7 });
    assert.equal(made.puzzle, runLeaper(words, puzzle));
  }
});

test('a newer search ends an older one, and needs no host', async (t) => {
  const host = await hostFolder(SITE);
  t.after(host.close);
  const page = await visit(t, host.url);
  await status(page, 'Unique');
  host.close();
  const answers = await page.evaluate(
    async ([module, endless, easy]) => {
      const searcher = new (await import(module)).Searcher();
      const older = [];
      // More of them than there are idle workers.
      for (let count = 0; count < 4; ++count) {
        older.push(searcher.search('thin', { puzzle: endless }).catch(() => 'superseded'));
        await new Promise((done) => setTimeout(done, 50));
      }
      const { verdict } = await searcher.search('check', { puzzle: easy });
      return [verdict, ...new Set(await Promise.all(older))];
    },
    [`${host.url}studio/web/engine.js`, ENDLESS, JSON.stringify(SPIRAL)],
  );
  assert.deepEqual(answers, ['unique', 'superseded']);
});

test('it opens again when its host is gone', async (t) => {
  const host = await hostFolder(SITE);
  t.after(host.close);
  const page = await visit(t, host.url);
  await status(page, 'Unique');
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  host.close();
  await page.reload();
  await paste(page, '1 . 4\n6 . .');
  await status(page, '2 solutions');
});

test('a PDF is printed, with the picture alone on the paper', async (t) => {
  const page = await visit(t, studio);
  await paste(page, SPIRAL);
  await page.evaluate(() => void (window.print = () => (document.title = 'printing')));
  await press(page, 'Export');
  await press(page, 'PDF');
  await page.waitForFunction(() => document.title === 'printing');
  await page.emulateMedia({ media: 'print' });
  const shown = page.locator('body > *').filter({ visible: true });
  assert.deepEqual(await shown.evaluateAll((all) => all.map(({ id }) => id)), ['printed']);
});

test('a board that needs CaDiCaL is refused with the reason', async (t) => {
  const puzzle = JSON.stringify({ size: '17x17', piece: 'queen' });
  const answer = await callIn(await visit(t, studio), 'check', { puzzle });
  assert.match(answer.error, /needs the CaDiCaL solver/);
});

test('its own inflater reads a link, unless it is too large or its checksum is wrong', async (t) => {
  const page = await visit(t, studio);
  const open = (/** @type {Buffer} */ stream) =>
    callIn(page, 'open', { puzzle: `${studio}#play=1.${stream.toString('base64url')}` });
  // Streams of every length modulo 3, stored and compressed, since base64 pads each in its way.
  for (const level of [0, 9]) {
    for (let length = 0; length < 300; length += 7) {
      const title = Array.from({ length }, (_, index) => index ** 2).join('');
      const sound = deflateSync(JSON.stringify({ ...SPIRAL, title }), { level });
      assert.equal((await open(sound)).view?.title, title);
    }
  }
  const stream = deflateSync(JSON.stringify(SPIRAL));
  stream[stream.length - 1] ^= 1;
  assert.match((await open(stream)).error, /damaged/);
  assert.match((await open(deflateSync(' '.repeat(50_000_000)))).error, /limit/);
});

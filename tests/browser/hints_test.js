// Hints, pencil marks and the studio's Walkthrough.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';

import { cell, cellsMarked, click, grid, keys, press, status, swipe } from './gestures.js';
import {
  exportPage,
  fragment,
  PHONE,
  runLeaper,
  ROOT,
  SPIRAL,
  startStudio,
  visit,
} from './harness.js';

const spiral = exportPage(SPIRAL);
const studio = await startStudio();

/** @param {string} name */
const fromGallery = (name) =>
  JSON.parse(
    runLeaper(['convert', join(ROOT, 'puzzles', 'gallery', `${name}.txt`), '--to', 'json']),
  );

test('a press on the cell that a hint lights writes the hint’s number', async (t) => {
  const page = await visit(t, spiral);
  for (let hints = 0; hints < 20 && (await cellsMarked(page, 'blank')).length > 0; ++hints) {
    await press(page, 'Hint');
    await status(page, /r\dc\d/);
    // A hint that only pencils lights no cell.
    for (const name of await cellsMarked(page, 'next to fill')) await click(page, String(name));
  }
  await status(page, 'Solved');
});

test('the studio’s hint is the engine’s, for all that the player has written', async (t) => {
  const page = await visit(t, studio + fragment(SPIRAL, 'play'));
  const hint = (/** @type {string[]} */ ...flags) =>
    JSON.parse(runLeaper(['hint', fragment(SPIRAL), '--json', ...flags], '1 . .\n8 9 .\n7 . .'));
  await press(page, 'Hint');
  await status(page, hint().steps[0].text);
  await click(page, 'r2c2 r2c1');
  await press(page, 'Pencil');
  await click(page, 'r1c1 r1c2');
  await press(page, 'Hint');
  await status(page, hint('--progress', '-', '--joins', 'r1c1-r1c2').steps[0].text);
});

for (const [where, url] of Object.entries({
  page: spiral,
  studio: studio + fragment(SPIRAL, 'play'),
}))
  test(`joins and crosses are pencilled, kept, and checked: ${where}`, async (t) => {
    const page = await visit(t, url, PHONE);
    await press(page, 'Pencil');
    await swipe(page, 'r1c3 r3c3');
    await cell(page, 'r2c3', 'blank, joined to r1c3, joined to r3c3').waitFor();
    await click(page, 'r1c2 r1c3 r1c3');
    await page.reload();
    await cell(page, 'r1c2', 'blank, cut from r1c3').waitFor();
    await press(page, 'Check');
    await status(page, '1 mistake: the cross r1c2–r1c3');
    await press(page, 'Erase it');
    assert.deepEqual(await cellsMarked(page, 'cut from'), []);
    assert.deepEqual(await cellsMarked(page, 'joined to'), ['r1c3', 'r2c3', 'r3c3']);
  });

test('a line through waypoints runs on along the pieces that were pencilled', async (t) => {
  const zip = { piece: 'wazir', waypoints: true, grid: ['1 2 .', '. 3 .', '. . .'] };
  const page = await visit(t, exportPage(zip), PHONE);
  await page.getByRole('grid').focus();
  await keys(page, 'p');
  await swipe(page, 'r1c3 r3c3 r3c1');
  await cell(page, 'r3c1', 'blank, joined').waitFor();
  await swipe(page, 'r1c1 r1c3');
  await cell(page, 'r3c1', '7').waitFor();
  assert.deepEqual((await grid(page)).slice(1), ['. 3 4', '7 6 5']);
});

test('hints alone solve hard puzzles, with the engine and without', async (t) => {
  const page = await visit(t, studio);
  for (const name of ['knight-hard', 'zip-hard']) {
    const puzzle = fromGallery(name);
    for (const url of [exportPage(puzzle), studio + fragment(puzzle, 'play')]) {
      await page.goto(url);
      await status(page, 'Press');
      // There are some hundred hints, so they are taken inside the page.
      const { solved, pencilled } = await page.evaluate(async () => {
        const find = (/** @type {string} */ selector) => Object(document.querySelector(selector));
        let count = 0;
        for (let left = 500; left > 0 && !document.querySelector('.solved'); --left) {
          count += Number(find('.take').textContent === 'Pencil it in');
          find(document.querySelector('.take') ? '.take' : '.player .primary').click();
          while (find('.player .message').textContent === 'Thinking…')
            await new Promise((done) => setTimeout(done));
        }
        return { pencilled: count, solved: document.querySelector('.solved') !== null };
      });
      assert.ok(solved && pencilled > 0, `${name} at ${url}: ${solved}, ${pencilled}`);
    }
  }
});

test('the walkthrough draws what each step finds, excludes and supposes', async (t) => {
  const page = await visit(t, studio + fragment(fromGallery('hidoku-expert')));
  await press(page, 'Walkthrough');
  await status(page, 'Step 1 of');
  const steps = await page.evaluate(() => {
    const slider = Object(document.querySelector('[type="range"]'));
    return Array.from({ length: Number(slider.max) }, (_, index) => {
      slider.value = index + 1;
      slider.dispatchEvent(new Event('input'));
      const labels = [...document.querySelectorAll('#view .cell')].map((node) => node.ariaLabel);
      return {
        board: labels.join('\n'),
        key: `${document.querySelector('#view .key')?.textContent}`,
      };
    });
  });
  const signs = {
    'supports it': /part of the reason/,
    excluded: /excluded/,
    supposed: /supposed \d/,
    contradiction: /contradiction/,
    'ruled out': /, not \d/,
  };
  for (const [word, sign] of Object.entries(signs)) {
    const using = steps.filter(({ key }) => key.includes(word));
    assert.ok(
      using.some(({ board }) => sign.test(board)),
      word,
    );
  }
  // Pencil marks outlast the step that makes them, and a what-if's numbers do not.
  const plain = steps.filter(({ key }) => !/joined|ruled out|supposed/.test(key));
  assert.ok(plain.some(({ board }) => /joined to|cut from|, not \d/.test(board)));
  assert.ok(plain.every(({ board }) => !signs.supposed.test(board)));
});

// Hints, pencil marks and the studio's Walkthrough.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { cell, cellsMarked, click, grid, keys, paste, press, status, swipe } from './gestures.js';
import { exportPage, PHONE, ROOT, SPIRAL, startStudio, visit } from './harness.js';

const spiral = exportPage(SPIRAL);
const studio = await startStudio();

/** @param {string} name */
const fromGallery = (name) => readFileSync(join(ROOT, 'puzzles', 'gallery', `${name}.txt`), 'utf8');

test('a press on the cell that a hint lights writes the hint’s number', async (t) => {
  const page = await visit(t, spiral);
  for (let hints = 0; hints < 20 && (await cellsMarked(page, 'blank')).length > 0; ++hints) {
    await press(page, 'Hint');
    assert.match(await page.getByRole('status').locator('p').innerText(), /r\dc\d/);
    // A hint that only pencils lights no cell.
    for (const name of await cellsMarked(page, 'next to fill')) await click(page, String(name));
  }
  await status(page, 'Solved');
});

test('a hint is about where the player is', async (t) => {
  const page = await visit(t, exportPage({ piece: 'wazir', grid: ['1 . 3 . 5 . 7 . 9'] }));
  for (const [name, words] of [
    ['r1c9', 'Write 8 in r1c8'],
    ['r1c1', 'Write 2 in r1c2'],
  ]) {
    await click(page, name);
    await press(page, 'Hint');
    await status(page, words);
  }
});

test('joins and crosses are pencilled, kept, and checked', async (t) => {
  const page = await visit(t, spiral, PHONE);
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

test('hints alone solve hard puzzles, and what they pencil stays drawn', async (t) => {
  const page = await visit(t, studio);
  for (const name of ['knight-hard', 'zip-hard']) {
    await paste(page, fromGallery(name));
    await press(page, 'Play');
    await status(page, 'Press');
    // There are some hundred hints, so they are taken inside the page.
    const { solved, pencilled, lost } = await page.evaluate(() => {
      const buttons = () => [...document.querySelectorAll('.player button')].map(Object);
      const marks = () =>
        document.querySelectorAll(
          '[aria-label*="joined to"], [aria-label*="cut from"], [aria-label*="not "]',
        ).length;
      const hint = buttons().find((button) => button.textContent === 'Hint');
      const counts = { pencilled: 0, lost: 0 };
      for (let left = 500; left > 0 && !document.querySelector('.solved'); --left) {
        hint.click();
        const take = Object(document.querySelector('.player .message button'));
        const pencils = take.textContent === 'Pencil it in';
        take.click();
        if (pencils) counts[marks() > 0 ? 'pencilled' : 'lost'] += 1;
      }
      return { ...counts, solved: document.querySelector('.solved') !== null };
    });
    assert.ok(solved && pencilled > 0 && lost === 0, `${name}: ${solved}, ${pencilled}, ${lost}`);
    await press(page, 'Edit');
  }
});

test('the walkthrough draws what each step finds, excludes and supposes', async (t) => {
  const page = await visit(t, studio);
  await paste(page, fromGallery('hidoku-expert'));
  await press(page, 'Walkthrough');
  await status(page, 'Step 1 of');
  const steps = await page.evaluate(() => {
    const slider = Object(document.querySelector('[type="range"]'));
    return Array.from({ length: Number(slider.max) }, (_, index) => {
      slider.value = index + 1;
      slider.dispatchEvent(new Event('input'));
      const labels = [...document.querySelectorAll('#mode .cell')].map((node) => node.ariaLabel);
      return {
        board: labels.join('\n'),
        key: `${document.querySelector('#mode .key')?.textContent}`,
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

test('a hint counts on along a join that the player pencilled', async (t) => {
  const page = await visit(t, spiral);
  await press(page, 'Pencil');
  await click(page, 'r1c1 r1c2');
  await press(page, 'Hint');
  await status(page, /r1c2 is joined to 1 in r1c1.*Write 2 in r1c2/);
});

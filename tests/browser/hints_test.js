// Hints, pencil marks and the studio's Walkthrough.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { cell, cellsMarked, click, grid, keys, press, status, swipe } from './gestures.js';
import { exportPage, PHONE, SPIRAL, visit } from './harness.js';

const spiral = exportPage(SPIRAL);

test('a press on the cell that a hint lights writes the hint’s number', async (t) => {
  const page = await visit(t, spiral);
  for (let blank = 0; blank < 6; ++blank) {
    await press(page, 'Hint');
    assert.match(await page.getByRole('status').locator('p').innerText(), /r\dc\d/);
    const [name] = await cellsMarked(page, 'next to fill');
    await click(page, String(name));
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

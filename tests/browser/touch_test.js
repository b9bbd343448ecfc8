// A phone: real touch events, and what is in sight.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import {
  assertFitsWidth,
  assertInSight,
  boxOf,
  cell,
  grid,
  paste,
  press,
  status,
  swipe,
} from './gestures.js';
import { exportPage, LANDSCAPE, PHONE, SPIRAL, startStudio, visit } from './harness.js';

const spiral = exportPage(SPIRAL);
const studio = await startStudio();

test('a puzzle is played by taps, counting down', async (t) => {
  const page = await visit(t, spiral, PHONE);
  await assertFitsWidth(page);
  for (const name of 'r2c2 r2c1 r3c2 r3c3 r2c3 r1c3 r1c2'.split(' ')) await cell(page, name).tap();
  await status(page, 'Solved');
});

test('a fast drag off the centres drops no cell, scrolls nothing, and is one edit', async (t) => {
  const page = await visit(t, spiral, PHONE);
  await swipe(page, 'r1c1 r1c3 r3c3 r3c1 r2c1', [0.4, -0.4]);
  await status(page, 'Solved');
  assert.equal(await page.evaluate(() => scrollY), 0);
  await press(page, 'Undo');
  assert.deepEqual(await grid(page), SPIRAL.grid);
});

test('a drag from an empty cell scrolls the page', async (t) => {
  const page = await visit(t, spiral, PHONE);
  await swipe(page, 'r3c3 r2c3 r1c3');
  await page.waitForFunction(() => scrollY > 0);
  assert.deepEqual(await grid(page), SPIRAL.grid);
});

test('a king’s drag goes through corners, and along an edge', async (t) => {
  const page = await visit(t, exportPage({ grid: ['1 . .', '. . .', '. . .'] }), PHONE);
  await swipe(page, 'r1c1 r3c3 r3c1', [0, 0.4]);
  await cell(page, 'r3c1', '5').waitFor();
  assert.deepEqual(await grid(page), ['1 . .', '. 2 .', '5 4 3']);
});

test('a drag counts towards the number that it comes to', async (t) => {
  const rows = ['. . . .', '5 . . 8', '. . . .'];
  const page = await visit(t, exportPage({ grid: rows }), PHONE);
  for (const names of ['r2c4 r2c1', 'r2c1 r2c4']) {
    await swipe(page, names);
    await cell(page, 'r2c2', '6').waitFor();
    assert.equal((await grid(page))[1], '5 6 7 8');
    await press(page, 'Undo');
  }
});

test('a knight is dragged over other cells, and a signpost to where the finger turns', async (t) => {
  const page = await visit(
    t,
    exportPage({ piece: 'knight', grid: ['1 . .', '. # .', '. . .'] }),
    PHONE,
  );
  await swipe(page, 'r1c1 r2c3 r3c1 r1c2 r3c3 r2c1 r1c3 r3c2', [0.2, 0.2]);
  await status(page, 'Solved');
  await page.goto(exportPage({ grid: ['1 . .', '. . .'], directions: ['E S S', 'NE . W'] }));
  await swipe(page, 'r1c1 r1c3 r2c3 r2c1');
  await cell(page, 'r2c1', '4').waitFor();
  assert.deepEqual(await grid(page), ['1 . 2', '4 . 3']);
});

test('the verdict and a step’s text are in sight, and on its side the board is large', async (t) => {
  const page = await visit(t, studio, PHONE);
  await status(page, /Unique.*Grade/);
  for (const { viewport } of [PHONE, LANDSCAPE]) {
    await page.setViewportSize(viewport);
    for (const [view, words] of [
      ['Edit', 'Unique'],
      ['Walkthrough', 'Step 1'],
      ['Play', 'Press'],
    ]) {
      await press(page, view);
      await status(page, words);
      await assertFitsWidth(page);
      await assertInSight(page, page.locator('.report:visible'));
      assert.ok((await boxOf(page.getByRole('grid'))).height > 280);
    }
  }
});

test('a puzzle is generated, and another taken from the gallery', async (t) => {
  const page = await visit(t, studio, PHONE);
  await paste(page, SPIRAL);
  await press(page, 'Generate');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Kind').selectOption('rikudo');
  await dialog.getByLabel('Grade').selectOption('easy');
  await press(page, 'Generate');
  await page.getByText('Honeycomb path ·').waitFor();
  await status(page, /Unique.*Grade: easy/);
  await press(page, 'Gallery');
  await page.locator('#shelf button').first().tap();
  await page.getByRole('heading', { name: 'Ali Baba' }).waitFor();
  await assertFitsWidth(page);
});

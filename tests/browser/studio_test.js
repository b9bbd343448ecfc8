import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import {
  assertFitsWidth,
  AWKWARD_TITLE,
  cell,
  cellsMarked,
  newPageFile,
  PHONE,
  press,
  ROOT,
  startStudio,
  status,
  visit,
} from './harness.js';

/** @import { Page } from 'playwright-core' */

const SPIRAL = 'piece: wazir\n1 . .\n. 9 .\n7 . .';
const studio = await startStudio();

/**
 * @param {Page} page
 * @param {string} text
 */
async function paste(page, text, { blockArrows = false } = {}) {
  await page.getByRole('grid').waitFor();
  await press(page, 'Paste');
  await page.locator('textarea').fill(text);
  await page.getByLabel('Read arrows as thieves').setChecked(blockArrows);
  await press(page, 'Open');
}

/**
 * A studio that holds SPIRAL.
 * @param {import('node:test').TestContext} t
 */
async function withSpiral(t) {
  const page = await visit(t, studio);
  await paste(page, SPIRAL);
  await cell(page, 'r2c2', 'clue 9').waitFor();
  return page;
}

/**
 * @param {Page} page
 * @param {string} format The label of its button.
 */
async function download(page, format) {
  await press(page, 'Export');
  const [saved] = await Promise.all([page.waitForEvent('download'), press(page, format)]);
  return saved;
}

test('the forum’s Ali Baba grid is pasted, and gets its verdict under both readings', async (t) => {
  const page = await visit(t, studio);
  const grid = readFileSync(join(ROOT, 'puzzles', 'ali-baba-forum.txt'), 'utf8');
  await paste(page, grid);
  await status(page, /More than one solution.*2 solutions/);
  await cell(page, 'r2c4', 'arrow, to r1c3').waitFor();
  await paste(page, grid, { blockArrows: true });
  await status(page, /Unique.*Grade: /);
  assert.equal((await cellsMarked(page, 'thief')).length, 40);
});

test('a clue is removed, the cells in doubt are shown, and one click repairs it', async (t) => {
  const page = await withSpiral(t);
  await status(page, 'Unique');
  await cell(page, 'r3c1').click();
  await status(page, '2 solutions, with 6 cells in doubt');
  assert.deepEqual(await cellsMarked(page, 'in doubt'), 'r1c2 r1c3 r2c1 r2c3 r3c1 r3c2'.split(' '));
  await press(page, 'Repair');
  await status(page, 'Unique');
  await page.getByText(/^Added \d at r\dc\d\.$/).waitFor();
  assert.deepEqual(await cellsMarked(page, 'in doubt'), []);
});

test('redundant clues are shown, and one click thins them', async (t) => {
  const page = await visit(t, studio);
  await paste(page, 'piece: wazir\n1 2 3\n. 9 4\n7 . 5');
  await cell(page, 'r1c2', 'clue 2, redundant').waitFor();
  await press(page, 'Thin');
  await status(page, /Unique.*Every clue is needed/);
});

test('the tools and the settings edit the board, and undo survives a reload', async (t) => {
  const page = await withSpiral(t);
  await page.getByLabel('Columns').first().fill('5');
  await page.keyboard.press('Tab');
  await page.getByLabel('Joined edges').selectOption('both');
  await page.getByRole('combobox', { name: 'Piece' }).selectOption('king');
  await cell(page, 'r1c5').click();
  await page.keyboard.type('12');
  await cell(page, 'r1c5', 'clue 12').waitFor();
  await cell(page, 'r1c1', 'clue 1').waitFor();
  const strokes = {
    Thief: ['r3c5'],
    Wall: ['r1c2', 'r1c3'],
    Link: ['r2c3', 'r2c4'],
    Arrow: ['r3c2', 'r1c4'],
  };
  for (const [tool, names] of Object.entries(strokes)) {
    await page.getByRole('radio', { name: tool }).check();
    for (const name of names) await cell(page, name).click();
  }
  await cell(page, 'r3c2', 'arrow, to r1c4').waitFor();
  await page.reload();
  await page.getByText('King’s path · 1 to 13 · opposite edges join').waitFor();
  await page.keyboard.press('Control+z');
  await cell(page, 'r3c2', 'blank').waitFor();
  await cell(page, 'r3c5', 'thief').waitFor();
  await cell(page, 'r1c2', 'blank, wall to r1c3').waitFor();
  await cell(page, 'r2c4', 'blank, linked to r2c3').waitFor();
});

test('what the engine refuses is explained, and nothing is lost', async (t) => {
  const page = await withSpiral(t);
  await page.getByLabel('or its moves').fill('J');
  await page.keyboard.press('Enter');
  await page.getByRole('alert').filter({ hasText: 'J' }).waitFor();
  await paste(page, '1 . 1');
  await page.getByRole('alert').filter({ hasText: 'repeats' }).waitFor();
  assert.equal(await page.locator('textarea').inputValue(), '1 . 1');
  await press(page, 'Cancel');
  await cell(page, 'r2c2', 'clue 9').waitFor();
});

test('a grid whose marks are in doubt opens once they are named', async (t) => {
  const page = await visit(t, studio);
  await paste(page, '1 . ?\n. x 4');
  await page.getByRole('alert').filter({ hasText: '--hole' }).waitFor();
  await page.getByLabel('Mark for a blank').fill('.');
  await page.getByLabel('Mark for a hole').fill('x');
  await press(page, 'Open');
  await page.getByText('1 to 5').waitFor();
  await cell(page, 'r2c2', 'thief').waitFor();
});

test('a newer edit does not wait for an older search', async (t) => {
  const page = await withSpiral(t);
  await paste(page, '{"size":"20x20","piece":"knight"}');
  await cell(page, 'r20c20').waitFor();
  await press(page, 'Thin');
  await status(page, 'Thinning');
  await press(page, 'Undo');
  await status(page, /Unique.*Grade: /);
  assert.equal(await page.getByRole('gridcell').count(), 9);
});

test('the walkthrough, a route and play each have a view', async (t) => {
  const page = await withSpiral(t);
  await press(page, 'Walkthrough');
  await status(page, 'Step 1 of');
  await press(page, 'Next');
  await status(page, 'Step 2 of');
  await page.getByRole('slider').press('End');
  assert.deepEqual(await cellsMarked(page, 'blank'), []);

  await press(page, 'Route');
  await status(page, 'to start from');
  for (const name of ['r1c1', 'r3c3']) await cell(page, name).click();
  await status(page, /4 moves: r1c1 → .* → r3c3/);

  await press(page, 'Play');
  await status(page, 'Where does 2 go?');
  for (const name of 'r1c2 r1c3 r2c3 r3c3 r3c2 r2c1'.split(' ')) await cell(page, name).click();
  await status(page, 'Solved');
});

test('a title appears as typed, in the studio and in what it exports', async (t) => {
  const page = await withSpiral(t);
  await page.getByLabel('Title').fill(AWKWARD_TITLE);
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: AWKWARD_TITLE, exact: true }).waitFor();
  const signs = {
    Text: /^title: .*<\/script>/m,
    JSON: /^\{.*"title":"<\/script>/,
    SVG: /<title>&lt;\/script&gt;/,
    PNG: /^.PNG/,
    PDF: /^%PDF/,
  };
  for (const [format, sign] of Object.entries(signs)) {
    assert.match(readFileSync(await (await download(page, format)).path(), 'utf8'), sign);
  }
  const { file, url } = newPageFile();
  await (await download(page, 'Page to play')).saveAs(file);
  assert.equal(await (await visit(t, url)).getByRole('heading').innerText(), AWKWARD_TITLE);
});

test('on a phone a puzzle is generated, and another taken from the gallery', async (t) => {
  const page = await visit(t, studio, PHONE);
  await page.getByRole('grid').waitFor();
  await press(page, 'Generate');
  await page.getByLabel('Kind').selectOption('rikudo');
  await page.getByLabel('Grade').selectOption('easy');
  await press(page, 'Generate');
  await page.getByText('Honeycomb path').waitFor();
  await status(page, /Unique.*Grade: easy/);
  await press(page, 'Gallery');
  await page.locator('#shelf button').first().tap();
  await page.getByRole('heading', { name: 'Ali Baba' }).waitFor();
  await assertFitsWidth(page);
});

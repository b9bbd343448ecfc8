// A person at work in two tabs, at random. Each piece of work has a board of its own size, by which
// it is known. At the end every one must open from the list as it was last seen.

import assert from 'node:assert/strict';

import { cell, cellsMarked, click, grid, keys, paste, press, reopen } from './gestures.js';
import { secondTab } from './gestures.js';
import { fragment } from './harness.js';

/** @import { Page } from 'playwright-core' */

/** @typedef {{rows: number, cols: number}} Size */

/** @param {Size} size */
function numberedBoard({ rows, cols }) {
  const blank = Array(cols).fill('.').join(' ');
  return { grid: [blank.replace('.', '1'), ...Array(rows - 1).fill(blank)] };
}

/**
 * @param {Page} page
 * @param {Size} size
 * @param {string} button
 */
async function submitSize(page, { rows, cols }, button) {
  await page.getByRole('dialog').getByRole('spinbutton', { name: 'Rows' }).fill(String(rows));
  await page.getByRole('dialog').getByRole('spinbutton', { name: 'Columns' }).fill(String(cols));
  await press(page, button);
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
}

/** @type {((page: Page, size: Size, studio: string) => Promise<unknown>)[]} */
const BEGINNINGS = [
  (page, size) => paste(page, numberedBoard(size)),
  (page, size, studio) => page.goto(studio + fragment(numberedBoard(size))),
  async (page, size) => {
    await press(page, 'Make');
    await submitSize(page, size, 'Start');
  },
  async (page, size) => {
    await press(page, 'Make');
    await press(page, 'Generate');
    await page.getByRole('dialog').locator('[name=grade]').selectOption('easy');
    await submitSize(page, size, 'Generate');
  },
];

/**
 * Shows a view, and returns its grid.
 * @param {Page} page
 * @param {'Edit' | 'Play this'} view
 */
async function gridIn(page, view) {
  await press(page, view);
  await page.locator(view === 'Edit' ? '#editor' : '.player').waitFor();
  return grid(page);
}

/**
 * Waits until the grid is, or is no longer, the one given.
 * @param {Page} page
 * @param {string[]} rows
 * @param {boolean} same
 */
async function until(page, rows, same) {
  for (let tries = 0; (String(await grid(page)) === String(rows)) !== same; ++tries) {
    assert.ok(tries < 400, `the grid is ${await grid(page)}, against ${rows}`);
    await page.waitForTimeout(25);
  }
}

/**
 * Writes the lowest missing number in the last blank cell.
 * @param {Page} page
 * @param {string[]} rows
 */
async function write(page, rows) {
  const [name, used] = [(await cellsMarked(page, 'blank')).at(-1), rows.join(' ').split(' ')];
  if (!name) return;
  const number = String(used.findIndex((_, at) => !used.includes(String(at + 1))) + 1);
  await click(page, name);
  await keys(page, `${[...number].join(' ')} Enter`);
  await cell(page, name, `(clue )?${number}`).waitFor();
}

/**
 * @param {Page} page
 * @param {string} name
 */
async function travel(page, name) {
  const before = await gridIn(page, 'Edit');
  if (await page.getByRole('button', { name, exact: true }).isDisabled()) return;
  await press(page, name);
  await until(page, before, false);
}

/** @type {((page: Page) => Promise<unknown>)[]} */
const CHANGES = [
  async (page) => write(page, await gridIn(page, 'Edit')),
  async (page) => write(page, await gridIn(page, 'Play this')),
  (page) => travel(page, 'Undo'),
  (page) => travel(page, 'Redo'),
  (page) => page.reload(),
];

/** @param {string[]} rows */
const sizeOf = (rows) => `${rows.length}x${rows[0].split(' ').length}`;

/**
 * @param {Page} first A tab with a 3x3 puzzle.
 * @param {string} studio
 * @param {number} seed
 * @param {number} length How many actions.
 */
export async function randomWork(first, studio, seed, length) {
  let state = seed;
  const random = (/** @type {number} */ bound) =>
    ((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 16) % bound;
  /** @type {Map<string, {clues: string[], played: string[]}>} */
  const pieces = new Map();
  /** @param {Page} page */
  async function note(page) {
    const [played, clues] = [await gridIn(page, 'Play this'), await gridIn(page, 'Edit')];
    pieces.set(sizeOf(clues), { clues, played });
  }
  await note(first);
  const tabs = [first, await secondTab(first)];
  for (let action = 0; action < length; ++action) {
    const page = tabs[random(2)];
    await page.bringToFront();
    // What the other tab did to this puzzle must have come through.
    await until(page, pieces.get(sizeOf(await gridIn(page, 'Edit')))?.clues ?? [], true);
    const choice = random(6);
    if (choice < 2) {
      const size = { rows: 4 + (pieces.size % 4), cols: 4 + Math.floor(pieces.size / 4) };
      await BEGINNINGS[random(BEGINNINGS.length)](page, size, studio);
      await page.locator('#caption', { hasText: `1 to ${size.rows * size.cols}` }).waitFor();
    } else if (choice === 2) await reopen(page, `, ${[...pieces.keys()][random(pieces.size)]}`);
    else await CHANGES[random(CHANGES.length)](page);
    await note(page);
  }
  const last = await first.context().newPage();
  for (const tab of tabs) await tab.close();
  await last.goto(studio);
  for (const [size, { clues, played }] of pieces) {
    await reopen(last, `, ${size}`);
    assert.deepEqual(await gridIn(last, 'Edit'), clues);
    assert.deepEqual(await gridIn(last, 'Play this'), played);
  }
}

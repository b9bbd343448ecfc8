// A phone: real touch events, and what is in sight.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import {
  assertFitsWidth,
  assertInSight,
  boxOf,
  cell,
  cellsMarked,
  grid,
  notice,
  press,
  status,
  swipe,
  tap,
  tapIn,
} from './gestures.js';
import {
  exportPage,
  fragment,
  LANDSCAPE,
  PHONE,
  runLeaper,
  SPIRAL,
  startStudio,
  visit,
} from './harness.js';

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

test('dragging back erases a run that ended in a struck-out number', async (t) => {
  const page = await visit(
    t,
    exportPage({ piece: 'wazir', grid: ['1 . .', '. . .', '5 . .'] }),
    PHONE,
  );
  await swipe(page, 'r1c1 r1c3 r2c3');
  await cell(page, 'r2c3', '4, .*at fault').waitFor();
  await swipe(page, 'r2c3 r1c3 r1c1');
  await cell(page, 'r1c2', 'blank').waitFor();
  assert.deepEqual(await grid(page), ['1 . .', '. . .', '5 . .']);
});

test('a signpost drag may turn back along its own line', async (t) => {
  const directions = ['SE E S W S', 'S SE SE SW W', 'E NE NW N W', 'S N NW SW W', 'NE . E W N'];
  const rows = ['. . . 20 .', '. . . . .', '1 . 15 . .', '10 . . . 4', '. 25 . . .'];
  const page = await visit(t, exportPage({ grid: rows, directions }), PHONE);
  await swipe(page, 'r3c3 r2c2 r5c5');
  await cell(page, 'r5c5', '17').waitFor();
  assert.deepEqual(await grid(page), rows.with(1, '. 16 . . .').with(4, '. 25 . . 17'));
});

test('a stranger has a game at once, another in two taps, and another at its end', async (t) => {
  const page = await visit(t, studio, PHONE);
  await status(page, 'Where does');
  for (const words of ['makes and solves', 'Help with mine', 'A move goes', 'Where does'])
    await assertInSight(page, page.getByText(words).filter({ visible: true }));
  assert.equal(await page.locator('.setting:visible').count(), 0);
  const first = page.url();
  await tap(page, 'Play');
  await tap(page, 'Start');
  await page.waitForURL((url) => url.href !== first);
  const second = page.url();
  const [solution] = JSON.parse(runLeaper(['solve', second, '--json'])).solutions;
  const numbers = solution.join(' ').split(' ');
  for (const name of await cellsMarked(page, 'blank')) {
    const [row, col] = String(name).slice(1).split('c').map(Number);
    await cell(page, String(name)).tap();
    await page.keyboard.type(numbers[5 * (row - 1) + col - 1]);
  }
  await page.keyboard.press('Enter');
  await assertInSight(page, page.getByRole('button', { name: 'Play another' }));
  await tap(page, 'Play another');
  await page.waitForURL((url) => url.href !== second);
  await status(page, 'Where does');
});

const NINE = {
  ...{ r1c1: 81, r1c4: 78, r1c9: 73, r2c2: 65, r3c9: 55, r4c1: 46, r5c5: 41 },
  ...{ r6c9: 36, r7c1: 27, r8c4: 13, r9c1: 9, r9c9: 1, r2c9: 72, r3c1: 63, r8c9: 18 },
};

test('a newspaper’s 9x9 is typed in and gets one hint, and a missed clue costs nothing', async (t) => {
  const page = await visit(t, studio, PHONE);
  await tap(page, 'Help with mine');
  await page.getByLabel('Numbrix: no diagonals').tap();
  await tap(page, 'Type it in');
  await status(page, '0 clues');
  const board = await boxOf(page.getByRole('grid'));
  assert.ok(board.width > 335);
  await tapIn(page, NINE);
  await tap(page, 'OK');
  await status(page, `${Object.keys(NINE).length} clues`);
  for (const [name, clue] of Object.entries(NINE)) await cell(page, name, `clue ${clue}`).waitFor();
  const report = page.locator('.report:visible');
  assert.ok((await boxOf(report)).y >= board.y + board.height);
  await assertInSight(page, report);

  await tap(page, 'Hint');
  await page.locator('.take').waitFor();
  await assertInSight(page, page.getByRole('grid'));
  await assertInSight(page, page.getByRole('status').locator('p').first());
  assert.equal((await cellsMarked(page, 'blank')).length, 81 - Object.keys(NINE).length);

  await tapIn(page, { r9c5: 5 });
  await tap(page, 'Check');
  await status(page, 'No mistakes so far');
  await tap(page, 'Clues');
  await status(page, 'clues so far');
  await assertInSight(page, page.getByRole('grid'));
  await tapIn(page, { r5c1: 45 });
  await tap(page, 'Done');
  await cell(page, 'r9c5', '5').waitFor();
  await tap(page, 'Show the solution');
  await cell(page, 'r1c2', '80').waitFor();
  await tap(page, 'Back to my numbers');
  await cell(page, 'r1c2', 'blank').waitFor();
  await assertFitsWidth(page);
});

test('a mistyped clue is pointed out, and a number typed twice is refused', async (t) => {
  const slip = { piece: 'wazir', grid: ['1 . 3 .', '8 . . 5', '. 10 7 .', '16 . . 13'] };
  const page = await visit(t, studio + fragment(slip, 'play'), PHONE);
  await tap(page, 'Hint');
  await status(page, /no solution/i);
  await tap(page, 'Check the clues');
  await cell(page, 'r3c3', 'clue 7, suspect').waitFor();
  await tapIn(page, { r3c3: 10 });
  await tap(page, 'OK');
  await notice(page, 'r3c3 cannot take 10: it is already in r3c2');
  assert.deepEqual(await grid(page), slip.grid);
  await tapIn(page, { r3c3: 11 });
  await tap(page, 'Hint');
  await page.locator('.take').waitFor();
});

test('each view’s message is in sight, and on its side the board is large', async (t) => {
  const page = await visit(t, studio + fragment(SPIRAL), LANDSCAPE);
  for (const [view, words] of [
    ['Edit', 'Unique'],
    ['Walkthrough', 'Step 1'],
    ['Play this', 'Press'],
  ]) {
    await tap(page, view);
    await status(page, words);
    await assertFitsWidth(page);
    assert.ok((await boxOf(page.getByRole('grid'))).height > 270);
  }
});

test('a new board opens to edit from any view, and the gallery has games', async (t) => {
  const page = await visit(t, studio + fragment(SPIRAL, 'play'), PHONE);
  await tap(page, 'Make');
  await tap(page, 'Start');
  await page.getByRole('button', { name: 'Repair' }).waitFor();
  await tap(page, 'Play');
  await tap(page, 'Choose from the gallery');
  await page.locator('#exhibits img[src]').first().tap();
  await page.getByRole('heading', { name: 'Ali Baba' }).waitFor();
  await status(page, 'Where does');
  await assertFitsWidth(page);
});

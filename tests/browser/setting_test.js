// The studio with puzzles that are wrong, and with the rules of fairy chess.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import {
  cell,
  cellsMarked,
  chooseTool,
  click,
  keys,
  notice,
  paste,
  press,
  status,
} from './gestures.js';
import { SPIRAL, startStudio, visit } from './harness.js';

const studio = await startStudio();

test('a mistyped clue is named, and Repair puts it right', async (t) => {
  const page = await visit(t, studio);
  await paste(page, { piece: 'wazir', grid: ['1 . 3 .', '8 . . 5', '. 10 7 .', '16 . . 13'] });
  await status(page, /No solution.*7 in r3c3 there is a solution, in which that cell holds 11/);
  assert.deepEqual(await cellsMarked(page, 'suspect'), ['r3c3']);
  await press(page, 'Repair');
  await notice(page, 'Moved 7 in r3c3 to r2c2');
});

test('a pasted number that repeats or is too large is mended in one click', async (t) => {
  const page = await visit(t, studio);
  for (const slip of [3, 71]) {
    await paste(page, `piece: wazir\n1 . 3 .\n8 . . 5\n. 10 ${slip} .\n16 . . 13`);
    await cell(page, 'r3c3', `clue ${slip}, suspect`).waitFor();
    // Another edit leaves the slip as it is.
    await click(page, 'r1c2');
    await keys(page, '2 Enter');
    await cell(page, 'r1c2', 'clue 2').waitFor();
    await press(page, `Change ${slip} in r3c3 to 11`);
    await status(page, 'Unique');
  }
});

test('a board that its shape rules out is given the reason', async (t) => {
  const page = await visit(t, studio);
  await paste(page, {
    piece: 'knight',
    grid: ['. 1 . . . . .', ...Array(6).fill('. . . . . . .')],
  });
  await status(page, /No solution.*colour/);
});

test('an arrow that the solution does not take is named', async (t) => {
  const page = await visit(t, studio);
  await paste(page, { piece: 'wazir', grid: ['1 . 3 >r1c1'] });
  await status(page, 'does not need the arrow in r1c4');
});

test('odd cells, lists, rays and the trail are set, and each decides the verdict', async (t) => {
  const page = await visit(t, studio);
  const number = page.getByLabel('Number for the next press');
  await paste(page, { ...SPIRAL, grid: ['1 . .', '. 9 .', '. . .'] });
  await chooseTool(page, 'Allow');
  await click(page, 'r1c2');
  await cell(page, 'r1c2', 'blank, only odd').waitFor();
  await status(page, 'No solution');
  await click(page, 'r1c2');
  await status(page, '2 solutions');
  await number.fill('2-');
  await click(page, 'r1c2');
  await notice(page, '2-');
  await number.fill('2,5-7');
  await click(page, 'r1c2');
  await status(page, 'Unique');
  await number.fill('');
  await chooseTool(page, 'Erase');
  await click(page, 'r1c2');
  await notice(page, 'Took away “2,5-7” at r1c2');
  await chooseTool(page, 'Ray');
  await click(page, 'r1c3 r2c3');
  await notice(page, 'Fill in Number first');
  await keys(page, '3 Enter');
  await click(page, 'r1c3 r2c3');
  await cell(page, 'r3c3', 'blank, on the line of 3').waitFor();
  await status(page, 'Unique');

  await paste(page, { piece: 'rook', grid: ['. 1 .'] });
  await status(page, '2 solutions');
  await page.getByLabel('Visited cells are obstacles').check();
  await status(page, 'No solution');
});

test('the designer is asked for walls as clues, and for a score', async (t) => {
  const page = await visit(t, studio);
  await press(page, 'Make');
  await press(page, 'Generate');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Kind').selectOption('zip');
  for (const name of ['Rows', 'Columns']) await dialog.getByRole('spinbutton', { name }).fill('6');
  await dialog.getByLabel('Walls as clues').check();
  await dialog.getByLabel('Score').fill('2.1-2.5');
  await press(page, 'Generate');
  await status(page, /Grade: medium, score 2\.[1-5]/);
  assert.notDeepEqual(await cellsMarked(page, 'wall to'), []);
});

test('a new hexagon takes any piece', async (t) => {
  const page = await visit(t, studio);
  await press(page, 'Make');
  await page.getByRole('dialog').getByLabel('blank board').selectOption('hexagon');
  await press(page, 'Start');
  await page.getByText('1 to 37').waitFor();
  await page.getByRole('combobox', { name: 'Piece' }).selectOption('knight');
  await notice(page, 'moves of the knight');
  await press(page, 'Route');
  await status(page, 'to start from');
  await click(page, 'r4c4');
  assert.equal((await cellsMarked(page, 'one move away')).length, 12);
});

test('the designer is asked for any piece, a trail, and clues that are not numbers', async (t) => {
  const page = await visit(t, studio);
  const dialog = page.getByRole('dialog');
  await press(page, 'Make');
  await press(page, 'Generate');
  await dialog.getByLabel('Kind').selectOption('piece');
  await dialog.getByRole('combobox', { name: 'Piece', exact: true }).fill('rook');
  for (const name of ['Rows', 'Columns']) await dialog.getByRole('spinbutton', { name }).fill('5');
  for (const name of ['Trail', 'Odd and even', 'Edge clues']) await dialog.getByLabel(name).check();
  await press(page, 'Generate');
  await page.locator('#caption', { hasText: '1 to 25' }).waitFor();
  await status(page, /Unique.*Grade: medium/);
  assert.ok(await page.getByLabel('Visited cells are obstacles').isChecked());
  assert.notDeepEqual(await cellsMarked(page, 'only '), []);
  assert.notDeepEqual(await cellsMarked(page, 'on the line of'), []);
});

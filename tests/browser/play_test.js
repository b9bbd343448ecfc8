import assert from 'node:assert/strict';
import { test } from 'node:test';

import {
  assertFitsWidth,
  AWKWARD_TITLE,
  cell,
  cellsMarked,
  exportPage,
  PHONE,
  press,
  status,
  visit,
} from './harness.js';

// Its solution is a spiral from the top left.
const SPIRAL = { piece: 'wazir', grid: ['1 . .', '. 9 .', '7 . .'] };
const spiral = exportPage(SPIRAL);

test('a puzzle is played to the end by mouse, with the legal moves lit', async (t) => {
  const page = await visit(t, spiral);
  assert.deepEqual(await cellsMarked(page, 'one move away'), ['r1c2', 'r2c1']);
  for (const name of ['r1c2', 'r1c3', 'r2c3', 'r3c3', 'r3c2']) await cell(page, name).click();
  await status(page, 'Where does 8 go?');
  await cell(page, 'r2c1').click();
  await status(page, 'Solved');
});

test('it is played by keyboard alone', async (t) => {
  const page = await visit(t, spiral);
  const keys =
    'Tab ArrowRight Enter ArrowRight Enter ArrowDown 4 ArrowDown 6 Backspace 5 ArrowLeft Space ArrowLeft ArrowUp Enter';
  for (const key of keys.split(' ')) await page.keyboard.press(key);
  await status(page, 'Solved');
  await page.keyboard.press('Control+z');
  await cell(page, 'r2c1', 'blank').waitFor();
});

test('it is played by touch on a phone, counting down', async (t) => {
  const page = await visit(t, spiral, PHONE);
  await assertFitsWidth(page);
  for (const name of ['r2c2', 'r2c1', 'r3c2', 'r3c3', 'r2c3', 'r1c3', 'r1c2'])
    await cell(page, name).tap();
  await status(page, 'Solved');
});

test('dragging draws a path through waypoints, and dragging back erases', async (t) => {
  const page = await visit(
    t,
    exportPage({ piece: 'wazir', waypoints: true, grid: ['1 2 .', '. 3 .', '. . .'] }),
  );
  await cell(page, 'r1c1').hover();
  await page.mouse.down();
  for (const name of 'r2c1 r1c1 r1c2 r1c3 r2c3 r3c3 r3c2 r3c1 r2c1'.split(' '))
    await cell(page, name).hover();
  await page.mouse.up();
  await status(page, 'Solved');
});

test('the lit cells follow wraps, arrows and one-way moves', async (t) => {
  const page = await visit(
    t,
    exportPage({ piece: 'wazir', wrap: 'horizontal', grid: ['1 >r3c3 . .', '# . . .', '. . . .'] }),
  );
  assert.deepEqual(await cellsMarked(page, 'one move away'), ['r1c4', 'r3c3']);
  await cell(page, 'r3c3').click();
  assert.deepEqual(await cellsMarked(page, 'one move away'), ['r2c3', 'r3c2', 'r3c4']);
  await press(page, 'Hint');
  await status(page, 'more than one solution');
});

test('check finds a legal move that is wrong, and undo takes it back', async (t) => {
  const page = await visit(t, spiral);
  await cell(page, 'r2c1').click();
  await press(page, 'Check');
  await status(page, '1 mistake: r2c1');
  await press(page, 'Undo');
  await press(page, 'Check');
  await status(page, 'No mistakes so far, with 6 cells to go');
  await press(page, 'Redo');
  await cell(page, 'r2c1', '2').waitFor();
});

test('a full grid that breaks a rule is not solved', async (t) => {
  const page = await visit(t, exportPage({ grid: ['1 .', '. .'], links: [['r1c1', 'r2c2']] }));
  for (const name of ['r1c2', 'r2c1', 'r2c2']) await cell(page, name).click();
  assert.deepEqual(await cellsMarked(page, 'at fault'), ['r2c2']);
  assert.equal(await page.getByText('Solved').count(), 0);
});

test('hints give reasons, and following them solves the puzzle', async (t) => {
  const page = await visit(t, spiral);
  for (let blank = 0; blank < 6; ++blank) {
    await press(page, 'Hint');
    assert.match(await page.getByRole('status').locator('p').innerText(), /r\dc\d/);
    assert.equal((await cellsMarked(page, 'next to fill')).length, 1);
    await page.getByRole('button', { name: /^Write \d in/ }).click();
  }
  await status(page, 'Solved');
});

test('progress survives a reload, and belongs to its own puzzle', async (t) => {
  const page = await visit(t, spiral);
  await cell(page, 'r1c2').click();
  await page.reload();
  await cell(page, 'r1c2', '2').waitFor();
  const other = await page.context().newPage();
  await other.goto(exportPage({ ...SPIRAL, grid: ['1 . .', '. 9 .', '. . 5'] }));
  await cell(other, 'r1c2', 'blank').waitFor();
});

test('a title and an author appear as typed', async (t) => {
  const page = await visit(
    t,
    exportPage({ ...SPIRAL, title: AWKWARD_TITLE, author: '<!--<script>{script}' }),
  );
  assert.equal(await page.getByRole('heading').innerText(), AWKWARD_TITLE);
  assert.equal(await page.title(), AWKWARD_TITLE);
  assert.match(await page.locator('header p').innerText(), /^By <!--<script>\{script\} · /);
  assert.equal(await page.locator('b').count(), 0);
});

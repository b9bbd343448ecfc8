import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';

import { cell, cellsMarked, click, grid, keys, press, status } from './gestures.js';
import { AWKWARD_TITLE, exportPage, newPageFile, SPIRAL, visit } from './harness.js';

const spiral = exportPage(SPIRAL);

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
  await status(page, 'r1c1 and r2c2 are linked, so they must hold consecutive numbers');
});

test('each broken rule is given its reason', async (t) => {
  const wazir = { piece: 'wazir', grid: ['1 . .', '. . .', '. . .'] };
  /** @type {[object, Record<string, string>, string][]} */
  const cases = [
    [wazir, { r3c3: '2' }, 'no move from 1 in r1c1 to 2 in r3c3: they are not neighbours'],
    [wazir, { r2c2: '5', r3c3: '5' }, '5 is in both r2c2 and r3c3'],
    [{ ...wazir, walls: [['r1c1', 'r1c2']] }, { r1c2: '2' }, 'a wall is between them'],
    [{ grid: ['1 . .'], directions: ['E E .'] }, { r1c3: '2', r1c2: '3' }, 'the signpost in r1c3'],
    [
      { ...wazir, waypoints: true, grid: ['1 3 .', '2 . .', '. . 4'] },
      { r1c2: '2' },
      'pass 2 before 3',
    ],
    [{ grid: ['1 .', '. .'], allowed: { r1c2: 'odd' } }, { r1c2: '2' }, 'only odd numbers, not 2'],
    [{ ...wazir, allowed: { r1c2: '4-8/4' } }, { r1c2: '6' }, 'r1c2 takes only 4-8/4, not 6'],
    [
      { ...wazir, rays: { 3: 'r1c3 SW' } },
      { r3c3: '3' },
      '3 must lie on the line from r1c3 to r3c1',
    ],
    [
      { piece: '[0,1][0,2][0,-3]', grid: ['1 . . .'] },
      { r1c3: '2', r1c2: '3' },
      'only the other way',
    ],
    [
      { piece: 'rook', trail: true, grid: ['. 1 .', '. . .'] },
      { r1c1: '2', r1c3: '3' },
      'the trail is in the way at 1 in r1c2',
    ],
    [{ ...wazir, piece: 'WjD', trail: true }, { r1c3: '2' }, 'nothing yet to hop over in r1c2'],
  ];
  const page = await visit(t, spiral);
  for (const [puzzle, entries, reason] of cases) {
    await page.goto(exportPage(puzzle));
    for (const [name, number] of Object.entries(entries)) {
      await cell(page, name).click();
      await keys(page, `${number} Enter`);
    }
    await status(page, reason);
    await press(page, 'Restart');
    await press(page, 'Erase everything');
  }
});

test('the lit cells obey the trail, and a hopper plays over it to the end', async (t) => {
  const page = await visit(t, exportPage({ piece: 'WjD', trail: true, grid: ['. 1 . .'] }));
  assert.deepEqual(await cellsMarked(page, 'one move away'), ['r1c1', 'r1c3']);
  await click(page, 'r1c1');
  assert.deepEqual(await cellsMarked(page, 'one move away'), ['r1c3']);
  await click(page, 'r1c3 r1c4');
  await status(page, 'Solved');
});

test('after Check, Erase takes the mistake and not the last number written', async (t) => {
  const page = await visit(t, spiral);
  await click(page, 'r2c1 r3c3');
  await keys(page, '5 Enter');
  await press(page, 'Check');
  await status(page, 'mistake');
  await press(page, 'Erase');
  assert.deepEqual(await grid(page), ['1 . .', '. 9 .', '7 . 5']);
});

test('Restart asks first, and is undone after a reload', async (t) => {
  const page = await visit(t, spiral);
  await click(page, 'r1c2 r1c3');
  await press(page, 'Restart');
  await press(page, 'Keep playing');
  assert.equal((await grid(page))[0], '1 2 3');
  await press(page, 'Restart');
  await press(page, 'Erase everything');
  await page.reload();
  assert.deepEqual(await grid(page), SPIRAL.grid);
  await press(page, 'Undo');
  assert.equal((await grid(page))[0], '1 2 3');
});

test('the pad works in a sandboxed frame, which says that it keeps nothing', async (t) => {
  const { file, url } = newPageFile();
  writeFileSync(
    file,
    `<iframe sandbox="allow-scripts" width="900" height="600" src="${spiral}"></iframe>`,
  );
  const frame = (await visit(t, url)).frameLocator('iframe');
  await frame.getByRole('gridcell', { name: 'r3c3' }).click();
  for (const name of ['5', 'OK']) await frame.getByRole('button', { name, exact: true }).click();
  await frame.getByRole('alert').filter({ hasText: 'will not keep' }).waitFor();
  await frame.getByRole('gridcell', { name: 'r3c3, 5' }).waitFor();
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
  assert.match(await page.locator('header p').first().innerText(), /^By <!--<script>\{script\} · /);
  assert.equal(await page.locator('b').count(), 0);
});

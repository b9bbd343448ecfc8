// Puzzles as links, between the program and the studio.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { cell, click, grid, paste, press, status } from './gestures.js';
import { runLeaper, SPIRAL, startStudio, visit } from './harness.js';

const studio = await startStudio();
const linkTo = (/** @type {string[]} */ ...flags) =>
  runLeaper(
    ['convert', '-', '--to', 'link', '--address', studio, ...flags],
    JSON.stringify(SPIRAL),
  ).trim();

test('a link from the program is played to the end, and one to edit keeps its edits', async (t) => {
  const page = await visit(t, studio);
  await page.goto('about:blank');
  await page.goto(linkTo());
  await status(page, 'Where does 2 go?');
  await click(page, 'r1c2 r1c3 r2c3 r3c3 r3c2 r2c1');
  await status(page, 'Solved');
  await page.goto(linkTo('--edit'));
  await status(page, 'Unique');
  await click(page, 'r3c1');
  await cell(page, 'r3c1', 'blank').waitFor();
  await page.reload();
  await status(page, '2 solutions');
});

test('a damaged link says so, and takes nothing away', async (t) => {
  const page = await visit(t, studio);
  await paste(page, '1 . 3');
  await page.goto(linkTo().slice(0, -6));
  await status(page, /link.*(damaged|cut short)/i);
  await press(page, 'Edit');
  await status(page, 'Unique');
  assert.deepEqual(await grid(page), ['1 . 3']);
});

test('the program proves a shared link, which has a solution only if asked', async (t) => {
  const page = await visit(t, studio);
  const box = page.getByRole('textbox', { name: 'Link' });
  const read = async () =>
    JSON.parse(runLeaper(['convert', await box.inputValue(), '--to', 'json']));
  await paste(page, SPIRAL);
  await press(page, 'Share');
  assert.ok((await box.inputValue()).startsWith(`${studio}#play=1.`));
  assert.match(runLeaper(['check', await box.inputValue()]), /^unique/);
  assert.equal((await read()).solution, undefined);
  await page.getByLabel('To edit').check();
  await page.getByRole('checkbox', { name: 'With the solution' }).check();
  assert.match(await box.inputValue(), /#edit=1\./);
  assert.deepEqual((await read()).solution, ['1 2 3', '8 9 4', '7 6 5']);
  await press(page, 'Close');
  await press(page, 'Export');
  await press(page, 'Penpa+ link');
  assert.match(await box.inputValue(), /penpa-edit.*m=solve/);
});

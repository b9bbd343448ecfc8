// Puzzles as links, between the program and the studio.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { cell, click, erase, exportAs, grid, paste, press, status } from './gestures.js';
import { fragment, runLeaper, SPIRAL, startStudio, visit } from './harness.js';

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
  await erase(page, 'r3c1');
  await page.reload();
  await status(page, '2 solutions');
});

test('a damaged link says so, and takes nothing away', async (t) => {
  const page = await visit(t, studio + fragment({ grid: ['1 . 3'] }));
  await status(page, 'Unique');
  await page.goto(linkTo().slice(0, -8));
  await status(page, /link.*cut/i);
  await press(page, 'Go on without it');
  await status(page, 'Unique');
  assert.deepEqual(await grid(page), ['1 . 3']);
  await page.goto(linkTo().replace('=', '%3D'));
  await status(page, 'Where does 2 go?');
});

test('the address holds the open puzzle, and Back and Forward go between puzzles', async (t) => {
  const page = await visit(t, linkTo());
  const addressed = () => JSON.parse(runLeaper(['convert', page.url(), '--to', 'json'])).grid;
  await click(page, 'r1c2');
  assert.deepEqual(addressed(), SPIRAL.grid);
  await press(page, 'Edit');
  await erase(page, 'r3c1');
  assert.match(page.url(), /#edit=/);
  assert.deepEqual(addressed(), ['1 . .', '. 9 .', '. . .']);
  await paste(page, '1 . 3');
  assert.deepEqual(addressed(), ['1 . 3']);
  await page.goBack();
  await status(page, '2 solutions');
  await page.goBack();
  await cell(page, 'r1c2', '2').waitFor();
  assert.deepEqual(addressed(), ['1 . .', '. 9 .', '. . .']);
  await page.goForward();
  await page.goForward();
  await cell(page, 'r1c3', 'clue 3').waitFor();
});

test('the program proves a shared link, which has a solution only if asked', async (t) => {
  const page = await visit(t, linkTo());
  const box = page.getByRole('textbox', { name: 'Link' });
  const read = async () =>
    JSON.parse(runLeaper(['convert', await box.inputValue(), '--to', 'json']));
  await press(page, 'Share');
  assert.ok((await box.inputValue()).startsWith(`${studio}#play=1.`));
  assert.match(runLeaper(['check', await box.inputValue()]), /^unique/);
  assert.equal((await read()).solution, undefined);
  await page.getByLabel('To edit').check();
  await page.getByRole('checkbox', { name: 'With the solution' }).check();
  assert.match(await box.inputValue(), /#edit=1\./);
  assert.deepEqual((await read()).solution, ['1 2 3', '8 9 4', '7 6 5']);
  await press(page, 'Close');
  await exportAs(page, 'Penpa+ link');
  assert.match(await box.inputValue(), /penpa-edit.*m=solve/);
});

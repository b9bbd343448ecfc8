import assert from 'node:assert/strict';
import { test } from 'node:test';

import { assertFitsWidth, cell, chooseTool, press, status } from './gestures.js';
import { exportPage, fragment, PHONE, startStudio, visit } from './harness.js';

const studio = await startStudio();
const SNAKE = {
  piece: 'wazir',
  grid: ['1 .', '. .'],
  labels: ['<b> É', 'x 马'],
  spells: ['<B>', 'e\u0301', '马', 'X'],
};

for (const [name, url] of Object.entries({
  'the exported page': exportPage(SNAKE),
  'the studio': studio + fragment(SNAKE, 'play'),
})) {
  test(`${name} reads out a word tour, and judges its text only at the end`, async (t) => {
    const page = await visit(t, url, PHONE);
    const reading = page.locator('.reading');
    await cell(page, 'r2c1').tap();
    assert.equal(await reading.textContent(), '<b> x …');
    await status(page, 'Where does 3 go');
    for (const next of ['r2c2', 'r1c2']) await cell(page, next).tap();
    await status(page, 'That is not the hidden text');
    for (let left = 3; left > 0; --left) await press(page, 'Undo');
    for (const next of ['r1c2', 'r2c2', 'r2c1']) await cell(page, next).tap();
    await status(page, 'Solved');
    assert.equal(await reading.textContent(), '<b> É 马 x');
    await assertFitsWidth(page);
  });
}

test('a word tour is made from a saying, and an edit keeps its labels', async (t) => {
  const page = await visit(t, studio);
  const dialog = page.getByRole('dialog');
  await press(page, 'Make');
  await press(page, 'Generate');
  await dialog.getByLabel('Kind').selectOption('words');
  await dialog.getByRole('textbox', { name: 'Saying' }).fill('Tomorrow');
  await press(page, 'Generate');
  await status(page, 'It reads “tomorrow”');
  await chooseTool(page, 'Black');
  await cell(page, 'r1c1').click();
  await page.getByText("'spells' lists 8 labels, but the board has 7").waitFor();
  assert.equal(await page.getByRole('gridcell', { name: /, [tomrw]\b/ }).count(), 7);
});

// Starts the real program and a real browser for the tests in this folder.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { after } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';

import { chromium } from 'playwright-core';

/** @import { TestContext } from 'node:test' */
/** @import { BrowserContextOptions, Page } from 'playwright-core' */

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const AWKWARD_TITLE = '</script><b>&"Ünï 马';
export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

const LEAPER = resolve(process.env.LEAPER ?? join(ROOT, 'build', 'leaper'));
const scratch = mkdtempSync(join(tmpdir(), 'leaper-browser-'));
const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
  args: ['--disable-gpu', '--disable-quic'],
});
let pagesMade = 0;

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/**
 * Opens a page with empty storage. The test fails if it has an error or calls anyone else.
 * @param {TestContext} test
 * @param {string} url
 * @param {BrowserContextOptions} options
 */
export async function visit(test, url, options = {}) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  /** @type {string[]} */
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  page.on('request', (request) => {
    const own = [url, 'data:', 'blob:'].some((start) => request.url().startsWith(start));
    if (!own) faults.push(`it asked for ${request.url()}`);
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  return page;
}

/** A new file's name in the scratch folder, and its address. */
export function newPageFile() {
  const file = join(scratch, `page-${++pagesMade}.html`);
  return { file, url: pathToFileURL(file).href };
}

/**
 * The address of a page that `leaper draw` made.
 * @param {object} puzzle
 */
export function exportPage(puzzle) {
  const { file, url } = newPageFile();
  execFileSync(LEAPER, ['draw', '-', '-o', file], { input: JSON.stringify(puzzle), stdio: 'pipe' });
  return url;
}

/**
 * The address of a studio that runs until the last test has ended.
 * @param {string[]} words
 */
export async function startStudio(...words) {
  const studio = spawn(LEAPER, ['studio', '--port', '0', ...words], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  after(() => studio.kill('SIGINT'));
  const [url] = await once(createInterface(studio.stdout), 'line', {
    signal: AbortSignal.timeout(30_000),
  });
  return String(url);
}

/**
 * @param {Page} page
 * @param {string} name Such as "r1c2".
 * @param {string} says What its label must go on to say.
 */
export function cell(page, name, says = '') {
  return page.getByRole('gridcell', { name: new RegExp(`^${name}, ${says}`) });
}

/**
 * The names of the cells whose labels have these words.
 * @param {Page} page
 * @param {string} words
 */
export function cellsMarked(page, words) {
  const cells = page.getByRole('gridcell', { name: words });
  return cells.evaluateAll((nodes) => nodes.map((node) => node.ariaLabel?.split(',')[0]));
}

/**
 * @param {Page} page
 * @param {string} name
 */
export function press(page, name) {
  return page.getByRole('button', { name, exact: true }).last().click();
}

/**
 * Waits until the page's status says this.
 * @param {Page} page
 * @param {string | RegExp} words
 */
export function status(page, words) {
  return page.getByRole('status').filter({ hasText: words }).waitFor();
}

/** @param {Page} page */
export async function assertFitsWidth(page) {
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    PHONE.viewport.width,
  );
}

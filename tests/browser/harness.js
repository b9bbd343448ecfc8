// Starts the real program and a real browser for the tests in this folder. The browser is Chromium,
// or Firefox if $LEAPER_BROWSER says so.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { after } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';

import { chromium, firefox } from 'playwright-core';

import { hostFolder } from './static_host.js';

/** @import { TestContext } from 'node:test' */
/** @import { BrowserContextOptions } from 'playwright-core' */

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const AWKWARD_TITLE = '</script><b>&"Ünï 马';
export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };
export const LANDSCAPE = { ...PHONE, viewport: { width: 740, height: 360 } };
// Its solution is a spiral from the top left.
export const SPIRAL = { piece: 'wazir', grid: ['1 . .', '. 9 .', '7 . .'] };

/** The folder of the static site, if that is tested in place of the program's studio. */
export const SITE = process.env.LEAPER_SITE ?? '';

const LEAPER = resolve(process.env.LEAPER ?? join(ROOT, 'build', 'leaper'));
const scratch = mkdtempSync(join(tmpdir(), 'leaper-browser-'));
const onPath = (/** @type {string} */ name) =>
  execFileSync('which', [name], { encoding: 'utf8' }).trim();
// This channel speaks WebDriver BiDi, so it drives an ordinary Firefox. Playwright is held at 1.64,
// since 1.66 sends a command that Firefox ESR 153 does not know.
const browser = await (process.env.LEAPER_BROWSER === 'firefox'
  ? firefox.launch({
      channel: 'moz-firefox',
      executablePath: process.env.FIREFOX ?? onPath('firefox-esr'),
    })
  : chromium.launch({
      executablePath: process.env.CHROMIUM ?? onPath('chromium'),
      args: ['--disable-gpu', '--disable-quic'],
    }));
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
  /** @type {string[]} */
  const faults = [];
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  context.on('request', (request) => {
    const own = [url, pathToFileURL(scratch).href, 'data:', 'blob:'].some((start) =>
      request.url().startsWith(start),
    );
    if (!own) faults.push(`it asked for ${request.url()}`);
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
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
  runLeaper(['draw', '-', '-o', file], JSON.stringify(puzzle));
  return url;
}

/**
 * The address of a studio that runs until the last test has ended.
 * @param {string[]} words
 */
export async function startStudio(...words) {
  if (SITE && words.length === 0) {
    const host = await hostFolder(SITE);
    after(host.close);
    return host.url;
  }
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
 * What the program prints.
 * @param {string[]} words
 * @param {string} input
 */
export function runLeaper(words, input = '') {
  return execFileSync(LEAPER, words, { input, stdio: 'pipe', encoding: 'utf8' });
}

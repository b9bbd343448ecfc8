// Runs the real program for the tests in this folder.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { after } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';

import { hostFolder } from './static_host.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const AWKWARD_TITLE = '</script><b>&"Ünï 马';
// Its solution is a spiral from the top left.
export const SPIRAL = { piece: 'wazir', grid: ['1 . .', '. 9 .', '7 . .'] };

/** The folder of the static site, if that is tested in place of the program's studio. */
export const SITE = process.env.LEAPER_SITE ?? '';

const LEAPER = resolve(process.env.LEAPER ?? join(ROOT, 'build', 'leaper'));
export const scratch = mkdtempSync(join(tmpdir(), 'leaper-browser-'));
let pagesMade = 0;

after(() => rmSync(scratch, { recursive: true }));

/**
 * The fragment of a link.
 * @param {object} puzzle
 */
export function fragment(puzzle, view = 'edit') {
  return `#${view}=1.${deflateSync(JSON.stringify(puzzle)).toString('base64url')}`;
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

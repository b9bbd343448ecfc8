// The Export dialog.

import { html } from '../../draw/web/dom.js';
import { showLink, wireDialog } from './dialog.js';
import { field } from './forms.js';

/** @import { Searcher } from './engine.js' */
/** @import { Work } from './work.js' */

/** An export waits this long, in milliseconds, for a grade that is not yet known. */
const GRADE_PATIENCE = 5000;

/**
 * The puzzle with the grade that the engine gives it now, or with none.
 * @param {Work} work
 * @param {Searcher} searcher
 */
export async function gradedPuzzle(work, searcher) {
  await work.settled();
  const { now } = work;
  if (now.grade === undefined) {
    const graded = searcher.search('grade', { puzzle: now.puzzle }).then(({ grade = '' }) => grade);
    now.grade = await Promise.race([
      graded,
      new Promise((done) => setTimeout(done, GRADE_PATIENCE)),
    ]);
  }
  return JSON.stringify({ ...JSON.parse(now.puzzle), grade: now.grade || undefined });
}

/** @param {Work} work */
export function wireExport(work) {
  wireDialog('export', async (form, format, searcher) => {
    const puzzle = await gradedPuzzle(work, searcher);
    const solution = field(form, 'solution').checked;
    const file = await searcher.search('export', { puzzle, format, solution });
    if (format === 'penpa') return showLink(form, await file.text());
    if (file.size === 0) return; // The static site has printed it.
    const words = work.now.view.title.match(/[\p{L}\p{N}]+/gu);
    const name = words?.join('-').slice(0, 60) ?? 'puzzle';
    const link = html('a', { href: URL.createObjectURL(file), download: `${name}.${format}` });
    link.click();
    URL.revokeObjectURL(link.href);
  });
}

// What the engine makes of a puzzle: first the verdict, then the slower details.

import { counted } from '../../draw/web/dom.js';
import { listed } from './notices.js';

/** @import { Painting } from '../../draw/web/board.js' */
/** @import { Answers, Searcher, Verdict } from './engine.js' */

/**
 * @typedef {object} Findings
 * @property {Verdict} verdict
 * @property {string} heading
 * @property {string[]} lines
 * @property {Painting['marks']} marks
 * @property {number[]} solution
 */

const HEADINGS = {
  unique: 'Unique',
  multiple: 'More than one solution',
  none: 'No solution',
  unknown: 'Undecided',
};

/**
 * @param {string} heading
 * @param {string[]} lines
 * @returns {Findings}
 */
export function noFindings(heading, ...lines) {
  return { verdict: 'unknown', heading, lines, marks: {}, solution: [] };
}

/**
 * @param {Verdict} verdict
 * @param {Answers['explain']} found
 */
function explanation(verdict, { complete, solutions, allCounted, inDoubt, conflict, redundant }) {
  if (verdict === 'unique' && redundant.names.length > 0) {
    return `Redundant, any one at a time: ${listed(redundant.names)}.`;
  }
  if (verdict === 'multiple' && solutions > 1) {
    const cells = counted(inDoubt.length, 'cell');
    return allCounted
      ? `${solutions} solutions, with ${cells} in doubt.`
      : `At least ${solutions} solutions, with ${cells} or more in doubt.`;
  }
  if (verdict === 'none' && conflict.names.length > 0)
    return `No path can keep ${listed(conflict.names)}.`;
  if (!complete) return 'Time ran out before the clues were examined.';
  return verdict === 'unique'
    ? 'Every clue is needed.'
    : 'No path covers this board, whatever the clues.';
}

/**
 * Yields all that is known so far, each time that more is.
 * @param {Searcher} searcher
 * @param {string} puzzle
 * @returns {AsyncGenerator<Findings>}
 */
export async function* analyse(searcher, puzzle) {
  const { verdict, solution } = await searcher.search('check', { puzzle });
  const known = { ...noFindings(HEADINGS[verdict]), verdict, solution };
  if (verdict === 'unknown') {
    yield { ...known, lines: ['Time ran out. More clues would make it quicker.'] };
    return;
  }
  if (verdict === 'unique') {
    yield { ...known, lines: ['Grading…'] };
    const { grade, score } = await searcher.search('grade', { puzzle });
    known.lines.push(
      grade ? `Grade: ${grade} (${score?.toFixed(2)}).` : 'Time ran out before it was graded.',
    );
  }
  yield { ...known, lines: [...known.lines, 'Examining the clues…'] };
  const found = await searcher.search('explain', { puzzle });
  const marks = { doubt: found.inDoubt, wrong: found.conflict.cells, spare: found.redundant.cells };
  yield { ...known, marks, lines: [...known.lines, explanation(verdict, found)] };
}

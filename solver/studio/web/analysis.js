// What the engine makes of a puzzle: first the verdict, then the slower details.

import { cellName } from '../../draw/web/cells.js';
import { counted } from '../../draw/web/dom.js';
import { listed, sentence } from './notices.js';

/** @import { Painting } from '../../draw/web/board.js' */
/** @import { View } from '../../draw/web/types.js' */
/** @import { Draft } from './draft.js' */
/** @import { Answers, Searcher, Verdict } from './engine.js' */

/**
 * @typedef {object} Findings
 * @property {Verdict} verdict
 * @property {string} heading
 * @property {string[]} lines
 * @property {Painting['marks']} marks
 * @property {number[]} solution
 * @property {string} [grade] Unset until it is known, and empty if there is none.
 * @property {{label: string, change: (draft: Draft) => void}[]} [offers] Edits that may help.
 */

/** @typedef {Pick<Findings, 'lines' | 'marks'>} Details */

const HEADINGS = {
  unique: 'Unique',
  multiple: 'More than one solution',
  none: 'No solution',
  unknown: 'Undecided',
};
const NOT_EXAMINED = 'Time ran out before the clues were examined.';

/**
 * @param {string} heading
 * @returns {Findings}
 */
export function noFindings(heading) {
  return { verdict: 'unknown', heading, lines: [], marks: {}, solution: [] };
}

/**
 * @param {Answers['explain']} found
 * @param {View} view
 * @returns {Details}
 */
function spareClues({ complete, redundant, idleArrows }, view) {
  let line = complete ? 'Every clue is needed.' : NOT_EXAMINED;
  if (redundant.names.length > 0)
    line = `Redundant, any one at a time: ${listed(redundant.names)}.`;
  const idle = idleArrows.map((cell) => cellName(view, cell));
  const lines = idle.length > 0 ? [`The solution takes no arrow at ${listed(idle)}.`] : [];
  return { lines: [...lines, line], marks: { spare: [...redundant.cells, ...idleArrows] } };
}

/**
 * @param {Answers['explain']} found
 * @param {View} view
 * @returns {Details}
 */
function cellsInDoubt({ solutions, allCounted, inDoubt }, view) {
  const cells = counted(inDoubt.length, 'cell');
  if (allCounted)
    return {
      lines: [`${solutions} solutions, with ${cells} in doubt.`],
      marks: { doubt: inDoubt },
    };
  const doubted = new Set(inDoubt);
  const unsure = view.cells.flatMap(({ kind, clue }, cell) =>
    kind === 'open' && clue === undefined && !doubted.has(cell) ? [cell] : [],
  );
  const lines = [
    solutions > 1 ? `At least ${solutions} solutions, with ${cells} in doubt.` : NOT_EXAMINED,
  ];
  if (unsure.length > 0)
    lines.push('Not all were counted, so the cells with a faint ? may be in doubt too.');
  return { lines, marks: { doubt: inDoubt, unsure } };
}

/**
 * @param {Answers['explain']} found
 * @param {string} told The reason that came with the verdict, if one did.
 * @returns {Details}
 */
function slip({ complete, conflict, suspects, mend, reason }, told) {
  const lines = reason && !told ? [sentence(reason)] : [];
  if (mend) return { lines: [...lines, mend], marks: { suspect: suspects.cells } };
  if (conflict.names.length > 0) lines.push(`No path can keep ${listed(conflict.names)}.`);
  else lines.push(complete ? 'No path covers this board, whatever the clues.' : NOT_EXAMINED);
  return { lines, marks: { wrong: conflict.cells } };
}

/**
 * Yields all that is known so far, each time that more is.
 * @param {Searcher} searcher
 * @param {Answers['open']} opened
 * @returns {AsyncGenerator<Findings>}
 */
export async function* analyse(searcher, { puzzle, view }) {
  const { verdict, solution, reason } = await searcher.search('check', { puzzle });
  /** @type {Findings} */
  const known = { ...noFindings(HEADINGS[verdict]), verdict, solution, grade: '' };
  if (verdict === 'unknown') {
    yield { ...known, lines: ['Time ran out. More clues would make it quicker.'] };
    return;
  }
  if (reason) known.lines.push(sentence(reason));
  if (verdict === 'unique') {
    yield { ...known, grade: undefined, lines: ['Grading…'] };
    const { grade = '', score } = await searcher.search('grade', { puzzle });
    known.grade = grade;
    known.lines.push(
      grade ? `Grade: ${grade} (${score?.toFixed(2)}).` : 'Time ran out before it was graded.',
    );
  }
  if (verdict !== 'unique') {
    yield known;
    const { kinds } = await searcher.search('kinds', { puzzle });
    known.offers = kinds.map((other) => ({
      label: `Unique as ${other.name}: use those rules`,
      change: (draft) => draft.takeRules(other.puzzle),
    }));
  }
  yield { ...known, lines: [...known.lines, 'Examining the clues…'] };
  const found = await searcher.search('explain', { puzzle, brief: true });
  const details = {
    unique: () => spareClues(found, view),
    multiple: () => cellsInDoubt(found, view),
    none: () => slip(found, reason),
  };
  const { lines, marks } = details[verdict]();
  yield { ...known, marks, lines: [...known.lines, ...lines] };
}

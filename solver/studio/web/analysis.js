// What the engine makes of a puzzle: first the verdict, then the slower details.

import { cellsNamed } from '../../draw/web/cells.js';
import { reasonsOf, Superseded } from './engine.js';

/** @import { Painting } from '../../draw/web/board.js' */
/** @import { Numbers } from '../../draw/web/types.js' */
/** @import { Draft } from './draft.js' */
/** @import { Answer, Answers, Given, Searcher } from './engine.js' */
/** @import { Opened } from './work.js' */

/**
 * @typedef {object} Findings
 * @property {string} status
 * @property {string} heading
 * @property {string[]} lines
 * @property {Painting['marks']} marks
 * @property {Numbers} solution
 * @property {{label: string, change: (draft: Draft) => void}[]} offers Edits that may help.
 */

const MOST_MENDS = 3;

/**
 * @param {string} heading
 * @param {string[]} lines
 * @returns {Findings}
 */
export function noFindings(heading, ...lines) {
  return { status: 'unknown', heading, lines, marks: {}, solution: new Map(), offers: [] };
}

/**
 * @param {string[]} grid
 * @returns {Numbers}
 */
export function numbersIn(grid = []) {
  const numbers = grid.flatMap((row) => row.trim().split(/\s+/).map(Number));
  return new Map([...numbers.entries()].filter(([, number]) => number));
}

/**
 * @param {Answers['check']} answer
 * @param {Opened} opened
 * @returns {Painting['marks']}
 */
function marksOf(answer, { puzzle, view }) {
  const { rays } = JSON.parse(puzzle);
  /** @param {(Given[] | undefined)[]} lists */
  const cellsOf = (...lists) =>
    lists.flat().flatMap((given) => {
      const { cell, link, allowed, ray = 0 } = given ?? {};
      return given ? cellsNamed(view, link ?? [cell ?? allowed ?? rays[ray].split(' ')[0]]) : [];
    });
  const doubt = new Set(cellsNamed(view, answer.in_doubt));
  const isUnsure = (/** @type {number} */ cell) =>
    view.cells[cell].kind === 'open' && view.cells[cell].clue === undefined && !doubt.has(cell);
  const suspect = cellsOf(answer.suspects, answer.other_suspects, answer.suspect_pair);
  return {
    spare: [...cellsOf(answer.redundant), ...cellsNamed(view, answer.idle_arrows)],
    doubt,
    unsure: answer.count_is_exact === false ? [...view.cells.keys()].filter(isUnsure) : [],
    suspect,
    wrong: suspect.length > 0 ? [] : cellsOf(answer.conflict),
  };
}

/**
 * @param {Answer & Answers['check']} answer
 * @param {Opened} opened
 * @returns {Findings}
 */
function findingsOf(answer, opened) {
  return {
    status: answer.status,
    heading: answer.summary,
    lines: reasonsOf(answer),
    marks: marksOf(answer, opened),
    solution: numbersIn(answer.solutions[0]),
    offers: [
      ...(answer.other_kinds ?? []).map((other) => ({
        label: `Use the rules of ${other.name}`,
        change: (/** @type {Draft} */ draft) => draft.takeRules(other.puzzle),
      })),
      ...(answer.mends ?? []).slice(0, MOST_MENDS).map(({ text, edits }) => ({
        label: text,
        change: (/** @type {Draft} */ draft) => draft.mend(edits),
      })),
    ],
  };
}

/**
 * Yields all that is known so far, each time that more is.
 * @param {Searcher} searcher
 * @param {Opened} opened
 * @param {boolean} faultsOnly Whether to stop at once if the puzzle is unique.
 * @returns {AsyncGenerator<Findings>}
 */
export async function* analyse(searcher, opened, faultsOnly) {
  const { puzzle } = opened;
  const explain = () =>
    searcher.search('check', { puzzle, explain: true, omit: ['suggested', 'conflict'] });
  // Only the explanation takes a puzzle in which a number repeats or is too large.
  const verdict = await searcher
    .search('check', { puzzle })
    .catch((error) => (error instanceof Superseded ? Promise.reject(error) : explain()));
  const known = findingsOf(verdict, opened);
  const isUnique = known.status === 'unique';
  if (known.status === 'unknown' || (isUnique && faultsOnly)) return yield known;
  if (isUnique) yield { ...known, lines: ['Grading…'] };
  const grade = isUnique ? [`Grade: ${(await searcher.search('grade', { puzzle })).summary}`] : [];
  yield { ...known, lines: [...grade, ...known.lines, 'Examining the clues…'] };
  const found = findingsOf(await explain(), opened);
  yield found.status === known.status ? { ...found, lines: [...grade, ...found.lines] } : known;
}

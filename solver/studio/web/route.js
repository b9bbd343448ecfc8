// The Route view: the fewest moves between two cells.

import { Board } from '../../draw/web/board.js';
import { cellName, cellsNamed } from '../../draw/web/cells.js';
import { html, table } from '../../draw/web/dom.js';
import { Draft } from './draft.js';
import { reasonsOf } from './engine.js';
import { attempt, tell } from './notices.js';

/** @import { Pair } from '../../draw/web/types.js' */
/** @import { Searcher } from './engine.js' */
/** @import { Opened } from './work.js' */

/**
 * @param {Opened} opened
 * @param {Searcher} searcher
 */
export function routeFinder({ puzzle, piece, view }, searcher) {
  // A route takes no notice of clues, and leaves no trail.
  const bare = {
    ...view,
    waypoints: false,
    cells: view.cells.map((cell) => ({ ...cell, clue: undefined })),
  };
  const draft = new Draft(puzzle, view);
  draft.clearClues();
  Object.assign(draft.fields, { piece, trail: false, closed: false, waypoints: false });
  const map = draft.toString();
  const message = html(
    'div',
    { class: 'message', role: 'status' },
    'Press the cell to start from.',
  );
  const board = new Board(bare, { press: (cell) => attempt(message, () => press(cell)) });
  let start = -1;

  /** @param {number} cell */
  async function press(cell) {
    if (start >= 0) {
      const from = start;
      start = -1;
      await find(from, cell);
      return;
    }
    searcher.cancel();
    start = cell;
    const { moves, ways } = view.cells[cell];
    const reachable = moves.filter((to) => ways?.[to]?.some((way) => !('hurdle' in way)) ?? true);
    board.paint({ marks: { current: [cell], reachable } });
    tell(message, `from ${cellName(view, cell)}: now press the cell to reach`);
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  async function find(from, to) {
    const ends = { from: cellName(view, from), to: cellName(view, to) };
    const answer = await searcher.search('route', { puzzle: map, ...ends });
    const path = cellsNamed(view, answer.path);
    board.paint({
      numbers: new Map(path.map((cell, move) => [cell, move])),
      moves: path.slice(1).map((cell, move) => /** @type {Pair} */ ([path[move], cell])),
      marks: { current: [from, to] },
    });
    const way = answer.path?.length ? [answer.path.join(' → ')] : [];
    tell(message, answer.summary, ...reasonsOf(answer), ...way, 'press a cell to start another');
  }

  return table(
    'Shortest route',
    view.caption,
    board.root,
    html('div', { class: 'report' }, message),
  );
}

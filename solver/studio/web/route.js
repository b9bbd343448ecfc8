// The Route view: the fewest moves by some cells, and tours of the board.

import { Board } from '../../draw/web/board.js';
import { cellName, cellsNamed } from '../../draw/web/cells.js';
import { button, html, table } from '../../draw/web/dom.js';
import { Draft } from './draft.js';
import { reasonsOf } from './engine.js';
import { attempt, tell } from './notices.js';

/** @import { Pair } from '../../draw/web/types.js' */
/** @import { Fields, Searcher } from './engine.js' */
/** @import { Opened } from './work.js' */

const TOURS = { 'Longest tour': { longest: true }, 'Symmetric tour': { symmetry: 'half-turn' } };

/**
 * The board alone: a route takes no notice of clues, and leaves no trail.
 * @param {Opened} opened
 */
function mapOf({ puzzle, piece, view }) {
  const draft = new Draft(puzzle, view);
  draft.clearClues();
  const [from, to] = [undefined, undefined];
  Object.assign(draft.fields, { piece, from, to, trail: false, closed: false, waypoints: false });
  const cells = view.cells.map((cell) => ({ ...cell, clue: undefined }));
  return { puzzle: draft.toString(), view: { ...view, waypoints: false, cells } };
}

/**
 * @param {Opened} opened
 * @param {Searcher} searcher
 */
export function routeFinder(opened, searcher) {
  const { puzzle, view } = mapOf(opened);
  const message = html('div', { class: 'message notice', role: 'status' });
  const board = new Board(view, { press: (cell) => choose([...stops, cell]) });
  /** @type {number[]} The cells pressed: the start, any to pass in any order, and the end. */
  let stops = [];

  /** @param {number[]} cells */
  function choose(cells) {
    searcher.cancel();
    stops = cells;
    const [from, ...via] = cells.map((cell) => cellName(view, cell));
    const to = via.pop();
    if (to) return find('route', { from, to, via: via.length > 0 ? via : undefined });
    const { moves = [], ways = {} } = view.cells[cells[0]] ?? {};
    const reachable = moves.filter((end) => ways[end]?.some((way) => !('hurdle' in way)) ?? true);
    board.paint({ marks: { current: cells, reachable } });
    tell(
      message,
      from ? `from ${from}: now press the cell to reach` : 'press the cell to start from',
    );
  }

  /**
   * @param {'route' | 'tour'} command
   * @param {Fields} fields
   */
  function find(command, fields) {
    if (command === 'tour') stops = [];
    tell(message, 'Working…');
    return attempt(message, async () => {
      const answer = await searcher.search(command, { puzzle, ...fields });
      const path = cellsNamed(view, answer.path);
      board.paint({
        numbers: new Map(path.map((cell, move) => [cell, move + Number(command === 'tour')])),
        moves: path.slice(1).map((cell, move) => /** @type {Pair} */ ([path[move], cell])),
        marks: { current: stops },
      });
      const way = stops.length > 0 && answer.path?.join(' → ');
      const more = way ? [way, 'press another cell to go on to it as well'] : [];
      tell(message, answer.summary, ...reasonsOf(answer), ...more);
    });
  }

  void choose([]);
  const tours = Object.entries(TOURS).map(([label, fields]) =>
    button(label, () => find('tour', fields)),
  );
  const actions = html(
    'div',
    { class: 'row actions' },
    button('Clear', () => choose([])),
    ...tours,
  );
  const report = html('div', { class: 'report' }, message);
  return table('Routes and tours', view.caption, board.root, actions, report);
}

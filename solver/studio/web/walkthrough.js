// The Walkthrough view: the solution, one deduction at a time.

import { Board, consecutivePairs } from '../../draw/web/board.js';
import { button, html, table } from '../../draw/web/dom.js';
import { givenNumbers } from '../../draw/web/game.js';

/** @import { Play } from '../../draw/web/types.js' */

/** @param {Play} play */
export function walkthrough({ view, steps, solution, grade }) {
  if (solution.length === 0) throw new Error('only a puzzle with one solution has a walkthrough');
  if (steps.length === 0)
    throw new Error(
      givenNumbers(view).size < view.last
        ? 'time ran out before the walkthrough was found'
        : 'every number is given',
    );
  const board = new Board(view);
  const message = html('div', { class: 'message', role: 'status' });
  const slider = html('input', {
    type: 'range',
    min: 1,
    max: steps.length,
    value: 1,
    'aria-label': 'Step',
  });

  function show() {
    const count = slider.valueAsNumber;
    const { technique, text, cells, cell: target } = steps[count - 1];
    const numbers = givenNumbers(view);
    for (const { cell, number } of steps.slice(0, count)) {
      if (cell !== undefined && number !== undefined) numbers.set(cell, number);
    }
    const marks = { reason: cells, target: target === undefined ? [] : [target] };
    board.paint({ numbers, marks, moves: consecutivePairs(view, numbers) });
    message.replaceChildren(
      html('p', {}, html('strong', {}, `Step ${count} of ${steps.length}`), ` · ${technique}`),
      text,
    );
  }

  /** @param {number} by */
  function turn(by) {
    slider.stepUp(by);
    show();
  }

  slider.addEventListener('input', show);
  show();
  const buttons = html(
    'div',
    { class: 'row' },
    button('Back', () => turn(-1)),
    button('Next', () => turn(1), { class: 'primary' }),
  );
  return table('Walkthrough', `${view.caption} · ${grade}`, board.root, buttons, slider, message);
}

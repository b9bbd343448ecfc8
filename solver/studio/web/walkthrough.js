// The views that give the solution away: whole, or one deduction at a time.

import { Board } from '../../draw/web/board.js';
import { consecutivePairs, givenNumbers } from '../../draw/web/cells.js';
import { button, html, table } from '../../draw/web/dom.js';
import { citedSteps, focusOf, openMarks, readStep, stepKey } from '../../draw/web/steps.js';
import { stepPainting } from '../../draw/web/steps.js';
import { numbersIn } from './analysis.js';
import { required } from './engine.js';

/** @import { Step, View } from '../../draw/web/types.js' */
/** @import { Searcher } from './engine.js' */
/** @import { Opened, Work } from './work.js' */

/**
 * The board after some steps, with the last of them stressed.
 * @param {View} view
 * @param {Step[]} taken
 */
function paintingAfter(view, taken) {
  const numbers = givenNumbers(view);
  for (const { cell, number } of taken) {
    if (cell !== undefined && number !== undefined) numbers.set(cell, number);
  }
  const step = taken[taken.length - 1];
  // The marks that a step rests on must not give way to the number that it writes.
  const before = new Map([...numbers].filter(([cell]) => cell !== step.cell));
  const cited = step.needs.map((need) => taken[need - 1]);
  const pencil = openMarks(view, before, [...taken, ...cited]);
  return { numbers, moves: consecutivePairs(view, numbers), pencil, ...stepPainting(step) };
}

/**
 * @param {Opened} opened
 * @param {Searcher} searcher
 */
export async function walkthrough({ puzzle, view }, searcher) {
  const answer = await searcher.search('grade', { puzzle });
  const steps = required(answer, answer.steps).map((step) => readStep(view, step));
  if (steps.length === 0) throw new Error('every number is given');
  const board = new Board(view);
  const message = html('div', { class: 'message', role: 'status' });
  const range = { type: 'range', min: 1, max: steps.length, value: 1 };
  const slider = html('input', { ...range, 'aria-label': 'Step' });

  function show() {
    const count = slider.valueAsNumber;
    const step = steps[count - 1];
    board.paint(paintingAfter(view, steps.slice(0, count)));
    message.replaceChildren(
      html('p', {}, html('strong', {}, `Step ${count} of ${steps.length}`), ` · ${step.technique}`),
      html('p', {}, step.text),
      stepKey(step),
      ...citedSteps(steps, step),
    );
    const focus = focusOf(step);
    if (focus !== undefined) board.reveal(focus);
  }

  /** @param {number} by */
  function turn(by) {
    slider.stepUp(by);
    show();
  }

  slider.addEventListener('input', show);
  show();
  const controls = html(
    'div',
    { class: 'row actions' },
    button('Back', () => turn(-1)),
    slider,
    button('Next', () => turn(1), { class: 'primary' }),
  );
  const report = html('div', { class: 'report' }, message);
  return table('Walkthrough', `${view.caption} · ${answer.grade}`, board.root, controls, report);
}

/**
 * @param {Work} work
 * @param {Searcher} searcher
 */
export async function solutionView(work, searcher) {
  const { puzzle, view } = work.now;
  const answer = await searcher.search('check', { puzzle });
  const numbers = numbersIn(
    required(answer, answer.status === 'unique' ? answer.solutions[0] : undefined),
  );
  const board = new Board(view);
  board.paint({ numbers, moves: consecutivePairs(view, numbers) });
  const controls = html(
    'div',
    { class: 'row actions' },
    button('Back to my numbers', () => work.setView('play')),
    button('Step by step', () => work.setView('walkthrough')),
  );
  return table('Solution', view.caption, board.root, controls);
}

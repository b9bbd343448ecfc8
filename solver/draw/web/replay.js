// The exported page has no engine, so its checks and hints replay the solution and the walkthrough
// that the engine worked out beforehand.

import { cellsNamed, consecutivePairs, pairKey } from './cells.js';
import { openMarks, readStep } from './steps.js';

/** @import { Game } from './game.js' */
/** @import { Coach, Pair, Play, Step } from './types.js' */

/**
 * Adds a step to `found`, and all that it rests on which is not there yet.
 * @param {Step[]} steps
 * @param {number} ordinal
 * @param {Set<number>} found
 * @returns {number[]} Those added, in order.
 */
function gather(steps, ordinal, found) {
  const added = new Set([ordinal]);
  for (const each of added) {
    found.add(each);
    for (const need of steps[each - 1].needs) if (!found.has(need)) added.add(need);
  }
  return [...added].sort((a, b) => a - b);
}

/**
 * The steps that lead to the first result of the walkthrough that is not on the board. Those that
 * led to an earlier one are taken as known.
 * @param {Step[]} steps
 * @param {Game} game
 */
function nextSteps(steps, game) {
  const known = new Set();
  for (const [at, step] of steps.entries()) {
    // With waypoints, a piece of line is worth as much as a number.
    if (step.cell === undefined && !(game.view.waypoints && step.joins)) continue;
    const order = gather(steps, at + 1, known);
    const { joins } = openMarks(game.view, game.numbers, [step]);
    const isTaken =
      step.cell === undefined
        ? joins.every((pair) => game.hasJoin(pair))
        : !game.isEmpty(step.cell);
    if (!isTaken) return order;
  }
  return [];
}

/**
 * @param {Play} play
 * @returns {Coach}
 */
export function replay({ view, solution, steps: printed }) {
  const steps = printed.map((step) => readStep(view, step));
  const solved = new Map(cellsNamed(view, solution).map((cell, place) => [cell, place + 1]));
  const used = new Set(consecutivePairs(view, solved).map(pairKey));
  const isUsed = (/** @type {Pair} */ pair) => used.has(pairKey(pair));
  return async (game) => {
    if (solution.length === 0)
      return { steps, order: [], remark: 'This puzzle has more than one solution, so no hints.' };
    const wrong = {
      cells: [...game.entries].flatMap(([cell, held]) => (solved.get(cell) === held ? [] : cell)),
      joins: game.joins.filter((pair) => !isUsed(pair)),
      cuts: game.cuts.filter(isUsed),
    };
    return { wrong, steps, order: nextSteps(steps, game), remark: 'This page has no more hints.' };
  };
}

// Checks and hints, from the solution and the walkthrough that the engine worked out beforehand.

import { cellName } from './board.js';

/** @import { Game } from './game.js' */
/** @import { Play, Step } from './types.js' */

/**
 * @typedef {object} Hint
 * @property {number} cell
 * @property {number} number
 * @property {string} text
 * @property {number[]} cells Those that the reason rests on.
 * @property {string[]} earlier The deductions that lead up to it without placing a number.
 */

/**
 * The cells that hold a wrong number. Where there are several solutions, those that break a rule.
 * @param {Play} play
 * @param {Game} game
 */
export function mistakes({ solution }, game) {
  if (solution.length === 0) return [...game.clashes()];
  return [...game.entries]
    .filter(([cell, number]) => solution[number - 1] !== cell)
    .map(([cell]) => cell);
}

/**
 * The first number of the walkthrough that the player lacks. Every number that its reason uses
 * comes before it, and so is on the board. The player must have made no mistake.
 * @param {Play} play
 * @param {Game} game
 * @returns {Hint | null}
 */
export function nextHint({ steps, solution, view }, game) {
  const numbers = game.numbers;
  /** @type {Step[]} */
  let leadUp = [];
  for (const step of steps) {
    const { cell, number, text, cells } = step;
    if (cell === undefined || number === undefined) leadUp.push(step);
    else if (numbers.has(cell))
      leadUp = leadUp.filter((earlier) => earlier.cells.some((other) => !numbers.has(other)));
    else return { cell, number, text, cells, earlier: leadUp.map((earlier) => earlier.text) };
  }
  // There is no walkthrough if time ran out while the page was made.
  const place = solution.findIndex((cell) => !numbers.has(cell));
  if (place < 0) return null;
  const [cell, number] = [solution[place], place + 1];
  return {
    cell,
    number,
    text: `${number} goes in ${cellName(view, cell)}.`,
    cells: [],
    earlier: [],
  };
}

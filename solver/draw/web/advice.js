// What the play page says and shows beside the player's own marks: a prompt, a check or a hint.

import { cellName, neighbours } from './cells.js';
import { button, counted, html } from './dom.js';
import { citedSteps, stepKey, stepPainting } from './steps.js';

/** @import { Painting } from './board.js' */
/** @import { Game } from './game.js' */
/** @import { Selection } from './selection.js' */
/** @import { Mistakes, Pencil, Step, View } from './types.js' */

/**
 * @typedef {object} Advice
 * @property {(Node | string)[]} message
 * @property {Painting} [painting] It takes the place of the selection and the lit cells.
 * @property {Partial<Pencil>[]} [pencil] Marks to draw as well as the player's.
 */

/** So many broken rules are put in words at once. */
const FAULTS_TOLD = 2;

/**
 * The rules that are broken, those at `cursor` first.
 * @param {Game} game
 * @param {number} cursor
 */
export function faultLines({ faults }, cursor) {
  const here = (/** @type {{cells: number[]}} */ { cells }) => Number(cells.includes(cursor));
  const texts = [...faults].sort((a, b) => here(b) - here(a)).map(({ text }) => text);
  const more = texts.splice(FAULTS_TOLD).length;
  if (more > 0) texts.push(`And ${more} more: press a struck-out number to see why.`);
  return texts.map((text) => html('p', { class: 'fault' }, text));
}

/**
 * What to do next while writing numbers.
 * @param {Game} game
 * @param {Selection} selection
 * @returns {Required<Omit<Advice, 'pencil'>>}
 */
export function countingPrompt(game, { cell, way }) {
  const [number, reachable] = [game.wanted(cell, way), game.reachable(cell, way)];
  const what = game.view.waypoints ? 'the line' : number;
  let text = `Where does ${what} go? Press a lit cell.`;
  if (!number) text = 'Press a number to count on from it, or an empty cell to write in it.';
  else if (reachable.length === 0) text = `There is no empty cell for ${what} from here.`;
  return { message: [text], painting: { marks: { current: cell < 0 ? [] : [cell], reachable } } };
}

/**
 * What to do next while pencilling.
 * @param {Game} game
 * @param {Selection} selection
 * @returns {Required<Omit<Advice, 'pencil'>>}
 */
export function pencilPrompt({ view }, { cell }) {
  if (cell < 0)
    return { message: ['Pencil: drag along cells to join them, or press two.'], painting: {} };
  return {
    message: ['Press a lit cell to join it, again to cross the join out, and again to clear it.'],
    painting: { marks: { current: [cell], reachable: neighbours(view, cell) } },
  };
}

/**
 * @param {Game} game
 * @param {Mistakes} wrong
 * @param {() => void} erase Takes the mistakes away.
 * @returns {Advice}
 */
export function mistakeReport({ view }, { cells, joins, cuts }, erase) {
  const between = (/** @type {number[]} */ pair) =>
    pair.map((cell) => cellName(view, cell)).join('–');
  const names = [
    ...cells.map((cell) => cellName(view, cell)),
    ...joins.map((pair) => `the join ${between(pair)}`),
    ...cuts.map((pair) => `the cross ${between(pair)}`),
  ];
  return {
    message: [
      html('p', {}, `${counted(names.length, 'mistake')}: ${names.join(', ')}.`),
      button(names.length > 1 ? 'Erase them' : 'Erase it', erase),
    ],
    painting: { marks: { wrong: cells }, fresh: { joins, cuts } },
  };
}

/**
 * @param {View} view
 * @param {Step[]} steps
 * @param {number} ordinal Of the one to show.
 * @param {() => void} take
 * @returns {Advice}
 */
export function hintReport(view, steps, ordinal, take) {
  const step = steps[ordinal - 1];
  const { cell, number, text } = step;
  let label = 'Pencil it in';
  if (cell !== undefined)
    label = `${view.waypoints ? 'Draw the line to' : `Write ${number} in`} ${cellName(view, cell)}`;
  const heading = steps.length > 1 ? [html('strong', {}, `Step ${ordinal}. `)] : [];
  return {
    message: [
      html('p', {}, ...heading, text),
      button(label, take, { class: 'take' }),
      stepKey(step),
      ...citedSteps(steps, step),
    ],
    painting: stepPainting(step),
    pencil: [...step.needs.map((need) => steps[need - 1]), step],
  };
}

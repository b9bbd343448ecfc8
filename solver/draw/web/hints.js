// Checks and hints, from the solution and the walkthrough that the engine worked out beforehand.

import { after, cellName, consecutivePairs, distance, isDetour } from './cells.js';
import { linkedPairs, pairKey } from './cells.js';
import { CUT, JOIN } from './game.js';
import { allows } from './rules.js';
import { openMarks } from './steps.js';

/** @import { Game } from './game.js' */
/** @import { Values } from './progress.js' */
/** @import { Pair, Play, Step } from './types.js' */

/**
 * @typedef {object} Hint
 * @property {Step} step
 * @property {number} [ordinal] Its number in the walkthrough, if it comes from there.
 */

/**
 * The cells that hold a wrong number, and the wrong pencil marks. Where there are several
 * solutions, the cells that break a rule.
 * @param {Play} play
 * @param {Game} game
 */
export function mistakes({ solution, view }, game) {
  if (solution.length === 0)
    return { cells: [...new Set(game.faults.flatMap(({ cells }) => cells))], joins: [], cuts: [] };
  const solved = new Map(solution.map((cell, place) => [cell, place + 1]));
  const used = new Set(consecutivePairs(view, solved).map(pairKey));
  return {
    cells: [...game.entries.keys()].filter((cell) => solved.get(cell) !== game.entries.get(cell)),
    joins: game.joins.filter((pair) => !used.has(pairKey(pair))),
    cuts: game.cuts.filter((pair) => used.has(pairKey(pair))),
  };
}

/**
 * The empty cells that the numbers beside a missing one, and the cell's own rules, leave for it.
 * @param {Game} game
 * @param {number} number
 * @param {{from: number, way: number}[]} sides The cells of those numbers, and the way to count.
 */
function candidates(game, number, sides) {
  const { view } = game;
  const [first, ...others] = sides.map(({ from, way }) =>
    game.reachable(from, way).filter((cell) => game.values.get(pairKey([from, cell])) !== CUT),
  );
  const ray = view.rays.find((each) => each.number === number);
  const cells = first.filter((cell) => others.every((other) => other.includes(cell)));
  const fits = (/** @type {number} */ cell) =>
    allows(view, cell, number) && (ray?.cells.includes(cell) ?? true);
  return { left: cells.filter(fits), excluded: cells.filter((cell) => !fits(cell)) };
}

/**
 * The step that places a missing number, if the numbers beside it leave it just one cell.
 * @param {Game} game
 * @param {number} number
 * @returns {Step[]}
 */
function onlyCellFor(game, number) {
  const { view } = game;
  const sides = [1, -1].flatMap((way) => {
    const from = game.places.get(after(view, number, -way));
    return from === undefined ? [] : [{ from, way }];
  });
  if (sides.length === 0) return [];
  const { left, excluded } = candidates(game, number, sides);
  if (left.length !== 1) return [];
  const [cell] = left;
  const cells = sides.map(({ from }) => from);
  const name = cellName(view, cell);
  const moves = sides.map(({ from, way }) => {
    const there = `${view.waypoints ? '' : `${game.numbers.get(from)} in `}${cellName(view, from)}`;
    const how = isDetour(view, [from, cell]) ? ' (over the edge or by an arrow)' : '';
    return `one move ${way > 0 ? 'after' : 'before'} ${there}${how}`;
  });
  const limits = [
    game.cuts.some((pair) => pair.some((end) => cells.includes(end))) && 'is not cut off',
    excluded.length > 0 && `may hold ${number}`,
  ].filter(Boolean);
  const which = limits.length > 0 ? ` that ${limits.join(' and ')}` : '';
  const result = view.waypoints ? 'the line goes there' : `it holds ${number}`;
  const text = `${name} is the only empty cell ${moves.join(' and ')}${which}, so ${result}.`;
  const step = { technique: '', text, cells, cell, number, needs: [] };
  return [excluded.length > 0 ? { ...step, excluded } : step];
}

/**
 * The steps that count on along a join or a link, from a number that has only one side left.
 * @param {Game} game
 * @returns {Step[]}
 */
function alongJoins(game) {
  const { view } = game;
  const ties = [
    ...game.joins.map((pair) => ({ pair, how: 'joined' })),
    ...linkedPairs(view).map((pair) => ({ pair, how: 'linked' })),
  ];
  return ties.flatMap(({ pair, how }) => {
    const [from, cell] = game.isEmpty(pair[1]) ? pair : [pair[1], pair[0]];
    const wanted = [1, -1].map((way) => game.wanted(from, way)).filter(Boolean);
    if (view.waypoints || !game.isEmpty(cell) || wanted.length !== 1) return [];
    const [number] = wanted;
    const there = `${game.numbers.get(from)} in ${cellName(view, from)}`;
    const text = `${cellName(view, cell)} is ${how} to ${there}, and ${number} is the only number next to that which is still missing.`;
    return [{ technique: '', text, cells: [from], cell, number, needs: [] }];
  });
}

/**
 * Whether the board already shows all that a step finds.
 * @param {Game} game
 * @param {Step} step
 * @param {number} ordinal
 */
function isTaken(game, step, ordinal) {
  if (step.cell !== undefined) return game.numbers.has(step.cell);
  if (game.hinted.includes(ordinal)) return true;
  const { joins, cuts, leads, rulesOut } = openMarks(game.view, game.numbers, [step]);
  const marked = (/** @type {number} */ value) => (/** @type {Pair} */ pair) =>
    game.values.get(pairKey(pair)) === value;
  const hasMarks = step.joins ?? step.cuts ?? step.leads ?? step.rulesOut;
  if (!hasMarks) return step.cells.every((cell) => game.numbers.has(cell));
  return (
    joins.every(marked(JOIN)) && cuts.every(marked(CUT)) && leads.length + rulesOut.length === 0
  );
}

/**
 * The first step that is still needed on the way to the walkthrough's first missing number. All
 * the numbers before that one are on the board, so the step's reason holds there too.
 * @param {Step[]} steps
 * @param {Game} game
 * @returns {Hint | null}
 */
function walkthroughHint(steps, game) {
  // With waypoints, a piece of line is worth as much as a number.
  const isGoal = (/** @type {Step} */ { cell, joins }) =>
    cell !== undefined || (game.view.waypoints && joins !== undefined);
  const goal = steps.findIndex((step, at) => isGoal(step) && !isTaken(game, step, at + 1)) + 1;
  if (goal === 0) return null;
  const needed = new Set([goal]);
  for (const ordinal of needed) {
    for (const need of steps[ordinal - 1].needs) {
      if (!isTaken(game, steps[need - 1], need)) needed.add(need);
    }
  }
  const ordinal = Math.min(...needed);
  return { step: steps[ordinal - 1], ordinal };
}

/**
 * The simplest next step for a player who has made no mistake. A player may be far from the
 * walkthrough's order, so numbers that have just one cell left are looked for first.
 * @param {Play} play
 * @param {Game} game
 * @param {number} near Of equally simple steps, the one nearest this cell is given.
 * @returns {Hint | null}
 */
export function nextHint({ steps, solution, view }, game, near) {
  const missing = [...solution.keys()].map((place) => place + 1).filter((n) => !game.places.has(n));
  if (missing.length === 0) return null;
  const away = (/** @type {Step} */ step) => distance(view, [near, Number(step.cell)]);
  const simplest = [...alongJoins(game), ...missing.flatMap((n) => onlyCellFor(game, n))];
  const [plain] = simplest.sort((a, b) => away(a) - away(b));
  const planned = walkthroughHint(steps, game);
  if (plain && plain.cell !== planned?.step.cell) return { step: plain };
  // There is no walkthrough if time ran out while the page was made.
  const [number, cell] = [missing[0], solution[missing[0] - 1]];
  const text = `${view.waypoints ? 'The line goes on to' : `${number} goes in`} ${cellName(view, cell)}.`;
  return planned ?? { step: { technique: '', text, cells: [], cell, number, needs: [] } };
}

/**
 * What taking a hint writes and pencils.
 * @param {Hint} hint
 * @returns {Values}
 */
export function changesOf({ step: { cell, number, joins = [], cuts = [] }, ordinal }) {
  /** @type {Values} */
  const changes = new Map();
  for (const pair of joins) changes.set(pairKey(pair), JOIN);
  for (const pair of cuts) changes.set(pairKey(pair), CUT);
  if (number !== undefined) changes.set(String(cell), number);
  if (ordinal !== undefined) changes.set(`step ${ordinal}`, 1);
  return changes;
}

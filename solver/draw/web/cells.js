// Plain facts about a view's cells and the numbers in them.

/** @import { Numbers, Pair, View } from './types.js' */

/** The distance between the centres of cells that share a side. */
export const CELL = 100;

/** @type {WeakMap<View, number[][]>} For each cell, those from which it is one move. */
const sourcesOf = new WeakMap();

/**
 * @param {{cols: number}} view
 * @param {number} cell
 */
export function cellName({ cols }, cell) {
  return `r${Math.floor(cell / cols) + 1}c${(cell % cols) + 1}`;
}

/**
 * The cell that has a name such as "r3c4".
 * @param {{cols: number}} view
 * @param {string} name
 */
export function cellNamed({ cols }, name) {
  const [row, col] = name.slice(1).split('c').map(Number);
  return (row - 1) * cols + col - 1;
}

/**
 * @param {{cols: number}} view
 * @param {string[]} names
 */
export function cellsNamed(view, names = []) {
  return names.map((name) => cellNamed(view, name));
}

/**
 * @param {{cols: number}} view
 * @param {string[][]} pairs
 */
export function pairsNamed(view, pairs = []) {
  return pairs.map((pair) => /** @type {Pair} */ (cellsNamed(view, pair)));
}

/**
 * The same for both orders of a pair.
 * @param {Pair} pair
 */
export function pairKey([a, b]) {
  return a < b ? `${a}-${b}` : `${b}-${a}`;
}

/**
 * From each number to its cell.
 * @param {Numbers} numbers
 */
export function placesOf(numbers) {
  return new Map([...numbers].map(([cell, number]) => [number, cell]));
}

/**
 * The number after `number`, counting up (+1) or down (-1), or 0 if there is none.
 * @param {View} view
 * @param {number} number
 * @param {number} way
 */
export function after({ closed, last }, number, way) {
  if (closed) return ((number - 1 + way + last) % last) + 1;
  return number + way > last ? 0 : number + way;
}

/**
 * The numbers that are known from the start. Of waypoints those are the first and the last.
 * @param {View} view
 * @returns {Numbers}
 */
export function givenNumbers({ cells, waypoints, last }) {
  const clues = new Map(
    cells.flatMap(({ clue }, cell) => (clue === undefined ? [] : [[cell, clue]])),
  );
  if (!waypoints || clues.size === 0) return clues;
  const ordered = [...clues].sort((a, b) => a[1] - b[1]).map(([cell]) => cell);
  return new Map([
    [ordered[ordered.length - 1], last],
    [ordered[0], 1],
  ]);
}

/**
 * The pairs of cells that hold consecutive numbers, the earlier first.
 * @param {View} view
 * @param {Numbers} numbers
 * @returns {Pair[]}
 */
export function consecutivePairs(view, numbers) {
  const places = placesOf(numbers);
  return [...numbers].flatMap(([cell, number]) => {
    const next = places.get(after(view, number, 1));
    return next === undefined || next === cell ? [] : [[cell, next]];
  });
}

/**
 * @param {View} view
 * @returns {Pair[]}
 */
export function linkedPairs({ links }) {
  return links.flatMap((cell, index) => (index % 2 === 0 ? [[cell, links[index + 1]]] : []));
}

/**
 * Whether `to` can hold the number after that of `from`, counting that way, the trail aside.
 * @param {View} view
 * @param {number} from
 * @param {number} to
 * @param {number} way
 */
export function isMove({ cells }, from, to, way = 1) {
  return way > 0 ? cells[from].moves.includes(to) : cells[to].moves.includes(from);
}

/**
 * Every cell for which isMove() holds.
 * @param {View} view
 * @param {number} from
 * @param {number} way
 */
export function movesFrom(view, from, way) {
  if (way > 0) return view.cells[from].moves;
  const sources = sourcesOf.get(view) ?? view.cells.map(() => /** @type {number[]} */ ([]));
  if (!sourcesOf.has(view)) {
    view.cells.forEach(({ moves }, cell) => moves.forEach((to) => sources[to].push(cell)));
    sourcesOf.set(view, sources);
  }
  return sources[from];
}

/**
 * The cells that are one move from `cell`, or from which it is one move.
 * @param {View} view
 * @param {number} cell
 */
export function neighbours(view, cell) {
  return [...new Set([...movesFrom(view, cell, 1), ...movesFrom(view, cell, -1)])];
}

/**
 * Whether a move between two cells goes over an edge or by an arrow.
 * @param {View} view
 * @param {Pair} pair
 */
export function isDetour({ cells }, [a, b]) {
  return b in cells[a].detours || a in cells[b].detours;
}

/**
 * How far apart two cells are drawn.
 * @param {View} view
 * @param {Pair} pair
 */
export function distance({ cells }, [a, b]) {
  return Math.hypot(cells[a].x - cells[b].x, cells[a].y - cells[b].y);
}

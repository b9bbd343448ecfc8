// What is drawn over the engine's picture of a board: rulers, numbers, lines and pencil marks.

import { distance, CELL, isDetour, isMove } from './cells.js';
import { svg } from './dom.js';

/** @import { Pair, View } from './types.js' */

/** How many letters of ruled-out numbers fit along the top of a cell. */
const NOTE_LENGTH = 9;

/**
 * The room for the numbers of the rows and columns. A large board is drawn small, so it needs more.
 * @param {View} view
 */
export function rulerWidth({ rows, cols }) {
  return Math.min(Math.max(36, 5 * rows, 5 * cols), 70);
}

/**
 * Hints name cells as r3c4, so the rows and columns are numbered.
 * @param {View} view
 */
export function rulers(view) {
  const { rows, cols, cells, bounds } = view;
  const width = rulerWidth(view);
  const group = svg('g', { class: 'rulers', 'font-size': 0.65 * width });
  for (let row = 0; row < rows; ++row)
    group.append(svg('text', { x: bounds[0] - width / 2, y: cells[row * cols].y }, `${row + 1}`));
  for (let col = 0; col < cols; ++col)
    group.append(svg('text', { x: cells[col].x, y: bounds[1] - width / 2 }, `${col + 1}`));
  return group;
}

/**
 * The attributes that put a text where a cell's number goes.
 * @param {View} view
 * @param {number} cell
 */
export function numberPlace({ cells, numberOffset, numberSize }, cell) {
  const [x, y] = [cells[cell].x + numberOffset[0], cells[cell].y + numberOffset[1]];
  return { x, y, 'font-size': numberSize };
}

/**
 * A cell's number, or the sign of its mark: those that matter have a shape as well as a colour.
 * @param {View} view
 * @param {number} cell
 * @param {number | undefined} number
 * @param {string[]} classes
 */
export function cellContents(view, cell, number, classes) {
  const place = numberPlace(view, cell);
  const text = (/** @type {string} */ sign) =>
    svg('text', { ...place, class: classes.join(' ') }, sign);
  const disc = (/** @type {string} */ name, /** @type {number} */ r) =>
    svg('circle', { class: name, cx: place.x, cy: place.y, r });
  if (view.waypoints && classes.includes('clue'))
    return [disc('disc', view.numberSize * 0.75), text(String(number))];
  if (number !== undefined) return [text(String(number))];
  if (classes.includes('doubt') || classes.includes('unsure')) return [text('?')];
  if (classes.includes('excluded')) return [text('×')];
  if (classes.includes('contradiction')) return [text('!')];
  return classes.includes('reachable') ? [disc('dot', 9)] : [];
}

/**
 * Small struck-out numbers along the top of a cell. A run of them is written as a range.
 * @param {View} view
 * @param {number} cell
 * @param {number[]} numbers
 */
export function ruledOutNote({ cells }, cell, numbers) {
  const all = new Set(numbers);
  const starts = numbers.filter((number) => !all.has(number - 1)).sort((a, b) => a - b);
  const runs = starts.map((start) => {
    let end = start;
    while (all.has(end + 1)) ++end;
    return end > start ? `${start}–${end}` : `${start}`;
  });
  let text = runs.join(' ');
  while (text.length > NOTE_LENGTH && runs.length > 1) {
    runs.pop();
    text = `${runs.join(' ')}…`;
  }
  const size = Math.min(24, Math.floor(170 / text.length));
  const place = { x: cells[cell].x, y: cells[cell].y - 31, 'font-size': size };
  return svg('text', { ...place, class: 'ruled-out' }, text);
}

/**
 * The straight pieces that show the move between two cells, in its direction: x, y, x, y for each.
 * @param {View} view
 * @param {Pair} pair
 */
function segmentsOf(view, [a, b]) {
  const { cells } = view;
  const [from, to] = isMove(view, a, b) ? [a, b] : [b, a];
  const ends = cells[from].detours[to] ?? [cells[from].x, cells[from].y, cells[to].x, cells[to].y];
  return Array.from({ length: ends.length / 4 }, (_, piece) =>
    ends.slice(4 * piece, 4 * piece + 4),
  );
}

/**
 * SVG path data for lines between cells.
 * @param {View} view
 * @param {Pair[]} pairs
 */
export function lines(view, pairs) {
  return pairs
    .flatMap((pair) => segmentsOf(view, pair))
    .map((ends) => `M${ends.join(' ')}`)
    .join('');
}

/**
 * SVG path data for a small sign on the first piece of a pair's line, turned to lie along it.
 * @param {View} view
 * @param {Pair} pair
 * @param {number[][][]} strokes Each is points, as a length along the line and one across it.
 */
function signOn(view, pair, strokes) {
  const [x1, y1, x2, y2] = segmentsOf(view, pair)[0];
  const length = Math.hypot(x2 - x1, y2 - y1) || 1;
  const [dx, dy] = [(x2 - x1) / length, (y2 - y1) / length];
  // The middle of a long line may be the centre of another cell.
  const reach = Math.min(length / 2, 0.71 * CELL);
  const point = (/** @type {number[]} */ [along, across]) =>
    `${x1 + dx * (reach + along) - dy * across} ${y1 + dy * (reach + along) + dx * across}`;
  return strokes.map((points) => `M${points.map(point).join(' ')}`).join('');
}

/**
 * SVG path data for a cross between the cells of each pair.
 * @param {View} view
 * @param {Pair[]} pairs
 */
export function crosses(view, pairs) {
  // prettier-ignore
  const cross = [[[-9, -9], [9, 9]], [[-9, 9], [9, -9]]];
  return pairs.map((pair) => signOn(view, pair, cross)).join('');
}

/**
 * SVG path data for an arrowhead that points from the first cell of each pair to the second.
 * @param {View} view
 * @param {Pair[]} pairs
 */
export function arrowheads(view, pairs) {
  // prettier-ignore
  const head = [[[-8, -12], [8, 0], [-8, 12]]];
  return pairs.map((pair) => signOn(view, pair, head)).join('');
}

/**
 * Whether a sign between two cells needs a line to show which they are.
 * @param {View} view
 * @param {Pair} pair
 */
export function isFar(view, pair) {
  return distance(view, pair) > 1.1 * CELL || isDetour(view, pair);
}

// A puzzle with a player's numbers and pencil marks on it. It never changes, and does not touch the
// page. A Progress holds its values, under two kinds of key:
//
//   "12"       the number in cell 12
//   "12-17"    JOIN or CUT, between two cells

import { after, consecutivePairs, givenNumbers, isMove, movesFrom } from './cells.js';
import { pairKey, placesOf } from './cells.js';
import { Position } from './rules.js';

/** @import { Values } from './progress.js' */
/** @import { Numbers, Pair, View } from './types.js' */

export const JOIN = 1;
export const CUT = 2;

export class Game {
  /** @type {Numbers} What the player has written. */
  entries = new Map();
  /** @type {Pair[]} */
  joins = [];
  /** @type {Pair[]} */
  cuts = [];

  /**
   * @param {View} view
   * @param {Values} values Whatever does not fit the puzzle is left out.
   */
  constructor(view, values) {
    /** @type {View} */
    this.view = view;
    /** @type {Values} */
    this.values = values;
    /** @type {Numbers} */
    this.givens = givenNumbers(view);
    for (const [key, value] of values) if (value) this.#read(key, value);
    /** @type {Numbers} */
    this.numbers = new Map([...this.givens, ...this.entries]);
    this.places = placesOf(this.numbers);
    this.position = new Position(view, this.numbers);
    /** Those that the player can mend. */
    this.faults = this.position
      .faults()
      .map(({ cells, text }) => ({ cells: cells.filter((cell) => this.entries.has(cell)), text }))
      .filter(({ cells }) => cells.length > 0);
    /** The moves that the numbers so far make. */
    this.moves = consecutivePairs(view, this.numbers).filter((pair) => isMove(view, ...pair));
  }

  /**
   * @param {string} key
   * @param {number} value
   */
  #read(key, value) {
    const [a, b] = key.split('-').map(Number);
    if (b === undefined && !this.refusal(a, value)) this.entries.set(a, value);
    else if (this.isOpen(a) && this.isOpen(b))
      (value === JOIN ? this.joins : this.cuts).push([a, b]);
  }

  get isSolved() {
    return this.numbers.size === this.view.last && this.faults.length === 0;
  }

  /** @param {Values} changes */
  with(changes) {
    return new Game(this.view, new Map([...this.values, ...changes]));
  }

  /** @param {Pair} pair */
  hasJoin(pair) {
    return this.values.get(pairKey(pair)) === JOIN;
  }

  /** @param {number} cell */
  isOpen(cell) {
    return this.view.cells[cell]?.kind === 'open';
  }

  /** @param {number} cell */
  isEmpty(cell) {
    return this.isOpen(cell) && !this.numbers.has(cell);
  }

  /**
   * Why a cell can never hold a number; empty if it can.
   * @param {number} cell
   * @param {number} number
   */
  refusal(cell, number) {
    const { last } = this.view;
    if (!this.isOpen(cell)) return 'the path never stops there';
    if (this.givens.has(cell)) return 'it holds a clue';
    const fits = Number.isInteger(number) && number >= 1 && number <= last;
    return fits ? '' : `the numbers run from 1 to ${last}`;
  }

  /**
   * The number after that of `cell`, or 0 if there is none or it is on the board.
   * @param {number} cell
   * @param {number} way
   */
  wanted(cell, way) {
    const number = this.numbers.get(cell);
    const next = number === undefined ? 0 : after(this.view, number, way);
    return this.places.has(next) ? 0 : next;
  }

  /**
   * The empty cells that one move could take to the number after that of `cell`.
   * @param {number} cell
   * @param {number} way
   */
  reachable(cell, way) {
    const [number, next] = [Number(this.numbers.get(cell)), this.wanted(cell, way)];
    if (!next) return [];
    return movesFrom(this.view, cell, way).filter((other) => {
      if (!this.isEmpty(other)) return false;
      const { position } = this;
      return !(way > 0
        ? position.trailFault([cell, other], number)
        : position.trailFault([other, cell], next));
    });
  }

  /**
   * The changes that run the line on along the pencilled joins that it has come to. With waypoints
   * a player draws pieces of line and does not count, so the counting is done here.
   * @returns {Values}
   */
  linesTakenUp() {
    /** @type {Values} */
    const changes = new Map();
    if (!this.view.waypoints) return changes;
    const loose = new Set(this.joins);
    const numbers = new Map(this.numbers);
    const used = new Set(numbers.values());
    // This loop also comes to the numbers that it adds.
    for (const [cell, number] of numbers) {
      const missing = [1, -1].filter((way) => {
        const next = after(this.view, number, way);
        return next && !used.has(next);
      });
      if (missing.length !== 1) continue;
      const join = [...loose].find(
        (pair) => pair.includes(cell) && !pair.every((end) => numbers.has(end)),
      );
      if (!join) continue;
      const [other, next] = [join[0] + join[1] - cell, after(this.view, number, missing[0])];
      loose.delete(join);
      numbers.set(other, next);
      used.add(next);
      changes.set(String(other), next);
    }
    for (const pair of consecutivePairs(this.view, numbers)) changes.set(pairKey(pair), 0);
    return changes;
  }
}

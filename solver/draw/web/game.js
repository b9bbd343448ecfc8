// A player's progress through one puzzle. It does not touch the page.

import { consecutivePairs } from './board.js';

/** @import { Numbers, View } from './types.js' */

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

export class Game {
  /** @type {Numbers} What the player has written. */
  entries = new Map();
  /** @type {Numbers[]} */
  #past = [];
  /** @type {Numbers[]} */
  #future = [];

  /**
   * @param {View} view
   * @param {unknown} saved What `[...entries]` once was. Whatever does not fit is dropped.
   */
  constructor(view, saved) {
    /** @type {View} */
    this.view = view;
    /** @type {Numbers} */
    this.givens = givenNumbers(view);
    for (const entry of Array.isArray(saved) ? saved : []) {
      if (Array.isArray(entry) && this.canWrite(entry[0], entry[1]))
        this.entries.set(entry[0], entry[1]);
    }
  }

  /** @returns {Numbers} */
  get numbers() {
    return new Map([...this.givens, ...this.entries]);
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {number} cell */
  isFree(cell) {
    return this.view.cells[cell]?.kind === 'open' && !this.givens.has(cell);
  }

  /**
   * @param {number} cell
   * @param {number} number
   */
  canWrite(cell, number) {
    return this.isFree(cell) && Number.isInteger(number) && number >= 1 && number <= this.view.last;
  }

  /**
   * Writes a number, or with 0 erases one.
   * @param {number} cell
   * @param {number} number
   */
  write(cell, number) {
    if ((this.entries.get(cell) ?? 0) === number) return;
    if (number !== 0 && !this.canWrite(cell, number)) return;
    const entries = new Map(this.entries);
    if (number === 0) entries.delete(cell);
    else entries.set(cell, number);
    this.#advance(entries);
  }

  restart() {
    if (this.entries.size > 0) this.#advance(new Map());
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /**
   * The number after `number`, counting up (+1) or down (-1), or 0 if there is none.
   * @param {number} number
   * @param {number} way
   */
  after(number, way) {
    const { closed, last } = this.view;
    if (closed) return ((number - 1 + way + last) % last) + 1;
    return number + way > last ? 0 : number + way;
  }

  /**
   * The empty cells that could hold the number after that of `cell`.
   * @param {number} cell
   * @param {number} way
   */
  reachable(cell, way) {
    const { cells } = this.view;
    const near =
      way > 0
        ? cells[cell].moves
        : [...cells.keys()].filter((from) => cells[from].moves.includes(cell));
    return near.filter((other) => this.isFree(other) && !this.entries.has(other));
  }

  /** The legal moves that the numbers so far make. */
  moves() {
    return consecutivePairs(this.view, this.numbers).filter((pair) => this.#isMove(pair));
  }

  /** The cells whose numbers break a rule, as anyone can see without the solution. */
  clashes() {
    const numbers = this.numbers;
    const pairs = [
      ...consecutivePairs(this.view, numbers).filter((pair) => !this.#isMove(pair)),
      ...this.#repeats(numbers),
      ...this.#brokenLinks(numbers),
      ...this.#waypointsOutOfOrder(numbers),
    ];
    return new Set(pairs.flat().filter((cell) => this.entries.has(cell)));
  }

  get isSolved() {
    return this.numbers.size === this.view.last && this.clashes().size === 0;
  }

  /** @param {number[]} pair */
  #isMove([from, to]) {
    return this.view.cells[from].moves.includes(to);
  }

  /** @param {Numbers} numbers */
  #repeats(numbers) {
    const lastCellOf = new Map([...numbers].map(([cell, number]) => [number, cell]));
    return [...numbers]
      .map(([cell, number]) => [cell, lastCellOf.get(number) ?? cell])
      .filter(([a, b]) => a !== b);
  }

  /** @param {Numbers} numbers */
  #brokenLinks(numbers) {
    const { links } = this.view;
    const pairs = links.flatMap((cell, index) =>
      index % 2 === 0 ? [[cell, links[index + 1]]] : [],
    );
    return pairs.filter((pair) => {
      const [a, b] = pair.map((cell) => numbers.get(cell));
      return a && b && this.after(a, 1) !== b && this.after(b, 1) !== a;
    });
  }

  /** @param {Numbers} numbers */
  #waypointsOutOfOrder(numbers) {
    if (!this.view.waypoints) return [];
    const reached = [...numbers]
      .map(([cell, number]) => ({ cell, number, clue: this.view.cells[cell].clue ?? 0 }))
      .filter(({ clue }) => clue > 0)
      .sort((a, b) => a.clue - b.clue);
    return reached
      .slice(1)
      .flatMap(({ cell, number }, index) =>
        number < reached[index].number ? [[reached[index].cell, cell]] : [],
      );
  }

  /** @param {Numbers} entries */
  #advance(entries) {
    this.#past.push(this.entries);
    this.#future = [];
    this.entries = entries;
  }

  /**
   * @param {Numbers[]} from
   * @param {Numbers[]} to
   */
  #travel(from, to) {
    const entries = from.pop();
    if (!entries) return;
    to.push(this.entries);
    this.entries = entries;
  }
}

// The rules that a player's numbers break, as anyone can see without the solution.

import { after, cellName, consecutivePairs, isMove, linkedPairs, placesOf } from './cells.js';

/** @import { Numbers, Pair, View } from './types.js' */

/** @typedef {{cells: number[], text: string}} Fault */

/**
 * @param {View} view
 * @param {number} cell
 * @param {number} number
 */
export function allows({ cells }, cell, number) {
  const { allowed } = cells[cell];
  if (allowed === undefined) return true;
  if (allowed === 'odd' || allowed === 'even') return number % 2 === (allowed === 'odd' ? 1 : 0);
  return allowed.split(',').some((range) => {
    const [low, high = low, stride = 1] = range.split(/[-/]/).map(Number);
    return number >= low && number <= high && (number - low) % stride === 0;
  });
}

/** The numbers on a board, and what is wrong with them. */
export class Position {
  #view;
  #numbers;
  #places;

  /**
   * @param {View} view
   * @param {Numbers} numbers
   */
  constructor(view, numbers) {
    this.#view = view;
    this.#numbers = numbers;
    this.#places = placesOf(numbers);
  }

  /** @returns {Fault[]} */
  faults() {
    return [
      ...this.#repeats(),
      ...this.#badMoves(),
      ...this.#disallowed(),
      ...this.#offRays(),
      ...this.#brokenLinks(),
      ...this.#waypointsOutOfOrder(),
      ...this.#misspelled(),
    ];
  }

  /** The labels under the numbers so far, in order, with "…" for each gap. */
  reading() {
    const { cells, last, labelGap } = this.#view;
    const labels = Array.from({ length: last }, (_, index) => {
      const cell = this.#places.get(index + 1);
      return cell === undefined ? null : (cells[cell].label ?? '');
    });
    return labels
      .map((label, index) => label ?? (labels[index - 1] === null ? '' : '…'))
      .filter(Boolean)
      .join(labelGap);
  }

  /**
   * Why the trail stops a move that is made from `number`; empty if it may not.
   * @param {Pair} move
   * @param {number} number
   */
  trailFault([from, to], number) {
    const ways = this.#view.cells[from].ways?.[to] ?? [];
    // One end of the move may not be written yet, and its number is for no other cell.
    const isVisited = (/** @type {number} */ cell) =>
      cell === to ? number === this.#view.last : this.#isVisited(cell, number, number + 1);
    const reasons = ways.map(({ clear, hurdle }) => {
      const blocker = clear.find((cell) => isVisited(cell) === true);
      if (blocker !== undefined) return `the trail is in the way at ${this.#named(blocker)}`;
      if (hurdle === undefined || isVisited(hurdle) !== false) return '';
      return `there is nothing yet to hop over in ${cellName(this.#view, hurdle)}`;
    });
    return reasons.every(Boolean) ? (reasons[0] ?? '') : '';
  }

  /**
   * Whether a cell holds `number` or a lower one; undefined if that is still open.
   * @param {number} cell
   * @param {number} number
   * @param {number} reserved A number that it cannot take.
   */
  #isVisited(cell, number, reserved = 0) {
    const held = this.#numbers.get(cell);
    if (held !== undefined) return held <= number;
    // An empty cell takes one of the missing numbers.
    let missingBefore = false;
    for (let other = 1; other <= this.#view.last; ++other) {
      if (this.#places.has(other) || other === number || other === reserved) continue;
      if (other > number) return missingBefore ? undefined : false;
      missingBefore = true;
    }
    return missingBefore;
  }

  /**
   * "7 in r3c4". With waypoints only a clue's own number means anything to a player.
   * @param {number} cell
   */
  #named(cell) {
    const { waypoints, cells } = this.#view;
    const number = waypoints ? cells[cell].clue : this.#numbers.get(cell);
    const name = cellName(this.#view, cell);
    return number === undefined ? name : `${number} in ${name}`;
  }

  #repeats() {
    return [...this.#numbers].flatMap(([cell, number]) => {
      const other = this.#places.get(number) ?? cell;
      if (other === cell) return [];
      const names = [cell, other].map((each) => cellName(this.#view, each));
      const what = this.#view.waypoints ? `Place ${number} on the line` : number;
      return [{ cells: [cell, other], text: `${what} is in both ${names[0]} and ${names[1]}.` }];
    });
  }

  #badMoves() {
    return consecutivePairs(this.#view, this.#numbers).flatMap((move) => {
      const reason = this.#moveFault(move);
      if (!reason) return [];
      const [from, to] = move.map((cell) => this.#named(cell));
      return [{ cells: move, text: `There is no move from ${from} to ${to}: ${reason}.` }];
    });
  }

  /** @param {Pair} move */
  #moveFault(move) {
    const [from, to] = move;
    const view = this.#view;
    if (isMove(view, from, to)) return this.trailFault(move, Number(this.#numbers.get(from)));
    if (view.walls.some((wall) => wall.includes(from) && wall.includes(to)))
      return 'a wall is between them';
    if (view.signposts) return `the signpost in ${cellName(view, from)} does not lead there`;
    if (isMove(view, to, from)) return 'that move goes only the other way';
    return view.ribbon ? 'they are not neighbours' : 'the piece cannot get there in one move';
  }

  #disallowed() {
    const view = this.#view;
    return [...this.#numbers]
      .filter(([cell, number]) => !allows(view, cell, number))
      .map(([cell, number]) => {
        const allowed = view.cells[cell].allowed?.replace(/odd|even/, '$& numbers');
        return {
          cells: [cell],
          text: `${cellName(view, cell)} takes only ${allowed}, not ${number}.`,
        };
      });
  }

  /** Only a full board is judged, or a player could find the text by trying each letter. */
  #misspelled() {
    const { cells, last, spells } = this.#view;
    if (spells.length === 0 || this.#places.size < last) return [];
    const wrong = [...this.#numbers]
      .filter(([cell, number]) => cells[cell].caseless !== spells[number - 1])
      .map(([cell]) => cell);
    return wrong.length > 0 ? [{ cells: wrong, text: 'That is not the hidden text.' }] : [];
  }

  #offRays() {
    return [...this.#numbers].flatMap(([cell, held]) =>
      this.#view.rays
        .filter(({ number, cells }) => number === held && !cells.includes(cell))
        .map(({ cells }) => {
          const [from, to] = [cells[0], cells[cells.length - 1]].map((end) =>
            cellName(this.#view, end),
          );
          return { cells: [cell], text: `${held} must lie on the line from ${from} to ${to}.` };
        }),
    );
  }

  #brokenLinks() {
    const view = this.#view;
    return linkedPairs(view).flatMap((pair) => {
      const cells = pair.flatMap((cell, end) => this.#partedFrom(cell, pair[1 - end]));
      const [a, b] = pair.map((cell) => cellName(view, cell));
      const text = `${a} and ${b} are linked, so they must hold consecutive numbers.`;
      return cells.length > 0 ? [{ cells, text }] : [];
    });
  }

  /**
   * The cells whose numbers keep `other` from holding one next to that of `cell`; none if it can.
   * @param {number} cell
   * @param {number} other
   */
  #partedFrom(cell, other) {
    const [number, held] = [cell, other].map((each) => this.#numbers.get(each));
    if (number === undefined) return [];
    const beside = [1, -1].map((way) => after(this.#view, number, way)).filter(Boolean);
    if (held !== undefined) return beside.includes(held) ? [] : [cell];
    const taken = beside.flatMap((each) => this.#places.get(each) ?? []);
    return taken.length === beside.length ? [cell, ...taken] : [];
  }

  #waypointsOutOfOrder() {
    if (!this.#view.waypoints) return [];
    const waypoints = this.#view.cells
      .flatMap(({ clue }, cell) => (clue === undefined ? [] : [{ cell, clue }]))
      .sort((a, b) => a.clue - b.clue);
    return waypoints.slice(1).flatMap(({ cell, clue }, index) => {
      const before = waypoints[index];
      const [place, earlier] = [cell, before.cell].map((each) => this.#numbers.get(each));
      const wrong =
        place === undefined
          ? earlier !== undefined && this.#isVisited(cell, earlier) === true
          : this.#isVisited(before.cell, place) === false;
      const text = `The line must pass ${before.clue} before ${clue}.`;
      return wrong ? [{ cells: [before.cell, cell], text }] : [];
    });
  }
}

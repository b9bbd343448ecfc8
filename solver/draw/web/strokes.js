// What a drag does: it writes a run of numbers, or pencils a line of joins.

import { after, CELL, isDetour, isMove, neighbours, pairKey } from './cells.js';
import { JOIN } from './game.js';

/** @import { Game } from './game.js' */
/** @import { Drag } from './pointer.js' */
/** @import { Values } from './progress.js' */
/** @import { View } from './types.js' */

/**
 * @typedef {object} Stroke
 * @property {number} end The cell that it has come to.
 * @property {number} way Which way it counts.
 * @property {(cell: number) => boolean} accepts
 * @property {(via: number, cell: number) => boolean} leadsOn Whether it would accept `cell` once
 *   it had taken `via`.
 * @property {(cell: number) => void} take
 * @property {() => Values} changes
 */

/**
 * Whether `far` lies on the line from `from` through `near`, beyond it.
 * @param {View} view
 * @param {number[]} cells From, near and far.
 */
function isBeyond(view, cells) {
  const [from, near, far] = cells.map((cell) => view.cells[cell]);
  const [ax, ay, bx, by] = [near.x - from.x, near.y - from.y, far.x - near.x, far.y - near.y];
  return ax * bx + ay * by > 0 && Math.abs(ax * by - ay * bx) / Math.hypot(ax, ay) < CELL / 10;
}

/**
 * Leads a stroke by the cells that the pointer passes. A rider or a signpost passes over cells on
 * which it could stop, so it takes such a cell only where the pointer turns or is lifted.
 * @param {View} view
 * @param {Stroke} stroke
 * @param {(passing: number) => void} onChange `passing` is the cell that a lift would take, or -1.
 * @param {() => void} onEnd
 * @returns {Drag}
 */
export function dragOf(view, stroke, onChange, onEnd) {
  let passing = -1;
  /** The farthest cell passed on this line, where the pointer may have turned back. */
  let farthest = -1;
  let latest = stroke.end;
  /** @param {number} cell */
  function couldGoFurther(cell) {
    const { end } = stroke;
    return neighbours(view, end).some(
      (far) =>
        isBeyond(view, [end, cell, far]) && !isDetour(view, [end, far]) && stroke.accepts(far),
    );
  }
  /**
   * Coming back may only correct an overshoot. It is a move if nothing else explains it, or if a
   * signpost points that way.
   * @param {number} cell
   */
  function hasReversed(cell) {
    const { end } = stroke;
    const isBack = isBeyond(view, [end, cell, farthest]) || isBeyond(view, [farthest, end, cell]);
    return isBack && stroke.leadsOn(farthest, cell) && (view.signposts || !stroke.accepts(cell));
  }
  /** @param {number} cell */
  function take(cell) {
    stroke.take(cell);
    [passing, farthest] = [-1, -1];
  }
  /** @param {number} cell */
  function enter(cell) {
    const { end } = stroke;
    const isFurther = (/** @type {number} */ near) => isBeyond(view, [end, near, cell]);
    const onLine = () => cell === end || isFurther(passing) || isBeyond(view, [end, cell, passing]);
    if (farthest >= 0 && hasReversed(cell)) take(farthest);
    else if (passing >= 0 && !onLine()) take(passing);
    [passing, latest] = [-1, cell];
    if (stroke.accepts(cell)) {
      if (couldGoFurther(cell)) passing = cell;
      else take(cell);
    }
    if (passing >= 0 && (farthest < 0 || !isBeyond(view, [end, cell, farthest]))) farthest = cell;
    onChange(passing);
  }
  return {
    enter,
    release(cell) {
      if (cell >= 0 && cell !== latest) enter(cell);
      if (passing >= 0) stroke.take(passing);
      onEnd();
    },
  };
}

/** Cells with numbers that count one way from the first. */
class Run {
  #game;

  /**
   * @param {Game} game
   * @param {number} start
   * @param {number} way
   */
  constructor(game, start, way) {
    this.#game = game;
    this.way = way;
    this.cells = [start];
    this.numbers = [Number(game.numbers.get(start))];
  }

  get end() {
    return this.cells[this.cells.length - 1];
  }

  /** Whether it has come to a number that was on the board, which proves its way right. */
  get hasMetNumber() {
    return this.cells.slice(1).some((cell) => this.#game.numbers.has(cell));
  }

  get #next() {
    return after(this.#game.view, this.numbers[this.numbers.length - 1], this.way);
  }

  /** @param {number} cell */
  accepts(cell) {
    const game = this.#game;
    if (this.cells.includes(cell)) return cell === this.cells.at(-2);
    const next = this.#next;
    if (!next || !isMove(game.view, this.end, cell, this.way)) return false;
    return game.isEmpty(cell) ? !game.places.has(next) : game.numbers.get(cell) === next;
  }

  /**
   * @param {number} via
   * @param {number} cell
   */
  leadsOn(via, cell) {
    if (this.cells.includes(via) || !this.accepts(via)) return false;
    const { end } = this;
    this.take(via);
    const goesOn = cell !== end && this.accepts(cell);
    this.take(end);
    return goesOn;
  }

  /** @param {number} cell */
  take(cell) {
    if (cell === this.cells.at(-2)) {
      this.cells.pop();
      this.numbers.pop();
    } else if (this.accepts(cell)) {
      this.numbers.push(this.#next);
      this.cells.push(cell);
    }
  }
}

/**
 * Dragging on writes numbers, and dragging back erases them. Which way to count is often not plain
 * until the drag meets another number, so both ways are followed and one is shown.
 * @implements {Stroke}
 */
export class NumberStroke {
  #game;
  /** @type {Values} */
  #erased = new Map();
  #shown;
  #other;

  /**
   * @param {Game} game
   * @param {number} start A cell with a number.
   * @param {number} way The way to prefer.
   */
  constructor(game, start, way) {
    this.#game = game;
    this.#shown = new Run(game, start, way);
    this.#other = new Run(game, start, -way);
  }

  get end() {
    return this.#shown.end;
  }

  get way() {
    return this.#shown.way;
  }

  /** @param {number} cell */
  accepts(cell) {
    return this.#shown.accepts(cell) || this.#other.accepts(cell) || this.#wayBackTo(cell) !== 0;
  }

  /**
   * @param {number} via
   * @param {number} cell
   */
  leadsOn(via, cell) {
    return this.#shown.leadsOn(via, cell) || this.#other.leadsOn(via, cell);
  }

  /** @param {number} cell */
  take(cell) {
    const [shown, other] = [this.#shown, this.#other];
    const atStart = shown.cells.length === 1;
    const back = this.#wayBackTo(cell);
    if (back) {
      this.#erased.set(String(shown.end), 0);
      this.#game = this.#game.with(this.#erased);
      this.#shown = new Run(this.#game, cell, -back);
      this.#other = new Run(this.#game, cell, back);
      return;
    }
    shown.take(cell);
    other.take(cell);
    if (shown.end === cell || other.end !== cell) return;
    const proved = other.cells.length > 2 && other.hasMetNumber && !shown.hasMetNumber;
    if (atStart || proved) [this.#shown, this.#other] = [other, shown];
  }

  changes() {
    const { cells, numbers } = this.#shown;
    const changes = new Map(this.#erased);
    cells.forEach((cell, place) => {
      if (this.#game.isEmpty(cell)) changes.set(String(cell), numbers[place]);
    });
    return changes;
  }

  /**
   * The way of counting, if going to `cell` goes back from the end of what the player wrote, and
   * otherwise 0. A number is such an end if it is struck out, or the next is missing.
   * @param {number} cell
   */
  #wayBackTo(cell) {
    const [game, { end, way, cells }] = [this.#game, this.#shown];
    const number = game.entries.get(end);
    if (number === undefined || cells.length > 1) return 0;
    const isStruck = game.faults.some((fault) => fault.cells.includes(end));
    const leadsBack = (/** @type {number} */ back) =>
      game.numbers.get(cell) === after(game.view, number, back) &&
      (isStruck || game.wanted(end, -back) !== 0);
    return [way, -way].find(leadsBack) ?? 0;
  }
}

/**
 * Dragging pencils joins, or rubs them out if it begins along one.
 * @implements {Stroke}
 */
export class PencilStroke {
  way = 1;
  #game;
  #cells;

  /**
   * @param {Game} game
   * @param {number} start
   */
  constructor(game, start) {
    this.#game = game;
    this.#cells = [start];
  }

  get end() {
    return this.#cells[this.#cells.length - 1];
  }

  /** @param {number} cell */
  accepts(cell) {
    return [1, -1].some((way) => isMove(this.#game.view, this.end, cell, way));
  }

  /** A line that is pencilled back over itself is rubbed out. */
  leadsOn() {
    return false;
  }

  /** @param {number} cell */
  take(cell) {
    if (cell === this.#cells.at(-2)) this.#cells.pop();
    else this.#cells.push(cell);
  }

  changes() {
    const keys = this.#cells.slice(1).map((cell, place) => pairKey([this.#cells[place], cell]));
    const value = this.#game.values.get(keys[0]) === JOIN ? 0 : JOIN;
    return new Map(keys.map((key) => [key, value]));
  }
}

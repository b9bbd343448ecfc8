// The number that a player is counting on from, and which way.

import { after } from './cells.js';

/** @import { Game } from './game.js' */

export class Selection {
  /** -1 if nothing is selected. */
  cell = -1;
  /** 1 to count up, and -1 to count down. */
  way = 1;

  /**
   * Selects a cell, to count whichever way has a number still to write.
   * @param {Game} game
   * @param {number} cell
   * @param {number} way The way to prefer.
   */
  choose(game, cell, way = this.way) {
    this.cell = cell;
    this.way = game.wanted(cell, way) || !game.wanted(cell, -way) ? way : -way;
  }

  /**
   * Selects the far end of the run of moves that goes on from `cell`.
   * @param {Game} game
   * @param {number} cell
   * @param {number} way
   */
  runOn(game, cell, way = this.way) {
    const next = new Map(game.moves.map(([from, to]) => (way > 0 ? [from, to] : [to, from])));
    const passed = new Set([cell]);
    for (const end of passed) {
      this.cell = end;
      if (next.has(end)) passed.add(Number(next.get(end)));
    }
    this.choose(game, this.cell, way);
  }

  /**
   * Follows a change. If that erased the selected number, the nearest one before it takes over.
   * @param {Game} before
   * @param {Game} game
   */
  follow(before, game) {
    let number = game.numbers.has(this.cell) ? 0 : (before.numbers.get(this.cell) ?? 0);
    for (let left = game.view.last; left > 0 && number && !game.places.has(number); --left)
      number = after(game.view, number, -this.way);
    this.choose(game, game.places.get(number) ?? this.cell);
  }
}

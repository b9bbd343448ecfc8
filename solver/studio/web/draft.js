// A puzzle's JSON, taken apart for editing. Whether an edit makes sense is the engine's to say.

import { cellName } from '../../draw/web/board.js';

/**
 * @typedef {object} PuzzleFields Those that the editor changes; any others are carried along.
 * @property {string} [title]
 * @property {string} [author]
 * @property {string} [piece]
 * @property {string} [wrap]
 * @property {string} [shape]
 * @property {boolean} [closed]
 * @property {boolean} [waypoints]
 * @property {string[][]} [walls]
 * @property {string[][]} [links]
 * @property {string} [from]
 * @property {string} [to]
 * @property {Record<string, string>} [blinking]
 */

const BLANK = '.';
const THIEF = '#';
const COMPASS = [BLANK, 'N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'];

/** @param {string[]} rows */
const tokensOf = (rows) => rows.flatMap((row) => row.trim().split(/\s+/));
/** @param {string} token */
const isClue = (token) => /^\d/.test(token);

export class Draft {
  /**
   * @param {string} json As the engine writes it.
   * @param {{rows: number, cols: number}} size
   */
  constructor(json, { rows, cols }) {
    const { grid = [], directions = [], ...fields } = JSON.parse(json);
    // An edit would make these untrue.
    for (const key of ['size', 'id', 'solution', 'grade', 'seed']) delete fields[key];
    /** @type {PuzzleFields} */
    this.fields = fields;
    this.rows = rows;
    this.cols = cols;
    this.grid = this.#padded(tokensOf(grid));
    this.directions = this.#padded(tokensOf(directions));
  }

  toString() {
    const hasDirections = this.directions.some((token) => token !== BLANK);
    return JSON.stringify({
      ...this.fields,
      piece: hasDirections ? undefined : this.fields.piece,
      grid: this.#rowsOf(this.grid),
      directions: hasDirections ? this.#rowsOf(this.directions) : undefined,
    });
  }

  /**
   * A number that stands elsewhere moves here.
   * @param {number} cell
   * @param {number} number
   */
  setClue(cell, number) {
    this.#blankWhere((token) => token === String(number));
    this.grid[cell] = String(number);
  }

  /** @param {number} cell */
  toggleThief(cell) {
    if (this.grid[cell] === THIEF) {
      this.grid[cell] = BLANK;
      return;
    }
    this.#blankWhere((token) => token === `>${cellName(this, cell)}`);
    this.#close(cell, THIEF);
  }

  /**
   * @param {number} tail
   * @param {number} head
   */
  setArrow(tail, head) {
    this.#close(tail, `>${cellName(this, head)}`);
  }

  /**
   * @param {'walls' | 'links'} kind
   * @param {number[]} cells
   */
  togglePair(kind, cells) {
    const names = cells.map((cell) => cellName(this, cell));
    const pairs = this.fields[kind] ?? [];
    const others = pairs.filter((pair) => !names.every((name) => pair.includes(name)));
    this.fields[kind] = others.length < pairs.length ? others : [...pairs, names];
  }

  /** @param {number} cell */
  turnDirection(cell) {
    this.directions[cell] = COMPASS[(COMPASS.indexOf(this.directions[cell]) + 1) % COMPASS.length];
  }

  /** @param {string} piece */
  setPiece(piece) {
    this.fields.piece = piece;
    this.directions.fill(BLANK);
  }

  /**
   * Takes away what stands on a cell or, if nothing does, its walls, links and direction.
   * @param {number} cell
   */
  erase(cell) {
    if (this.grid[cell] === BLANK) {
      this.directions[cell] = BLANK;
      this.#keepPairs(['walls', 'links'], (name) => name !== cellName(this, cell));
    }
    this.grid[cell] = BLANK;
  }

  clearClues() {
    this.#blankWhere(isClue);
    delete this.fields.links;
  }

  clearBoard() {
    this.grid.fill(BLANK);
    this.directions.fill(BLANK);
    this.#keepCells(new Set());
  }

  /**
   * Keeps the top left corner.
   * @param {number} rows
   * @param {number} cols
   */
  resize(rows, cols) {
    const cells = Array.from({ length: rows * cols }, (_, cell) => cell);
    /** @param {string[]} tokens */
    const moved = (tokens) =>
      cells.map((cell) => {
        const [row, col] = [Math.floor(cell / cols), cell % cols];
        return row < this.rows && col < this.cols ? tokens[row * this.cols + col] : BLANK;
      });
    Object.assign(this, { grid: moved(this.grid), directions: moved(this.directions), rows, cols });
    this.#keepCells(new Set(cells.map((cell) => cellName(this, cell))));
  }

  /** Drops the clues that are too large for the cells now open, and returns them. */
  dropLargeClues() {
    if (this.fields.waypoints) return [];
    const last = this.grid.filter((token) => token === BLANK || isClue(token)).length;
    const large = this.grid.filter((token) => Number(token) > last);
    this.#blankWhere((token) => Number(token) > last);
    return large;
  }

  /**
   * Makes a cell one that takes no number.
   * @param {number} cell
   * @param {string} token
   */
  #close(cell, token) {
    this.grid[cell] = token;
    this.directions[cell] = BLANK;
    this.#keepPairs(['links'], (name) => name !== cellName(this, cell));
  }

  /**
   * Drops whatever refers to any other cell.
   * @param {Set<string>} names
   */
  #keepCells(names) {
    const { fields } = this;
    this.#blankWhere((token) => token.startsWith('>') && !names.has(token.slice(1)));
    this.#keepPairs(['walls', 'links'], (name) => names.has(name));
    if (!names.has(fields.from ?? '')) delete fields.from;
    if (!names.has(fields.to ?? '')) delete fields.to;
    fields.blinking &&= Object.fromEntries(
      Object.entries(fields.blinking).filter(([name]) => names.has(name)),
    );
  }

  /**
   * @param {('walls' | 'links')[]} kinds
   * @param {(name: string) => boolean} keeps
   */
  #keepPairs(kinds, keeps) {
    for (const kind of kinds)
      this.fields[kind] &&= this.fields[kind].filter((pair) => pair.every(keeps));
  }

  /** @param {(token: string) => boolean} goes */
  #blankWhere(goes) {
    this.grid = this.grid.map((token) => (goes(token) ? BLANK : token));
  }

  /** @param {string[]} tokens */
  #padded(tokens) {
    return Array.from({ length: this.rows * this.cols }, (_, cell) => tokens[cell] ?? BLANK);
  }

  /** @param {string[]} tokens */
  #rowsOf(tokens) {
    return Array.from({ length: this.rows }, (_, row) =>
      tokens.slice(row * this.cols, (row + 1) * this.cols).join(' '),
    );
  }
}

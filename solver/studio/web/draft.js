// A puzzle's JSON, taken apart for editing. Whether an edit makes sense is the engine's to say.

import { cellName, cellNamed } from '../../draw/web/cells.js';

/**
 * @typedef {object} PuzzleFields Those that the editor changes; any others are carried along.
 * @property {string} [title]
 * @property {string} [author]
 * @property {string} [source]
 * @property {string} [piece]
 * @property {string} [wrap]
 * @property {string} [shape]
 * @property {boolean} [closed]
 * @property {boolean} [waypoints]
 * @property {boolean} [trail]
 * @property {Record<string, string>} [allowed]
 * @property {Record<string, string>} [rays]
 * @property {string[][]} [walls]
 * @property {string[][]} [links]
 * @property {string} [from]
 * @property {string} [to]
 * @property {Record<string, string>} [blinking]
 * @property {string[]} [spells]
 */

const BLANK = '.';
const THIEF = '#';
const COMPASS = [BLANK, 'N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'];

/** @param {string[]} rows */
const tokensOf = (rows) => rows.flatMap((row) => row.trim().split(/\s+/));
/** @param {string} token */
const isClue = (token) => /^\d/.test(token);

/**
 * @param {Record<string, string> | undefined} record
 * @param {(key: string, value: string) => boolean} keeps
 */
function filtered(record, keeps) {
  return record && Object.fromEntries(Object.entries(record).filter((entry) => keeps(...entry)));
}

/** @param {string} ray Such as "r1c3 SE". */
const startOf = (ray) => ray.split(' ')[0];

export class Draft {
  /**
   * @param {string} json As the engine writes it.
   * @param {{rows: number, cols: number}} size
   */
  constructor(json, { rows, cols }) {
    const { grid = [], directions = [], labels = [], ...fields } = JSON.parse(json);
    // An edit would make these untrue.
    for (const key of ['size', 'id', 'solution', 'grade', 'score', 'seed']) delete fields[key];
    /** @type {PuzzleFields} */
    this.fields = fields;
    this.rows = rows;
    this.cols = cols;
    this.grid = this.#padded(tokensOf(grid));
    this.directions = this.#padded(tokensOf(directions));
    this.labels = this.#padded(tokensOf(labels).map((token) => (token === THIEF ? BLANK : token)));
  }

  toString() {
    const hasDirections = this.directions.some((token) => token !== BLANK);
    return JSON.stringify({
      ...this.fields,
      piece: hasDirections ? undefined : this.fields.piece,
      grid: this.#rowsOf(this.grid),
      directions: hasDirections ? this.#rowsOf(this.directions) : undefined,
      labels: this.labels.some((token) => token !== BLANK) ? this.#rowsOf(this.labels) : undefined,
    });
  }

  /**
   * @param {number} cell
   * @param {number} number
   * @param {boolean} moves Whether a number that stands elsewhere moves here, or is refused.
   */
  setClue(cell, number, moves) {
    this.grid[cell] = BLANK;
    const refusal = `${cellName(this, cell)} cannot take`;
    this.#requireNumber(number, this.fields.waypoints ? Infinity : this.#last, refusal);
    const other = this.grid.indexOf(String(number));
    if (other >= 0 && !moves)
      throw new Error(`${refusal} ${number}: it is already in ${cellName(this, other)}`);
    if (other >= 0) this.grid[other] = BLANK;
    this.grid[cell] = String(number);
  }

  /** @param {{cell: string, number: number | null}[]} edits Of clues, as the engine gives them. */
  mend(edits) {
    for (const { cell, number } of edits) this.grid[cellNamed(this, cell)] = `${number ?? BLANK}`;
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

  /** @param {number} cell */
  hasLabel(cell) {
    return this.labels[cell] !== BLANK;
  }

  /** @param {number} cell */
  hasSignpost(cell) {
    return this.directions[cell] !== BLANK;
  }

  /**
   * @param {number} cell
   * @param {string} numbers Such as "odd" or "2,7-9". If the cell has just these, it loses them.
   */
  toggleAllowed(cell, numbers) {
    const name = cellName(this, cell);
    const { [name]: old, ...others } = this.fields.allowed ?? {};
    this.fields.allowed = old === numbers ? others : { ...others, [name]: numbers };
  }

  /**
   * From any number to odd, to even, and back.
   * @param {number} cell
   */
  turnParity(cell) {
    const old = this.fields.allowed?.[cellName(this, cell)];
    this.toggleAllowed(cell, old === 'odd' || old === 'even' ? 'even' : 'odd');
  }

  /**
   * @param {number | undefined} number
   * @param {number} start
   * @param {number} through Another cell of the line.
   */
  toggleRay(number, start, through) {
    if (number === undefined) throw new Error('fill in Number first, for the number on that line');
    this.#requireNumber(number, this.#last, 'a ray cannot be for');
    const down = Math.floor(through / this.cols) - Math.floor(start / this.cols);
    const right = (through % this.cols) - (start % this.cols);
    if (down !== 0 && right !== 0 && Math.abs(down) !== Math.abs(right))
      throw new Error('a ray runs along a row, a column or a diagonal');
    const way = ['N', '', 'S'][Math.sign(down) + 1] + ['W', '', 'E'][Math.sign(right) + 1];
    const ray = `${cellName(this, start)} ${way}`;
    const { [number]: old, ...others } = this.fields.rays ?? {};
    this.fields.rays = old === ray ? others : { ...others, [number]: ray };
  }

  /** @param {string} shape */
  setShape(shape) {
    const { fields } = this;
    fields.shape = shape;
    if (shape !== 'hex') return;
    // What steps to each neighbour on hexagons is the wazir. Points of the compass mean nothing.
    if (fields.piece === 'king') fields.piece = 'wazir';
    this.directions.fill(BLANK);
    delete fields.rays;
  }

  /** @param {PuzzleFields} other The same puzzle, as another kind. */
  takeRules({ piece = '', wrap, shape, waypoints }) {
    Object.assign(this.fields, { wrap, shape, waypoints });
    this.setPiece(piece);
  }

  /** @param {string} piece */
  setPiece(piece) {
    this.fields.piece = piece;
    this.directions.fill(BLANK);
  }

  /**
   * Takes away what stands on a cell or, if nothing does, its other marks.
   * @param {number} cell
   */
  erase(cell) {
    if (this.grid[cell] === BLANK) {
      const isOther = (/** @type {string} */ name) => name !== cellName(this, cell);
      this.#close(cell, BLANK);
      this.#keepPairs(['walls'], isOther);
      this.fields.rays = filtered(this.fields.rays, (_, ray) => isOther(startOf(ray)));
    }
    this.grid[cell] = BLANK;
  }

  clearClues() {
    this.#blankWhere(isClue);
    for (const key of /** @type {const} */ (['links', 'allowed', 'rays'])) delete this.fields[key];
  }

  clearCredits() {
    for (const key of /** @type {const} */ (['title', 'author', 'source'])) delete this.fields[key];
  }

  clearBoard() {
    this.grid.fill(BLANK);
    this.directions.fill(BLANK);
    this.labels.fill(BLANK);
    delete this.fields.spells;
    this.#keepCells(new Set());
    this.clearCredits();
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
    this.labels = moved(this.labels);
    Object.assign(this, { grid: moved(this.grid), directions: moved(this.directions), rows, cols });
    this.#keepCells(new Set(cells.map((cell) => cellName(this, cell))));
  }

  /**
   * Drops the clues and rays whose numbers the path no longer reaches. Returns whether any went.
   * @param {number} lastBefore A clue that was too large already is a slip, for its owner to mend.
   */
  dropLargeNumbers(lastBefore) {
    const [before, last] = [this.toString(), this.#last];
    if (!this.fields.waypoints)
      this.#blankWhere((token) => Number(token) > last && Number(token) <= lastBefore);
    this.fields.rays = filtered(this.fields.rays, (number) => Number(number) <= last);
    return this.toString() !== before;
  }

  get #last() {
    return this.grid.filter((token) => token === BLANK || isClue(token)).length;
  }

  /**
   * @param {number} number
   * @param {number} last
   * @param {string} refusal The words before the number.
   */
  #requireNumber(number, last, refusal) {
    if (Number.isInteger(number) && number >= 1 && number <= last) return;
    const range = last < Infinity ? `run from 1 to ${last}` : 'are whole, and start at 1';
    throw new Error(`${refusal} ${Number.isNaN(number) ? 'that' : number}: the numbers ${range}`);
  }

  /**
   * Puts a token on a cell, and drops the marks that only a cell with a number can have.
   * @param {number} cell
   * @param {string} token
   */
  #close(cell, token) {
    this.grid[cell] = token;
    this.directions[cell] = BLANK;
    this.labels[cell] = BLANK;
    const isOther = (/** @type {string} */ name) => name !== cellName(this, cell);
    this.#keepPairs(['links'], isOther);
    this.fields.allowed = filtered(this.fields.allowed, isOther);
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
    fields.blinking = filtered(fields.blinking, (name) => names.has(name));
    fields.allowed = filtered(fields.allowed, (name) => names.has(name));
    fields.rays = filtered(fields.rays, (_, ray) => names.has(startOf(ray)));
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

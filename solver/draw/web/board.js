// The board on a page: the engine's drawing, with numbers, marks and a path laid over it. It takes
// presses, drags and typed numbers, and knows no rules.

import { CELL, cellName } from './cells.js';
import { svg } from './dom.js';
import { arrowheads, cellContents, crosses, isFar, lines } from './layers.js';
import { numberPlace, ruledOutNote, rulers, rulerWidth } from './layers.js';
import { PointerInput } from './pointer.js';

/** @import { Drag } from './pointer.js' */
/** @import { Numbers, Pair, Pencil, Supposition, View } from './types.js' */

/**
 * @typedef {object} Handlers
 * @property {(cell: number) => void} [press] A click, a tap, Enter or the space bar.
 * @property {(cell: number) => Drag | null} [grab] The drag that would start from a cell.
 * @property {(cell: number, number: number) => void} [type] A whole number, once it is finished.
 * @property {(digits: string) => void} [typing] The digits so far, or none if they were given up.
 * @property {(cell: number) => void} [erase]
 */

/** @typedef {keyof typeof MARK_WORDS} Mark */

/**
 * @typedef {object} Painting
 * @property {Numbers} [numbers] Those that are not clues.
 * @property {Partial<Record<Mark, Iterable<number>>>} [marks]
 * @property {Pair[]} [moves] The path so far.
 * @property {Partial<Pencil>} [pencil]
 * @property {Partial<Pencil>} [fresh] The pencil marks to stress.
 * @property {Supposition} [supposed]
 */

/** Each mark is a class in play.css, and these words for a screen reader. */
const MARK_WORDS = {
  current: 'selected',
  reachable: 'one move away',
  wrong: 'at fault',
  reason: 'part of the reason',
  excluded: 'excluded',
  contradiction: 'contradiction',
  target: 'next to fill',
  doubt: 'in doubt',
  unsure: 'not known to be settled',
  spare: 'redundant',
  suspect: 'suspect',
};

/** @type {Record<string, number[]>} */
const ARROW_KEYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** More than any number on a board has. */
const MOST_DIGITS = 6;

let boardsMade = 0;

/**
 * What the pencil marks say of each cell, for a screen reader.
 * @param {View} view
 * @param {Partial<Pencil>} pencil
 */
function pencilWords(view, { joins = [], cuts = [], rulesOut = [] }) {
  /** @type {string[][]} */
  const words = view.cells.map(() => []);
  for (const [what, pairs] of Object.entries({ 'joined to': joins, 'cut from': cuts })) {
    for (const [a, b] of pairs) {
      words[a].push(`${what} ${cellName(view, b)}`);
      words[b].push(`${what} ${cellName(view, a)}`);
    }
  }
  for (const [cell, number] of rulesOut) words[cell].push(`not ${number}`);
  return words;
}

/**
 * @param {View} view
 * @param {string} name A class in play.css.
 * @param {Partial<Pencil>} pencil
 */
function pencilLines(view, name, { joins = [], cuts = [], leads = [] }) {
  const far = cuts.filter((pair) => isFar(view, pair));
  return svg(
    'g',
    { class: name },
    svg('path', { class: 'join', d: lines(view, joins) + arrowheads(view, leads) }),
    svg('path', { class: 'tie', d: lines(view, far) }),
    svg('path', { class: 'cut', d: crosses(view, cuts) }),
  );
}

export class Board {
  root = svg('svg', { class: 'board', role: 'grid', tabindex: 0, 'aria-label': 'Puzzle board' });
  /** The cell that typing and erasing act on. */
  cursor = 0;
  #id = `board${++boardsMade}`;
  #handlers;
  #view;
  /** @type {SVGPolygonElement[]} */
  #cells = [];
  #path = svg('path', { class: 'path' });
  #pencil = svg('g');
  #numbers = svg('g', { class: 'numbers' });
  #outline = svg('polygon', { class: 'cursor' });
  #typedText = svg('text', { class: 'typed' });
  /** The digits of a number that is still being typed. */
  #digits = '';
  /** On a phone, a tap on a button may not take the focus from the board. */
  #finishOutside = (/** @type {Event} */ { target }) => {
    if (target instanceof Element && !target.closest('.board, .pad')) this.finishNumber();
  };

  /**
   * @param {View} view
   * @param {Handlers} handlers
   */
  constructor(view, handlers = {}) {
    this.#view = view;
    this.#handlers = handlers;
    this.show(view);
    new PointerInput(this.root, {
      view: () => this.#view,
      press: (cell) => this.#press(cell),
      grab: (cell) => (this.#digits ? null : (handlers.grab?.(cell) ?? null)),
    });
    // A screen reader's click comes with no pointer.
    this.root.addEventListener('click', ({ detail, target }) => {
      const cell = detail === 0 ? this.#cells.findIndex((node) => node === target) : -1;
      if (cell >= 0) this.#press(cell);
    });
    this.root.addEventListener('keydown', (event) => this.#onKey(event));
    this.root.addEventListener('blur', () => this.finishNumber());
  }

  /** @param {View} view */
  show(view) {
    this.#view = view;
    const [x, y, width, height] = view.bounds;
    const points = view.corners.join(' ');
    const ruler = rulerWidth(view);
    const box = [x - ruler, y - ruler, width + ruler, height + ruler];
    this.root.setAttribute('viewBox', box.join(' '));
    this.root.style.setProperty('--columns', String(box[2] / CELL));
    this.root.style.setProperty('--rows', String(box[3] / CELL));
    this.root.classList.toggle('ribbon', view.ribbon);
    this.root.classList.toggle('waypoints', view.waypoints);
    this.#cells = view.cells.map((cell, index) =>
      svg('polygon', {
        id: `${this.#id}-${index}`,
        role: 'gridcell',
        points,
        transform: `translate(${cell.x} ${cell.y})`,
      }),
    );
    const rows = Array.from({ length: view.rows }, (_, row) =>
      svg('g', { role: 'row' }, ...this.#cells.slice(row * view.cols, (row + 1) * view.cols)),
    );
    const href = `data:image/svg+xml,${encodeURIComponent(view.backdrop)}`;
    const backdrop = svg('image', { x, y, width, height, href, preserveAspectRatio: 'none' });
    this.#outline.setAttribute('points', points);
    // A ribbon runs under the walls, and a leaper's line over the thieves, unless it would
    // strike out labels.
    const isUnder = view.ribbon || view.cells.some(({ label }) => label);
    const drawing = isUnder ? [this.#path, backdrop] : [backdrop, this.#path];
    const above = [this.#pencil, this.#numbers, this.#outline, this.#typedText];
    this.root.replaceChildren(
      ...rows,
      svg('g', { class: 'overlay', 'aria-hidden': 'true' }, rulers(view), ...drawing, ...above),
    );
    if (this.cursor >= view.cells.length) this.cursor = 0;
    this.#placeCursor();
    this.paint({});
  }

  /** @param {Painting} painting */
  paint({ numbers = new Map(), marks = {}, moves = [], pencil = {}, fresh = {}, supposed }) {
    const view = this.#view;
    /** @type {Mark[][]} */
    const marksOf = view.cells.map(() => []);
    for (const [mark, cells] of Object.entries(marks)) {
      for (const cell of new Set(cells)) marksOf[cell].push(/** @type {Mark} */ (mark));
    }
    const guesses = new Map(supposed?.numbers);
    const pencilled = pencilWords(view, pencil);
    this.#numbers.replaceChildren();
    view.cells.forEach(({ kind, clue, about }, cell) => {
      const number = clue ?? numbers.get(cell) ?? guesses.get(cell);
      let state = clue !== undefined ? 'clue' : numbers.has(cell) ? 'written' : 'supposed';
      if (number === undefined) state = 'blank';
      const holds = state === 'written' ? number : [state, number].join(' ').trim();
      const words = [cellName(view, cell), kind === 'open' ? holds : kind, about];
      words.push(...pencilled[cell], ...marksOf[cell].map((mark) => MARK_WORDS[mark]));
      const classes = [state, ...marksOf[cell]];
      this.#cells[cell].setAttribute('class', ['cell', kind, ...classes].join(' '));
      this.#cells[cell].setAttribute(
        'aria-label',
        words.filter((word) => word !== undefined).join(', '),
      );
      this.#numbers.append(...cellContents(view, cell, number, classes));
    });
    /** @type {Map<number, number[]>} */
    const ruledOut = new Map();
    for (const [cell, number] of pencil.rulesOut ?? [])
      ruledOut.set(cell, [...(ruledOut.get(cell) ?? []), number]);
    for (const [cell, list] of ruledOut) this.#numbers.append(ruledOutNote(view, cell, list));
    this.#path.setAttribute('d', lines(view, moves));
    this.#pencil.replaceChildren(
      pencilLines(view, 'pencil', pencil),
      pencilLines(view, 'pencil fresh', fresh),
      pencilLines(view, 'pencil what-if', supposed ?? {}),
    );
  }

  /** @param {number} cell */
  moveCursor(cell) {
    this.finishNumber();
    this.cursor = cell;
    this.#placeCursor();
  }

  /**
   * Scrolls a board that is larger than its place, or than the window, until a cell is in sight.
   * @param {number} cell
   */
  reveal(cell) {
    this.#cells[cell].scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  #placeCursor() {
    const { x, y } = this.#view.cells[this.cursor];
    this.#outline.setAttribute('transform', `translate(${x} ${y})`);
    for (const [name, value] of Object.entries(numberPlace(this.#view, this.cursor)))
      this.#typedText.setAttribute(name, String(value));
    this.root.setAttribute('aria-activedescendant', `${this.#id}-${this.cursor}`);
  }

  /**
   * A press on the cell that is being typed in only finishes its number.
   * @param {number} cell
   */
  #press(cell) {
    const finishes = this.#digits !== '' && cell === this.cursor;
    this.moveCursor(cell);
    if (!finishes) this.#handlers.press?.(cell);
  }

  /** @param {string} digits */
  #showDigits(digits) {
    this.#digits = digits;
    this.#typedText.textContent = digits;
    this.root.classList.toggle('typing', digits !== '');
    if (digits) addEventListener('pointerdown', this.#finishOutside);
    else removeEventListener('pointerdown', this.#finishOutside);
    this.#handlers.typing?.(digits);
  }

  finishNumber() {
    const digits = this.#digits;
    if (!digits) return;
    this.#showDigits('');
    this.#handlers.type?.(this.cursor, Number(digits));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key } = event;
    const { rows, cols } = this.#view;
    const isCommand = event.ctrlKey || event.metaKey || event.altKey;
    if (isCommand || /^\p{L}$/u.test(key)) {
      // Whatever the page does with the key comes after the number.
      if (key.length === 1) this.finishNumber();
      return;
    }
    if (key in ARROW_KEYS) {
      const [down, right] = ARROW_KEYS[key];
      const row = (Math.floor(this.cursor / cols) + down + rows) % rows;
      this.moveCursor(row * cols + ((this.cursor + right + cols) % cols));
      this.reveal(this.cursor);
    } else if (key === 'Enter' || key === ' ') {
      this.#press(this.cursor);
    } else if (!this.type(key)) {
      return;
    }
    event.preventDefault();
  }

  /**
   * Takes a digit, or a key that erases. Returns false for any other.
   * @param {string} key
   */
  type(key) {
    if (/^\d$/.test(key) && this.#handlers.type)
      this.#showDigits((this.#digits + key).slice(0, MOST_DIGITS));
    else if (this.#digits && ['Backspace', 'Delete', 'Escape'].includes(key))
      this.#showDigits(key === 'Backspace' ? this.#digits.slice(0, -1) : '');
    else if (key === 'Backspace' || key === 'Delete') this.#handlers.erase?.(this.cursor);
    else return false;
    return true;
  }
}

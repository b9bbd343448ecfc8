// The board on a page: the engine's drawing, with numbers, marks and a path laid over it. It turns
// the mouse, a finger and the keyboard into presses of cells, and knows no rules.

import { svg } from './dom.js';

/** @import { Numbers, View } from './types.js' */

/**
 * @typedef {object} Handlers
 * @property {(cell: number) => void} [press] A click, a tap, Enter or the space bar.
 * @property {(from: number, to: number) => void} [drag]
 * @property {(cell: number, number: number, continues: boolean) => void} [type] The number typed so
 *   far, and whether that only adds a digit to the last. 0 erases.
 */

/** @typedef {keyof typeof MARK_WORDS} Mark */

/**
 * @typedef {object} Painting
 * @property {Numbers} [numbers] Those that are not clues.
 * @property {Partial<Record<Mark, Iterable<number>>>} [marks]
 * @property {number[][]} [moves] Pairs of cells to join.
 */

/** Each mark is a class in play.css, and these words for a screen reader. */
const MARK_WORDS = {
  current: 'selected',
  reachable: 'one move away',
  wrong: 'at fault',
  reason: 'part of the reason',
  target: 'next to fill',
  doubt: 'in doubt',
  spare: 'redundant',
};

/** @type {Record<string, number[]>} */
const ARROW_KEYS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** The room for the numbers of the rows and columns. */
const RULER = 36;
/** A drag enters a cell only this near its centre, so a diagonal one misses the cells beside it. */
const DRAG_RADIUS = 42;
/** Digits typed with a longer pause, in milliseconds, begin a new number. */
const TYPING_PAUSE = 1200;

let boardsMade = 0;

/**
 * @param {{cols: number}} view
 * @param {number} cell
 */
export function cellName({ cols }, cell) {
  return `r${Math.floor(cell / cols) + 1}c${(cell % cols) + 1}`;
}

/**
 * The pairs of cells that hold consecutive numbers, the lower first.
 * @param {View} view
 * @param {Numbers} numbers
 */
export function consecutivePairs(view, numbers) {
  const cellOf = new Map([...numbers].map(([cell, number]) => [number, cell]));
  return [...numbers].flatMap(([cell, number]) => {
    const next = cellOf.get(view.closed && number === view.last ? 1 : number + 1);
    return next === undefined ? [] : [[cell, next]];
  });
}

export class Board {
  root = svg('svg', { class: 'board', role: 'grid', tabindex: 0, 'aria-label': 'Puzzle board' });
  /** Where the keyboard is. */
  cursor = 0;
  #id = `board${++boardsMade}`;
  #handlers;
  #view;
  /** @type {SVGPolygonElement[]} */
  #cells = [];
  #path = svg('path');
  #numbers = svg('g', { class: 'numbers' });
  #outline = svg('polygon', { class: 'cursor' });
  #typed = { digits: '', time: 0 };
  /** @type {{cell: number, moved: boolean} | null} */
  #drag = null;

  /**
   * @param {View} view
   * @param {Handlers} handlers
   */
  constructor(view, handlers = {}) {
    this.#view = view;
    this.#handlers = handlers;
    this.show(view);
    this.root.addEventListener('keydown', (event) => this.#onKey(event));
    this.root.addEventListener('pointerdown', (event) => {
      const cell = this.#cellAt(event);
      this.#drag = cell < 0 || event.button !== 0 ? null : { cell, moved: false };
    });
    this.root.addEventListener('pointermove', (event) => this.#onMove(event));
    this.root.addEventListener('click', (event) => {
      const cell = this.#cells.findIndex((node) => node === event.target);
      if (cell >= 0 && !this.#drag?.moved) this.#press(cell);
      this.#drag = null;
    });
  }

  /** @param {View} view */
  show(view) {
    this.#view = view;
    const [x, y, width, height] = view.bounds;
    const points = view.corners.join(' ');
    this.root.setAttribute(
      'viewBox',
      [x - RULER, y - RULER, width + RULER, height + RULER].join(' '),
    );
    this.root.style.setProperty('--columns', String((width + RULER) / 100));
    this.root.style.setProperty('--rows', String((height + RULER) / 100));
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
    // A ribbon runs under the walls, and a leaper's line over the thieves.
    const drawing = view.ribbon ? [this.#path, backdrop] : [backdrop, this.#path];
    const overlay = [this.#rulers(), ...drawing, this.#numbers, this.#outline];
    this.root.replaceChildren(
      ...rows,
      svg('g', { class: 'overlay', 'aria-hidden': 'true' }, ...overlay),
    );
    if (this.cursor >= view.cells.length) this.cursor = 0;
    this.#placeCursor();
    this.paint({});
  }

  /** @param {Painting} painting */
  paint({ numbers = new Map(), marks = {}, moves = [] }) {
    const view = this.#view;
    /** @type {Mark[][]} */
    const marksOf = view.cells.map(() => []);
    for (const [mark, cells] of Object.entries(marks)) {
      for (const cell of cells) marksOf[cell].push(/** @type {Mark} */ (mark));
    }
    this.#numbers.replaceChildren();
    view.cells.forEach(({ kind, clue, about }, cell) => {
      const number = numbers.get(cell);
      const given = clue !== undefined;
      const state = given ? 'clue' : number === undefined ? 'blank' : 'written';
      const holds = kind !== 'open' ? kind : given ? `clue ${clue}` : String(number ?? 'blank');
      const words = [
        cellName(view, cell),
        holds,
        about,
        ...marksOf[cell].map((mark) => MARK_WORDS[mark]),
      ];
      this.#cells[cell].setAttribute('class', ['cell', kind, state, ...marksOf[cell]].join(' '));
      this.#cells[cell].setAttribute('aria-label', words.filter(Boolean).join(', '));
      this.#numbers.append(...this.#contents(cell, clue ?? number, [state, ...marksOf[cell]]));
    });
    this.#path.setAttribute('d', moves.map(([from, to]) => this.#line(from, to)).join(''));
  }

  /** @param {number} cell */
  moveCursor(cell) {
    this.cursor = cell;
    this.#typed.digits = '';
    this.#placeCursor();
  }

  #placeCursor() {
    const { x, y } = this.#view.cells[this.cursor];
    this.#outline.setAttribute('transform', `translate(${x} ${y})`);
    this.root.setAttribute('aria-activedescendant', `${this.#id}-${this.cursor}`);
  }

  /** Hints name cells as r3c4, so the rows and columns are numbered. */
  #rulers() {
    const { rows, cols, cells, bounds } = this.#view;
    const rulers = svg('g', { class: 'rulers' });
    for (let row = 0; row < rows; ++row) {
      rulers.append(
        svg('text', { x: bounds[0] - RULER / 2, y: cells[row * cols].y }, `${row + 1}`),
      );
    }
    for (let col = 0; col < cols; ++col) {
      rulers.append(svg('text', { x: cells[col].x, y: bounds[1] - RULER / 2 }, `${col + 1}`));
    }
    return rulers;
  }

  /**
   * Marks that matter have a shape as well as a colour.
   * @param {number} cell
   * @param {number | undefined} number
   * @param {string[]} classes
   */
  #contents(cell, number, classes) {
    const { cells, numberOffset, numberSize, waypoints } = this.#view;
    const [x, y] = [cells[cell].x + numberOffset[0], cells[cell].y + numberOffset[1]];
    const shared = { class: classes.join(' '), x, y, 'font-size': numberSize };
    const contents = [];
    if (waypoints && classes.includes('clue'))
      contents.push(svg('circle', { class: 'disc', cx: x, cy: y, r: numberSize * 0.75 }));
    if (number !== undefined) contents.push(svg('text', shared, String(number)));
    else if (classes.includes('doubt')) contents.push(svg('text', shared, '?'));
    else if (classes.includes('reachable'))
      contents.push(svg('circle', { class: 'dot', cx: x, cy: y, r: 9 }));
    return contents;
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  #line(from, to) {
    const { cells } = this.#view;
    const ends = cells[from].detours[to] ?? [
      cells[from].x,
      cells[from].y,
      cells[to].x,
      cells[to].y,
    ];
    return ends.map((value, index) => (index % 4 === 0 ? `M${value}` : ` ${value}`)).join('');
  }

  /**
   * The cell under the pointer, or -1. A touch's own target stays where the touch began.
   * @param {PointerEvent} event
   */
  #cellAt(event) {
    const under = document.elementFromPoint(event.clientX, event.clientY);
    return this.#cells.findIndex((node) => node === under);
  }

  /** @param {number} cell */
  #press(cell) {
    this.moveCursor(cell);
    this.#handlers.press?.(cell);
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    if (!this.#drag || !this.#handlers.drag || event.buttons === 0) return;
    const [from, to] = [this.#drag.cell, this.#cellAt(event)];
    if (to < 0 || to === from) return;
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      this.root.getScreenCTM()?.inverse(),
    );
    const centre = this.#view.cells[to];
    if (Math.hypot(at.x - centre.x, at.y - centre.y) > DRAG_RADIUS) return;
    this.#drag = { cell: to, moved: true };
    this.moveCursor(to);
    this.#handlers.drag(from, to);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { rows, cols } = this.#view;
    if (event.key in ARROW_KEYS) {
      const [down, right] = ARROW_KEYS[event.key];
      const row = (Math.floor(this.cursor / cols) + down + rows) % rows;
      this.moveCursor(row * cols + ((this.cursor + right + cols) % cols));
      this.#outline.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    } else if (event.key === 'Enter' || event.key === ' ') {
      this.#press(this.cursor);
    } else if (event.key === 'Backspace' || event.key === 'Delete') {
      this.#typed.digits = '';
      this.#handlers.type?.(this.cursor, 0, false);
    } else if (/^\d$/.test(event.key)) {
      this.#typeDigit(event);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  #typeDigit({ key, timeStamp }) {
    const { digits, time } = this.#typed;
    const recent = digits !== '' && timeStamp - time < TYPING_PAUSE;
    const continues = recent && Number(digits + key) <= this.#view.last;
    this.#typed = { digits: continues ? digits + key : key, time: timeStamp };
    this.#handlers.type?.(this.cursor, Number(this.#typed.digits), continues);
  }
}

// Turns a mouse, a pen or a finger on the board into presses and drags of cells.

import { CELL, distance, isDetour } from './cells.js';

/** @import { View } from './types.js' */

/** @typedef {{x: number, y: number}} Point */

/**
 * @typedef {object} Drag
 * @property {(cell: number) => void} enter
 * @property {(cell: number) => void} release The cell is -1 if the pointer is off the board.
 */

/**
 * @typedef {object} PointerHandlers
 * @property {() => View} view
 * @property {(cell: number) => void} press
 * @property {(cell: number) => Drag | null} grab Null if no drag can start there. It must change
 *   nothing, since the pointer may only be pressing.
 */

/** A fast drag has few events, so the way between two is walked in steps of this length. */
const STRIDE = 4;

/**
 * The cell at a point, or -1.
 * @param {View} view
 * @param {Point} point
 */
function cellAt({ rows, cols, cells }, { x, y }) {
  const pitch = rows > 1 ? (cells[cells.length - 1].y - cells[0].y) / (rows - 1) : CELL;
  const above = Math.floor((y - cells[0].y) / pitch);
  let nearest = { cell: -1, away: Infinity };
  for (const row of [above, above + 1]) {
    if (row < 0 || row >= rows) continue;
    const col = Math.round((x - cells[row * cols].x) / CELL);
    if (col < 0 || col >= cols) continue;
    const cell = row * cols + col;
    const [across, down] = [x - cells[cell].x, y - cells[cell].y];
    const away = Math.hypot(across, down);
    if (Math.abs(down) <= 0.58 * CELL && away < nearest.away) nearest = { cell, away };
  }
  return nearest.cell;
}

/**
 * Whether some move goes between cells that touch only by a corner.
 * @param {View} view
 */
function hasDiagonals(view) {
  return view.cells.some(({ moves }, from) =>
    moves.some(
      (to) =>
        Math.abs(distance(view, [from, to]) - CELL * Math.SQRT2) < 2 && !isDetour(view, [from, to]),
    ),
  );
}

export class PointerInput {
  #root;
  #handlers;
  /**
   * @type {{id: number, start: number, cell: number, point: Point, drag: Drag | null,
   *   moved: boolean, skipsCorners: boolean} | null}
   */
  #held = null;

  /**
   * @param {SVGSVGElement} root
   * @param {PointerHandlers} handlers
   */
  constructor(root, handlers) {
    this.#root = root;
    this.#handlers = handlers;
    root.addEventListener('pointerdown', (event) => this.#onDown(event));
    root.addEventListener('pointermove', (event) => this.#onMove(event));
    root.addEventListener('pointerup', (event) => this.#onEnd(event));
    root.addEventListener('pointercancel', (event) => this.#onEnd(event));
    // Chromium ignores touch-action on the shapes inside an SVG, and on the whole board it would
    // stop a large one from being scrolled. So scrolling is refused here, only during a drag.
    root.addEventListener(
      'touchmove',
      (event) => {
        if (this.#held?.drag && event.touches.length === 1) event.preventDefault();
      },
      { passive: false },
    );
  }

  /** @param {PointerEvent} event */
  #pointOf({ clientX, clientY }) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.#root.getScreenCTM()?.inverse());
  }

  /** @param {PointerEvent} event */
  #onDown(event) {
    if (!event.isPrimary || event.button !== 0) return;
    const view = this.#handlers.view();
    const point = this.#pointOf(event);
    const cell = cellAt(view, point);
    if (cell < 0) return;
    const drag = this.#handlers.grab(cell);
    const skipsCorners = drag !== null && hasDiagonals(view);
    this.#held = {
      id: event.pointerId,
      start: cell,
      cell,
      point,
      drag,
      skipsCorners,
      moved: false,
    };
    this.#root.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    if (this.#held?.id !== event.pointerId) return;
    const merged = event.getCoalescedEvents?.() ?? [];
    for (const each of merged.length > 0 ? merged : [event]) this.#walkTo(this.#pointOf(each));
  }

  /** @param {Point} end */
  #walkTo(end) {
    const held = this.#held;
    if (!held?.drag) return;
    const view = this.#handlers.view();
    const from = held.point;
    const strides = Math.ceil(Math.hypot(end.x - from.x, end.y - from.y) / STRIDE);
    for (let stride = 1; stride <= strides; ++stride) {
      const share = stride / strides;
      const [x, y] = [from.x + (end.x - from.x) * share, from.y + (end.y - from.y) * share];
      const cell = cellAt(view, { x, y });
      if (cell < 0 || cell === held.cell) continue;
      // Every straight drag through a cell meets the diamond inside it, and a diagonal drag misses
      // the diamonds of the cells beside it.
      const centre = view.cells[cell];
      if (held.skipsCorners && Math.abs(x - centre.x) + Math.abs(y - centre.y) > CELL / 2) continue;
      Object.assign(held, { cell, moved: true });
      held.drag.enter(cell);
    }
    held.point = end;
  }

  /** @param {PointerEvent} event */
  #onEnd(event) {
    const held = this.#held;
    if (held?.id !== event.pointerId) return;
    this.#held = null;
    const lifted = event.type === 'pointerup';
    const cell = lifted ? cellAt(this.#handlers.view(), this.#pointOf(event)) : -1;
    if (!held.moved && cell === held.start) this.#handlers.press(cell);
    else if (held.moved || cell >= 0) held.drag?.release(cell);
  }
}

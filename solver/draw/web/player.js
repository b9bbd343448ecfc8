// A puzzle to play: the board, its buttons and the rules. The exported page and the studio share it.

import { Board, cellName } from './board.js';
import { button, counted, html, recall, remember, table } from './dom.js';
import { Game } from './game.js';
import { mistakes, nextHint } from './hints.js';

/** @import { Painting } from './board.js' */
/** @import { Play, View } from './types.js' */

const CONTROLS =
  'Press a number, then a lit cell to write the next one there, or drag along the path. Press ' +
  'the number again to count the other way. On a keyboard the arrows move, Enter presses, digits ' +
  'write and Backspace erases; U undoes, R redoes, C checks and H gives a hint.';

/**
 * A name for the puzzle itself, so that two on one site keep their progress apart.
 * @param {View} view
 */
function storageKey({ cells, links, closed, waypoints }) {
  let hash = 0;
  for (const letter of JSON.stringify([cells, links, closed, waypoints])) {
    hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0;
  }
  return `leaper.play.${hash}`;
}

export class Player {
  #play;
  #key;
  #game;
  #board;
  /** The cell to count on from, or -1. */
  #current = -1;
  /** 1 to count up, and -1 to count down. */
  #way = 1;
  #status = html('div', { class: 'message', role: 'status' });
  #progress = html('progress', { 'aria-label': 'Cells filled' });
  #field = html('input', {
    type: 'number',
    inputmode: 'numeric',
    min: 1,
    placeholder: 'Number',
    'aria-label': 'Number to write',
  });
  #undo = button('Undo', () => this.#change(() => this.#game.undo()));
  #redo = button('Redo', () => this.#change(() => this.#game.redo()));

  /** @param {Play} play */
  constructor(play) {
    const { view } = play;
    this.#play = play;
    this.#key = storageKey(view);
    this.#game = new Game(view, recall(this.#key));
    this.#board = new Board(view, {
      press: (cell) => this.#press(cell),
      drag: (from, to) => this.#drag(from, to),
      type: (cell, number) => this.#write(cell, number),
    });
    this.#field.max = String(view.last);
    const [name, ...facts] = view.caption.split(' · ');
    const about = [view.author && `By ${view.author}`, view.title && name, ...facts, play.grade];
    const caption = about.filter(Boolean).join(' · ');
    this.root = table(
      view.title || name,
      caption,
      this.#board.root,
      ...this.#controls(),
      this.#rules(),
    );
    this.root.addEventListener('keydown', (event) => this.#onKey(event));
    const [lowest] = [...this.#game.numbers].sort((a, b) => a[1] - b[1]);
    if (lowest) this.#runOnFrom(lowest[0]);
    this.#refresh();
  }

  #controls() {
    const form = html(
      'form',
      { class: 'row' },
      this.#field,
      html('button', {}, 'Write'),
      button('Erase', () => this.#write(this.#board.cursor, 0)),
    );
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      if (this.#field.value) this.#write(this.#board.cursor, this.#field.valueAsNumber);
      form.reset();
    });
    const row = html(
      'div',
      { class: 'row' },
      this.#undo,
      this.#redo,
      button('Check', () => this.#check()),
      button('Hint', () => this.#hint(), { class: 'primary' }),
    );
    form.append(button('Restart', () => this.#change(() => this.#game.restart())));
    return [this.#progress, row, this.#status, form];
  }

  #rules() {
    const rules = [...this.#play.rules, { heading: 'Controls', text: CONTROLS }];
    return html(
      'details',
      { open: '' },
      html('summary', {}, 'How to play'),
      ...rules.map(({ heading, text }) => html('p', {}, html('strong', {}, `${heading}. `), text)),
    );
  }

  /**
   * The number that comes next from the current cell, or 0 if it is written or there is none.
   * @param {number} way
   */
  #wanted(way = this.#way) {
    const numbers = this.#game.numbers;
    const number = numbers.get(this.#current);
    const next = number === undefined ? 0 : this.#game.after(number, way);
    return [...numbers.values()].includes(next) ? 0 : next;
  }

  #reachable() {
    return this.#wanted() ? this.#game.reachable(this.#current, this.#way) : [];
  }

  /**
   * Makes `cell` current, counting whichever way has a number still to write.
   * @param {number} cell
   * @param {number} way The way to prefer.
   */
  #select(cell, way) {
    this.#current = cell;
    this.#way = this.#wanted(way) || !this.#wanted(-way) ? way : -way;
  }

  /**
   * Selects the far end of the run of moves that goes on from `cell`.
   * @param {number} cell
   */
  #runOnFrom(cell) {
    const next = new Map(
      this.#game.moves().map(([from, to]) => (this.#way > 0 ? [from, to] : [to, from])),
    );
    let end = cell;
    while (next.has(end) && next.get(end) !== cell) end = Number(next.get(end));
    this.#select(end, this.#way);
  }

  /** @param {number} cell */
  #press(cell) {
    if (this.#reachable().includes(cell)) {
      this.#game.write(cell, this.#wanted());
      this.#runOnFrom(cell);
    } else {
      this.#select(cell, cell === this.#current ? -this.#way : 1);
    }
    this.#refresh();
  }

  /**
   * Dragging on writes the next number, and dragging back erases the last.
   * @param {number} from
   * @param {number} to
   */
  #drag(from, to) {
    const game = this.#game;
    this.#select(from, this.#way);
    const number = game.entries.get(from);
    const atEnd = number !== undefined && this.#wanted() !== 0;
    if (this.#reachable().includes(to)) game.write(to, this.#wanted());
    else if (atEnd && game.numbers.get(to) === game.after(number, -this.#way)) game.write(from, 0);
    this.#select(to, this.#way);
    this.#refresh();
  }

  /**
   * @param {number} cell
   * @param {number} number
   */
  #write(cell, number) {
    if (!this.#game.isFree(cell)) {
      this.#refresh([
        `${cellName(this.#play.view, cell)} cannot be changed. Press another cell first.`,
      ]);
      return;
    }
    this.#current = cell;
    this.#change(() => this.#game.write(cell, number));
  }

  /**
   * Changes the entries. If that erases the current number, the one before it takes over.
   * @param {() => void} change
   */
  #change(change) {
    const game = this.#game;
    const number = game.numbers.get(this.#current);
    change();
    const before = number && !game.numbers.has(this.#current) && game.after(number, -this.#way);
    const [cell] = [...game.numbers].find((entry) => entry[1] === before) ?? [this.#current];
    this.#select(cell, this.#way);
    this.#refresh();
  }

  #check() {
    const wrong = mistakes(this.#play, this.#game);
    const left = this.#play.view.last - this.#game.numbers.size;
    const names = wrong.map((cell) => cellName(this.#play.view, cell)).join(', ');
    const praise =
      this.#play.solution.length > 0 ? 'No mistakes so far' : 'No rule is broken so far';
    const verdict =
      wrong.length > 0
        ? `${counted(wrong.length, 'mistake')}: ${names}.`
        : `${praise}, with ${counted(left, 'cell')} to go.`;
    this.#refresh([verdict], { wrong });
  }

  #hint() {
    if (mistakes(this.#play, this.#game).length > 0) {
      this.#check();
      return;
    }
    const hint = nextHint(this.#play, this.#game);
    if (!hint) {
      this.#refresh(['This puzzle has more than one solution, so there are no hints.']);
      return;
    }
    const { cell, number, earlier } = hint;
    const accept = () => {
      this.#board.moveCursor(cell);
      this.#board.root.focus({ preventScroll: true });
      this.#write(cell, number);
    };
    const message = [
      html('p', {}, hint.text),
      button(`Write ${number} in ${cellName(this.#play.view, cell)}`, accept),
    ];
    const steps = html('ol', {}, ...earlier.map((text) => html('li', {}, text)));
    const leadUp = html(
      'details',
      {},
      html('summary', {}, `${counted(earlier.length, 'step')} before this`),
      steps,
    );
    this.#refresh(earlier.length > 0 ? [...message, leadUp] : message, {
      reason: hint.cells,
      target: [cell],
    });
  }

  #prompt() {
    const number = this.#wanted();
    if (!number) return 'Press a number to count on from it, or an empty cell to write in it.';
    if (this.#reachable().length === 0) return `There is no empty cell for ${number} from here.`;
    return `Where does ${number} go? Press a lit cell.`;
  }

  /**
   * @param {(Node | string)[]} message
   * @param {Painting['marks']} marks These take the place of the usual ones.
   */
  #refresh(message = [this.#prompt()], marks = undefined) {
    const game = this.#game;
    const solved = game.isSolved;
    const usual = {
      current: this.#current < 0 ? [] : [this.#current],
      reachable: this.#reachable(),
      wrong: game.clashes(),
    };
    this.#board.paint({
      numbers: game.entries,
      moves: game.moves(),
      marks: solved ? {} : (marks ?? usual),
    });
    this.#status.replaceChildren(...(solved ? ['Solved. Well done!'] : message));
    this.root.classList.toggle('solved', solved);
    this.#progress.value = game.numbers.size / game.view.last;
    this.#undo.setAttribute('aria-disabled', String(!game.canUndo));
    this.#redo.setAttribute('aria-disabled', String(!game.canRedo));
    remember(this.#key, [...game.entries]);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.target instanceof HTMLInputElement || event.altKey) return;
    const [undo, redo] = [() => this.#undo.click(), () => this.#redo.click()];
    /** @type {Record<string, (() => void) | undefined>} */
    const actions =
      event.ctrlKey || event.metaKey
        ? { z: event.shiftKey ? redo : undo, y: redo }
        : { u: undo, r: redo, c: () => this.#check(), h: () => this.#hint() };
    const action = actions[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  }
}

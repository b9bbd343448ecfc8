// A puzzle to play: the board, its buttons and the rules. The exported page and the studio share it.

import { countingPrompt, faultLines, hintReport, mistakeReport, pencilPrompt } from './advice.js';
import { Board } from './board.js';
import { cellName, neighbours, pairKey } from './cells.js';
import { button, counted, html, table } from './dom.js';
import { CUT, Game, JOIN } from './game.js';
import { numberPad } from './pad.js';
import { Progress } from './progress.js';
import { Selection } from './selection.js';
import { focusOf, openMarks } from './steps.js';
import { dragOf, NumberStroke, PencilStroke } from './strokes.js';

/** @import { Advice } from './advice.js' */
/** @import { Values } from './progress.js' */
/** @import { Coach, Hint, View } from './types.js' */

const CONTROLS =
  'Press a number, then a lit cell to write the next one there, or drag along the path. Press ' +
  'the number again to count the other way. The pad writes in the outlined cell. Pencil ' +
  'joins cells before you know their numbers. On a keyboard the arrows move, Enter presses, ' +
  'digits and Enter write and Backspace erases; U undoes, R redoes, P pencils, C checks and H ' +
  'gives a hint.';

/** @param {View} view */
function howToPlay(view) {
  const rules = [...view.rules, { heading: 'Controls', text: CONTROLS }];
  return html(
    'details',
    {},
    html('summary', {}, 'How to play'),
    ...rules.map(({ heading, text }) => html('p', {}, html('strong', {}, `${heading}. `), text)),
  );
}

export class Player {
  #coach;
  #ending;
  #progress;
  #game;
  #board;
  #selection = new Selection();
  #pencilling = false;
  /** @type {Hint | null} The one on show, which is the first step of its order. */
  #hint = null;
  /** Counts the questions put to the coach, since only the latest is answered. */
  #asked = 0;
  #caption = html('span');
  #reading = html('p', { class: 'reading', dir: 'auto' });
  #status = html('div', { class: 'message', role: 'status' });
  #filled = html('progress', { 'aria-label': 'Cells filled' });
  #undo = button('Undo', () => this.#update(() => this.#progress.undo()));
  #redo = button('Redo', () => this.#update(() => this.#progress.redo()));
  #pencil = button('Pencil', () => this.#togglePencil());

  /**
   * @param {View} view
   * @param {string} key Of its progress, in the browser's storage.
   * @param {Coach} coach
   * @param {{buttons?: Node[], ending?: Node[]}} extras To go beside Restart, and after "Solved".
   */
  constructor(view, key, coach, { buttons = [], ending = [] } = {}) {
    this.#coach = coach;
    this.#ending = ending;
    this.#progress = new Progress(key);
    this.#game = new Game(view, this.#progress.values);
    this.#board = new Board(view, {
      press: (cell) => this.#press(cell),
      grab: (cell) => this.#grab(cell),
      type: (cell, number) => this.#write(cell, number),
      typing: (digits) =>
        this.#show(digits ? { message: [`OK or Enter writes ${digits}.`] } : undefined),
      erase: (cell) => this.#erase(cell),
    });
    const [name, ...facts] = view.caption.split(' · ');
    const about = [view.author && `By ${view.author}`, view.title && name, ...facts];
    this.#caption.append(about.filter(Boolean).join(' · '));
    const side = [...this.#controls(buttons), howToPlay(view)];
    this.#reading.hidden = !view.cells.some(({ label }) => label);
    this.root = table(view.title || name, this.#caption, this.#board.root, ...side);
    this.root.firstElementChild?.append(html('p', { class: 'rule' }, view.rule));
    this.root.classList.add('player');
    this.root.addEventListener('keydown', (event) => this.#onKey(event));
    const onStorage = (/** @type {StorageEvent} */ event) => {
      if (!this.root.isConnected) removeEventListener('storage', onStorage);
      else if (event.key === key) this.#update(() => this.#progress.catchUp());
    };
    addEventListener('storage', onStorage);
    this.#selectStart();
    this.#show();
  }

  /** @param {string} grade */
  showGrade(grade) {
    if (grade) this.#caption.append(` · ${grade}`);
  }

  /** @param {Node[]} buttons */
  #controls(buttons) {
    const restart = button('Restart', () => this.#askToRestart());
    return [
      html(
        'div',
        { class: 'row actions' },
        this.#undo,
        this.#redo,
        this.#pencil,
        button('Check', () => this.#check()),
        button('Hint', () => this.giveHint(), { class: 'primary' }),
      ),
      numberPad(this.#board),
      html('div', { class: 'row' }, restart, ...buttons),
      html('div', { class: 'report' }, this.#reading, this.#status),
      this.#filled,
    ];
  }

  #selectStart() {
    const lowest = this.#game.places.get(Math.min(...this.#game.places.keys()));
    if (lowest === undefined) return;
    this.#selection.runOn(this.#game, lowest, 1);
    this.#board.moveCursor(this.#selection.cell);
  }

  #togglePencil() {
    this.#pencilling = !this.#pencilling;
    this.#selection.choose(this.#game, this.#pencilling ? -1 : this.#board.cursor, 1);
    this.#show();
  }

  /** @param {number} cell */
  #press(cell) {
    const [game, selection] = [this.#game, this.#selection];
    const { cell: from, way } = selection;
    if (this.#hint && cell === this.#hint.steps[this.#hint.order[0] - 1].cell) {
      this.#takeStep(this.#hint);
      return;
    }
    if (this.#pencilling) {
      const key = pairKey([from, cell]);
      if (from >= 0 && neighbours(game.view, from).includes(cell))
        this.#commit(new Map([[key, ((game.values.get(key) ?? 0) + 1) % (CUT + 1)]]));
      else selection.cell = cell !== from && game.isOpen(cell) ? cell : -1;
    } else if (game.reachable(from, way).includes(cell)) {
      this.#commit(new Map([[String(cell), game.wanted(from, way)]]));
      selection.runOn(this.#game, cell, way);
    } else {
      selection.choose(game, cell, cell === from ? -way : 1);
    }
    this.#show();
  }

  /** @param {number} start */
  #grab(start) {
    const [game, selection] = [this.#game, this.#selection];
    if (this.#pencilling ? !game.isOpen(start) : !game.numbers.has(start)) return null;
    const stroke = this.#pencilling
      ? new PencilStroke(game, start)
      : new NumberStroke(game, start, start === selection.cell ? selection.way : 1);
    /** @param {number} passing */
    const preview = (passing) => {
      const drawn = game.with(stroke.changes());
      selection.choose(drawn, stroke.end, stroke.way);
      this.#board.moveCursor(passing < 0 ? stroke.end : passing);
      this.#show(undefined, drawn);
    };
    return dragOf(game.view, stroke, preview, () => {
      this.#commit(stroke.changes());
      this.#board.moveCursor(stroke.end);
      if (this.#pencilling) selection.cell = -1;
      else selection.runOn(this.#game, stroke.end, stroke.way);
      this.#show();
    });
  }

  /**
   * @param {number} cell
   * @param {number} number
   */
  #write(cell, number) {
    const game = this.#game;
    const [given] = [...game.givens].find((entry) => entry[1] === number) ?? [];
    const refusal =
      game.refusal(cell, number) ||
      (given === undefined ? '' : `it is a clue in ${cellName(game.view, given)}`);
    if (refusal) {
      const text = `${cellName(game.view, cell)} cannot take ${number}`;
      this.#show({ message: [html('p', { class: 'fault' }, `${text}: ${refusal}.`)] });
      return;
    }
    this.#commit(new Map([[String(cell), number]]));
    this.#selection.choose(this.#game, cell);
    this.#show();
  }

  /**
   * Erases a cell's number or, if it has none, its pencil marks.
   * @param {number} cell
   */
  #erase(cell) {
    const { entries, joins, cuts, view } = this.#game;
    const marks = [...joins, ...cuts].filter((pair) => pair.includes(cell)).map(pairKey);
    const keys = entries.has(cell) ? [String(cell)] : marks;
    if (entries.has(cell)) this.#selection.cell = cell;
    if (keys.length > 0) this.#remove(keys);
    else
      this.#show({ message: [`There is nothing of yours to erase in ${cellName(view, cell)}.`] });
  }

  /** @param {Iterable<string>} keys */
  #remove(keys) {
    this.#update(() => this.#progress.change(new Map([...keys].map((key) => [key, 0]))));
  }

  #askToRestart() {
    const restart = () => {
      this.#remove(this.#game.values.keys());
      this.#selectStart();
      this.#show();
      this.#board.root.focus({ preventScroll: true });
    };
    const keep = button('Keep playing', () => this.#show());
    const choices = html('div', { class: 'row' }, button('Erase everything', restart), keep);
    this.#show({
      message: [html('p', {}, 'Start again? Undo can bring your work back.'), choices],
    });
    keep.focus();
  }

  /** @param {Values} changes */
  #commit(changes) {
    this.#progress.change(new Map([...changes, ...this.#game.with(changes).linesTakenUp()]));
    this.#game = new Game(this.#game.view, this.#progress.values);
  }

  /** @param {() => void} change Of the progress. */
  #update(change) {
    const before = this.#game;
    change();
    this.#game = new Game(before.view, this.#progress.values);
    this.#selection.follow(before, this.#game);
    this.#show();
  }

  /**
   * Puts the cursor on the cell that advice is about, and leaves no selection to count on from.
   * @param {number | undefined} cell
   */
  #attendTo(cell) {
    this.#selection.cell = -1;
    if (cell === undefined) return;
    this.#board.moveCursor(cell);
    this.#board.reveal(cell);
  }

  /** The coach's answer. Null if it finds a mistake, which is shown, or if it comes too late. */
  async #consult() {
    const [game, question] = [this.#game, ++this.#asked];
    this.#show(game.isSolved ? undefined : { message: ['Thinking…'] });
    if (game.isSolved) return null;
    const hint = await this.#coach(game);
    if (game !== this.#game || question !== this.#asked) return null;
    const broken = [...new Set(game.faults.flatMap(({ cells }) => cells))];
    const wrong = hint.wrong ?? { cells: broken, joins: [], cuts: [] };
    const pairs = [...wrong.joins, ...wrong.cuts];
    const keys = [...wrong.cells.map(String), ...pairs.map(pairKey)];
    if (keys.length === 0) return hint;
    this.#show(mistakeReport(game, wrong, () => this.#remove(keys)));
    this.#attendTo(wrong.cells[0] ?? pairs[0][0]);
    return null;
  }

  async #check() {
    const hint = await this.#consult();
    if (!hint) return;
    const left = counted(this.#game.view.last - this.#game.numbers.size, 'cell');
    const found = hint.wrong
      ? `No mistakes so far, with ${left} to go.`
      : `No rule is broken so far. ${hint.remark}`;
    this.#show({ message: [html('p', {}, found), ...(hint.offers ?? [])] });
  }

  async giveHint() {
    // A step that only pencils is taken when the next is asked for.
    const shown = this.#hint;
    if (shown && shown.steps[shown.order[0] - 1].cell === undefined) return this.#takeStep(shown);
    const hint = await this.#consult();
    if (hint?.order.length === 0)
      this.#show({ message: [html('p', {}, hint.remark), ...(hint.offers ?? [])] });
    else if (hint) this.#showStep(hint);
  }

  /** @param {Hint} hint */
  #showStep(hint) {
    const { steps, order } = hint;
    const take = () => {
      this.#board.root.focus({ preventScroll: true });
      this.#takeStep(hint);
    };
    this.#show(hintReport(this.#game.view, steps, order[0], take));
    this.#hint = hint;
    this.root.classList.add('hinting');
    this.#attendTo(focusOf(steps[order[0] - 1]));
  }

  /** @param {Hint} hint */
  #takeStep(hint) {
    const [ordinal, ...order] = hint.order;
    const { cell, number, joins = [], cuts = [] } = hint.steps[ordinal - 1];
    /** @type {Values} */
    const changes = new Map(number === undefined ? [] : [[String(cell), number]]);
    for (const pair of joins) changes.set(pairKey(pair), JOIN);
    for (const pair of cuts) changes.set(pairKey(pair), CUT);
    this.#commit(changes);
    if (cell !== undefined && !this.#pencilling) this.#selection.runOn(this.#game, cell, 1);
    this.#show();
    if (order.length > 0) this.#showStep({ ...hint, order });
    else if (cell === undefined) void this.giveHint();
  }

  /**
   * @param {Advice} [advice] Without it, the broken rules or what to do next.
   * @param {Game} game
   */
  #show(advice, game = this.#game) {
    const { view, isSolved } = game;
    const prompt = (this.#pencilling ? pencilPrompt : countingPrompt)(game, this.#selection);
    const faults = faultLines(game, this.#board.cursor);
    const wrong = game.faults.flatMap(({ cells }) => cells);
    const extras = {
      pencil: openMarks(view, game.numbers, [game, ...(advice?.pencil ?? [])]),
      ...(advice?.painting ?? { marks: { ...prompt.painting.marks, wrong } }),
    };
    this.#board.paint({ numbers: game.entries, moves: game.moves, ...(isSolved ? {} : extras) });
    const solved = [html('p', {}, 'Solved. Well done!'), ...this.#ending];
    const usual = isSolved ? solved : faults.length > 0 ? faults : prompt.message;
    this.#status.replaceChildren(...(advice?.message ?? usual));
    if (!this.#reading.hidden) this.#reading.textContent = game.position.reading();
    this.root.classList.remove('hinting');
    this.#hint = null;
    this.root.classList.toggle('solved', isSolved && !advice);
    this.#filled.value = game.numbers.size / view.last;
    this.#undo.setAttribute('aria-disabled', String(!this.#progress.canUndo));
    this.#redo.setAttribute('aria-disabled', String(!this.#progress.canRedo));
    this.#pencil.setAttribute('aria-pressed', String(this.#pencilling));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.altKey) return;
    const [undo, redo] = [() => this.#undo.click(), () => this.#redo.click()];
    /** @type {Record<string, (() => unknown) | undefined>} */
    const actions =
      event.ctrlKey || event.metaKey
        ? { z: event.shiftKey ? redo : undo, y: redo }
        : {
            u: undo,
            r: redo,
            p: () => this.#togglePencil(),
            c: () => this.#check(),
            h: () => this.giveHint(),
          };
    const action = actions[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  }
}

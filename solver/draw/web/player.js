// A puzzle to play: the board, its buttons and the rules. The exported page and the studio share it.

import { checkReport, countingPrompt, faultLines, hintReport, pencilPrompt } from './advice.js';
import { Board } from './board.js';
import { cellName, neighbours, pairKey } from './cells.js';
import { button, html, isTextField, table } from './dom.js';
import { CUT, Game } from './game.js';
import { changesOf, mistakes, nextHint } from './hints.js';
import { Progress } from './progress.js';
import { Selection } from './selection.js';
import { focusOf, openMarks } from './steps.js';
import { dragOf, NumberStroke, PencilStroke } from './strokes.js';

/** @import { Advice } from './advice.js' */
/** @import { Hint } from './hints.js' */
/** @import { Values } from './progress.js' */
/** @import { Play, View } from './types.js' */

const CONTROLS =
  'Press a number, then a lit cell to write the next one there, or drag along the path. Press ' +
  'the number again to count the other way. Write and Erase act on the outlined cell. Pencil ' +
  'joins cells before you know their numbers. On a keyboard the arrows move, Enter presses, ' +
  'digits and Enter write and Backspace erases; U undoes, R redoes, P pencils, C checks and H ' +
  'gives a hint.';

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

/** @param {Play} play */
function howToPlay(play) {
  const rules = [...play.rules, { heading: 'Controls', text: CONTROLS }];
  return html(
    'details',
    { open: '' },
    html('summary', {}, 'How to play'),
    ...rules.map(({ heading, text }) => html('p', {}, html('strong', {}, `${heading}. `), text)),
  );
}

export class Player {
  #play;
  #progress;
  #game;
  #board;
  #selection = new Selection();
  #pencilling = false;
  /** @type {Hint | null} The one on show. */
  #hint = null;
  #status = html('div', { class: 'message', role: 'status' });
  #filled = html('progress', { 'aria-label': 'Cells filled' });
  #field = html('input', {
    inputmode: 'numeric',
    enterkeyhint: 'done',
    placeholder: 'Number',
    'aria-label': 'Number to write',
  });
  #undo = button('Undo', () => this.#update(() => this.#progress.undo()));
  #redo = button('Redo', () => this.#update(() => this.#progress.redo()));
  #pencil = button('Pencil', () => this.#togglePencil());

  /** @param {Play} play */
  constructor(play) {
    const { view } = play;
    this.#play = play;
    this.#progress = new Progress(storageKey(view));
    this.#game = new Game(view, this.#progress.values);
    this.#board = new Board(view, {
      press: (cell) => this.#press(cell),
      grab: (cell) => this.#grab(cell),
      type: (cell, number) => this.#write(cell, number),
      typing: (digits) => this.#show(digits ? { message: [`Enter writes ${digits}.`] } : undefined),
      erase: (cell) => this.#erase(cell),
    });
    const [name, ...facts] = view.caption.split(' · ');
    const about = [view.author && `By ${view.author}`, view.title && name, ...facts, play.grade];
    const caption = about.filter(Boolean).join(' · ');
    const side = [...this.#controls(), howToPlay(play)];
    this.root = table(view.title || name, caption, this.#board.root, ...side);
    this.root.classList.add('player');
    this.root.addEventListener('keydown', (event) => this.#onKey(event));
    const onStorage = (/** @type {StorageEvent} */ { key }) => {
      if (!this.root.isConnected) removeEventListener('storage', onStorage);
      else if (key === this.#progress.key) this.#update(() => this.#progress.catchUp());
    };
    addEventListener('storage', onStorage);
    this.#selectStart();
    this.#show();
  }

  /** There is no form, since a sandboxed frame will not submit one. */
  #controls() {
    const writeField = () => {
      const text = this.#field.value.trim();
      if (!text) this.#show({ message: ['Press a cell, fill in Number, then press Write.'] });
      else if (this.#write(this.#board.cursor, Number(text))) this.#field.value = '';
    };
    this.#field.addEventListener('keydown', ({ key }) => key === 'Enter' && writeField());
    return [
      html(
        'div',
        { class: 'row actions' },
        this.#undo,
        this.#redo,
        this.#pencil,
        button('Check', () => this.#check()),
        button('Hint', () => this.#giveHint(), { class: 'primary' }),
      ),
      html(
        'div',
        { class: 'row entry' },
        this.#field,
        button('Write', writeField),
        button('Erase', () => this.#erase(this.#board.cursor)),
        button('Restart', () => this.#askToRestart()),
      ),
      html('div', { class: 'report' }, this.#status),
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
    if (cell === this.#hint?.step.cell) {
      this.#takeHint(this.#hint);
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
   * Returns false if the number is refused.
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
      const text = `${cellName(game.view, cell)} cannot take ${Number.isNaN(number) ? 'that' : number}`;
      this.#show({ message: [html('p', { class: 'fault' }, `${text}: ${refusal}.`)] });
      return false;
    }
    this.#commit(new Map([[String(cell), number]]));
    this.#selection.choose(this.#game, cell);
    this.#show();
    return true;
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

  /** Returns whether there is a mistake. */
  #check() {
    if (this.#game.isSolved) return false;
    const wrong = mistakes(this.#play, this.#game);
    const pairs = [...wrong.joins, ...wrong.cuts];
    const keys = [...wrong.cells.map(String), ...pairs.map(pairKey)];
    this.#show(checkReport(this.#play, this.#game, wrong, () => this.#remove(keys)));
    if (keys.length > 0) this.#attendTo(wrong.cells[0] ?? pairs[0][0]);
    return keys.length > 0;
  }

  #giveHint() {
    // A hint that only pencils stays drawn when the next is asked for.
    if (this.#hint && this.#hint.step.cell === undefined) this.#commit(changesOf(this.#hint));
    if (this.#game.isSolved) this.#show();
    if (this.#game.isSolved || this.#check()) return;
    const hint = nextHint(this.#play, this.#game, this.#board.cursor);
    if (!hint) {
      this.#show({ message: ['This puzzle has more than one solution, so there are no hints.'] });
      return;
    }
    this.#show(hintReport(this.#play, hint, () => this.#takeHint(hint)));
    this.#hint = hint;
    this.#attendTo(focusOf(hint.step));
  }

  /** @param {Hint} hint */
  #takeHint(hint) {
    const { cell } = hint.step;
    this.#board.root.focus({ preventScroll: true });
    if (cell === undefined) {
      this.#giveHint();
      return;
    }
    this.#commit(changesOf(hint));
    if (!this.#pencilling) this.#selection.runOn(this.#game, cell, 1);
    this.#show();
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
    const hinted = game.hinted.flatMap((ordinal) => this.#play.steps[ordinal - 1] ?? []);
    const kept = hinted.map(({ leads, rulesOut }) => ({ leads, rulesOut }));
    const extras = {
      pencil: openMarks(view, game.numbers, [game, ...kept, ...(advice?.pencil ?? [])]),
      ...(advice?.painting ?? { marks: { ...prompt.painting.marks, wrong } }),
    };
    this.#board.paint({ numbers: game.entries, moves: game.moves, ...(isSolved ? {} : extras) });
    const usual = isSolved ? ['Solved. Well done!'] : faults.length > 0 ? faults : prompt.message;
    this.#status.replaceChildren(...(advice?.message ?? usual));
    this.#hint = null;
    this.root.classList.toggle('solved', isSolved && !advice);
    this.#filled.value = game.numbers.size / view.last;
    this.#undo.setAttribute('aria-disabled', String(!this.#progress.canUndo));
    this.#redo.setAttribute('aria-disabled', String(!this.#progress.canRedo));
    this.#pencil.setAttribute('aria-pressed', String(this.#pencilling));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (isTextField(event.target) || event.altKey) return;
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
            h: () => this.#giveHint(),
          };
    const action = actions[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  }
}

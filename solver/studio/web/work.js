// The puzzle being worked on, with its history. It is kept in the browser, so it survives a reload.

import { difference } from './changes.js';
import { Draft } from './draft.js';
import { call } from './engine.js';
import { ShelfPlace } from './shelf.js';

/** @import { Answers, Fields } from './engine.js' */
/** @import { Saved } from './shelf.js' */

/**
 * @typedef {object} Remarks
 * @property {boolean} [offersUndo] Whether the notes tell of something that went.
 * @property {string} [grade] Once it is known; empty if the puzzle has none.
 */

/** @typedef {Answers['open'] & Remarks} Opened */

/** How many puzzles Undo, and Redo, can reach after a reload. */
const KEPT_HISTORY = 30;

/**
 * What moves on a board, to follow "the path now goes by".
 * @param {Opened} opened
 */
function moverOf({ view, piece }) {
  return view.signposts ? 'signposts' : `the moves of the ${piece}`;
}

/** It sends a `change` event whenever the puzzle changes. */
export class Work extends EventTarget {
  /** @type {string[]} */
  past = [];
  /** @type {string[]} */
  future = [];
  /** @type {Promise<unknown>} Changes wait their turn, since each builds on the last. */
  #queue = Promise.resolve();
  #edited = false;
  #place;
  #launch;

  /**
   * @param {Opened} opened
   * @param {ShelfPlace} place
   * @param {string} launch
   */
  constructor(opened, place, launch) {
    super();
    this.now = opened;
    this.#place = place;
    this.#launch = launch;
  }

  /**
   * The work that was left in this browser. A file named on the command line comes on top of it,
   * but not after a reload, which must keep the edits to that file.
   * @param {Answers['catalogue']} catalogue
   */
  static async resume({ first, gallery, launch }) {
    const place = new ShelfPlace();
    const saved = place.resume();
    const open = (/** @type {string} */ puzzle) => call('open', { puzzle });
    const resumed = saved && (await open(saved.puzzle).catch(() => undefined));
    const work = new Work(resumed ?? (await open(first || gallery[0].puzzle)), place, launch);
    if (saved && resumed) work.#takeUp(saved);
    else place.leave();
    if (first && resumed && saved.launch !== launch) await work.open(first);
    return work;
  }

  /** The puzzle, to edit. It has no grade, since only the engine's own can be trusted. */
  draft() {
    return new Draft(this.now.puzzle, this.now.view);
  }

  /** Waits for the changes that have been asked for. */
  async settled() {
    await this.#queue;
  }

  /**
   * Takes up another puzzle. Like every change, it throws if the engine refuses it.
   * @param {string} puzzle In any format.
   * @param {Fields} options
   */
  open(puzzle, options = {}) {
    return this.#inTurn(async () => {
      /** @type {Opened} */
      const opened = await call('open', { puzzle, ...options });
      if (this.#edited && opened.puzzle !== this.now.puzzle) {
        this.#place.leave();
        this.#edited = false;
        opened.notes.push('the puzzle that you were editing is kept in the Gallery');
        opened.offersUndo = true;
      }
      this.#advance(opened);
    });
  }

  /**
   * Takes up work from the shelf, with its own history.
   * @param {Saved} saved
   */
  reopen(saved) {
    return this.#inTurn(async () => {
      const opened = await call('open', { puzzle: saved.puzzle });
      this.#place.leave();
      this.#takeUp(saved);
      this.#show(opened);
    });
  }

  /**
   * Changes the puzzle, and notes whatever went.
   * @param {(draft: Draft) => unknown} change It throws to refuse.
   */
  edit(change) {
    return this.#inTurn(async () => {
      const draft = this.draft();
      change(draft);
      const shortened = draft.dropLargeNumbers();
      /** @type {Opened} */
      const opened = await call('open', { puzzle: draft.toString() });
      const gone = difference(this.draft(), new Draft(opened.puzzle, opened.view));
      const notes = [
        shortened && `the path now ends at ${opened.view.last}`,
        gone && `took away ${gone}`,
        moverOf(opened) !== moverOf(this.now) && `the path now goes by ${moverOf(opened)}`,
      ].flatMap((note) => note || []);
      this.#edited = true;
      this.#advance({
        ...opened,
        notes: [...notes, ...opened.notes],
        offersUndo: notes.length > 0,
      });
    });
  }

  /**
   * Takes the engine's own change to the puzzle, and notes what went and what came.
   * @param {string} puzzle
   * @param {string[]} remarks
   */
  revise(puzzle, ...remarks) {
    return this.#inTurn(async () => {
      const opened = await call('open', { puzzle });
      const [before, after] = [this.draft(), new Draft(opened.puzzle, opened.view)];
      const [gone, added] = [difference(before, after), difference(after, before)];
      const notes = [gone && `took away ${gone}`, added && `added ${added}`].filter(Boolean);
      const offersUndo = notes.length > 0;
      if (!offersUndo) notes.push('nothing needed to change');
      this.#edited = true;
      this.#advance({ ...opened, notes: [...notes, ...remarks], offersUndo });
    });
  }

  undo() {
    return this.#inTurn(() => this.#travel(this.past, this.future));
  }

  redo() {
    return this.#inTurn(() => this.#travel(this.future, this.past));
  }

  /** @param {Saved} saved */
  #takeUp({ past, future, edited }) {
    this.past = [...past];
    this.future = [...future];
    this.#edited = edited;
  }

  /**
   * @param {string[]} from
   * @param {string[]} to
   */
  async #travel(from, to) {
    if (from.length === 0) return;
    const opened = await call('open', { puzzle: from[from.length - 1] });
    from.pop();
    to.push(this.now.puzzle);
    this.#show(opened);
  }

  /** @param {Opened} opened */
  #advance(opened) {
    if (opened.puzzle !== this.now.puzzle) {
      this.past.push(this.now.puzzle);
      this.future.length = 0;
    }
    this.#show(opened);
  }

  /** @param {Opened} opened */
  #show(opened) {
    this.now = opened;
    const { title, caption, rows, cols } = opened.view;
    const kept = this.#place.save({
      puzzle: opened.puzzle,
      past: this.past.slice(-KEPT_HISTORY),
      future: this.future.slice(-KEPT_HISTORY),
      name: title || `${caption.split(' · ')[0]}, ${rows}x${cols}`,
      launch: this.#launch,
      edited: this.#edited,
    });
    if (!kept)
      opened.notes.push('this browser will not keep your work, so export it before you leave');
    this.dispatchEvent(new Event('change'));
  }

  /** @param {() => Promise<void>} change */
  #inTurn(change) {
    const done = this.#queue.then(change);
    this.#queue = Promise.allSettled([done]);
    return done;
  }
}

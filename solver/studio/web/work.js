// The puzzle being worked on, with its history. It is kept in the browser, so it survives a reload.

import { recall, remember } from '../../draw/web/dom.js';
import { Draft } from './draft.js';
import { call } from './engine.js';
import { listed } from './notices.js';

/** @import { Answers, Fields } from './engine.js' */

const STORAGE_KEY = 'leaper.studio';
/** How many earlier puzzles Undo can reach after a reload. */
const KEPT_HISTORY = 30;

/** It sends a `change` event whenever the puzzle changes. */
export class Work extends EventTarget {
  /** @type {string[]} */
  past = [];
  /** @type {string[]} */
  future = [];
  /** @type {Promise<unknown>} Changes wait their turn, since each builds on the last. */
  #queue = Promise.resolve();
  /** The puzzle that the last edit began from. */
  #beforeEdit = '';

  /** @param {Answers['open']} opened */
  constructor(opened) {
    super();
    this.now = opened;
  }

  /**
   * The work that was left in this browser or, failing that, `fallback`.
   * @param {string} fallback
   */
  static async resume(fallback) {
    const saved = recall(STORAGE_KEY);
    const history = Array.isArray(saved) ? saved.map(String) : [];
    const open = (/** @type {string} */ puzzle) => call('open', { puzzle });
    const work = new Work(await open(history.pop() ?? fallback).catch(() => open(fallback)));
    work.past = history;
    return work;
  }

  /** @param {string} puzzle A puzzle that the engine wrote, of the present size. */
  draft(puzzle = this.now.puzzle) {
    return new Draft(puzzle, this.now.view);
  }

  /**
   * Takes up another puzzle. Like every change, it throws if the engine refuses it.
   * @param {string} puzzle In any format.
   * @param {Fields} options
   */
  open(puzzle, options = {}) {
    return this.#inTurn(async () => this.#advance(await call('open', { puzzle, ...options })));
  }

  /**
   * @param {(draft: Draft) => void} change
   * @param {boolean} amends Whether it takes the place of the last edit.
   */
  edit(change, amends = false) {
    return this.#inTurn(async () => {
      const before = amends ? this.#beforeEdit : this.now.puzzle;
      this.#beforeEdit = before;
      const draft = this.draft(before);
      change(draft);
      const dropped = draft.dropLargeClues();
      const opened = await call('open', { puzzle: draft.toString() });
      if (dropped.length > 0) opened.notes.push(`the path is now too short for ${listed(dropped)}`);
      this.#advance(opened, before !== this.now.puzzle);
    });
  }

  undo() {
    return this.#travel(this.past, this.future);
  }

  redo() {
    return this.#travel(this.future, this.past);
  }

  /**
   * @param {string[]} from
   * @param {string[]} to
   */
  #travel(from, to) {
    return this.#inTurn(async () => {
      if (from.length === 0) return;
      const opened = await call('open', { puzzle: from[from.length - 1] });
      from.pop();
      to.push(this.now.puzzle);
      this.#show(opened);
    });
  }

  /**
   * @param {Answers['open']} opened
   * @param {boolean} replaces Whether the present puzzle is left out of the history.
   */
  #advance(opened, replaces = false) {
    if (opened.puzzle !== this.now.puzzle) {
      if (!replaces) this.past.push(this.now.puzzle);
      this.future.length = 0;
    }
    this.#show(opened);
  }

  /** @param {Answers['open']} opened */
  #show(opened) {
    this.now = opened;
    const kept =
      remember(STORAGE_KEY, [...this.past.slice(-KEPT_HISTORY), opened.puzzle]) ||
      remember(STORAGE_KEY, [opened.puzzle]);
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

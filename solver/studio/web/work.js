// The document that this tab has open. Every change is made to what is stored, so two tabs on one
// document share it and its history.

import { difference } from './changes.js';
import { Draft } from './draft.js';
import { call } from './engine.js';
import { docHolding, docKey, load, newDoc, store } from './library.js';
import { migrateProgress } from './migration.js';

/** @import { View } from '../../draw/web/types.js' */
/** @import { Fields } from './engine.js' */
/** @import { Doc } from './library.js' */

/**
 * @typedef {object} Opened A puzzle as the engine has read it.
 * @property {string} puzzle
 * @property {string} piece
 * @property {View} view
 * @property {string} link To play it: only the fragment.
 * @property {string[]} notes
 * @property {boolean} [offersUndo] Whether the notes tell of something that went.
 * @property {boolean} [asksHelp] Whether the view is to begin with the help that it can give.
 */

/**
 * @param {Fields} fields The puzzle, in any format, and how to read it.
 * @returns {Promise<Opened>}
 */
async function read(fields) {
  // A number that repeats or is too large is let in, for the editor to point out.
  const convert = (/** @type {Fields} */ given) =>
    call('convert', { ...given, 'keep-slips': true });
  const { puzzle, piece, view, notes } = await convert({ ...fields, to: 'view' });
  const { text } = await convert({ puzzle: new Draft(puzzle, view).toString(), to: 'link' });
  return { puzzle, piece, view, notes, link: text.trim() };
}

/**
 * What moves on a board, to follow "the path now goes by".
 * @param {Opened} opened
 */
function moverOf({ view, piece }) {
  return view.signposts ? 'signposts' : `the moves of the ${piece}`;
}

/** It sends `change` when it shows something else, and `deleted` if another tab deletes that. */
export class Work extends EventTarget {
  /** @type {{doc: Doc, now: Opened} | null} */
  #open = null;
  /** @type {Promise<unknown>} Changes wait their turn, since each builds on the last. */
  #queue = Promise.resolve();

  constructor() {
    super();
    addEventListener('storage', ({ key }) => {
      if (!this.#open || key !== docKey(this.doc.id)) return;
      if (load(this.doc.id)) void this.#inTurn(() => this.#catchUp());
      else this.dispatchEvent(new Event('deleted'));
    });
  }

  get isOpen() {
    return this.#open !== null;
  }

  get #opened() {
    if (!this.#open) throw new Error('no puzzle is open');
    return this.#open;
  }

  get doc() {
    return this.#opened.doc;
  }

  get now() {
    return this.#opened.now;
  }

  /** The document with what other tabs have done to it, in this tab's view. */
  get #stored() {
    return { ...(load(this.doc.id) ?? this.doc), view: this.doc.view };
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
   * Opens a puzzle, as a new document unless one holds it already. Like every change, it throws if
   * the engine refuses it.
   * @param {Fields} fields The puzzle, in any format, and how to read it.
   * @param {Partial<Doc>} settings Such as its view.
   */
  take(fields, settings) {
    return this.#inTurn(async () => {
      const opened = await read(fields);
      const held = docHolding(opened.puzzle);
      this.#show({ ...(held ?? newDoc(opened.puzzle)), ...settings }, opened, held?.puzzle);
      await this.#takeTyped();
    });
  }

  /**
   * Begins a blank board. It is always a new document, or two tabs might fill in the same one.
   * @param {Fields} fields
   * @param {string} view
   */
  begin(fields, view) {
    return this.#inTurn(async () => {
      const opened = await read(fields);
      this.#show({ ...newDoc(opened.puzzle), view }, opened);
    });
  }

  /**
   * @param {Doc} doc
   * @param {string} view
   */
  open(doc, view = doc.view) {
    return this.#inTurn(async () => {
      const opened = await read({ puzzle: doc.puzzle });
      this.#show({ ...(load(doc.id) ?? doc), view }, opened, doc.puzzle);
      await this.#takeTyped();
    });
  }

  /** @param {string} view */
  setView(view, asksHelp = false) {
    return this.#inTurn(async () => {
      await this.#catchUp();
      this.#show(
        { ...this.#stored, view },
        { ...this.now, notes: [], offersUndo: false, asksHelp },
      );
    });
  }

  /**
   * Keeps a credit that is still being typed, in case the page goes before it is finished.
   * @param {string} field
   * @param {string} text
   */
  keepTyped(field, text) {
    store({ ...this.#stored, typed: { ...this.#stored.typed, [field]: text } });
  }

  /**
   * Changes the puzzle, and notes whatever went.
   * @param {(draft: Draft) => unknown} change It throws to refuse.
   */
  edit(change) {
    return this.#inTurn(() => this.#edit(change));
  }

  /**
   * Takes the engine's own change to the puzzle.
   * @param {string} puzzle
   * @param {string[]} notes
   */
  revise(puzzle, notes) {
    return this.#inTurn(async () => {
      const opened = await read({ puzzle });
      this.#advance({ ...opened, notes, offersUndo: opened.link !== this.now.link });
    });
  }

  undo() {
    return this.#inTurn(() => this.#travel('past', 'future'));
  }

  redo() {
    return this.#inTurn(() => this.#travel('future', 'past'));
  }

  /** @param {(draft: Draft) => unknown} change */
  async #edit(change) {
    await this.#catchUp();
    const draft = this.draft();
    change(draft);
    const shortened = draft.dropLargeNumbers(this.now.view.last);
    const opened = await read({ puzzle: draft.toString() });
    const gone = difference(this.draft(), new Draft(opened.puzzle, opened.view));
    const notes = [
      shortened && `the path now ends at ${opened.view.last}`,
      gone && `took away ${gone}`,
      moverOf(opened) !== moverOf(this.now) && `the path now goes by ${moverOf(opened)}`,
    ].flatMap((note) => note || []);
    this.#advance({ ...opened, notes: [...notes, ...opened.notes], offersUndo: notes.length > 0 });
  }

  async #takeTyped() {
    const { typed = {} } = this.doc;
    if (Object.keys(typed).length > 0)
      await this.#edit(({ fields }) => Object.assign(fields, typed));
  }

  async #catchUp() {
    const { puzzle } = this.#stored;
    if (puzzle === this.doc.puzzle) return;
    const now = await read({ puzzle });
    this.#open = { doc: { ...this.#stored, puzzle }, now };
    this.dispatchEvent(new Event('change'));
  }

  /**
   * @param {'past' | 'future'} from
   * @param {'past' | 'future'} to
   */
  async #travel(from, to) {
    const puzzle = this.#stored[from].at(-1);
    if (puzzle === undefined) return;
    const opened = await read({ puzzle });
    const doc = this.#stored;
    const history = { [from]: doc[from].slice(0, -1), [to]: [...doc[to], doc.puzzle] };
    this.#show({ ...doc, ...history, puzzle }, opened);
  }

  /** @param {Opened} opened */
  #advance(opened) {
    const { typed = {}, ...doc } = this.#stored;
    const fields = JSON.parse(opened.puzzle);
    const waiting = Object.entries(typed).filter(
      ([key, text]) => text.trim() !== (fields[key] ?? '').trim(),
    );
    const history = opened.link !== this.now.link && {
      past: [...doc.past, doc.puzzle],
      future: [],
    };
    const { puzzle } = opened;
    this.#show({ ...doc, ...history, puzzle, typed: Object.fromEntries(waiting) }, opened);
  }

  /**
   * @param {Doc} doc
   * @param {Opened} now
   * @param {string} shown The puzzle that `now` was read from, if the document may have moved on.
   */
  #show(doc, now, shown = doc.puzzle) {
    const { title, caption, rows, cols } = now.view;
    const name = title || `${caption.split(' · ')[0]}, ${rows}x${cols}`;
    store({ ...doc, name, time: Date.now() });
    migrateProgress(doc.id, now.view);
    this.#open = { doc: { ...doc, puzzle: shown }, now };
    this.dispatchEvent(new Event('change'));
  }

  /** @param {() => Promise<void>} change */
  #inTurn(change) {
    const done = this.#queue.then(change);
    this.#queue = Promise.allSettled([done]);
    return done;
  }
}

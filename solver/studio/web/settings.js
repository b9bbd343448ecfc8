// The editor's form for the board's size and rules.

import { html } from '../../draw/web/dom.js';
import { call } from './engine.js';
import { field, formAt } from './forms.js';

/** @import { Draft } from './draft.js' */
/** @import { Work } from './work.js' */

/** @type {Record<string, (draft: Draft, input: {value: string, checked: boolean}) => unknown>} */
const CHANGES = {
  rows: (draft, { value }) => draft.resize(Number(value), draft.cols),
  cols: (draft, { value }) => draft.resize(draft.rows, Number(value)),
  piece: (draft, { value }) => draft.setPiece(value),
  moves: (draft, { value }) => value.trim() && draft.setPiece(value),
  wrap: (draft, { value }) => (draft.fields.wrap = value),
  shape: (draft, { value }) => draft.setShape(value),
  closed: (draft, { checked }) => (draft.fields.closed = checked),
  waypoints: (draft, { checked }) => (draft.fields.waypoints = checked),
  trail: (draft, { checked }) => (draft.fields.trail = checked),
  title: (draft, { value }) => (draft.fields.title = value),
  author: (draft, { value }) => (draft.fields.author = value),
  source: (draft, { value }) => (draft.fields.source = value),
};

const CREDITS = ['title', 'author', 'source'];

export class Settings {
  #form = formAt('settings');
  /** @type {string[]} */
  #pieces = [];
  #work;
  /** @type {EventTarget | null} A field with typing in it that has not yet been sent. */
  #unsent = null;

  /**
   * @param {Work} work
   * @param {(change: (draft: Draft) => void) => void} edit
   */
  constructor(work, edit) {
    this.#work = work;
    // If the engine fails, the view says so.
    void Promise.allSettled([this.#listPieces()]);
    this.#form.addEventListener('input', ({ target }) => {
      const { name, value } = /** @type {HTMLInputElement} */ (target);
      this.#unsent = target;
      if (CREDITS.includes(name)) work.keepTyped(name, value);
    });
    this.#form.addEventListener('focusout', () => (this.#unsent = null));
    this.#form.addEventListener('change', (event) => {
      const input = /** @type {HTMLInputElement} */ (event.target);
      const { name, value, checked } = input;
      this.#unsent = null;
      if (input.reportValidity()) edit((draft) => CHANGES[name](draft, { value, checked }));
    });
  }

  async #listPieces() {
    this.#pieces = (await call('catalogue')).pieces;
    field(this.#form, 'piece').prepend(...this.#pieces.map((name) => html('option', {}, name)));
    if (this.#work.isOpen) this.show();
  }

  /** Typing that was left unfinished belongs to the document that was open. */
  reset() {
    this.#unsent = null;
  }

  show() {
    const work = this.#work;
    const { fields, rows, cols } = work.draft();
    const piece = work.now.view.signposts ? '' : work.now.piece;
    const named = this.#pieces.includes(piece) ? { piece, moves: '' } : { piece: '', moves: piece };
    /** @type {Record<string, unknown>} */
    const values = { wrap: 'none', shape: 'square', ...fields, rows, cols, ...named };
    for (const name of Object.keys(CHANGES)) {
      const input = field(this.#form, name);
      if (input === this.#unsent) continue;
      if (input.type === 'checkbox') input.checked = Boolean(values[name]);
      else input.value = String(values[name] ?? '');
    }
  }
}

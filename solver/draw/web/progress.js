// What a player has done, with its history. It is kept in the browser, where every tab that shows
// the same puzzle shares it.

import { recall, remember } from './storage.js';

/** @import { View } from './types.js' */

/** @typedef {Map<string, number>} Values In a change, 0 takes a value away. */
/** @typedef {[key: string, before: number, after: number][]} Edit */

/** How many edits Undo can reach after a reload. */
const KEPT_EDITS = 300;

/**
 * A key for the puzzle itself, so that two pages on one site keep their progress apart. Browsers
 * hold progress under these keys, so the same puzzle must give the same one in every release.
 * @param {View} view
 */
export function keyOfPuzzle({ cells, links, closed, waypoints }) {
  let hash = 0;
  for (const letter of JSON.stringify([cells, links, closed, waypoints])) {
    hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0;
  }
  return `leaper.play.${hash}`;
}

/**
 * @param {unknown} saved
 * @returns {unknown[][]}
 */
function listsIn(saved) {
  return Array.isArray(saved) ? saved.filter(Array.isArray) : [];
}

/** @param {unknown} saved */
function editsIn(saved) {
  return listsIn(saved).map((edit) => /** @type {Edit} */ (listsIn(edit)));
}

export class Progress {
  /** @type {Values} */
  values = new Map();
  /** @type {Edit[]} */
  #past = [];
  /** @type {Edit[]} */
  #future = [];
  /** It counts the saves, so a tab can tell that another has made one since its own. */
  #revision = -1;

  /** @param {string} key Its name in the browser's storage. */
  constructor(key) {
    this.key = key;
    this.catchUp();
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** Takes up what is saved, if that is newer. */
  catchUp() {
    const saved = recall(this.key);
    // Version 1.0 saved only the values.
    const { revision, values, past, future } = Array.isArray(saved)
      ? Object({ revision: 0, values: saved })
      : Object(saved);
    if (!(revision > this.#revision)) return;
    this.#revision = revision;
    this.values = new Map(listsIn(values).map(([key, value]) => [String(key), Number(value)]));
    this.#past = editsIn(past);
    this.#future = editsIn(future);
  }

  /**
   * Makes the changes as one edit.
   * @param {Values} changes
   */
  change(changes) {
    this.catchUp();
    /** @type {Edit} */
    const edit = [];
    for (const [key, value] of changes) {
      const before = this.values.get(key) ?? 0;
      if (before !== value) edit.push([key, before, value]);
    }
    if (edit.length === 0) return;
    this.#future = [edit];
    this.redo();
  }

  undo() {
    this.catchUp();
    const edit = this.#past.pop();
    if (!edit) return;
    this.#future.push(edit);
    this.#save(edit.map(([key, before]) => [key, before]));
  }

  redo() {
    this.catchUp();
    const edit = this.#future.pop();
    if (!edit) return;
    this.#past.push(edit);
    this.#save(edit.map(([key, , value]) => [key, value]));
  }

  /** @param {[string, number][]} changes */
  #save(changes) {
    this.values = new Map([...new Map([...this.values, ...changes])].filter(([, value]) => value));
    const saved = { revision: ++this.#revision, values: [...this.values] };
    const history = { past: this.#past.slice(-KEPT_EDITS), future: this.#future };
    remember(this.key, { ...saved, ...history }, saved);
  }
}

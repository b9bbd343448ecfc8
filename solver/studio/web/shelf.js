// Where work is kept in the browser. Each tab has its own, which a reload takes up again. A copy
// goes on a shelf that all tabs share, so that it outlives the tab and no other tab writes over it.

import { recall, remember } from '../../draw/web/dom.js';

/**
 * @typedef {object} Saved
 * @property {string} puzzle
 * @property {string[]} past
 * @property {string[]} future
 * @property {string} name
 * @property {string} launch Of the studio that it was last open in.
 * @property {boolean} edited Whether it has been changed since it was opened.
 */

/** @typedef {Saved & {id: number, time: number}} Shelved */

const TAB_KEY = 'leaper.studio.tab';
const SHELF_KEY = 'leaper.studio.shelf';
/** Version 1.0 kept one list of puzzles here, the present one last. */
const OLD_KEY = 'leaper.studio';
const SHELF_SIZE = 24;

/**
 * @param {unknown} value
 * @returns {value is Shelved}
 */
function isShelved(value) {
  const { puzzle, past, future } = Object(value);
  return typeof puzzle === 'string' && Array.isArray(past) && Array.isArray(future);
}

/**
 * The work of all tabs, the latest first.
 * @returns {Shelved[]}
 */
export function shelved() {
  const [shelf, old] = [recall(SHELF_KEY), recall(OLD_KEY)];
  if (Array.isArray(shelf)) return shelf.filter(isShelved);
  if (!Array.isArray(old) || old.length === 0) return [];
  const history = { past: old.slice(0, -1).map(String), puzzle: String(old.at(-1)), future: [] };
  return [{ ...history, name: 'Earlier work', launch: '', edited: true, id: 0, time: Date.now() }];
}

/** This tab's place on the shelf. */
export class ShelfPlace {
  /** @type {Shelved | null} What this tab last put there. */
  #own = null;

  /**
   * This tab's work or, in a new tab, a copy of the latest.
   * @returns {Saved | undefined}
   */
  resume() {
    const own = recall(TAB_KEY, 'sessionStorage');
    if (isShelved(own)) return (this.#own = own);
    const [latest] = shelved();
    const copy = latest && { ...latest, launch: '', id: -1 };
    if (copy) remember(TAB_KEY, copy, 'sessionStorage');
    return copy;
  }

  /** Leaves what is on the shelf as it is. The next save takes a new place. */
  leave() {
    this.#own = null;
  }

  /**
   * Returns false if the browser will keep nothing beyond this tab.
   * @param {Saved} saved
   */
  save(saved) {
    const shelf = shelved();
    // A duplicated tab begins with the same place, and the one that saves second must move.
    const place = shelf.find(({ id, time }) => id === this.#own?.id && time === this.#own.time);
    const id = place?.id ?? Math.max(0, ...shelf.map((each) => each.id)) + 1;
    const own = (this.#own = { ...saved, id, time: Date.now() });
    const isCopy = (/** @type {Shelved} */ { puzzle, past, edited }) =>
      puzzle === own.puzzle && (!edited || String(past) === String(own.past));
    const others = shelf.filter((each) => each !== place && !isCopy(each));
    const all = [own, ...others].slice(0, SHELF_SIZE);
    const brief = (/** @type {Shelved} */ each) => ({ ...each, past: [], future: [] });
    if (!remember(TAB_KEY, own, 'sessionStorage')) remember(TAB_KEY, brief(own), 'sessionStorage');
    return remember(SHELF_KEY, all) || remember(SHELF_KEY, all.map(brief));
  }
}

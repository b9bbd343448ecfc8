// Takes up what earlier releases left in the browser.

import { keyOfPuzzle } from '../../draw/web/progress.js';
import { forget, recall, remember, tried } from '../../draw/web/storage.js';
import { docKey, load, newDoc, progressKey } from './library.js';

/** @import { View } from '../../draw/web/types.js' */

/** One list of puzzles, the present one last. */
const LIST_KEY = 'leaper.studio';
/** A list of pieces of work, each with its history. */
const SHELF_KEY = 'leaper.studio.shelf';
/** One such piece, in the tab's own storage. It may have dropped off the shelf. */
const TAB_KEY = 'leaper.studio.tab';

/** Makes a document of each piece of work. The old keys go only once all those are safe. */
export function migrateWork() {
  const [list, shelf] = [LIST_KEY, SHELF_KEY].map(recall).map((old) => [old ?? []].flat());
  const own = tried(() => JSON.parse(sessionStorage.getItem(TAB_KEY) ?? ''));
  const listed = { puzzle: list.at(-1), past: list.slice(0, -1), id: 0, time: 0 };
  const seen = new Set();
  let allKept = true;
  for (const piece of [own, ...shelf, listed].map(Object)) {
    const { puzzle, past = [], future = [], name = 'Earlier work', time } = piece;
    const [id, content] = [`earlier-${piece.id}-${time}`, JSON.stringify([puzzle, past])];
    if (typeof puzzle !== 'string' || seen.has(content)) continue;
    seen.add(content);
    // This tab goes on with its own. Undo ran across puzzles, so no history may be cut short.
    const doc = {
      ...newDoc(puzzle),
      id,
      past,
      future,
      name,
      ...(piece !== own && time && { time }),
    };
    if (piece.time === 0 && shelf.length > 0) doc.time = 0;
    if (!load(id) && !remember(docKey(id), doc)) allKept = false;
  }
  if (!allKept) return;
  for (const key of [LIST_KEY, SHELF_KEY]) forget(key);
  tried(() => sessionStorage.removeItem(TAB_KEY));
}

/**
 * Progress was kept by the puzzle, as an exported page still keeps it. A document that has none of
 * its own begins with a copy.
 * @param {string} id
 * @param {View} view
 */
export function migrateProgress(id, view) {
  const key = progressKey(id, view.cols);
  const earlier = recall(key) ? null : recall(keyOfPuzzle(view));
  if (earlier) remember(key, earlier);
}

// Everything that a person has opened, kept in the browser until they delete it. Each puzzle is a
// document under a key of its own, so that saving one can never disturb another.
//
//   leaper.puzzle.ID           the Doc
//   leaper.progress.ID.COLS    its Progress, whose cells are counted in rows of that length

import { forget, recall, remember, storedKeys, tried } from '../../draw/web/storage.js';

/**
 * @typedef {object} Doc
 * @property {string} id
 * @property {string} puzzle As JSON.
 * @property {string[]} past What Undo goes back to, the latest last.
 * @property {string[]} future
 * @property {string} name
 * @property {string} view The one that it was last open in.
 * @property {number} time When it was last open.
 * @property {Record<string, string>} [typed] Credits that are typed, but not yet in the puzzle.
 * @property {Record<string, string>} [recipe] The choices in Play that made it.
 */

/** @typedef {Doc & {progress: Record<string, unknown>}} Packed With its progress, by COLS. */

const DOC_PREFIX = 'leaper.puzzle.';
const PROGRESS_PREFIX = 'leaper.progress.';
/** How many changes Undo, and Redo, can reach. */
const KEPT_HISTORY = 100;
const FILE_VERSION = 1;

/**
 * @param {unknown} value
 * @returns {value is Doc}
 */
function isDoc(value) {
  const { id, puzzle, name, view, past, future, time } = Object(value);
  if (!Array.isArray(past) || !Array.isArray(future)) return false;
  const texts = [id, puzzle, name, view, ...past, ...future];
  return texts.every((text) => typeof text === 'string') && /^[\w-]+$/.test(id) && isTime(time);
}

/** @param {unknown} time */
function isTime(time) {
  return typeof time === 'number' && !Number.isNaN(new Date(time).getTime());
}

/** @param {string} id */
export function docKey(id) {
  return DOC_PREFIX + id;
}

/**
 * @param {string} id
 * @param {number | string} cols
 */
export function progressKey(id, cols) {
  return `${PROGRESS_PREFIX}${id}.${cols}`;
}

/** @param {string} id */
export function load(id) {
  const doc = recall(docKey(id));
  return isDoc(doc) ? doc : undefined;
}

/** The latest first. */
export function allDocs() {
  const docs = storedKeys(DOC_PREFIX).map(recall).filter(isDoc);
  return docs.sort((a, b) => b.time - a.time);
}

/**
 * Returns false if the browser refuses it, even without its history.
 * @param {Doc} doc
 */
export function store(doc) {
  const versions = [KEPT_HISTORY, 10, 1].map((most) => ({
    ...doc,
    past: doc.past.slice(-most),
    future: doc.future.slice(-most),
  }));
  return remember(docKey(doc.id), ...versions);
}

/**
 * One that is not yet stored.
 * @param {string} puzzle
 * @returns {Doc}
 */
export function newDoc(puzzle) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
  return { id, puzzle, past: [], future: [], name: '', view: 'edit', time: Date.now() };
}

/**
 * The latest document that holds this very puzzle. A link carries no solution and no grade.
 * @param {string} puzzle
 */
export function docHolding(puzzle) {
  const ignored = { id: '', solution: '', grade: '', score: '', seed: '' };
  const essence = (/** @type {string} */ json) =>
    tried(() => JSON.stringify({ ...ignored, ...JSON.parse(json), ...ignored }));
  const wanted = essence(puzzle);
  return allDocs().find((doc) => essence(doc.puzzle) === wanted);
}

/**
 * @param {Doc} doc
 * @returns {Packed}
 */
function packed(doc) {
  const prefix = progressKey(doc.id, '');
  const keys = storedKeys(prefix).sort();
  const progress = Object.fromEntries(keys.map((key) => [key.slice(prefix.length), recall(key)]));
  return { ...doc, progress };
}

/**
 * Takes in a document, and never writes over one. Returns false if the same is already here.
 * @param {Packed} given
 */
export function unpack(given) {
  const work = (/** @type {Packed} */ { puzzle, past, future, typed, progress }) =>
    JSON.stringify([puzzle, past, future, typed, progress]);
  const alike = allDocs().filter(({ puzzle }) => puzzle === given.puzzle);
  if (alike.some((doc) => work(packed(doc)) === work(given))) return false;
  const { progress, ...doc } = given;
  if (load(doc.id)) doc.id = newDoc('').id;
  store(doc);
  for (const [cols, saved] of Object.entries(progress ?? {}))
    remember(progressKey(doc.id, cols), saved);
  return true;
}

/**
 * Returns what unpack() needs to bring it back.
 * @param {Doc} doc
 */
export function remove(doc) {
  const copy = packed(load(doc.id) ?? doc);
  for (const key of [docKey(doc.id), ...storedKeys(progressKey(doc.id, ''))]) forget(key);
  return copy;
}

/** All the documents, as the text of a file. */
export function libraryFile() {
  return JSON.stringify({ leaper_library: FILE_VERSION, puzzles: allDocs().map(packed) });
}

/**
 * Takes in all of such a file, or throws and takes none. Returns how many documents were new.
 * @param {string} text
 */
export function loadLibraryFile(text) {
  const { leaper_library: version, puzzles } = Object(tried(() => JSON.parse(text)));
  if (version > FILE_VERSION) throw new Error('a later release of Leaper saved this file');
  if (version !== FILE_VERSION || !Array.isArray(puzzles) || !puzzles.every(isDoc))
    throw new Error('this is not a whole file from “Save all”; for one puzzle’s file, use Paste');
  return /** @type {Packed[]} */ (puzzles).filter(unpack).length;
}

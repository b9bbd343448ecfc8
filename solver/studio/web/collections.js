// The dialogs that list puzzles with their pictures: My puzzles and the Gallery.

import { button, byId, counted, html } from '../../draw/web/dom.js';
import { download, wireDialog } from './dialog.js';
import { call } from './engine.js';
import { allDocs, libraryFile, load, loadLibraryFile, remove, unpack } from './library.js';
import { attempt, tell } from './notices.js';

/** @import { Doc } from './library.js' */
/** @import { Work } from './work.js' */

/** @type {Map<string, string>} From a puzzle to the address of its picture. */
const pictures = new Map();
/** @type {Promise<unknown>} One is drawn at a time. */
let drawing = Promise.resolve();

/**
 * A button with a puzzle's picture, which comes later.
 * @param {{puzzle: string, name: string, about: string}} entry
 * @param {string} value
 */
function card({ puzzle, name, about }, value) {
  const image = html('img', { alt: '' });
  async function draw() {
    if (!image.closest('dialog[open]')) return;
    const svg =
      pictures.get(puzzle) ??
      (await call('draw', { puzzle, format: 'svg', 'no-caption': true })).text ??
      '';
    pictures.set(puzzle, svg);
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  }
  // A puzzle that cannot be drawn still has its name.
  drawing = Promise.allSettled([drawing.then(draw)]);
  return html('button', { value, class: 'card' }, image, name, html('small', {}, about));
}

/** @param {Work} work */
function wireGallery(work) {
  const gallery = async () => (await call('catalogue')).gallery;
  wireDialog('gallery', {
    async open() {
      const entries = await gallery();
      byId('exhibits').replaceChildren(...entries.map((entry) => card(entry, entry.puzzle)));
    },
    submit: ({ choice, view }) => work.take({ puzzle: choice }, { view }),
  });
}

/** @param {Work} work */
function wireLibrary(work) {
  const notice = byId('library-notice');
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  /** @param {Doc} doc */
  function discard(doc) {
    const copy = remove(doc);
    const undo = button('Undo that', () => {
      unpack(copy);
      tell(notice);
      list();
    });
    tell(notice, `deleted “${doc.name}”`);
    notice.append(' ', undo);
    list();
    undo.focus();
    if (work.isOpen && work.doc.id === doc.id) work.dispatchEvent(new Event('deleted'));
  }
  function list() {
    const items = allDocs().map((doc) => [
      card({ ...doc, about: when.format(doc.time) }, doc.id),
      button('Delete', () => discard(doc), { 'aria-label': `Delete ${doc.name}` }),
    ]);
    byId('docs').replaceChildren(...items.map((item) => html('div', {}, ...item)));
  }
  wireDialog('library', {
    open: list,
    async submit({ choice }) {
      const doc = load(choice);
      if (!doc) throw new Error('that puzzle has been deleted in another tab');
      await work.open(doc);
    },
  });
  for (const each of document.querySelectorAll('.save-all'))
    each.addEventListener('click', () => download(libraryFile(), 'leaper-puzzles.json'));
  const chooser = /** @type {HTMLInputElement} */ (byId('library-file'));
  byId('load-all').addEventListener('click', () => chooser.click());
  chooser.addEventListener('change', () =>
    attempt(notice, async () => {
      const text = await chooser.files?.[0].text();
      chooser.value = '';
      tell(notice, `added ${counted(loadLibraryFile(text ?? ''), 'puzzle')}`);
      list();
    }),
  );
}

/** @param {Work} work */
export function wireCollections(work) {
  wireGallery(work);
  wireLibrary(work);
}

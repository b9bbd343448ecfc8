// The dialogs that bring a puzzle in: New, Paste, Gallery and Generate.

import { byId, html, isTextField } from '../../draw/web/dom.js';
import { openerOf, wireDialog } from './dialog.js';
import { call } from './engine.js';
import { field, formAt } from './forms.js';
import { attempt } from './notices.js';
import { shelved } from './shelf.js';

/** @import { Answers } from './engine.js' */
/** @import { Work } from './work.js' */

/**
 * Keeps a field in sight only while it applies. Its `data-if` is a selector that the form must then
 * have a match for.
 * @param {HTMLFormElement} form
 */
function wireConditions(form) {
  function showFields() {
    for (const label of form.querySelectorAll('[data-if]')) {
      const applies = form.querySelector(String(label.getAttribute('data-if'))) !== null;
      label.toggleAttribute('hidden', !applies);
      label.querySelector('input, select')?.toggleAttribute('disabled', !applies);
    }
  }
  form.addEventListener('change', showFields);
  showFields();
}

/**
 * The blank board that a form's fields in sight describe, as a puzzle file.
 * @param {HTMLFormElement} form
 */
function blankBoard(form) {
  const { outline, rows, cols, side, piece, trail, closed } = Object.fromEntries(
    new FormData(form),
  );
  return JSON.stringify({
    size: side ? `hexagon-${side}` : `${rows}x${cols}`,
    shape: outline === 'hex' ? 'hex' : undefined,
    piece,
    trail: Boolean(trail),
    closed: Boolean(closed),
  });
}

/** @param {Work} work */
function wireNew(work) {
  wireConditions(formAt('new'));
  wireDialog('new', (form) => work.open(blankBoard(form)));
}

/** @param {Work} work */
function wirePaste(work) {
  const text = field(formAt('paste'), 'puzzle');
  wireDialog('paste', async (form) => {
    const options = ['blank', 'hole', 'size', 'kind'].map((name) => [
      name,
      field(form, name).value.trim(),
    ]);
    const blockArrows = field(form, 'blockArrows').checked;
    await work.open(text.value, { ...Object.fromEntries(options), blockArrows });
    form.reset();
  });
  // Text that was not opened is kept, and the next paste takes its place.
  openerOf('paste').addEventListener('click', () => text.select());
  document.addEventListener('paste', (event) => {
    if (isTextField(event.target) || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    text.value = event.clipboardData?.getData('text') ?? '';
    openerOf('paste').click();
  });
}

/**
 * @param {Work} work
 * @param {Answers['catalogue']['gallery']} gallery
 */
function wireGallery(work, gallery) {
  /** @type {ReturnType<typeof shelved>} */
  let recent = [];
  wireDialog('gallery', (_, choice) => {
    const [list, index] = choice.split(' ');
    if (list === 'recent') return work.reopen(recent[Number(index)]);
    return work.open(gallery[Number(index)].puzzle);
  });
  const pictures = gallery.map(() => html('img', { alt: '' }));
  byId('shelf').append(
    ...gallery.map(({ name, about }, index) =>
      html(
        'button',
        { value: `gallery ${index}` },
        pictures[index],
        name,
        html('small', {}, about),
      ),
    ),
  );
  function listRecent() {
    const seen = new Set([work.now.puzzle]);
    recent = shelved().filter(({ puzzle }) => !seen.has(puzzle) && seen.add(puzzle));
    const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
    byId('recent').replaceChildren(
      ...recent.map(({ name, time }, index) =>
        html('button', { value: `recent ${index}` }, name, html('small', {}, when.format(time))),
      ),
    );
  }
  async function drawPictures() {
    for (const [index, { puzzle }] of gallery.entries()) {
      pictures[index].src ||= URL.createObjectURL(await call('export', { puzzle, format: 'png' }));
    }
  }
  const [notice] = byId('gallery').getElementsByClassName('notice');
  openerOf('gallery').addEventListener('click', () => {
    listRecent();
    void attempt(notice, drawPictures);
  });
}

/** @param {Work} work */
function wireGenerate(work) {
  wireConditions(formAt('generate'));
  wireDialog('generate', async (form, _, searcher) => {
    const chosen = Object.fromEntries(new FormData(form));
    const board = work.draft();
    board.clearClues();
    board.clearCredits();
    const { puzzle } = await searcher.search('design', {
      puzzle: chosen.kind === 'editor' ? board.toString() : blankBoard(form),
      kind: ['editor', 'piece'].includes(String(chosen.kind)) ? '' : String(chosen.kind),
      grade: String(chosen.grade),
      symmetry: String(chosen.symmetry),
      parityClues: 'parityClues' in chosen,
      edgeClues: 'edgeClues' in chosen,
      everyArrow: 'everyArrow' in chosen,
      seed: crypto.getRandomValues(new Uint32Array(1))[0],
    });
    await work.open(puzzle);
  });
}

/**
 * @param {Work} work
 * @param {Answers['catalogue']['gallery']} gallery
 */
export function wireOpening(work, gallery) {
  wireNew(work);
  wirePaste(work);
  wireGallery(work, gallery);
  wireGenerate(work);
}

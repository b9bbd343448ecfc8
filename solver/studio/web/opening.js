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
 * Shows the fields that the chosen outline of a board needs, and returns what reads them.
 * @param {HTMLFormElement} form
 */
function wireOutline(form) {
  const value = (/** @type {string} */ name) => field(form, name).value;
  function showFields() {
    for (const name of ['rows', 'cols', 'side']) {
      const input = field(form, name);
      input.disabled = (name === 'side') !== (value('outline') === 'hexagon');
      input.closest('label')?.toggleAttribute('hidden', input.disabled);
    }
  }
  form.addEventListener('change', showFields);
  showFields();
  return () => ({
    size:
      value('outline') === 'hexagon' ? `hexagon-${value('side')}` : `${value('rows')}x${value('cols')}`,
    shape: value('outline') === 'square' ? undefined : 'hex',
  });
}

/** @param {Work} work */
function wireNew(work) {
  const outline = wireOutline(formAt('new'));
  wireDialog('new', () => work.open(JSON.stringify(outline())));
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
  const form = formAt('generate');
  const outline = wireOutline(form);
  wireDialog('generate', async (_, __, searcher) => {
    const [kind, grade, symmetry] = ['kind', 'grade', 'symmetry'].map(
      (name) => field(form, name).value,
    );
    const board = work.draft();
    board.clearClues();
    board.clearCredits();
    const base = kind ? JSON.stringify(outline()) : board.toString();
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const { puzzle } = await searcher.search('design', {
      puzzle: base,
      kind,
      grade,
      symmetry,
      seed,
    });
    await work.open(puzzle);
  });
  form.addEventListener('change', () => {
    field(form, 'board').disabled = !field(form, 'kind').value;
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

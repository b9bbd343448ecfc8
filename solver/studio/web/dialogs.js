// The dialogs that bring a puzzle in or take it out: Paste, Gallery, Generate and Export.

import { byId, html } from '../../draw/web/dom.js';
import { call, Searcher } from './engine.js';
import { field, formAt } from './forms.js';
import { attempt, tell } from './notices.js';

/** @import { Answers } from './engine.js' */
/** @import { Work } from './work.js' */

/**
 * Makes a dialog open from its button, and close once `submit` has succeeded.
 * @param {string} id
 * @param {(form: HTMLFormElement, choice: string, searcher: Searcher) => Promise<void>} submit
 *   `choice` is the value of the button that was pressed.
 */
function wire(id, submit) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  const form = formAt(id);
  const [notice] = dialog.getElementsByClassName('notice');
  const searcher = new Searcher();
  openerOf(id).addEventListener('click', () => {
    tell(notice);
    dialog.showModal();
  });
  dialog.querySelector('.close')?.addEventListener('click', () => dialog.close());
  dialog.addEventListener('close', () => searcher.cancel());
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    tell(notice);
    notice.textContent = 'Working…';
    void attempt(notice, async () => {
      await submit(form, event.submitter?.getAttribute('value') ?? '', searcher);
      dialog.close();
    });
  });
}

/** @param {string} id */
function openerOf(id) {
  return /** @type {HTMLButtonElement} */ (byId('openers').querySelector(`[value="${id}"]`));
}

/** @param {Work} work */
function wirePaste(work) {
  wire('paste', (form) =>
    work.open(field(form, 'puzzle').value, {
      blockArrows: field(form, 'blockArrows').checked,
      blank: field(form, 'blank').value.trim(),
      hole: field(form, 'hole').value.trim(),
    }),
  );
  document.addEventListener('paste', (event) => {
    if (event.target instanceof HTMLInputElement || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    field(formAt('paste'), 'puzzle').value = event.clipboardData?.getData('text') ?? '';
    openerOf('paste').click();
  });
}

/**
 * @param {Work} work
 * @param {Answers['catalogue']['gallery']} gallery
 */
function wireGallery(work, gallery) {
  wire('gallery', (_, choice) => work.open(gallery[Number(choice)].puzzle));
  const pictures = gallery.map(() => html('img', { alt: '' }));
  byId('shelf').append(
    ...gallery.map(({ name, about }, index) =>
      html('button', { value: index }, pictures[index], name, html('small', {}, about)),
    ),
  );
  async function drawPictures() {
    for (const [index, { puzzle }] of gallery.entries()) {
      pictures[index].src ||= URL.createObjectURL(await call('export', { puzzle, format: 'png' }));
    }
  }
  const [notice] = byId('gallery').getElementsByClassName('notice');
  openerOf('gallery').addEventListener('click', () => attempt(notice, drawPictures));
}

/** @param {Work} work */
function wireGenerate(work) {
  wire('generate', async (form, _, searcher) => {
    const [kind, rows, cols, grade, symmetry] = ['kind', 'rows', 'cols', 'grade', 'symmetry'].map(
      (name) => field(form, name).value,
    );
    const board = work.draft();
    board.clearClues();
    const base = kind ? JSON.stringify({ size: `${rows}x${cols}` }) : board.toString();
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
  const form = formAt('generate');
  form.addEventListener('change', () => {
    for (const name of ['rows', 'cols']) field(form, name).disabled = !field(form, 'kind').value;
  });
}

/** @param {Work} work */
function wireExport(work) {
  wire('export', async (form, format, searcher) => {
    const { puzzle, view } = work.now;
    const file = await searcher.search('export', {
      puzzle,
      format,
      solution: field(form, 'solution').checked,
    });
    const name =
      view.title
        .match(/[\p{L}\p{N}]+/gu)
        ?.join('-')
        .slice(0, 60) ?? 'puzzle';
    const link = html('a', { href: URL.createObjectURL(file), download: `${name}.${format}` });
    link.click();
    URL.revokeObjectURL(link.href);
  });
}

/**
 * @param {Work} work
 * @param {Answers['catalogue']['gallery']} gallery
 */
export function wireDialogs(work, gallery) {
  wirePaste(work);
  wireGallery(work, gallery);
  wireGenerate(work);
  wireExport(work);
}

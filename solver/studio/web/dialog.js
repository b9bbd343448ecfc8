// What the dialogs share.

import { button, byId, html } from '../../draw/web/dom.js';
import { Searcher } from './engine.js';
import { formAt, wireConditions } from './forms.js';
import { attempt, tell } from './notices.js';

/**
 * @typedef {object} Submission
 * @property {HTMLFormElement} form
 * @property {string} choice The value of the button that was pressed.
 * @property {string} view The one in which to show a puzzle that the dialog brings.
 * @property {Searcher} searcher It is cancelled if the dialog is closed.
 */

/**
 * @param {string} id
 * @param {string} view
 */
export function openDialog(id, view = 'edit') {
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  for (const other of document.querySelectorAll('dialog')) other.close();
  dialog.showModal();
  dialog.dispatchEvent(new CustomEvent('open', { detail: view }));
}

/** A button opens the dialog that its `data-opens` names: "paste", or with a view, "paste clues". */
export function wireOpeners() {
  for (const opener of document.querySelectorAll('[data-opens]')) {
    const [id, view] = String(opener.getAttribute('data-opens')).split(' ');
    opener.addEventListener('click', () => openDialog(id, view));
  }
}

/**
 * @param {BlobPart} content
 * @param {string} name
 */
export function download(content, name) {
  const link = html('a', { href: URL.createObjectURL(new Blob([content])), download: name });
  link.click();
  URL.revokeObjectURL(link.href);
}

/**
 * Shows a link in a dialog, ready to copy.
 * @param {HTMLFormElement} form
 * @param {string} text
 */
export function showLink(form, text) {
  const href = text.trim();
  const box = html('input', { readonly: '', value: href, 'aria-label': 'Link' });
  box.addEventListener('focus', () => box.select());
  const copy = button('Copy', async () => {
    box.select();
    // A page that is not secure has no clipboard, and a browser may refuse it.
    const [{ status }] = await Promise.allSettled([
      (async () => navigator.clipboard.writeText(href))(),
    ]);
    copy.textContent = status === 'fulfilled' ? 'Copied' : 'Press Ctrl-C';
  });
  const visit = html('a', { href, target: '_blank', rel: 'noreferrer' }, 'Open');
  form.querySelector('.link')?.replaceChildren(box, copy, visit);
}

/**
 * A dialog closes once `submit` has succeeded, unless that returns notes to show.
 * @param {string} id
 * @param {{open?: () => unknown, submit: (given: Submission) => Promise<string[] | void>}} handlers
 */
export function wireDialog(id, { open, submit }) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  const form = formAt(id);
  const [notice] = dialog.getElementsByClassName('notice');
  const searcher = new Searcher();
  let view = '';
  /** @param {string} message */
  function clear(message) {
    tell(notice);
    notice.textContent = message;
    form.querySelector('.link')?.replaceChildren();
  }
  wireConditions(form);
  dialog.addEventListener('open', (event) => {
    view = /** @type {CustomEvent} */ (event).detail;
    clear('');
    void attempt(notice, async () => open?.());
  });
  dialog.querySelector('.close')?.addEventListener('click', () => dialog.close());
  dialog.addEventListener('close', () => dialog.open || searcher.cancel());
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    clear('Working…');
    void attempt(notice, async () => {
      const choice = event.submitter?.getAttribute('value') ?? '';
      const notes = await submit({ form, choice, view, searcher });
      if (notes) tell(notice, ...notes);
      else dialog.close();
    });
  });
}

// What the dialogs share.

import { button, byId, html } from '../../draw/web/dom.js';
import { Searcher } from './engine.js';
import { formAt } from './forms.js';
import { attempt, tell } from './notices.js';

/** @param {string} id Of a dialog. */
export function openerOf(id) {
  return /** @type {HTMLButtonElement} */ (byId('openers').querySelector(`[value="${id}"]`));
}

/**
 * Shows a link in a dialog, ready to copy. Returns that the dialog must stay open.
 * @param {HTMLFormElement} form
 * @param {string} text
 * @returns {'stay'}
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
  return 'stay';
}

/**
 * Makes a dialog open from its button, and close once `submit` has succeeded.
 * @param {string} id
 * @param {(form: HTMLFormElement, choice: string, searcher: Searcher) => Promise<'stay' | void>}
 *   submit `choice` is the value of the button that was pressed.
 */
export function wireDialog(id, submit) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  const form = formAt(id);
  const [notice] = dialog.getElementsByClassName('notice');
  const searcher = new Searcher();
  function clear() {
    tell(notice);
    form.querySelector('.link')?.replaceChildren();
  }
  openerOf(id).addEventListener('click', () => {
    clear();
    dialog.showModal();
  });
  dialog.querySelector('.close')?.addEventListener('click', () => dialog.close());
  dialog.addEventListener('close', () => searcher.cancel());
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    clear();
    notice.textContent = 'Working…';
    void attempt(notice, async () => {
      const choice = event.submitter?.getAttribute('value') ?? '';
      if ((await submit(form, choice, searcher)) === 'stay') tell(notice);
      else dialog.close();
    });
  });
}

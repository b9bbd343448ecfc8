// What the dialogs share.

import { byId } from '../../draw/web/dom.js';
import { Searcher } from './engine.js';
import { formAt } from './forms.js';
import { attempt, tell } from './notices.js';

/** @param {string} id Of a dialog. */
export function openerOf(id) {
  return /** @type {HTMLButtonElement} */ (byId('openers').querySelector(`[value="${id}"]`));
}

/**
 * Makes a dialog open from its button, and close once `submit` has succeeded.
 * @param {string} id
 * @param {(form: HTMLFormElement, choice: string, searcher: Searcher) => Promise<void>} submit
 *   `choice` is the value of the button that was pressed.
 */
export function wireDialog(id, submit) {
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

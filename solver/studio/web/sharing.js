// Puzzles as links: the Share dialog, and opening the link that the page was reached by.

import { byId } from '../../draw/web/dom.js';
import { openerOf, showLink, wireDialog } from './dialog.js';
import { gradedPuzzle } from './exporting.js';
import { field, formAt } from './forms.js';

/** @import { Work } from './work.js' */

/** The view that the page's address asks for, if it holds a puzzle. */
export function linkedView() {
  return /^#(play|edit)=/.exec(location.hash)?.[1];
}

/**
 * Opens the puzzle in the page's address, and takes it out of the address, so that a reload keeps
 * what was done since.
 * @param {Work} work
 */
export async function openLink(work) {
  const link = location.hash;
  history.replaceState(null, '', `#${linkedView()}`);
  try {
    await work.open(link);
  } catch (error) {
    history.replaceState(null, '', '#');
    throw error;
  }
}

/** @param {Work} work */
export function wireShare(work) {
  wireDialog('share', async (form, _, searcher) => {
    const link = await searcher.search('export', {
      puzzle: await gradedPuzzle(work, searcher),
      format: 'link',
      address: location.href.split('#')[0],
      edit: field(form, 'purpose').value === 'edit',
      solution: field(form, 'solution').checked,
    });
    return showLink(form, await link.text());
  });
  const form = formAt('share');
  openerOf('share').addEventListener('click', () => form.requestSubmit());
  form.addEventListener('change', () => form.requestSubmit());
  byId('share-locally').hidden = !['127.0.0.1', 'localhost'].includes(location.hostname);
}

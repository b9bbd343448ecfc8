// The dialogs that bring a puzzle in: Play, Help with mine, Make, Generate and Paste.

import { isTextField } from '../../draw/web/dom.js';
import { recall, remember } from '../../draw/web/storage.js';
import { openDialog, wireDialog } from './dialog.js';
import { required } from './engine.js';
import { field, fieldsOf, formAt } from './forms.js';

/** @import { Fields, Searcher } from './engine.js' */
/** @import { Work } from './work.js' */

/** Text that has been pasted and not yet opened. */
const PASTED_KEY = 'leaper.pasted';

/**
 * @param {Searcher} searcher
 * @param {Fields} fields
 */
async function designed(searcher, fields) {
  const answer = await searcher.search('design', { ...fields, report: true });
  return { puzzle: required(answer, answer.puzzle) };
}

/**
 * A new puzzle of the kind, size and level that are chosen in Play, as Work takes it.
 * @param {Searcher} searcher
 * @returns {Promise<Parameters<Work['take']>>}
 */
export async function newGame(searcher) {
  const recipe = /** @type {Record<string, string>} */ (fieldsOf(formAt('play')));
  return [await designed(searcher, recipe), { view: 'play', recipe }];
}

/** @param {Record<string, string>} recipe */
export function playAgain(recipe) {
  const form = formAt('play');
  for (const name of Object.keys(fieldsOf(form))) field(form, name).value = recipe[name];
  openDialog('play');
  form.requestSubmit();
}

/**
 * A form's fields, with its `outline` made into the blank board that no option can ask for.
 * @param {HTMLFormElement} form
 * @param {string} name Of the field that takes a board.
 */
function withBoard(form, name) {
  const { outline, size, ...fields } = fieldsOf(form);
  if (outline !== 'hex') return { ...fields, size };
  return { ...fields, [name]: JSON.stringify({ size, shape: 'hex' }) };
}

/** @param {Work} work */
function wirePaste(work) {
  const text = field(formAt('paste'), 'puzzle');
  text.value = String(recall(PASTED_KEY) ?? '');
  const keep = () => remember(PASTED_KEY, text.value);
  text.addEventListener('input', keep);
  wireDialog('paste', {
    // Text that was not opened is kept, and the next paste takes its place.
    open: () => text.select(),
    async submit({ form, view }) {
      await work.take(fieldsOf(form), { view });
      form.reset();
      keep();
    },
  });
  document.addEventListener('paste', (event) => {
    if (isTextField(event.target) || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    text.value = event.clipboardData?.getData('text') ?? '';
    keep();
    openDialog('paste', work.isOpen && work.doc.view === 'edit' ? 'edit' : 'clues');
  });
}

/** @param {Work} work */
function wireGenerate(work) {
  wireDialog('generate', {
    async submit({ form, searcher }) {
      const { kind, ...fields } = /** @type {Fields} */ (withBoard(form, 'board'));
      if (kind === 'editor') {
        const board = work.draft();
        board.clearClues();
        board.clearCredits();
        fields.board = board.toString();
      } else if (kind !== 'piece' && kind !== 'words') fields.kind = kind;
      await work.take(await designed(searcher, fields), { view: 'edit' });
    },
  });
}

/** @param {Work} work */
export function wireOpening(work) {
  wireDialog('play', { submit: async ({ searcher }) => work.take(...(await newGame(searcher))) });
  wireDialog('help', { submit: ({ form }) => work.begin(fieldsOf(form), 'clues') });
  wireDialog('make', { submit: ({ form }) => work.begin(withBoard(form, 'puzzle'), 'edit') });
  wirePaste(work);
  wireGenerate(work);
}

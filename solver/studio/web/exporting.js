// The dialogs that send a puzzle out: Share and Export.

import { byId } from '../../draw/web/dom.js';
import { download, showLink, wireDialog } from './dialog.js';
import { required } from './engine.js';
import { fieldsOf, formAt } from './forms.js';

/** @import { Submission } from './dialog.js' */
/** @import { Answer, Fields } from './engine.js' */
/** @import { Work } from './work.js' */

/** An export waits this many seconds for a grade. */
const GRADE_PATIENCE = 5;
const DRAWN = ['svg', 'png', 'pdf', 'html'];

/**
 * The form's fields, and the puzzle with the grade that the engine gives it now. The engine refuses
 * to add a solution that is not the only one.
 * @param {Work} work
 * @param {Submission} submission
 * @returns {Promise<Fields>}
 */
async function exported(work, { form, searcher }) {
  await work.settled();
  const fields = fieldsOf(form);
  const answer = await searcher.search('convert', {
    puzzle: JSON.stringify({ ...JSON.parse(work.now.puzzle), solution: undefined }),
    ...{ to: 'json', report: true, grade: true },
    ...(fields.solution ? { solution: true } : { timeout: GRADE_PATIENCE }),
  });
  return { ...fields, puzzle: required(answer, answer.puzzle) };
}

/** @param {Work} work */
export function wireShare(work) {
  wireDialog('share', {
    open: () => formAt('share').requestSubmit(),
    async submit(submission) {
      const { form, searcher } = submission;
      const [address] = location.href.split('#');
      const fields = { ...(await exported(work, submission)), address, to: 'link' };
      const answer = await searcher.search('convert', fields);
      showLink(form, required(answer, answer.text));
      return answer.notes;
    },
  });
  formAt('share').addEventListener('change', () => formAt('share').requestSubmit());
  byId('share-locally').hidden = !['127.0.0.1', 'localhost'].includes(location.hostname);
}

/** @param {Work} work */
export function wireExport(work) {
  wireDialog('export', {
    async submit(submission) {
      const { form, searcher } = submission;
      const { format: chosen, ...fields } = await exported(work, submission);
      const format = String(chosen);
      /** @type {Answer & {text?: string, base64?: string, puzzle?: string}} */
      const answer = DRAWN.includes(format)
        ? await searcher.search('draw', { ...fields, format })
        : await searcher.search('convert', {
            ...fields,
            to: format,
            ...(format === 'json' && { report: true }),
          });
      const content = required(answer, answer.base64 ?? answer.text ?? answer.puzzle);
      if (format === 'penpa') {
        showLink(form, content);
        return answer.notes;
      }
      const words = work.now.view.title.match(/[\p{L}\p{N}]+/gu);
      const name = `${words?.join('-').slice(0, 60) ?? 'puzzle'}.${format.replace('text', 'txt')}`;
      const bytes = answer.base64 && Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0));
      // It is empty if the static site has printed it.
      if (content) download(bytes || content, name);
      return answer.notes.length > 0 ? answer.notes : undefined;
    },
  });
}

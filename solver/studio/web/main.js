// Starts the studio, and switches between its views.

import { byId, html } from '../../draw/web/dom.js';
import { Player } from '../../draw/web/player.js';
import { Editor } from './editor.js';
import { call, Searcher } from './engine.js';
import { wireExport } from './exporting.js';
import { attempt } from './notices.js';
import { wireOpening } from './opening.js';
import { routeFinder } from './route.js';
import { linkedView, openLink, wireShare } from './sharing.js';
import { walkthrough } from './walkthrough.js';
import { Work } from './work.js';

/**
 * Shows a line while `work` goes on, and leaves its failure there.
 * @param {() => Promise<Node[]>} work
 */
function showWhenReady(work) {
  const line = html('p', { class: 'notice waiting', role: 'status' }, 'Working…');
  byId('mode').replaceChildren(line);
  return attempt(line, async () => line.replaceWith(...(await work())));
}

/**
 * @param {Work} work
 * @param {string[]} pieces
 */
function wireViews(work, pieces) {
  const searcher = new Searcher();
  const editor = new Editor(work, searcher, pieces);
  const play = () => searcher.search('play', { puzzle: work.draft().toString() });
  /** @type {Map<string, () => Promise<Node[]>>} */
  const views = new Map([
    ['walkthrough', async () => [walkthrough(await play())]],
    ['route', async () => [routeFinder(work.now, searcher)]],
    ['play', async () => [new Player(await play()).root]],
  ]);
  const buttons = [...byId('modes').querySelectorAll('button')];

  function show() {
    if (linkedView()) {
      searcher.cancel();
      editor.hide();
      void showWhenReady(() => openLink(work).then(() => []));
      return;
    }
    const name = views.has(location.hash.slice(1)) ? location.hash.slice(1) : 'edit';
    const view = views.get(name);
    for (const button of buttons)
      button.setAttribute('aria-current', String(button.value === name));
    document.title = [work.now.view.title, 'Leaper studio'].filter(Boolean).join(' · ');
    searcher.cancel();
    if (view) editor.hide();
    byId('mode').replaceChildren();
    if (view) void showWhenReady(view);
    else editor.show();
  }

  for (const button of buttons)
    button.addEventListener('click', () => (location.hash = button.value));
  addEventListener('hashchange', show);
  work.addEventListener('change', show);
  show();
}

await showWhenReady(async () => {
  const catalogue = await call('catalogue');
  const work = await Work.resume(catalogue);
  wireOpening(work, catalogue.gallery);
  wireShare(work);
  wireExport(work);
  wireViews(work, catalogue.pieces);
  return [];
});

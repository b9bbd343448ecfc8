// Starts the studio, and switches between its views.

import { byId, html, recall, remember } from '../../draw/web/dom.js';
import { Player } from '../../draw/web/player.js';
import { wireDialogs } from './dialogs.js';
import { Editor } from './editor.js';
import { call, Searcher } from './engine.js';
import { attempt } from './notices.js';
import { routeFinder } from './route.js';
import { walkthrough } from './walkthrough.js';
import { Work } from './work.js';

const FIRST_PUZZLE_KEY = 'leaper.studio.first';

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
  const play = () => searcher.search('play', { puzzle: work.now.puzzle });
  /** @type {Map<string, () => Promise<Node[]>>} */
  const views = new Map([
    ['walkthrough', async () => [walkthrough(await play())]],
    ['route', async () => [routeFinder(work.now, searcher)]],
    ['play', async () => [new Player(await play()).root]],
  ]);
  const buttons = [...byId('modes').querySelectorAll('button')];

  function show() {
    const name = views.has(location.hash.slice(1)) ? location.hash.slice(1) : 'edit';
    const view = views.get(name);
    for (const button of buttons)
      button.setAttribute('aria-current', String(button.value === name));
    document.title = [work.now.view.title, 'Leaper studio'].filter(Boolean).join(' · ');
    searcher.cancel();
    editor.root.hidden = view !== undefined;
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
  const { pieces, gallery, first } = await call('catalogue');
  const work = await Work.resume(first || gallery[0].puzzle);
  // A file named on the command line is opened once, so that a reload keeps the edits to it.
  if (first && recall(FIRST_PUZZLE_KEY) !== first) await work.open(first);
  remember(FIRST_PUZZLE_KEY, first);
  wireDialogs(work, gallery);
  wireViews(work, pieces);
  return [];
});

// The Edit view: tools that change the board, and the engine's findings after each change.

import { Board } from '../../draw/web/board.js';
import { consecutivePairs } from '../../draw/web/cells.js';
import { button, byId, counted, html, isTextField } from '../../draw/web/dom.js';
import { analyse, noFindings } from './analysis.js';
import { Searcher, Superseded } from './engine.js';
import { attempt, tell } from './notices.js';
import { Settings } from './settings.js';
import { Tools } from './tools.js';

/** @import { Findings } from './analysis.js' */
/** @import { Draft } from './draft.js' */
/** @import { Work } from './work.js' */

export class Editor {
  root = byId('editor');
  #notice = byId('notice');
  #showSolution = /** @type {HTMLInputElement} */ (byId('show-solution'));
  #findings = noFindings('');
  /** Apart from the analysis, so that the verdict stands whatever becomes of a repair. */
  #mender = new Searcher();
  #work;
  #searcher;
  #board;
  #settings;
  #tools;

  /**
   * @param {Work} work
   * @param {Searcher} searcher
   * @param {string[]} pieces
   */
  constructor(work, searcher, pieces) {
    this.#work = work;
    this.#searcher = searcher;
    this.#settings = new Settings(pieces, (change) => this.#edit(change));
    this.#tools = new Tools({
      view: () => work.now.view,
      shown: () => this.#shownNumbers(),
      edit: (change) => this.#edit(change),
      paint: () => this.#paint(),
    });
    this.#board = new Board(work.now.view, {
      press: (cell, byKey) => this.#tools.press(cell, byKey),
      type: (cell, number) => this.#tools.type(cell, number),
      typing: (digits) => this.#tools.typing(digits),
      erase: (cell) => this.#edit((draft) => draft.erase(cell)),
    });
    byId('paper').append(this.#board.root);
    const actions = {
      repair: () => this.#mend('repair'),
      thin: () => this.#mend('thin'),
      undo: () => this.#change(() => work.undo()),
      redo: () => this.#change(() => work.redo()),
      'clear-clues': () => this.#edit((draft) => draft.clearClues()),
      'clear-board': () => this.#edit((draft) => draft.clearBoard()),
      'show-solution': () => this.#paint(),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).addEventListener('click', action);
    document.addEventListener('keydown', (event) => this.#onKey(event));
  }

  /** Shows the puzzle as it now is, and begins to look into it. */
  show() {
    const { now, past, future } = this.#work;
    const { view, notes, offersUndo } = now;
    const clues = view.cells.filter(({ clue }) => clue !== undefined).length;
    this.#mender.cancel();
    this.root.hidden = false;
    byId('heading').textContent = view.title || 'Untitled puzzle';
    byId('caption').textContent = `${view.caption} · ${counted(clues, 'clue')}`;
    byId('undo').setAttribute('aria-disabled', String(past.length === 0));
    byId('redo').setAttribute('aria-disabled', String(future.length === 0));
    tell(this.#notice, ...notes);
    if (offersUndo)
      this.#notice.append(
        ' ',
        button('Undo that', () => byId('undo').click()),
      );
    this.#settings.show(this.#work);
    this.#board.show(view);
    this.#findings = noFindings('');
    this.#tools.choose(-1);
    void attempt(this.#notice, () => this.#analyse());
  }

  hide() {
    this.#mender.cancel();
    this.root.hidden = true;
  }

  async #analyse() {
    const opened = this.#work.now;
    this.#report(noFindings('Checking…'));
    try {
      for await (const findings of analyse(this.#searcher, opened)) {
        opened.grade = findings.grade;
        this.#report(findings);
      }
    } catch (error) {
      // The verdict's box must not go on saying that it is busy.
      if (!(error instanceof Superseded)) this.#report(noFindings('Not checked'));
      throw error;
    }
  }

  /** @param {Findings} findings */
  #report(findings) {
    this.#findings = findings;
    const { verdict, heading, lines, offers = [] } = findings;
    byId('verdict').className = `message ${verdict}`;
    byId('verdict').replaceChildren(
      html('h2', {}, heading),
      ...offers.map(({ label, change }) => button(label, () => this.#edit(change))),
      ...lines.map((line) => html('p', {}, line)),
    );
    byId('repair').classList.toggle('primary', verdict === 'multiple' || verdict === 'none');
    this.#paint();
  }

  #shownNumbers() {
    const solution = this.#showSolution.checked ? this.#findings.solution : [];
    return new Map(solution.map((cell, place) => [cell, place + 1]));
  }

  #paint() {
    const numbers = this.#shownNumbers();
    const { first } = this.#tools;
    const marks = { ...this.#findings.marks, current: first < 0 ? [] : [first] };
    this.#board.paint({ numbers, marks, moves: consecutivePairs(this.#work.now.view, numbers) });
  }

  /** @param {() => Promise<void>} change */
  async #change(change) {
    this.#mender.cancel();
    tell(this.#notice);
    await attempt(this.#notice, change);
    // A setting that the engine refuses goes back to what it was.
    this.#settings.show(this.#work);
  }

  /** @param {(draft: Draft) => void} change */
  #edit(change) {
    void this.#change(() => this.#work.edit(change));
  }

  /** @param {'repair' | 'thin'} how */
  #mend(how) {
    return attempt(this.#notice, async () => {
      // The press on the button may itself have ended some typing, and so made an edit.
      await this.#work.settled();
      tell(this.#notice, `${how === 'repair' ? 'repairing' : 'thinning'}; any edit stops this`);
      const { puzzle, complete } = await this.#mender.search(how, {
        puzzle: this.#work.now.puzzle,
      });
      await this.#work.revise(
        puzzle,
        ...(complete ? [] : ['time ran out, so more clues might go']),
      );
    });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (this.root.hidden || document.querySelector('dialog[open]')) return;
    if (event.key === 'Escape') this.#tools.choose(-1);
    const key = event.key.toLowerCase();
    const isCommand = event.ctrlKey || event.metaKey;
    if (isTextField(event.target) || !isCommand || !['z', 'y'].includes(key)) return;
    event.preventDefault();
    byId(key === 'y' || event.shiftKey ? 'redo' : 'undo').click();
  }
}

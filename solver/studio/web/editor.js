// The Edit view: tools that change the board, and the engine's findings after each change.

import { Board, cellName, consecutivePairs } from '../../draw/web/board.js';
import { byId, counted, html } from '../../draw/web/dom.js';
import { analyse, noFindings } from './analysis.js';
import { Superseded } from './engine.js';
import { field, formAt } from './forms.js';
import { attempt, listed, tell } from './notices.js';
import { Settings } from './settings.js';

/** @import { Findings } from './analysis.js' */
/** @import { Draft } from './draft.js' */
/** @import { Searcher } from './engine.js' */
/** @import { Work } from './work.js' */

/** @type {Record<string, string>} */
const TOOL_HELP = {
  clue:
    'Press a cell and type its number, or fill in Number first. Press a clue to take it away. ' +
    'While a solution is shown, a press makes that cell’s number a clue.',
  thief: 'Press a cell to put a thief on it, or to take one away.',
  arrow: 'Press the arrow’s cell, then the cell that it leads to.',
  wall: 'Press two cells to put a wall between them, or to take it away.',
  link: 'Press two cells that must hold consecutive numbers, or two that are linked to part them.',
  direction: 'Press a cell to turn its signpost. Signposts take the place of the piece.',
  erase: 'Press a cell to clear it, and again to clear its walls, links and signpost.',
};

export class Editor {
  root = byId('editor');
  #tools = formAt('tools');
  #notice = byId('notice');
  #showSolution = /** @type {HTMLInputElement} */ (byId('show-solution'));
  #findings = noFindings('');
  /** The first cell of an arrow, a wall or a link, or -1. */
  #first = -1;
  #work;
  #searcher;
  #board;
  #settings;

  /**
   * @param {Work} work
   * @param {Searcher} searcher
   * @param {string[]} pieces
   */
  constructor(work, searcher, pieces) {
    this.#work = work;
    this.#searcher = searcher;
    this.#settings = new Settings(pieces, (change) => this.#edit(change));
    this.#board = new Board(work.now.view, {
      press: (cell) => this.#press(cell),
      type: (cell, number, continues) =>
        this.#edit(
          (draft) => (number ? draft.setClue(cell, number) : draft.erase(cell)),
          continues,
        ),
    });
    byId('paper').append(this.#board.root);
    const actions = {
      repair: () => this.#mend('repair'),
      thin: () => this.#mend('thin'),
      undo: () => attempt(this.#notice, () => work.undo()),
      redo: () => attempt(this.#notice, () => work.redo()),
      'clear-clues': () => this.#edit((draft) => draft.clearClues()),
      'clear-board': () => this.#edit((draft) => draft.clearBoard()),
      'show-solution': () => this.#paint(),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).addEventListener('click', action);
    this.#tools.addEventListener('submit', (event) => event.preventDefault());
    this.#tools.addEventListener('change', () => this.#choose(-1));
    document.addEventListener('keydown', (event) => this.#onKey(event));
  }

  /** Shows the puzzle as it now is, and begins to look into it. */
  show() {
    const { view, puzzle, notes } = this.#work.now;
    const clues = view.cells.filter(({ clue }) => clue !== undefined).length;
    byId('heading').textContent = view.title || 'Untitled puzzle';
    byId('caption').textContent = `${view.caption} · ${counted(clues, 'clue')}`;
    byId('undo').setAttribute('aria-disabled', String(this.#work.past.length === 0));
    byId('redo').setAttribute('aria-disabled', String(this.#work.future.length === 0));
    tell(this.#notice, ...notes);
    this.#settings.show(this.#work);
    this.#board.show(view);
    this.#first = -1;
    this.#report(noFindings('Checking…'));
    void this.#searching(async () => {
      for await (const findings of analyse(this.#searcher, puzzle)) this.#report(findings);
    });
  }

  /**
   * If the search fails, the verdict's box must not go on saying that it is busy.
   * @param {() => Promise<void>} search
   */
  #searching(search) {
    return attempt(this.#notice, () =>
      search().catch((error) => {
        if (!(error instanceof Superseded)) this.#report(noFindings('Not checked'));
        throw error;
      }),
    );
  }

  /** @param {Findings} findings */
  #report(findings) {
    this.#findings = findings;
    const { verdict, heading, lines } = findings;
    byId('verdict').className = `message ${verdict}`;
    byId('verdict').replaceChildren(
      html('h2', {}, heading),
      ...lines.map((line) => html('p', {}, line)),
    );
    byId('repair').classList.toggle('primary', verdict === 'multiple' || verdict === 'none');
    this.#choose(this.#first);
  }

  /** @param {number} first */
  #choose(first) {
    this.#first = first;
    const help =
      first < 0
        ? TOOL_HELP[field(this.#tools, 'tool').value]
        : `From ${cellName(this.#work.now.view, first)}: now press the second cell.`;
    if (byId('tool-help').textContent !== help) byId('tool-help').textContent = help;
    this.#paint();
  }

  #shownNumbers() {
    const solution = this.#showSolution.checked ? this.#findings.solution : [];
    return new Map(solution.map((cell, place) => [cell, place + 1]));
  }

  #paint() {
    const numbers = this.#shownNumbers();
    const marks = { ...this.#findings.marks, current: this.#first < 0 ? [] : [this.#first] };
    this.#board.paint({ numbers, marks, moves: consecutivePairs(this.#work.now.view, numbers) });
  }

  /**
   * @param {(draft: Draft) => void} change
   * @param {boolean} [amends]
   */
  #edit(change, amends) {
    // A setting that the engine refuses goes back to what it was.
    void attempt(this.#notice, () => this.#work.edit(change, amends)).then(() =>
      this.#settings.show(this.#work),
    );
  }

  /** @param {number} cell */
  #press(cell) {
    const tool = field(this.#tools, 'tool').value;
    if (tool === 'clue') this.#pressForClue(cell);
    else if (tool === 'thief') this.#edit((draft) => draft.toggleThief(cell));
    else if (tool === 'direction') this.#edit((draft) => draft.turnDirection(cell));
    else if (tool === 'erase') this.#edit((draft) => draft.erase(cell));
    else this.#pressForPair(tool, cell);
  }

  /** @param {number} cell */
  #pressForClue(cell) {
    const { cells, waypoints } = this.#work.now.view;
    const typed = field(this.#tools, 'number');
    const number = typed.valueAsNumber || (waypoints ? 0 : this.#shownNumbers().get(cell));
    if (!typed.value && cells[cell].clue !== undefined) this.#edit((draft) => draft.erase(cell));
    else if (number) this.#edit((draft) => draft.setClue(cell, number));
    typed.value = '';
  }

  /**
   * @param {string} tool
   * @param {number} cell
   */
  #pressForPair(tool, cell) {
    const first = this.#first;
    this.#choose(first < 0 ? cell : -1);
    if (first < 0 || first === cell) return;
    if (tool === 'arrow') this.#edit((draft) => draft.setArrow(first, cell));
    else
      this.#edit((draft) => draft.togglePair(tool === 'wall' ? 'walls' : 'links', [first, cell]));
  }

  /** @param {'repair' | 'thin'} how */
  #mend(how) {
    this.#report(noFindings(how === 'repair' ? 'Repairing…' : 'Thinning…', 'Any edit stops this.'));
    return this.#searching(async () => {
      const { puzzle, added, removed, complete } = await this.#searcher.search(how, {
        puzzle: this.#work.now.puzzle,
      });
      await this.#work.open(puzzle);
      const changes = [
        removed.names.length > 0 && `took away ${listed(removed.names)}`,
        added.names.length > 0 && `added ${listed(added.names)}`,
        !complete && 'time ran out, so more clues might go',
      ].filter((change) => change !== false);
      tell(this.#notice, ...(changes.length > 0 ? changes : ['nothing needed to change']));
    });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (this.root.hidden || document.querySelector('dialog[open]')) return;
    if (event.key === 'Escape') this.#choose(-1);
    const typing =
      event.target instanceof HTMLInputElement && ['text', 'number'].includes(event.target.type);
    const key = event.key.toLowerCase();
    if (typing || !(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key)) return;
    event.preventDefault();
    byId(key === 'y' || event.shiftKey ? 'redo' : 'undo').click();
  }
}

// How a step of a walkthrough is shown. The hints and the studio's Walkthrough share it.

import { cellNamed, cellsNamed, consecutivePairs, pairKey, pairsNamed, placesOf } from './cells.js';
import { html } from './dom.js';

/** @import { Painting } from './board.js' */
/** @import { Numbers, Pair, Pencil, Placement, PrintedStep, Step, View } from './types.js' */

/**
 * @param {View} view
 * @param {PrintedStep} printed
 * @returns {Step}
 */
export function readStep(view, printed) {
  const { cell, cells, joins, leads, cuts, rules_out: rulesOut, excluded, supposed } = printed;
  /** @type {(list: Placement[]) => Pair[]} */
  const placements = (list) => list.map((each) => [cellNamed(view, each.cell), each.number]);
  return {
    ...printed,
    cell: cell === undefined ? undefined : cellNamed(view, cell),
    cells: cellsNamed(view, cells),
    joins: joins && pairsNamed(view, joins),
    leads: leads && pairsNamed(view, leads),
    cuts: cuts && pairsNamed(view, cuts),
    rulesOut: rulesOut && placements(rulesOut),
    excluded: excluded && cellsNamed(view, excluded),
    supposed: supposed && {
      numbers: placements(supposed.numbers),
      joins: pairsNamed(view, supposed.joins),
      cuts: pairsNamed(view, supposed.cuts),
      contradiction: cellsNamed(view, supposed.contradiction),
    },
  };
}

/**
 * Of some pencil marks, each that the numbers on the board do not already show, once.
 * @param {View} view
 * @param {Numbers} numbers
 * @param {Partial<Pencil>[]} sources The latest last.
 * @returns {Pencil}
 */
export function openMarks(view, numbers, sources) {
  const places = placesOf(numbers);
  const drawn = new Set(consecutivePairs(view, numbers).map(pairKey));
  /**
   * @param {keyof Pencil} kind
   * @param {(mark: Pair) => string} keyOf
   */
  function all(kind, keyOf) {
    const marks = sources.flatMap((source) => source[kind] ?? []);
    return [...new Map(marks.map((mark) => [keyOf(mark), mark])).values()];
  }
  const isLoose = (/** @type {Pair} */ pair) => !drawn.has(pairKey(pair));
  return {
    joins: all('joins', pairKey).filter(isLoose),
    leads: all('leads', pairKey).filter(isLoose),
    cuts: all('cuts', pairKey).filter((pair) => !pair.every((cell) => numbers.has(cell))),
    rulesOut: all('rulesOut', String).filter(
      ([cell, number]) => !numbers.has(cell) && !places.has(number),
    ),
  };
}

/**
 * What to paint for a step, over the numbers and the pencil marks that came before it.
 * @param {Step} step
 * @returns {Painting}
 */
export function stepPainting(step) {
  const { cell, cells, excluded = [], supposed } = step;
  const marks = {
    reason: cells,
    excluded,
    contradiction: supposed?.contradiction ?? [],
    target: cell === undefined ? [] : [cell],
  };
  return { marks, fresh: step, supposed };
}

/**
 * The cell to keep in sight while a step is shown.
 * @param {Step} step
 * @returns {number | undefined}
 */
export function focusOf({ cell, joins, cuts, rulesOut, cells }) {
  return cell ?? (joins ?? cuts ?? rulesOut)?.[0]?.[0] ?? cells[0];
}

/**
 * A key to the colours and signs that a step uses.
 * @param {Step} step
 */
export function stepKey({ cell, cells, excluded, supposed, joins, cuts, rulesOut }) {
  const guessed = supposed?.numbers.map(([each]) => each) ?? [];
  const coloured = [cell, ...guessed, ...(supposed?.contradiction ?? [])];
  const used = Object.entries({
    reason: cells.some((each) => !coloured.includes(each)) && 'supports it',
    excluded: excluded && 'excluded',
    supposed: supposed && 'supposed',
    contradiction: supposed?.contradiction.length && 'contradiction',
    join: joins && 'joined',
    cut: cuts && 'not joined',
    'ruled-out': rulesOut && 'ruled out',
    target: cell !== undefined && 'found',
  });
  const items = used.flatMap(([name, words]) =>
    words ? [html('li', { class: name }, words)] : [],
  );
  return html('ul', { class: 'key', 'aria-hidden': 'true' }, ...items);
}

/**
 * The texts of the steps that a step rests on, folded away. Nothing if there are none.
 * @param {Step[]} steps
 * @param {Step} step
 */
export function citedSteps(steps, { needs }) {
  if (needs.length === 0) return [];
  const items = needs.map((number) => html('li', { value: number }, steps[number - 1].text));
  const summary = `Rests on step${needs.length > 1 ? 's' : ''} ${needs.join(', ')}`;
  return [html('details', {}, html('summary', {}, summary), html('ol', {}, ...items))];
}

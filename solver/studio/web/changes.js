// What a change to a puzzle took away, in words.

import { cellName } from '../../draw/web/cells.js';
import { counted } from '../../draw/web/dom.js';

/** @import { Draft } from './draft.js' */

/** @typedef {{kind: string, key: string, name: string}} Item It is the same item if its key is. */

/** More things of one kind than this are counted and not named. */
const MOST_NAMED = 4;

/**
 * @param {string} kind
 * @param {string} name
 * @returns {Item}
 */
function item(kind, name, key = name) {
  return { kind, name, key };
}

/**
 * @param {Draft} draft
 * @param {number} cell
 */
function itemsOn(draft, cell) {
  const [token, at] = [draft.grid[cell], `at ${cellName(draft, cell)}`];
  const items = draft.hasSignpost(cell) ? [item('signpost', `the signpost ${at}`)] : [];
  if (draft.hasLabel(cell)) items.push(item('label', `“${draft.labels[cell]}” ${at}`));
  if (token === '#') items.push(item('thief', `the thief ${at}`));
  else if (token.startsWith('>')) items.push(item('arrow', `the arrow ${at}`, `${at}${token}`));
  // The other waypoints are renumbered when one comes or goes.
  else if (Number(token) && draft.fields.waypoints)
    items.push(item('waypoint', `waypoint ${token} ${at}`, `waypoint ${at}`));
  else if (Number(token)) items.push(item('clue', `${token} ${at}`));
  return items;
}

/** @param {Draft} draft */
function itemsOf(draft) {
  const { walls = [], links = [], allowed = {}, rays = {}, blinking = {}, ...rest } = draft.fields;
  const singles = {
    'the route’s start': rest.from,
    'the route’s end': rest.to,
    'the title': rest.title,
    'the author': rest.author,
    'the source': rest.source,
    'the hidden text': rest.spells,
  };
  return [
    ...draft.grid.flatMap((_, cell) => itemsOn(draft, cell)),
    ...walls.map((pair) => item('wall', `the wall ${pair.join('–')}`)),
    ...links.map((pair) => item('link', `the link ${pair.join('–')}`)),
    ...Object.entries(allowed).map(([at, set]) => item('restriction', `“${set}” at ${at}`)),
    ...Object.entries(rays).map(([number, ray]) => item('ray', `the ray of ${number} (${ray})`)),
    ...Object.keys(blinking).map((at) => item('blinking cell', `the blinking at ${at}`)),
    ...Object.entries(singles).flatMap(([name, value]) => (value ? [item(name, name)] : [])),
  ];
}

/**
 * What one puzzle has and another lacks: "7 at r1c2 and 12 walls". Empty if there is nothing.
 * @param {Draft} having
 * @param {Draft} lacking
 */
export function difference(having, lacking) {
  // Turning waypoints on or off changes what the clues mean, and takes none away.
  const renamed = Boolean(having.fields.waypoints) !== Boolean(lacking.fields.waypoints);
  const kept = new Set(itemsOf(lacking).map(({ key }) => key));
  /** @type {Map<string, string[]>} */
  const kinds = new Map();
  for (const { kind, key, name } of itemsOf(having)) {
    if (kept.has(key) || (renamed && ['clue', 'waypoint'].includes(kind))) continue;
    if (!kinds.has(kind)) kinds.set(kind, []);
    kinds.get(kind)?.push(name);
  }
  const names = [...kinds].flatMap(([kind, all]) =>
    all.length > MOST_NAMED ? counted(all.length, kind).replace('thiefs', 'thieves') : all,
  );
  return new Intl.ListFormat('en-GB').format(names);
}

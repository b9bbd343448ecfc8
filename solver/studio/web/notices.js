// Telling the user what happened.

import { Superseded } from './engine.js';

/** The engine's advice names the program's flags. These are the controls that do the same. */
const CONTROLS = new Map([
  ['--arrows blocked', '“Read arrows as thieves” in Paste'],
  ['--kind rikudo', '“Honeycomb” as Paste’s “Kind”'],
  ['check --explain', '“Edit”'],
  ['leaper repair', 'Repair, in “Edit”,'],
  ['--solution', '“With the solution”'],
  ['--blank', '“Mark for a blank”'],
  ['--hole', '“Mark for a hole”'],
  ['--size', '“Size”'],
  ['--piece', '“Piece”'],
  ['--kind', '“Kind”'],
  ['--wrap', '“Joined edges”'],
  ['--symmetry', '“Symmetry”'],
  ['--score', '“Score”'],
  ['--grade', '“Grade”'],
  ['--every-arrow', '“The solution takes every arrow”'],
]);
const FLAGS = new RegExp([...CONTROLS.keys()].join('|'), 'g');

/**
 * The engine's messages begin in lower case and have no full stop.
 * @param {string} message
 */
export function sentence(message) {
  return message
    .replace(FLAGS, (flag) => String(CONTROLS.get(flag)))
    .replace(/^[a-z](?!\d)/, (letter) => letter.toUpperCase())
    .replace(/(?<![.?!…])$/, '.');
}

/**
 * @param {Element} place
 * @param {string[]} messages
 */
export function tell(place, ...messages) {
  place.classList.remove('failure');
  place.textContent = messages.map(sentence).join('\n');
}

/** @param {unknown} error */
export function messageOf(error) {
  return (error instanceof Error ? error.message : String(error))
    .split('\n')
    .map(sentence)
    .join('\n');
}

/**
 * Does `work`, and if it fails says why in `place`.
 * @param {Element} place
 * @param {() => Promise<unknown>} work
 */
export async function attempt(place, work) {
  try {
    await work();
  } catch (error) {
    if (error instanceof Superseded) return;
    place.textContent = messageOf(error);
    place.classList.add('failure');
  }
}

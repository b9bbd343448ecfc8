// Calls to the engine behind the page.

import { send } from './transport.js';

/** @import { Play, View } from '../../draw/web/types.js' */

/** @typedef {'unique' | 'multiple' | 'none' | 'unknown'} Verdict */
/** @typedef {{cells: number[], names: string[]}} Givens Some clues and links. */
/** @typedef {{puzzle: string, complete: boolean, added: Givens, removed: Givens}} Repair */
/** @typedef {Record<string, string | number | boolean>} Fields */

/**
 * What each call answers.
 * @typedef {object} Answers
 * @property {{pieces: string[], first: string, launch: string,
 *   gallery: {puzzle: string, name: string, about: string}[]}} catalogue
 * @property {{puzzle: string, piece: string, view: View, notes: string[]}} open
 * @property {{verdict: Verdict, solution: number[], reason: string}} check
 * @property {{kinds: {name: string, puzzle: string}[]}} kinds
 * @property {{complete: boolean, solutions: number, allCounted: boolean, inDoubt: number[],
 *   conflict: Givens, redundant: Givens, suspects: Givens, mend: string, reason: string,
 *   idleArrows: number[]}} explain
 * @property {{verdict: Verdict, grade?: string, score?: number}} grade
 * @property {Repair} repair
 * @property {Repair} thin
 * @property {{puzzle: string}} design
 * @property {{outcome: 'found' | 'none' | 'unknown', reason: string, path: number[]}} route
 * @property {Play} play
 * @property {Blob} export
 * @property {object} cancel
 */

/** The answer to a call is no longer wanted. */
export class Superseded extends Error {}

/**
 * @template {keyof Answers} Name
 * @param {Name} name
 * @param {Fields} fields
 * @param {RequestInit} options
 * @returns {Promise<Answers[Name]>}
 */
export async function call(name, fields = {}, options = {}) {
  const response = await send(name, fields, options);
  if (!response.ok) throw new Error((await response.json()).error);
  return name === 'export' ? /** @type {Promise<never>} */ (response.blob()) : response.json();
}

/** A series of searches in which each new one stops the last, here and in the engine. */
export class Searcher {
  // Not randomUUID(), which a page that is served without HTTPS lacks.
  #caller = crypto.getRandomValues(new Uint32Array(4)).join('-');
  #serial = 0;
  /** @type {AbortController | null} */
  #running = null;

  constructor() {
    addEventListener('pagehide', () => this.cancel());
  }

  /**
   * Throws Superseded if another search begins, or this one is cancelled, before it ends.
   * @template {keyof Answers} Name
   * @param {Name} name
   * @param {Fields} fields
   * @returns {Promise<Answers[Name]>}
   */
  async search(name, fields) {
    this.#running?.abort();
    const running = (this.#running = new AbortController());
    const answer = call(name, { ...fields, ...this.#nextCall() }, { signal: running.signal });
    await Promise.allSettled([answer]);
    if (running.signal.aborted) throw new Superseded();
    this.#running = null;
    return answer;
  }

  cancel() {
    if (!this.#running) return;
    this.#running.abort();
    this.#running = null;
    // If this call is lost, the search still ends at the engine's time limit.
    void Promise.allSettled([call('cancel', this.#nextCall(), { keepalive: true })]);
  }

  #nextCall() {
    return { caller: this.#caller, serial: ++this.#serial };
  }
}

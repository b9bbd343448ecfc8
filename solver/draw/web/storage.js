// The browser's storage. What it refuses, as it may in a frame or when it is full, is held in
// memory so that the page still works, and `warning` says so.

import { html } from './dom.js';

/** @type {Map<string, string>} */
const refused = new Map();

/** For the page to show. It is empty while everything is kept. */
export const warning = html('p', { class: 'warning', role: 'alert' });

function warn() {
  const text = refused.size > 0 ? 'This browser will not keep your latest work.' : '';
  if (warning.textContent !== text) warning.textContent = text;
}

/**
 * Even to name `localStorage` may throw.
 * @template T
 * @param {() => T} use
 * @returns {T | undefined}
 */
export function tried(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/**
 * What remember() was given, or null.
 * @param {string} key
 * @returns {unknown}
 */
export function recall(key) {
  return tried(() => JSON.parse(refused.get(key) ?? localStorage.getItem(key) ?? 'null')) ?? null;
}

/**
 * Returns false if the browser refuses.
 * @param {string} key
 * @param {unknown[]} versions The value, then shorter ones that would do.
 */
export function remember(key, ...versions) {
  const isKept = versions.some((value) =>
    tried(() => {
      localStorage.setItem(key, JSON.stringify(value));
      return true;
    }),
  );
  if (isKept) refused.delete(key);
  else refused.set(key, JSON.stringify(versions[0]));
  warn();
  return isKept;
}

/**
 * What was refused is then offered again, as there may be room.
 * @param {string} key
 */
export function forget(key) {
  tried(() => localStorage.removeItem(key));
  refused.delete(key);
  for (const other of [...refused.keys()]) remember(other, recall(other));
  warn();
}

/** @param {string} prefix */
export function storedKeys(prefix) {
  const keys = new Set([...(tried(() => Object.keys(localStorage)) ?? []), ...refused.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix));
}

// Typed ways to reach the forms of index.html.

import { byId } from '../../draw/web/dom.js';

/** @param {string} id Of a form, or of a dialog that holds one. */
export function formAt(id) {
  const holder = byId(id);
  return /** @type {HTMLFormElement} */ (holder.querySelector('form') ?? holder);
}

/**
 * A text box, a checkbox, a list or a set of radio buttons, which are alike enough for us.
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export function field(form, name) {
  return /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
}

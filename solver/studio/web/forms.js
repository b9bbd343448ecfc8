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

/**
 * A form as the fields of a request. Its controls bear the names of the command's options, so one
 * more option is one more control. Those that are empty, unticked or out of sight are left out.
 * @param {HTMLFormElement} form
 * @returns {Record<string, string | boolean>}
 */
export function fieldsOf(form) {
  const given = [...new FormData(form)].filter(([, value]) => value !== '');
  const { rows, cols, side, ...fields } = Object.fromEntries(
    given.map(([name, value]) => [
      name,
      value === 'on' && field(form, name).type !== 'text' ? true : String(value),
    ]),
  );
  if (side || rows) fields.size = side ? `hexagon-${side}` : `${rows}x${cols}`;
  return fields;
}

/**
 * Keeps a control in sight only while it applies. Its label's `data-if` is a selector that the form
 * must then have a match for.
 * @param {HTMLFormElement} form
 */
export function wireConditions(form) {
  function showFields() {
    for (const label of form.querySelectorAll('[data-if]')) {
      const applies = form.querySelector(String(label.getAttribute('data-if'))) !== null;
      label.toggleAttribute('hidden', !applies);
      label.querySelector('input, select')?.toggleAttribute('disabled', !applies);
    }
  }
  form.addEventListener('change', showFields);
  showFields();
}

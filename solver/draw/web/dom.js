// Small helpers for the page. Text only ever enters it as text nodes, so it cannot become markup.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} E
 * @param {E} node
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {Attributes} attributes
 */
export function button(label, action, attributes = {}) {
  const node = html('button', { type: 'button', ...attributes }, label);
  node.addEventListener('click', action);
  return node;
}

/**
 * The usual layout: a heading, the board on its paper, and a column beside it.
 * @param {string} heading
 * @param {Node | string} caption
 * @param {Node} board
 * @param {Node[]} side
 */
export function table(heading, caption, board, ...side) {
  return html(
    'div',
    { class: 'table' },
    html('header', {}, html('h1', {}, heading), html('p', {}, caption)),
    html('div', { class: 'paper' }, board),
    html('div', { class: 'side' }, ...side),
  );
}

/** @param {string} id */
export function byId(id) {
  const node = document.getElementById(id);
  if (!node) throw new Error(`the page has no #${id}`);
  return node;
}

/**
 * "1 clue", "2 clues".
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/**
 * Whether keys and pasted text are an element's own business.
 * @param {EventTarget | null} target
 */
export function isTextField(target) {
  return target instanceof Element && target.matches('textarea, input:read-write');
}

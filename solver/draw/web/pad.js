// The number pad. It types on a board as a keyboard does, which is why Tab passes it by.

import { button, html } from './dom.js';

/** @import { Board } from './board.js' */

/** @param {Board} board */
export function numberPad(board) {
  /**
   * @param {string} label
   * @param {() => void} action
   */
  function key(label, action) {
    const press = () => {
      board.root.focus({ preventScroll: true });
      action();
    };
    return button(label, press, { tabindex: -1, class: label === 'Erase' ? 'erase' : 'digit' });
  }
  const digits = (/** @type {string} */ row) =>
    [...row].map((digit) => key(digit, () => board.type(digit)));
  const pad = html(
    'div',
    { class: 'pad', role: 'group', 'aria-label': 'Number pad' },
    ...digits('12345'),
    key('Erase', () => board.type('Backspace')),
    ...digits('67890'),
    key('OK', () => board.finishNumber()),
  );
  // The board must keep the focus, since losing it finishes the number.
  pad.addEventListener('mousedown', (event) => event.preventDefault());
  return pad;
}

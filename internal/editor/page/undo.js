// The buttons and keys that undo and redo changes to the character in the form.

import { byId } from './dom.js';
import { focusOn, reveal } from './form.js';
import { current, listed, travel } from './state.js';

/** @type {(from: 'past' | 'future', byKey: boolean) => void} */
function go(from, byKey) {
  const path = travel(from);
  if (!path) return;
  // A button keeps the focus, to be pressed again, and brings up no keyboard on a phone.
  if (byKey) focusOn(path);
  else reveal(path);
}

export function showUndo() {
  byId('undo').ariaDisabled = current.past.length ? null : 'true';
  byId('redo').ariaDisabled = current.future.length ? null : 'true';
}

export function acceptUndo() {
  byId('undo').addEventListener('click', () => go('past', false));
  byId('redo').addEventListener('click', () => go('future', false));
  addEventListener('keydown', (event) => {
    const key = event.key?.toLowerCase();
    const elsewhere = listed() || document.querySelector('dialog') ||
      document.activeElement?.matches('#choices [type=text]');
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y') || elsewhere) return;
    event.preventDefault();
    go(key === 'y' || event.shiftKey ? 'future' : 'past', true);
  });
  // The browser's own Undo, from a menu or a gesture, knows only of typing.
  byId('form').addEventListener('beforeinput', (event) => {
    if (!event.inputType.startsWith('history')) return;
    event.preventDefault();
    go(event.inputType === 'historyUndo' ? 'past' : 'future', true);
  });
}

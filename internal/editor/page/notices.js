// Tells the player things: notices stay until their cause is gone, and toasts pass.

import { button, byId, el, fill } from './dom.js';
import { steady } from './steady.js';
import { reason } from './words.js';

/**
 * Shows a notice in place of the last of its kind. With no text, it removes that one.
 * @param {string} kind
 * @param {string} [text]
 */
export function notice(kind, text) {
  const old = document.getElementById(`notice-${kind}`);
  if ((old?.textContent ?? '') === (text ?? '')) return;
  steady(() => {
    old?.remove();
    if (text) byId('notices').append(el('p', { id: `notice-${kind}` }, text));
  });
}

let timer = 0;

/**
 * @param {string | Node} [text]
 * @param {[label: string, act: () => unknown]} [action] which keeps it up until the next toast
 */
export function toast(text, action) {
  const box = byId('toast');
  box.className = '';
  fill(box, text && el('span', {}, text), action && button(action[0], () => (toast(), action[1]())));
  clearTimeout(timer);
  if (text && !action) timer = setTimeout(toast, 8000);
}

/**
 * A toast with an action that may be let pass.
 * @type {typeof toast}
 */
export function offer(text, action) {
  toast(text, action);
  timer = setTimeout(toast, 20_000);
}

/** @param {string} text */
function toastError(text) {
  toast(text);
  byId('toast').className = 'error';
}

/**
 * Does something that the player asked for, and says so if it fails.
 * @param {() => Promise<unknown>} act
 * @param {(text: string, wrong: true) => void} say
 */
export async function attempt(act, say = toastError) {
  document.body.classList.add('busy');
  try {
    await act();
  } catch (error) {
    say(reason(error), true);
  } finally {
    document.body.classList.remove('busy');
  }
}

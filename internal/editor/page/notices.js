// Tells the player things: notices stay until their cause is gone, and toasts pass.

import { button, byId, el, fill } from './dom.js';
import { sentence } from './words.js';

/** @typedef {[label: string, act: () => unknown]} Action */

/**
 * Shows a notice in place of the last of its kind. With no text, it removes that one.
 * @param {string} kind
 * @param {string} [text]
 * @param {Action[]} actions
 */
export function notice(kind, text, ...actions) {
  const old = document.getElementById(`notice-${kind}`);
  if (old && old.firstChild?.textContent === text && !actions.length) return;
  old?.remove();
  if (text) byId('notices').append(el('p', { id: `notice-${kind}` }, el('span', {}, text), ...actions.map(([label, act]) => button(label, act))));
}

let timer = 0;

/**
 * @param {string} [text]
 * @param {Action} [action] an undoing, which stays on offer until the next change
 */
export function toast(text, action) {
  const box = byId('toast');
  fill(box, text && el('span', {}, text), action && button(action[0], () => (toast(), action[1]())));
  clearTimeout(timer);
  if (text && !action) timer = setTimeout(toast, 8000);
}

addEventListener('keydown', ({ key, ctrlKey, metaKey, target }) => {
  const typing = target instanceof Element && target.matches('textarea, [type=text]');
  if (key === 'z' && (ctrlKey || metaKey) && !typing) byId('toast').querySelector('button')?.click();
});

/**
 * Does something that the player asked for, and says so if it fails.
 * @param {() => Promise<unknown>} act
 * @param {(text: string) => void} say
 */
export async function attempt(act, say = toast) {
  document.body.classList.add('busy');
  try {
    await act();
  } catch (error) {
    say(sentence(/** @type {Error} */ (error).message));
  } finally {
    document.body.classList.remove('busy');
  }
}

// Which part of the page is in sight. A wide window shows the form and the sheet together.

import { all, byId } from './dom.js';
import { keep, recall } from './storage.js';

export const view = () => document.body.dataset.view;

/** What a reload comes back to, since a phone reloads a tab that it has put away. */
export const viewBefore = recall('sessionStorage', 'view');

/** @param {'form' | 'sheet' | 'list'} next */
export function setView(next) {
  document.body.dataset.view = next;
  byId('view').textContent = next === 'sheet' ? 'Form' : 'Sheet';
  keep('sessionStorage', 'view', next);
}

/** Whether the sheet is shown as text, and not as it will print. */
export const isReading = () => byId('preview').dataset.look === 'reading';

/** @param {string} look "reading" or "printed" */
export function setLook(look) {
  byId('preview').dataset.look = look;
  for (const tab of all(byId('looks'), 'button')) tab.ariaPressed = String(tab.id === `as-${look}`);
  byId('sheet').ariaLabel = look === 'reading' ? 'The character as text' : 'The sheet as it will print';
  byId('sheet').scrollTop = 0;
  keep('sessionStorage', 'look', look);
}

// The width is that at which frame.css puts the sheet apart from the form.
setLook(recall('sessionStorage', 'look') ?? (matchMedia('(width < 56rem)').matches ? 'reading' : 'printed'));

// Which part of the page is in sight. A wide window shows the form and the sheet together.

import { byId } from './dom.js';

export const view = () => document.body.dataset.view;

/** @param {'form' | 'sheet' | 'list'} next */
export function setView(next) {
  document.body.dataset.view = next;
  byId('view').textContent = next === 'sheet' ? 'Form' : 'Sheet';
}

// Offers blank sheets of the game that is in the form.

import { download } from './api.js';
import { choices, labelled, printChoices } from './choices.js';
import { work } from './desk.js';
import { button, dialog, el } from './dom.js';
import { attempt } from './notices.js';
import { gameOf, setup } from './setup.js';

/** @param {import('./types.js').Field} field */
function numberChoice({ key, min, max }) {
  const options = Array.from({ length: max - min + 1 }, (_, i) => el('option', {}, String(min + i)));
  return el('select', { name: key }, el('option', { value: '' }, 'any'), ...options);
}

export function showBlanks() {
  const game = gameOf(work.draft);
  const copies = el('input', { type: 'number', name: 'copies', min: 1, max: setup.limits.copies, value: 1 });
  const options = (game.blankOptions ?? []).map((field) => ({ field, select: numberChoice(field) }));
  const fillable = el('input', { type: 'checkbox', name: 'fillable' });
  const status = el('p', { role: 'status' });
  /** @param {string} text */
  const say = (text) => (status.textContent = text);
  const get = async () => {
    const chosen = Object.fromEntries(options.map(({ field, select }) => [field.key, select.value]));
    const query = { ...choices, ...chosen, system: game.name, copies: copies.value, fillable: fillable.checked };
    say(`Downloaded ${await download('blank', query, '')}.`);
  };
  dialog(`Blank ${game.title} sheets`,
    el('div', { class: 'choices' },
      labelled('Copies', 'The number of sheets.', copies),
      ...options.map(({ field, select }) => labelled(field.label, field.help ?? '', select)),
      labelled('Fillable', 'A form to type in with a PDF viewer. Once it is saved, it can be opened here.', fillable)),
    el('div', { class: 'choices' }, ...printChoices()),
    el('div', { class: 'actions' }, button('Download blanks', () => attempt(get, say), { id: 'get-blanks', class: 'main' })),
    status);
}

// Offers blank sheets of the game that is in the form.

import { download } from './api.js';
import { choices, labelled, printChoices } from './choices.js';
import { work } from './desk.js';
import { button, dialog, el } from './dom.js';
import { attempt } from './notices.js';
import { gameOf, setup } from './setup.js';

/** @param {import('./types.js').Field} field */
function roomChoice({ min, max }) {
  const options = Array.from({ length: max - min + 1 }, (_, i) => el('option', {}, String(min + i)));
  return el('select', { name: 'shade' }, el('option', { value: '' }, 'any'), ...options);
}

export function showBlanks() {
  const game = gameOf(work.draft);
  const copies = el('input', { type: 'number', name: 'copies', min: 1, max: setup.limits.copies, value: 1 });
  const shade = game.shade && roomChoice(game.shade);
  const fillable = el('input', { type: 'checkbox', name: 'fillable' });
  const status = el('p', { role: 'status' });
  /** @param {string} text */
  const say = (text) => (status.textContent = text);
  const get = async () => {
    const query = { ...choices, system: game.name, copies: copies.value, shade: shade?.value ?? '', fillable: fillable.checked };
    say(`Downloaded ${await download('blank', query, '')}.`);
  };
  dialog(`Blank ${game.title} sheets`,
    el('div', { class: 'choices' },
      labelled('Copies', 'The number of sheets.', copies),
      shade && labelled(`Room to write for ${game.shade?.label}`, 'Gives the most room to the rows around this one.', shade),
      labelled('Fillable', 'A form to type in with a PDF viewer. Once it is saved, it can be opened here.', fillable)),
    el('div', { class: 'choices' }, ...printChoices()),
    el('div', { class: 'actions' }, button('Download blanks', () => attempt(get, say), { id: 'get-blanks', class: 'main' })),
    status);
}

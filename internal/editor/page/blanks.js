// Offers blank sheets of the game that is in the form.

import { askJSON, download } from './api.js';
import { choices, labelled, paperChoices, tick } from './choices.js';
import { el, formDialog } from './dom.js';
import { latest } from './latest.js';
import { attempt } from './notices.js';
import { gameOf, setup } from './setup.js';
import { current } from './state.js';
import { count, reason } from './words.js';

/** @param {import('./types.js').Field} field */
function numberChoice({ key, label, help = '', min, max }) {
  const options = Array.from({ length: max - min + 1 }, (_, i) => el('option', {}, String(min + i)));
  return labelled(label, help, el('select', { name: key }, el('option', { value: '' }, 'any'), ...options));
}

export function showBlanks() {
  const game = gameOf(current.draft);
  const copies = el('input', {
    type: 'number', name: 'copies', min: 1, max: setup.limits.copies, value: 1, autofocus: true,
  });
  const order = () => ({ ...values(), system: game.name });
  const get = () => attempt(async () => {
    await recount();
    say(`Downloaded ${await download('blank', order())}.`);
  }, say);
  const { form, values, say } = formDialog(`Blank ${game.title} sheets`, 'Download blanks', get, [
    el('div', { class: 'choices' },
      labelled('Copies', 'The number of sheets.', copies),
      ...(game.blankOptions ?? []).map(numberChoice), ...paperChoices()),
    el('div', { class: 'choices' },
      tick('largePrint', 'Large print', 'Plain type of 16 pt or more.', choices.largePrint),
      tick('fillable', 'Fillable', 'A form to type in with a PDF viewer, and then to open here.', false),
      tick('covers', 'Game master’s leaf', 'One leaf more, to run the game from.', false)),
  ]);
  const recount = latest(async () => {
    try {
      const pages = await askJSON('blank-pages', order());
      say(`${count(pages, 'page')}: ${count(Math.ceil(pages / 2), 'sheet')} of paper, printed on both sides.`);
    } catch (error) {
      say(reason(error), true);
    }
  }, form);
  form.addEventListener('input', recount);
  recount();
}

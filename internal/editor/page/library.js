// Lists the characters that one can start from: the samples, and one's own drafts.

import { askJSON } from './api.js';
import { discard, newWork, shelf, shelve, show, work } from './desk.js';
import { button, dialog, el, emblem, fill } from './dom.js';
import { attempt } from './notices.js';
import { gameOf, setup } from './setup.js';
import { nameOf } from './words.js';

/** @import { Game, Work } from './types.js' */

/** @type {(game: Game, name: string, about: string, choose: () => unknown) => HTMLElement} */
function card(game, name, about, choose) {
  const element = button('', () => (element.closest('dialog')?.close(), choose()), { class: 'card' });
  return fill(element, emblem(game), el('span', {}, el('b', { dir: 'auto' }, name), el('small', {}, about)));
}

/** @param {string} file */
async function openSample(file) {
  const { picked } = await askJSON('sample', { file });
  if (picked) show(newWork(picked.draft));
}

export function showSamples() {
  const current = gameOf(work.draft);
  const games = [current, ...setup.games.filter((game) => game !== current)];
  dialog('Start from a sample', ...games.flatMap((game) => [
    el('h3', {}, game.title),
    el('ul', { class: 'cards' }, ...game.samples.map(({ file, name, concept }) =>
      el('li', { 'data-sample': file }, card(game, name, concept, () => attempt(() => openSample(file)))))),
  ]));
}

/** @param {Work} one */
function draftRow(one) {
  const [row, game, name] = [el('li'), gameOf(one.draft), nameOf(one.draft)];
  const when = new Date(one.changed).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const about = [game.title, one.source && `from ${one.source.name}`, when].filter(Boolean).join(' · ');
  const kept = () => fill(row, card(game, name, about, () => show(one)), button('×', remove, { class: 'tool', title: 'Delete', 'aria-label': `Delete ${name}` }));
  function remove() {
    discard(one);
    const undo = button('Undo', () => (shelve(one), kept().querySelector('button')?.focus()));
    fill(row, el('span', { class: 'gone' }, `Deleted ${name}.`), undo);
    undo.focus();
  }
  return kept();
}

export function showDrafts() {
  const about = 'Whatever you type is kept here, in this browser only. To keep a character for good, download its YAML.';
  dialog('Your drafts', el('p', {}, about), shelf().length ? el('ul', { class: 'cards' }, ...shelf().map(draftRow)) : el('p', {}, 'There are none yet.'));
}

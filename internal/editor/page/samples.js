// Offers characters to start from: the samples, or one that is invented.

import { askJSON } from './api.js';
import { newCharacter } from './character.js';
import { card, dialog, el } from './dom.js';
import { attempt } from './notices.js';
import { gameOf, setup } from './setup.js';
import { current, show } from './state.js';
import { save } from './store.js';

/** @param {string} file */
const openSample = (file) => attempt(async () => show(newCharacter((await askJSON('sample', { file })).rows[0].draft)));

/** Unlike a sample it cannot be had again, so it is kept at once. */
export async function surprise() {
  const character = newCharacter((await askJSON('invent', { system: current.draft.system })).rows[0].draft);
  save([character]);
  show(character);
}

export function showSamples() {
  const first = gameOf(current.draft);
  dialog('Start from a sample', ...[first, ...setup.games.filter((game) => game !== first)].flatMap((game) => [
    el('h3', {}, game.title),
    el('ul', { class: 'cards' }, ...game.samples.map(({ file, name, concept }) =>
      el('li', { 'data-sample': file }, card(game, name, concept, () => openSample(file))))),
  ]));
}

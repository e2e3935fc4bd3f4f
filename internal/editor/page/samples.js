// Offers characters to start from: the samples, or one that is invented.

import { askJSON } from './api.js';
import { newCharacter } from './character.js';
import { card, dialog, el } from './dom.js';
import { attempt, toast } from './notices.js';
import { gameOf, setup } from './setup.js';
import { current, replaceDraft, show } from './state.js';
import { save } from './store.js';
import { nameOf } from './words.js';

/** @param {string} file */
const openSample = (file) => attempt(async () => show(newCharacter((await askJSON('sample', { file })).rows[0].draft)));

/** @type {import('./types.js').Draft | undefined} the last that was invented */
let invented;

/**
 * Unlike a sample it cannot be had again, so it is kept at once. Presses in a row are
 * steps of one draft, so that those passed over do not fill Your drafts.
 */
export async function surprise() {
  const { draft } = (await askJSON('invent', { system: current.draft.system })).rows[0];
  const passedOver = current.draft === invented && invented.system === draft.system && nameOf(invented);
  invented = draft;
  if (passedOver) {
    replaceDraft(draft);
    return toast(`Undo brings back ${passedOver}.`);
  }
  const character = newCharacter(draft);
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

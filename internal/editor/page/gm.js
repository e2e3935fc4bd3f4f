// Every draft at a table holds its GM. This keeps them in step when one is changed, or moved.

import { membersOf } from './cast.js';
import { changed, stepped } from './character.js';
import { canonical } from './draft.js';
import { castById } from './store.js';

/** @import { Character, Draft } from './types.js' */

/** @param {Draft} draft */
const tableOf = ({ slot, table }) => canonical({ slot, table }).toLowerCase();

/**
 * The rest of a character's cast who sit at a draft's table.
 * @type {(character: Character, draft: Draft) => Character[]}
 */
function othersAt(character, draft) {
  const [cast, table] = [castById(character.cast), tableOf(draft)];
  if (!cast || !canonical(draft.table)) return [];
  return membersOf(cast).filter((one) => one.id !== character.id && tableOf(one.draft) === table);
}

/** @param {Character} character */
const sharingGM = (character) =>
  othersAt(character, character.draft).filter(({ draft }) => canonical(draft.gm) === canonical(character.draft.gm));

/**
 * A character's next draft. If that is at another table, it has that table's GM and not the last one's.
 * @type {(character: Character, draft: Draft) => Draft}
 */
export function withTablesGM(character, draft) {
  if (tableOf(draft) === tableOf(character.draft)) return draft;
  const there = othersAt(character, draft).find((one) => canonical(one.draft.gm));
  const gm = there?.draft.gm ?? (sharingGM(character).length ? '' : draft.gm);
  return canonical(gm) === canonical(draft.gm) ? draft : { ...draft, gm };
}

/**
 * Those who shared a character's GM, with its new one.
 * @type {(character: Character, gm: unknown, joined: boolean) => Character[]}
 */
export const othersWithGM = (character, gm, joined) => sharingGM(character)
  .map((one) => changed(one, { ...one.draft, gm }, 'gm', joined && one.past.at(-1)?.path === 'gm'));

/**
 * Those whose GM was changed in the step that a character is about to undo or redo, with that done.
 * @type {(character: Character, from: 'past' | 'future') => Character[]}
 */
export function othersStepped(character, from) {
  if (character[from].at(-1)?.path !== 'gm') return [];
  const gm = canonical(stepped(character, from).draft.gm);
  return sharingGM(character).filter((one) => one[from].at(-1)?.path === 'gm')
    .map((one) => stepped(one, from)).filter(({ draft }) => canonical(draft.gm) === gm);
}

// Moves drafts from localStorage, where the first release kept them, into the store.

import { newCast } from './cast.js';
import { newCharacter } from './character.js';
import { keep, keys, recall } from './storage.js';
import { restore } from './store.js';

/** @import { Draft, Problem, Stored } from './types.js' */

/**
 * @typedef {object} OldDraft
 * @property {string} id
 * @property {Draft} draft
 * @property {number} changed
 * @property {{name: string, leftovers: Problem[], notes: string[]}} [source]
 */

/** @type {(old: OldDraft) => Stored[]} */
function recordsOf({ id, draft, changed, source }) {
  const character = { ...newCharacter(draft), id, saved: changed || 1 };
  if (!source) return [character];
  const cast = {
    ...newCast(source.name), id: `${id} file`, saved: character.saved, members: [id], notes: source.notes,
  };
  const origin = { place: source.name, draft: { system: draft.system }, problems: source.leftovers };
  return [cast, { ...character, cast: cast.id, origin }];
}

export async function migrate() {
  const old = keys('localStorage').filter((key) => key.startsWith('draft ') && recall('localStorage', key)?.draft);
  if (!(await restore(old.flatMap((key) => recordsOf(recall('localStorage', key)))))) return;
  for (const key of old) keep('localStorage', key, undefined);
}

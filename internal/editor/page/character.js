// A character and its history of changes. Every function gives a changed copy.

import { canonical, valueAt } from './draft.js';
import { newId } from './store.js';

/** @import { Character, Draft, Step } from './types.js' */

const maxSteps = 200;

/** @type {(draft: Draft) => Character} */
export const newCharacter = (draft) => ({ kind: 'character', id: newId(), saved: 0, draft, past: [], future: [] });

/**
 * The step that leads back from one draft to another. It holds only the keys that differ.
 * @type {(from: Draft, to: Draft, path: string) => Step}
 */
function stepBack(from, to, path) {
  const keys = Object.keys({ ...from, ...to }).filter((key) => JSON.stringify(from[key]) !== JSON.stringify(to[key]));
  return { path, values: keys.map((key) => [key, to[key] ?? null]) };
}

/**
 * @param {Character} character
 * @param {Draft} draft
 * @param {string} path where the change is, to give the focus to when it is undone
 * @param {boolean} joined it goes on from the last change, and is undone with it
 * @returns {Character}
 */
export function changed(character, draft, path = '', joined = false) {
  const step = stepBack(draft, character.draft, path);
  if (!step.values.length) return character;
  const past = joined ? character.past : [...character.past, step].slice(-maxSteps);
  return { ...character, draft, past, future: [] };
}

/**
 * Undoes a step, from the past, or redoes one, from the future.
 * @type {(character: Character, from: 'past' | 'future') => Character}
 */
export function stepped(character, from) {
  const step = character[from].at(-1);
  const to = from === 'past' ? 'future' : 'past';
  if (!step) return character;
  const entries = Object.entries({ ...character.draft, ...Object.fromEntries(step.values) });
  const draft = Object.fromEntries(entries.filter(([, value]) => value !== null));
  const back = stepBack(draft, character.draft, step.path);
  return { ...character, draft, [from]: character[from].slice(0, -1), [to]: [...character[to], back] };
}

/**
 * Whether it differs from what its file has.
 * @param {Character} character
 */
export const isEdited = ({ draft, origin }) => draft !== origin?.draft && canonical(draft) !== canonical(origin?.draft);

/**
 * Whether a row has never been read whole, so that its draft has a name and a seat at most.
 * @param {Character['origin']} origin
 */
export const wasNeverRead = (origin) => Boolean(origin?.unreadable && !origin.stale);

/** @param {Character} character */
export const isUnread = (character) => wasNeverRead(character.origin) && !isEdited(character);

/**
 * What the form could not take from its file, less what has been passed, or typed over.
 * @param {Character} character
 */
export function fileProblems({ draft, origin }) {
  if (!origin || origin.passed) return [];
  /** @param {string} path */
  const typedOver = (path) => canonical(valueAt(draft, path)) !== canonical(valueAt(origin.draft, path));
  return origin.problems.filter(({ path }) => !path || !typedOver(path));
}

// What this tab shows: a character in the form and, over it, perhaps a cast's list.

import { isList, membersOf } from './cast.js';
import { changed, newCharacter, stepped } from './character.js';
import { valueAt, withValue } from './draft.js';
import { othersStepped, othersWithGM, withTablesGM } from './gm.js';
import { migrate } from './migrate.js';
import { toast } from './notices.js';
import { setup } from './setup.js';
import { keep, recall } from './storage.js';
import { castById, characterById, failure, save, stored, storeListeners } from './store.js';
import { count, nameOf } from './words.js';

/** @import { Cast, Character, Draft } from './types.js' */

await migrate();

/**
 * A reload comes back to this. `games` has the character last shown in each game: its id, or
 * the whole of one that is not saved because nothing has been typed in it.
 * @type {{system?: string, list?: string, games: Record<string, string | Character>}}
 */
const tab = recall('sessionStorage', 'tab') ?? { games: {} };

const characters = () => stored().filter((one) => one.kind === 'character');

/** @param {string} system */
function lastOf(system) {
  const last = tab.games[system];
  const found = typeof last === 'object' ? (characterById(last.id) ?? last) : characterById(last);
  if (found?.draft.system === system) return found;
  return characters().find((one) => one.draft.system === system) ?? newCharacter({ system });
}

export let current = lastOf(tab.system ?? characters()[0]?.draft.system ?? setup.games[0].name);

/** The cast whose list is shown, if one is. */
export const listed = () => castById(tab.list);

/** @type {Set<(inForm: boolean) => void>} told whether the form made the change, and so already shows it */
export const stateListeners = new Set();

/** @type {Draft | undefined} the last that the form made */
let fromForm;

function announce() {
  const { id, saved, draft: { system } } = current;
  current = characterById(id) ?? (saved ? newCharacter({ system }) : current);
  tab.system = current.draft.system;
  tab.games[current.draft.system] = current.saved ? current.id : current;
  keep('sessionStorage', 'tab', tab);
  for (const listener of stateListeners) listener(current.draft === fromForm);
}

storeListeners.add(announce);

/** @param {Character} character */
export function show(character) {
  const left = character.id !== current.id && current.past.length > 0 && !tab.list && !character.cast;
  toast(left && !failure ? `${nameOf(current.draft)} is kept in Your drafts.` : '');
  [current, tab.list, fromForm] = [character, undefined, undefined];
  announce();
}

/** @param {Cast} cast */
export function showCast(cast) {
  if (!isList(cast)) return show(membersOf(cast)[0]);
  toast();
  tab.list = cast.id;
  announce();
}

/** @param {string} system */
export const switchGame = (system) => show(lastOf(system));

/** @param {string} path */
export const get = (path) => valueAt(current.draft, path);

/** A pause this long, in milliseconds, ends a run of typing that is undone as one. */
const pause = 1000;

/** @type {{path?: string, at: number}} */
let typing = { at: 0 };

/**
 * Changes a value from its control in the form.
 * @param {string} path
 * @param {unknown} value
 * @param {boolean} typed
 */
export function set(path, value, typed = false) {
  const joined = typed && fromForm === current.draft && typing.path === path && Date.now() - typing.at < pause;
  const asTyped = withValue(current.draft, path, value);
  const draft = withTablesGM(current, asTyped);
  const next = changed(current, draft, path, joined && draft === asTyped);
  if (next === current) return;
  [typing, fromForm] = [{ path: typed ? path : undefined, at: Date.now() }, asTyped];
  const others = path === 'gm' ? othersWithGM(current, value, joined) : [];
  toast(others.length ? `The GM is also changed for ${count(others.length, 'other seat')} at this table.` : '');
  save([next, ...others]);
}

/**
 * Replaces the whole draft, as one step that can be undone.
 * @param {Draft} draft
 */
export const replaceDraft = (draft) => save([changed(current, draft)]);

/**
 * Undoes or redoes a step, and gives the path at which it was made.
 * @param {'past' | 'future'} from
 */
export function travel(from) {
  const step = current[from].at(-1);
  toast();
  if (step) save([stepped(current, from), ...othersStepped(current, from)]);
  return step?.path;
}

/**
 * Changes what is known of the row that the character came from.
 * @param {Partial<Character['origin']>} change
 */
export const noteOrigin = (change) =>
  current.origin && save([{ ...current, origin: { ...current.origin, ...change } }]);

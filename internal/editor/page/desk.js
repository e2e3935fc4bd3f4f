// Holds the character that is being worked on. Whatever is typed goes on a shelf
// that all tabs share, each character under its own key, so that starting or
// opening another replaces nothing. Two tabs on one character show each other's typing.

import { isEmpty, setValue, valueAt } from './draft.js';
import { notice, toast } from './notices.js';
import { setup } from './setup.js';
import { keep, keys, recall } from './storage.js';
import { nameOf } from './words.js';

/** @import { Draft, Source, Work } from './types.js' */

const shelfPrefix = 'draft ';

/** @type {(id: string) => Work | undefined} */
const fromShelf = (id) => recall('localStorage', shelfPrefix + id);

/** @returns {Work[]} the newest first */
export const shelf = () =>
  keys('localStorage')
    .flatMap((key) => (key.startsWith(shelfPrefix) && recall('localStorage', key)) || [])
    .sort((a, b) => b.changed - a.changed);

/**
 * The copy on the shelf, if another tab has changed it since.
 * @param {Work} one
 */
function newest(one) {
  const shelved = fromShelf(one.id);
  return shelved && shelved.changed > one.changed ? shelved : one;
}

/** @type {(draft: Draft, source?: Source) => Work} */
export const newWork = (draft, source) => ({ id: crypto.randomUUID(), draft, changed: 0, source });

/** @type {{system?: string, works: Record<string, Work>}} this tab's character in each game */
const tab = recall('sessionStorage', 'desk') ?? { works: {} };

/** @param {string} system */
const workFor = (system) => newest(tab.works[system] ?? shelf().find((one) => one.draft.system === system) ?? newWork({ system }));

export let work = workFor(tab.system ?? shelf()[0]?.draft.system ?? setup.games[0].name);

/** @type {Record<'shown' | 'edited', (() => void)[]>} */
const listeners = { shown: [], edited: [] };

/**
 * @param {keyof typeof listeners} event "edited" is a change made in the form; "shown" is any other
 * @param {() => void} listener
 */
export const on = (event, listener) => listeners[event].push(listener);

/** @type {Set<string>} the works whose latest changes the browser would not keep */
const unkept = new Set();

/** @param {Work} one */
export function shelve(one) {
  if (keep('localStorage', shelfPrefix + one.id, isEmpty(one.draft) ? undefined : one)) unkept.delete(one.id);
  else unkept.add(one.id);
}

/** @param {keyof typeof listeners} event */
function announce(event) {
  tab.system = work.draft.system;
  // A followed file may have changed its game.
  tab.works = Object.fromEntries(Object.entries(tab.works).filter(([, one]) => one.id !== work.id));
  tab.works[work.draft.system] = work;
  keep('sessionStorage', 'desk', tab);
  notice('storage', unkept.has(work.id) ? 'This browser is not keeping your changes. Download the YAML before you leave, or delete some drafts.' : '');
  for (const listener of listeners[event]) listener();
}

/** @param {Work} next */
export function show(next) {
  if (next.id !== work.id) {
    const typed = work.changed > 0 && !isEmpty(work.draft);
    if (typed && !fromShelf(work.id)) shelve(work);
    if (unkept.has(work.id) && !confirm(`This browser could not keep ${nameOf(work.draft)}. Leave it all the same?`)) return;
    unkept.delete(work.id);
    toast(typed ? `${nameOf(work.draft)} is kept in Your drafts.` : '');
  } else {
    toast();
  }
  work = next;
  announce('shown');
}

/** @param {string} system */
export const switchGame = (system) => show(workFor(system));

/** @param {Work} one */
export function discard(one) {
  keep('localStorage', shelfPrefix + one.id, undefined);
  if (tab.works[one.draft.system]?.id === one.id) delete tab.works[one.draft.system];
  toast();
  if (work.id === one.id) work = newWork({ system: one.draft.system });
  announce('shown');
}

/**
 * Changes what is known of the file that the work came from.
 * @param {Partial<Source>} change
 */
export function noteSource(change) {
  Object.assign(work.source ?? {}, change);
  if (work.changed) shelve(work);
  announce('shown');
}

/** @param {string} path */
export const get = (path) => valueAt(work.draft, path);

/**
 * @param {string} path
 * @param {unknown} value
 */
export function set(path, value) {
  setValue(work.draft, path, value);
  toast(); // what it offers to undo may have moved
  work.changed = Math.max(Date.now(), work.changed + 1);
  shelve(work);
  announce('edited');
}

function catchUp() {
  const latest = newest(work);
  if (latest !== work) show(latest);
}

addEventListener('storage', catchUp);
addEventListener('focus', catchUp); // a sleeping tab misses storage events
addEventListener('beforeunload', (event) => unkept.size && event.preventDefault());

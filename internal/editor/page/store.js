// Keeps characters and casts in IndexedDB. Each tab holds them all in memory, and
// tells the others of each change; of two versions, the one saved later wins.
// A record is never changed in place: a changed copy is saved.

import { keep, recall } from './storage.js';

/** @import { Cast, Character, Stored } from './types.js' */

/** @type {Map<string, Stored>} */
const records = new Map();

/** @type {Map<string, Stored>} those that the browser has not yet confirmed */
const unwritten = new Map();

/** @type {Set<() => void>} called when a record or `failure` changes */
export const storeListeners = new Set();

/** @type {'' | 'full' | 'blocked'} why the last write failed */
export let failure = '';

function announce() {
  for (const listener of storeListeners) listener();
}

/** @param {Stored} record */
function accept(record) {
  const known = records.get(record.id);
  if (known && known.saved >= record.saved) return false;
  records.set(record.id, record);
  unwritten.delete(record.id);
  return true;
}

const channel = new BroadcastChannel('eidolon');
channel.addEventListener('message', ({ data }) => data.filter(accept).length && announce());
// A page that comes back from the browser's history has missed the messages.
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
addEventListener('beforeunload', (event) => failure && unwritten.size && event.preventDefault());

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

async function load() {
  const request = indexedDB.open('eidolon', 1);
  request.onupgradeneeded = () => request.result.createObjectStore('records', { keyPath: 'id' });
  const opened = await resultOf(request);
  (await resultOf(opened.transaction('records').objectStore('records').getAll())).forEach(accept);
  return opened;
}

const database = await load().catch(() => undefined);

/** A write may not outlive a reload, so typing waits in the tab's own storage until it is confirmed. */
function noteUnwritten() {
  const typed = [...unwritten.values()]
    .filter((one) => one.kind === 'character' && one.past.length + one.future.length);
  keep('sessionStorage', 'unwritten', typed);
}

/** @type {(changed: Stored[]) => Promise<void>} */
const commit = (changed) => new Promise((resolve, reject) => {
  if (!database) throw new Error('there is no database');
  const transaction = database.transaction('records', 'readwrite');
  const table = transaction.objectStore('records');
  for (const record of changed) {
    if (record.kind === 'deleted') table.delete(record.id);
    else table.put(record);
  }
  transaction.oncomplete = () => resolve();
  transaction.onabort = () => reject(transaction.error);
  transaction.commit();
});

/** @param {Stored[]} changed */
async function write(changed) {
  await commit(changed);
  for (const record of changed) if (unwritten.get(record.id) === record) unwritten.delete(record.id);
  noteUnwritten();
}

/** @param {Stored[]} changed */
async function persist(changed) {
  /** @type {typeof failure} */
  let outcome = '';
  try {
    await write(changed);
    if (failure) await write([...unwritten.values()]); // there may now be room for what failed before
  } catch (error) {
    outcome = /** @type {Error} */ (error)?.name === 'QuotaExceededError' ? 'full' : 'blocked';
  }
  if (outcome === failure) return;
  failure = outcome;
  announce();
}

/**
 * Takes in records that already have their time of saving. They show at once; the
 * promise tells whether the browser has kept them.
 * @param {Stored[]} changed
 */
export async function restore(changed) {
  const fresh = changed.filter(accept);
  if (!fresh.length) return Boolean(database);
  for (const record of fresh) unwritten.set(record.id, record);
  noteUnwritten();
  const written = persist(fresh);
  channel.postMessage(fresh);
  announce();
  await written;
  return !failure;
}

/** @param {Stored[]} changed */
export const save = (changed) =>
  restore(changed.map((one) => ({ ...one, saved: Math.max(Date.now(), (records.get(one.id)?.saved ?? 0) + 1) })));

/** @param {{id: string}[]} unwanted */
export const remove = (unwanted) => save(unwanted.map(({ id }) => ({ kind: 'deleted', id, saved: 0 })));

/** @returns {(Character | Cast)[]} the newest first */
export const stored = () =>
  [...records.values()].filter((one) => one.kind !== 'deleted').sort((a, b) => b.saved - a.saved);

/** @param {string} [id] */
export function characterById(id = '') {
  const record = records.get(id);
  return record?.kind === 'character' ? record : undefined;
}

/** @param {string} [id] */
export function castById(id = '') {
  const record = records.get(id);
  return record?.kind === 'cast' ? record : undefined;
}

/** Unlike randomUUID, this works on a page that is served with no TLS. */
export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

restore(recall('sessionStorage', 'unwritten') ?? []);

// Lets characters join a cast. Their files are read together with its own, as the command line
// would read them, so each takes its open seat.

import { ask, askJSON } from './api.js';
import { isList, isVacant, membersOf } from './cast.js';
import { changed, fileProblems, isEdited } from './character.js';
import { button, card, dialog, el, fill } from './dom.js';
import { canonical, isEmpty } from './draft.js';
import { linkBox } from './link.js';
import { isError } from './listing.js';
import { attempt, offer, toast } from './notices.js';
import { contentOf, merge, problemsOf, read } from './read.js';
import { checkSize, gameOf } from './setup.js';
import { showCast } from './state.js';
import { castById, characterById, save, stored } from './store.js';
import { count, nameOf } from './words.js';

/** @import { Cast, Character, Draft, KeptFile, Opened } from './types.js' */

/** @type {(a: ArrayBuffer, b: ArrayBuffer) => boolean} */
function areEqual(a, b) {
  const other = new Uint8Array(b);
  return a.byteLength === b.byteLength && new Uint8Array(a).every((byte, i) => byte === other[i]);
}

/**
 * The files that a cast lacks, each with a name of its own, since rows are told apart by their places.
 * @type {(cast: Cast, files: KeptFile[]) => KeptFile[]}
 */
function newFiles({ files: own, added = [] }, files) {
  const kept = [...own, ...added];
  const names = new Set(kept.map(({ name }) => name));
  return files.filter((file) => !kept.some(({ bytes }) => areEqual(bytes, file.bytes))).map((file) => {
    let name = file.name;
    for (let n = 2; names.has(name); n++) name = file.name.replace(/(\.[^.]*)?$/, ` (${n})$1`);
    names.add(name);
    return { ...file, name };
  });
}

/** @type {(castId: string, files: KeptFile[]) => Promise<void>} */
async function join(castId, files) {
  const cast = castById(castId);
  if (!cast) throw new Error('that list has been deleted');
  const fresh = newFiles(cast, files);
  if (!fresh.length) throw new Error(`${cast.name} has this already`);
  const added = [...(cast.added ?? []), ...fresh];
  const opened = await read({ ...cast, added });
  const rows = opened.rows.filter(({ file }) => fresh.some(({ name }) => name === file));
  if (rows.length && rows.every((row) => row.unreadable)) {
    const [{ message, hint }] = problemsOf({ rows, problems: [] });
    throw new Error(`nothing was added: ${message}${hint && `; ${hint}`}`);
  }
  const merged = await merge({ ...(castById(castId) ?? cast), added }, opened);
  showCast(merged);
  const joined = membersOf(merged).filter(({ origin }) => rows.some(({ place }) => place === origin?.place));
  const who = rows.length === 1 && !rows[0].open ? nameOf(rows[0].draft) : count(rows.length, 'row');
  const clash = joined.some((one) => one.origin?.conflict && isEdited(one));
  toast(`Added ${who}.${clash ? ' A seat was already filled here: open it to choose which character stays.' : ''}`);
}

/**
 * Refuses what a draft alone would lose a part of.
 * @param {Opened} opened
 */
function refuseErrors(opened) {
  const wrong = problemsOf(opened).find(isError);
  if (wrong) throw new Error(`open and mend it first: ${wrong.message}`);
}

/** @param {{draft: Draft}} one */
const asFile = async ({ draft }) => contentOf(await ask('yaml', {}, JSON.stringify(draft)));

/** @type {(seatId: string, files: KeptFile[]) => Promise<void>} */
async function putInSeat(seatId, files) {
  const opened = await read({ files, reading: { encoding: '' } });
  const [{ draft, open }, second] = opened.rows;
  refuseErrors(opened);
  if (second || open) throw new Error('a seat takes one character; add more from the list');
  const seat = characterById(seatId);
  if (!seat || !isVacant(seat)) throw new Error('this seat is no longer open');
  // As beside a link in a roster, the seat's values are used.
  const { slot, table, seat: number, gm, player, large_print: large } = seat.draft;
  const known = Object.entries({ player, large_print: large }).filter(([, value]) => canonical(value));
  save([changed(seat, { ...draft, slot, table, seat: number, gm, ...Object.fromEntries(known) })]);
}

/**
 * @param {Character | Cast} record
 * @returns {Promise<KeptFile[]>}
 */
async function filesOf(record) {
  const now = record.kind === 'cast' ? castById(record.id) : characterById(record.id);
  if (!now) throw new Error('that draft has been deleted');
  const members = now.kind === 'cast' ? membersOf(now) : [now];
  if (now.kind === 'cast' && !members.some(isEdited)) return now.files;
  if (members.some((one) => fileProblems(one).some(isError))) {
    throw new Error('first see what the form could not take from its file');
  }
  return Promise.all(members.map(asFile));
}

/**
 * Offers what has just been opened to the list that was in sight.
 * @type {(list: Cast | undefined, opened: Character | Cast) => void}
 */
export function offerToJoin(list, opened) {
  if (!list || list.id === opened.id || (opened.kind === 'cast' && opened.headings)) return;
  offer(`Is this for ${list.name}?`, ['Add it', () => attempt(async () => join(list.id, await filesOf(opened)))]);
}

/** The drafts that are one character each. */
const singleDrafts = () => stored().flatMap((record) => {
  const isSingle = record.kind === 'cast' ? !isList(record) : !castById(record.cast);
  const one = record.kind === 'cast' ? membersOf(record)[0] : record;
  return isSingle && !isEmpty(one.draft) ? [{ record, draft: one.draft }] : [];
});

/**
 * @param {Cast} cast
 * @param {Character} [seat] the open seat to fill, whatever seat the character names
 */
export function showJoin(cast, seat) {
  /** @param {KeptFile[]} files */
  async function take(files) {
    await (seat ? putInSeat(seat.id, files) : join(cast.id, files));
    box.close();
  }
  /** @param {string} link */
  async function takeLink(link) {
    const opened = await askJSON('open-link', {}, JSON.stringify({ link }));
    refuseErrors(opened);
    await take(await Promise.all(opened.rows.map(asFile)));
  }
  const picker = el('input', { id: 'join-picker', type: 'file', multiple: true, hidden: true });
  const status = el('p', { role: 'status' });
  picker.addEventListener('change', () => attempt(async () => {
    const picked = [...(picker.files ?? [])];
    picker.value = '';
    checkSize(picked);
    if (picked.length) await take(await Promise.all(picked.map(contentOf)));
  }, (text) => fill(status, el('span', { class: 'problem error' }, text))));
  const drafts = singleDrafts().map(({ record, draft }) => el('li', {}, card(gameOf(draft), nameOf(draft),
    [draft.player, gameOf(draft).title].filter(Boolean).join(' · '),
    () => attempt(async () => take(await filesOf(record))), `join-${record.id}`)));
  const box = dialog(seat ? 'Fill this seat' : 'Add characters',
    el('p', {}, seat
      ? 'The character gets this seat’s place and player.'
      : 'Each takes the open seat that it names. To give one any other, open that seat from the list.'),
    el('div', { class: 'link-box' },
      button('Choose files…', () => picker.click(), { id: 'join-files' }), picker, status),
    linkBox('Add', takeLink),
    drafts.length > 0 && el('p', {}, el('b', {}, 'Or one of Your drafts')),
    drafts.length > 0 && el('ul', { class: 'cards' }, ...drafts));
}

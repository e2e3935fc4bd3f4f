// Reads files into a cast, for the first time or again. What was typed in the form is never replaced.

import { askJSON } from './api.js';
import { recordsOf } from './cast.js';
import { changed, isEdited, newCharacter, wasNeverRead } from './character.js';
import { canonical, isEmpty } from './draft.js';
import { areAlike, match, onlyOne } from './match.js';
import { hasOwnValues, setup } from './setup.js';
import { castById, save } from './store.js';
import { nameOf } from './words.js';

/** @import { Known } from './match.js' */
/** @import { Cast, Draft, Opened, Problem, Row } from './types.js' */

/** @param {File} file */
export async function contentOf(file) {
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`“${file.name}” cannot be read; if it is a folder, open the files in it`);
  });
  return { name: file.name, bytes };
}

/** @type {(from: Pick<Cast, 'files' | 'added' | 'reading'>) => Promise<Opened>} */
export const read = ({ files, added = [], reading }) =>
  askJSON('open', reading, [...files, ...added].map(({ name, bytes }) => new File([bytes], name)));

/** @param {Opened} opened */
export const problemsOf = ({ problems, rows }) => [...problems, ...rows.flatMap((row) => row.problems)];

/** @param {Opened} opened */
export const isMisread = (opened) => problemsOf(opened).some(({ code }) => code === 'encoding');

/** @param {Cast} cast */
const knownOf = (cast) => /** @type {Known[]} */ (recordsOf(cast).filter((one) => one.origin));

/**
 * The rows of a cast's own files, without those of the characters that joined it.
 * @type {(cast: Cast, opened: Opened) => Row[]}
 */
export const ownRows = ({ added = [] }, { rows }) => rows.filter((row) => !added.some(({ name }) => name === row.file));

/**
 * How many of its own rows are surely characters of a cast. If it has none to lose, they all count.
 * @type {(cast: Cast, opened: Opened) => number}
 */
export function overlap(cast, opened) {
  const [known, rows] = [knownOf(cast), ownRows(cast, opened)];
  return known.every((one) => isEmpty(one.draft)) ? rows.length : match(known, rows, false).sure;
}

/**
 * Whether a file still has one of a cast's characters. If it has just one, that may have been renamed.
 * @type {(cast: Cast, opened: Opened) => boolean}
 */
export function isRelated(cast, opened) {
  if (overlap(cast, opened) > 0 || !ownRows(cast, opened).length) return true;
  const was = onlyOne(knownOf(cast), opened.rows)?.origin.draft;
  return was !== undefined && (!canonical(was.name) || !hasOwnValues(was) || areAlike(was, opened.rows[0].draft));
}

/** @type {(a: Problem[], b: Problem[]) => boolean} */
const sayTheSame = (a, b) =>
  a.length === b.length && a.every(({ message, quote }, i) => message === b[i].message && quote === b[i].quote);

/**
 * The form's draft with the file's changes, unless both have changed one value, or the file its game.
 * @type {(was: Draft, mine: Draft, theirs: Draft) => Draft | undefined}
 */
function combined(was, mine, theirs) {
  /** @type {(a: Draft, b: Draft, key: string) => boolean} */
  const differ = (a, b, key) => canonical(a[key]) !== canonical(b[key]);
  const moved = Object.keys({ ...was, ...theirs })
    .filter((key) => differ(was, theirs, key) && differ(mine, theirs, key));
  /** @param {string} key */
  const clashes = (key) => differ(was, mine, key) || (mine.system !== theirs.system && !setup.common.includes(key));
  if (moved.some(clashes)) return undefined;
  return { ...mine, ...Object.fromEntries(moved.map((key) => [key, theirs[key]])) };
}

/** @type {(one: Known, row: Row, sameFile: boolean) => Known} */
function updated(one, row, sameFile) {
  const was = one.origin;
  const stale = row.unreadable && !wasNeverRead(was);
  const draft = stale ? was.draft : row.draft;
  const moved = canonical(draft) !== canonical(was.draft);
  const origin = { ...row, draft, stale, passed: was.passed && sayTheSame(was.problems, row.problems) };
  if (!isEdited(one)) return { ...(moved ? changed(one, draft) : one), origin };
  const both = moved && (sameFile || was.open) && combined(was.draft, one.draft, draft);
  return { ...(both ? changed(one, both) : one), origin: { ...origin, conflict: (moved && !both) || was.conflict } };
}

/** @type {(one: Known, cast: Cast) => Known} */
function gone(one, cast) {
  const message = `${one.origin.open ? 'this seat' : nameOf(one.origin.draft)} is no longer in ${cast.name}`;
  /** @type {Problem} */
  const problem = { severity: 'error', code: 'gone', path: '', message, hint: 'this is the last that was read' };
  return one.origin.gone ? one : { ...one, origin: { ...one.origin, gone: true, passed: false, problems: [problem] } };
}

/** @param {Cast} cast */
const hasComments = ({ files }) =>
  files.some(({ name, bytes }) => /\.(ya?ml|txt)$/i.test(name) && /(^|\s)# /.test(new TextDecoder().decode(bytes)));

/**
 * Saves a cast with what its files hold.
 * @param {Cast} cast
 * @param {Opened} opened
 * @param {boolean} sameFile it has not changed, but is read in another way
 */
export async function merge(cast, { rows, problems, notes = [], headings }, sameFile = false) {
  const known = knownOf(cast);
  const only = onlyOne(known, rows);
  const pairs = only ? new Map([[rows[0], only]]) : match(known, rows, sameFile).pairs;
  // Two tabs that read one save give its new characters the same ids.
  let count = cast.members.length;
  const present = rows.map((row) => {
    const one = pairs.get(row);
    if (one) return updated(one, row, sameFile);
    return { ...newCharacter(row.draft), id: `${cast.id} ${++count}`, cast: cast.id, origin: row };
  });
  const paired = new Set(pairs.values());
  const absent = known.filter((one) => !paired.has(one)).map((one) => gone(one, cast));
  const merged = {
    ...cast, problems, headings, refused: undefined,
    members: [...new Set([...present.map(({ id }) => id), ...cast.members])],
    passed: cast.passed && sayTheSame(cast.problems, problems),
    misread: Boolean(cast.misread && sameFile) || isMisread({ rows, problems }),
    notes: hasComments(cast) ? [...notes, 'Its comments stay in it; a downloaded copy has none.'] : notes,
  };
  await save([merged, ...present, ...absent]);
  return merged;
}

/**
 * Reads a cast's files again, in another way if one is given.
 * @type {(cast: Cast, reading?: Partial<Cast['reading']>) => Promise<Cast>}
 */
export async function reread(cast, change = {}) {
  const reading = { ...cast.reading, ...change };
  const opened = await read({ ...cast, reading });
  // A meaning that is no heading stops the reading, and must not empty the list.
  const refusal = change.columns && !opened.headings && problemsOf(opened).find(({ code }) => code === 'unknown-key');
  if (refusal) throw new Error(`${refusal.message}; ${refusal.hint}`);
  return merge({ ...(castById(cast.id) ?? cast), reading }, opened, !cast.refused);
}

// Reads files into a cast, for the first time or again. What was typed in the form is never replaced.

import { askJSON } from './api.js';
import { recordsOf } from './cast.js';
import { changed, isEdited, newCharacter, wasNeverRead } from './character.js';
import { canonical, isEmpty } from './draft.js';
import { match, onlyOne } from './match.js';
import { castById, save } from './store.js';
import { nameOf } from './words.js';

/** @import { Known } from './match.js' */
/** @import { Cast, Opened, Problem, Row } from './types.js' */

/** @type {(from: Pick<Cast, 'files' | 'reading'>) => Promise<Opened>} */
export const read = ({ files, reading }) =>
  askJSON('open', reading, files.map(({ name, bytes }) => new File([bytes], name)));

/** @param {Opened} opened */
export const problemsOf = ({ problems, rows }) => [...problems, ...rows.flatMap((row) => row.problems)];

/** @param {Opened} opened */
export const isMisread = (opened) => problemsOf(opened).some(({ code }) => code === 'encoding');

/** @param {Cast} cast */
const knownOf = (cast) => /** @type {Known[]} */ (recordsOf(cast).filter((one) => one.origin));

/**
 * How many of the rows are surely characters of a cast. If it has none to lose, they all count.
 * @type {(cast: Cast, opened: Opened) => number}
 */
export function overlap(cast, { rows }) {
  const known = knownOf(cast);
  return known.every((one) => isEmpty(one.draft)) ? rows.length : match(known, rows, false).sure;
}

/** @type {(cast: Cast, opened: Opened) => boolean} */
export const isRelated = (cast, opened) => overlap(cast, opened) > 0 || Boolean(onlyOne(knownOf(cast), opened.rows));

/** @type {(a: Problem[], b: Problem[]) => boolean} */
const sayTheSame = (a, b) =>
  a.length === b.length && a.every(({ message, quote }, i) => message === b[i].message && quote === b[i].quote);

/** @type {(one: Known, row: Row) => Known} */
function updated(one, row) {
  const was = one.origin;
  const stale = row.unreadable && !wasNeverRead(was);
  const draft = stale ? was.draft : row.draft;
  const moved = canonical(draft) !== canonical(was.draft);
  const origin = { ...row, draft, stale, passed: was.passed && sayTheSame(was.problems, row.problems) };
  if (!isEdited(one)) return { ...(moved ? changed(one, draft) : one), origin };
  return { ...one, origin: { ...origin, conflict: moved || was.conflict } };
}

/** @type {(one: Known, cast: Cast) => Known} */
function gone(one, cast) {
  const message = `${nameOf(one.origin.draft)} is no longer in ${cast.name}`;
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
export async function merge(cast, { rows, problems, notes = [] }, sameFile = false) {
  const known = knownOf(cast);
  const only = onlyOne(known, rows);
  const pairs = only ? new Map([[rows[0], only]]) : match(known, rows, sameFile).pairs;
  // Two tabs that read one save give its new characters the same ids.
  let count = cast.members.length;
  const present = rows.map((row) => {
    const one = pairs.get(row);
    if (one) return updated(one, row);
    return { ...newCharacter(row.draft), id: `${cast.id} ${++count}`, cast: cast.id, origin: row };
  });
  const paired = new Set(pairs.values());
  const absent = known.filter((one) => !paired.has(one)).map((one) => gone(one, cast));
  const merged = {
    ...cast, problems, refused: undefined,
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
  const opened = await read({ files: cast.files, reading });
  return merge({ ...(castById(cast.id) ?? cast), reading }, opened, !cast.refused);
}

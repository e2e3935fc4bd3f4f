// Has a cast checked and seated as a whole.

import { askJSON } from './api.js';
import { asMember, castProblems, membersOf } from './cast.js';
import { fileProblems, isUnread } from './character.js';
import { choices } from './choices.js';
import { commonPart, setup } from './setup.js';
import { castById } from './store.js';

/** @import { Cast, Character, Listing, Problem } from './types.js' */

/** @typedef {{character: Character, problems: Problem[], ready: boolean}} Line */
/** @typedef {{title: string, lines: Line[]}} Group */

/** @param {Problem} problem */
export const isError = (problem) => problem.severity === 'error';

/** @param {Cast} cast */
const seatedOf = (cast) => membersOf(cast).filter((one) => !one.omitted && !isUnread(one));

/**
 * A cast's characters by table and seat, between those that could not be read and those left out.
 * @param {Cast} cast
 * @returns {Promise<Group[]>}
 */
export async function groupsOf(cast) {
  const [members, seated] = [membersOf(cast), seatedOf(cast)];
  /** @type {Listing} */
  const { tables, problems } = seated.length
    ? await askJSON('cast', choices, JSON.stringify(seated.map(asMember)))
    : { tables: [], problems: [] };
  const unread = members.filter((one) => isUnread(one) && !one.omitted);
  const blocked = castProblems(cast).some(isError);
  /** @type {(character: Character, found?: Problem[]) => Line} */
  const line = (character, found) => {
    const all = character.omitted ? [] : [...fileProblems(character), ...(found ?? [])];
    const errorsFirst = all.toSorted((a, b) => Number(isError(b)) - Number(isError(a)));
    return { character, problems: errorsFirst, ready: Boolean(found) && !blocked && !all.some(isError) };
  };
  return [
    { title: 'Could not be read', lines: unread.map((one) => line(one)) },
    ...tables.map(({ title, members }) => ({ title, lines: members.map((i) => line(seated[i], problems[i])) })),
    { title: 'Left out', lines: members.filter((one) => one.omitted).map((one) => line(one)) },
  ].filter(({ lines }) => lines.length);
}

/** @type {{body: string, listing?: Listing}} the last seating, which most keystrokes leave as it is */
let seating = { body: '' };

/**
 * The problems of a character's common fields, with those that it has only beside the rest of its cast.
 * @param {Character} character
 */
export async function seatProblems(character) {
  const cast = castById(character.cast);
  const seated = cast ? seatedOf(cast) : [];
  const index = seated.findIndex(({ id }) => id === character.id);
  if (seated.length < 2 || index < 0) return [];
  // Portraits have no bearing on seats, and would be most of the request.
  const body = JSON.stringify(seated.map(asMember).map(({ draft, place }) =>
    ({ place, draft: { ...commonPart(draft), portrait: undefined } })));
  if (body !== seating.body) seating = { body, listing: await askJSON('cast', {}, body) };
  return seating.listing?.problems[index].filter(({ path }) => setup.common.includes(path)) ?? [];
}

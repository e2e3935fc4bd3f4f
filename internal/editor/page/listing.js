// Has a cast checked and seated as a whole.

import { askJSON } from './api.js';
import { asMember, castProblems, isVacant, membersOf } from './cast.js';
import { fileProblems, isUnread } from './character.js';
import { choices } from './choices.js';
import { commonPart, setup } from './setup.js';
import { castById } from './store.js';

/** @import { Cast, Character, Listing, MemberKind, Problem } from './types.js' */

/** @typedef {{character: Character, kind: MemberKind, problems: Problem[], ready: boolean}} Line */

/**
 * A table or, with no slot, those that could not be read or are left out.
 * @typedef {{title: string, slot?: string, gm?: string, game?: string, lines: Line[]}} Group
 */

/** @param {Problem} problem */
export const isError = (problem) => problem.severity === 'error';

/** @param {Cast} cast */
export const seatedOf = (cast) => membersOf(cast).filter((one) => !one.omitted && !isUnread(one));

/**
 * A request's body, in which all are seated but only some are to be printed or filled.
 * @type {(seated: Character[], wanted: Character[]) => string}
 */
export function bodyFor(seated, wanted) {
  const ids = new Set(wanted.map(({ id }) => id));
  return JSON.stringify(seated.map((one) => ({ ...asMember(one), skip: !ids.has(one.id) })));
}

/** @type {{asked: unknown[], listing: Listing} | undefined} */
let last;

/**
 * Drafts are never changed in place, so the same ones need not be checked again.
 * @param {Character[]} seated
 */
async function listingOf(seated) {
  const { strict, houseRules } = choices;
  const asked = [strict, houseRules, ...seated.flatMap((one) => Object.values(asMember(one)))];
  if (asked.length !== last?.asked.length || asked.some((value, i) => value !== last?.asked[i])) {
    last = { asked, listing: await askJSON('cast', { strict, houseRules }, JSON.stringify(seated.map(asMember))) };
  }
  return last.listing;
}

/**
 * A cast by slot, table and seat, between those that could not be read and those left out.
 * @param {Cast} cast
 * @returns {Promise<Group[]>}
 */
export async function groupsOf(cast) {
  const [members, seated] = [membersOf(cast), seatedOf(cast)];
  const { tables, problems, kinds } = seated.length ? await listingOf(seated) : { tables: [], problems: [], kinds: [] };
  const unread = members.filter((one) => isUnread(one) && !one.omitted);
  const blocked = castProblems(cast).some(isError);
  /** @type {(character: Character, found?: Problem[], kind?: MemberKind) => Line} */
  const line = (character, found, kind = isVacant(character) ? 'open' : 'character') => {
    const ofFile = fileProblems(character);
    // Of a missing portrait, say, the file's warning knows the cause better than the draft's.
    const more = (found ?? []).filter((problem) =>
      isError(problem) || !ofFile.some(({ code, path }) => code === problem.code && path === problem.path));
    const all = character.omitted ? [] : [...ofFile, ...more];
    const errorsFirst = all.toSorted((a, b) => Number(isError(b)) - Number(isError(a)));
    const ready = Boolean(found) && kind !== 'void' && !blocked && !all.some(isError);
    return { character, kind, problems: errorsFirst, ready };
  };
  return [
    { title: 'Could not be read', lines: unread.map((one) => line(one)) },
    ...(tables ?? []).map(({ members, ...table }) =>
      ({ ...table, lines: members.map((i) => line(seated[i], problems[i], kinds[i])) })),
    { title: 'Left out', lines: members.filter((one) => one.omitted).map((one) => line(one)) },
  ].filter(({ lines }) => lines.length);
}

/**
 * The lines that are not left out.
 * @param {Group[]} groups
 */
export const linesOf = (groups) => groups.flatMap((group) => group.lines).filter((line) => !line.character.omitted);

/** @type {(lines: Line[], kind: MemberKind) => Line[]} */
export const ofKind = (lines, kind) => lines.filter((line) => line.kind === kind);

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
  const body = JSON.stringify(seated.map(asMember).map(({ draft, ...member }) =>
    ({ ...member, draft: { ...commonPart(draft), portrait: undefined } })));
  if (body !== seating.body) seating = { body, listing: await askJSON('cast', {}, body) };
  return seating.listing?.problems[index].filter(({ path }) => setup.common.includes(path)) ?? [];
}

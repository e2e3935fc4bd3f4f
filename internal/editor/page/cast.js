// A cast is the characters that were opened together: a roster, several files, or one file of one.

import { isEdited, isUnread } from './character.js';
import { choices } from './choices.js';
import { canonical } from './draft.js';
import { hasOwnValues } from './setup.js';
import { characterById, newId } from './store.js';

/** @import { Cast, Character } from './types.js' */

/** @type {(name: string) => Cast} */
export const newCast = (name) => ({
  kind: 'cast', id: newId(), saved: 0, name, members: [], files: [], reading: { encoding: '' }, problems: [], notes: [],
  printing: { covers: false, largePrint: choices.largePrint },
});

/**
 * Every character that it has had. One that has gone from the file is kept, in case it comes back.
 * @param {Cast} cast
 */
export const recordsOf = (cast) => cast.members.flatMap((id) => characterById(id) ?? []);

/** @param {Cast} cast */
export const membersOf = (cast) => recordsOf(cast).filter((one) => !one.origin?.gone || isEdited(one));

/**
 * Whether it is shown as a list, and not just as its one character.
 * @param {Cast} cast
 */
export function isList(cast) {
  const [first, second] = membersOf(cast);
  return !first || Boolean(second || cast.misread || cast.added || first.origin?.open || isUnread(first));
}

/**
 * Whether it came as an open seat, and no character has been begun in it.
 * @param {Character} character
 */
export const isVacant = ({ draft, origin }) =>
  Boolean(origin?.open) && !canonical(draft.name) && !hasOwnValues(draft);

/**
 * The file's problems that are no one character's, unless they have been passed.
 * @param {Cast} [cast]
 */
export const castProblems = (cast) => (!cast || cast.passed ? [] : cast.problems);

/**
 * A character as the Go code takes it in a cast.
 * @param {Character} character
 */
export const asMember = ({ draft, origin }) => ({ draft, place: origin?.place ?? 'added here', open: origin?.open });

// Says, above the form, which file the character came from, and what of it the form could not take.

import { noteSource, work } from './desk.js';
import { button, byId, el, fill } from './dom.js';
import { followed, isFollowing, showFollowed } from './follow.js';
import { attempt } from './notices.js';
import { leftoverErrors, problemNote } from './problems.js';

/** @import { Source } from './types.js' */

/** @param {Source} source */
function origin({ name, count, index, notes }) {
  const following = isFollowing(work);
  return el('p', { class: 'origin' },
    following ? 'Following ' : 'From ', el('b', {}, name), count > 1 && `, character ${index + 1} of ${count}`, '. ',
    work.changed ? 'Your changes are not in that file: download the YAML to keep them. ' : following && 'Save it, and it shows here. ',
    ...notes.map((note) => `${note} `),
    following && count > 1 && button('List them all', () => attempt(() => showFollowed(true)), { class: 'link' }));
}

/** @param {Source} source */
function leftovers({ name, leftovers, unreadable }) {
  const blocking = leftoverErrors() > 0;
  const warning = unreadable
    ? `${name} cannot be read as it is now, so the form is as it was before.`
    : `The form could not take all of ${name} as it is written. Mend the file, or check the form against these lines.`;
  return el('div', { class: 'leftovers' }, blocking && el('p', {}, warning), ...leftovers.map(problemNote),
    button(blocking ? 'Go on with the form as it is' : 'Hide this', () => noteSource({ leftovers: [] }), { id: 'go-on' }));
}

export function showSource() {
  const { source } = work;
  const elsewhere = followed?.id && !isFollowing(work);
  fill(byId('source'),
    source && origin(source),
    elsewhere && el('p', { class: 'origin' }, button(`Back to ${followed?.name}`, () => attempt(showFollowed), { class: 'link' })),
    source?.leftovers.length ? leftovers(source) : undefined);
}

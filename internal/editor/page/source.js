// Says which file a character or a cast came from, and what of it the form could not take.

import { castProblems, isList, isVacant } from './cast.js';
import { fileProblems, isEdited } from './character.js';
import { showColumns } from './columns.js';
import { button, byId, el, fill, keepingFocus } from './dom.js';
import { isEmpty } from './draft.js';
import { followed, showFollowed } from './follow.js';
import { showJoin } from './join.js';
import { edit } from './list.js';
import { groupsOf, isError } from './listing.js';
import { attempt, toast } from './notices.js';
import { problemNote } from './problems.js';
import { reread } from './read.js';
import { commonPart, hasOwnValues, setup } from './setup.js';
import { current, noteOrigin, replaceDraft, showCast } from './state.js';
import { steady } from './steady.js';
import { castById, save } from './store.js';
import { count } from './words.js';

/** @import { Cast, Origin, Problem } from './types.js' */

/** @type {(words: string, problems: Problem[], ...more: import('./dom.js').Child[]) => HTMLElement} */
const box = (words, problems, ...more) =>
  el('div', { class: 'file-problems' }, words && el('p', {}, words), ...problems.map(problemNote), ...more);

/** @param {Cast} cast */
const columnsButton = (cast) => button('Say what the columns mean…', () => showColumns(cast), { id: 'mend-columns' });

/** @type {(cast: Cast, problems: Problem[]) => HTMLElement | false} */
function castBox(cast, problems) {
  if (cast.refused) {
    const words = `${cast.name} has been saved with none of what it held, so this is as it was before.`;
    const take = () => attempt(async () => showCast(await reread(cast)));
    return box(words, cast.refused, button('Show the file as it is now', take, { id: 'take-file' }));
  }
  const blocking = problems.some(isError);
  const pass = () => save([{ ...cast, passed: true }]);
  return problems.length > 0 && box(blocking ? `Part of ${cast.name} could not be read.` : '', problems,
    cast.headings && columnsButton(cast),
    button(blocking ? 'Go on without it' : 'Hide this', pass, { id: 'pass-file' }));
}

/**
 * What goes above a cast's list.
 * @param {Cast} cast
 */
export function castNotes(cast) {
  const kept = 'Your changes are kept in this browser, and the file is never written.';
  const notes = [cast.id === followed?.id && 'Save the file, and it shows here.', kept, ...cast.notes];
  // A roster may have dozens of columns of the organiser's own, each with a warning.
  const warnings = castProblems(cast).filter((problem) => !isError(problem));
  const open = document.querySelector('#cast-notes details[open]') !== null;
  return [
    el('p', { class: 'about' }, notes.filter(Boolean).join(' ')),
    castBox(cast, castProblems(cast).filter(isError)),
    warnings.length > 0 && el('details', { class: 'warning', open },
      el('summary', { id: 'file-warnings' }, `${count(warnings.length, 'warning')} about the file`),
      ...warnings.map(problemNote)),
  ];
}

/** @param {Origin} origin */
function revert({ draft }) {
  replaceDraft(draft);
  noteOrigin({ conflict: false });
  toast('This is the file’s version. Undo brings yours back.');
}

/** @type {(cast: Cast, origin: Origin) => HTMLElement} */
function originLine(cast, origin) {
  const [following, edited] = [cast.id === followed?.id, isEdited(current)];
  return el('p', { class: 'origin' },
    following ? 'Following ' : 'From ', el('b', {}, isList(cast) ? origin.place : cast.name), '. ',
    edited ? 'Your changes are kept here, but are not in that file. ' : following && 'Save it, and it shows here. ',
    !isList(cast) && cast.notes.map((note) => `${note} `).join(''),
    !isList(cast) && cast.headings && button('Columns…', () => showColumns(cast), { id: 'its-columns', class: 'link' }),
    ' ', edited && !origin.unreadable && (origin.open || !isEmpty(origin.draft)) &&
      button(origin.open ? 'Empty this seat' : 'Use the file’s version', () => revert(origin),
        { id: 'revert', class: 'link' }));
}

/** An open seat, or a row that could not be read, may be for any game. */
function gameChoice() {
  const others = setup.games.filter(({ name }) => name !== current.draft.system);
  /** @param {string} system */
  const change = (system) => replaceDraft({ ...commonPart(current.draft), system });
  return el('p', { class: 'other-games' }, 'If it is for another game:',
    ...others.map(({ name, title }) => button(title, () => change(name), { id: `as-${name}`, class: 'link' })));
}

/** @type {(cast: Cast, origin: Origin) => HTMLElement | false} */
function rowBox(cast, origin) {
  if (origin.conflict && isEdited(current)) {
    return box(`${cast.name} has changed, but the form has changes of its own.`, [],
      button('Load the file', () => revert(origin), { id: 'load-file' }),
      button('Keep my changes', () => noteOrigin({ conflict: false }), { id: 'keep-mine' }));
  }
  const problems = fileProblems(current);
  const blocking = problems.some(isError);
  const pass = () => noteOrigin({ passed: true });
  const unread = origin.stale ? 'the form is as it was before' : 'type it into the form';
  const words = origin.unreadable
    ? `This could not be read, so ${unread}.`
    : 'The form could not take all of this as it is written. Check the form against it.';
  return problems.length > 0 && box(blocking && !origin.gone ? words : '', problems,
    origin.typed && el('details', { id: 'cells', open: document.querySelector('#cells[open]') !== null },
      el('summary', { id: 'show-cells' }, 'Show the row’s cells, with any private ones'),
      el('code', { dir: 'auto' }, origin.typed)),
    blocking && cast.headings && !isList(cast) && columnsButton(cast),
    blocking && !origin.open && !hasOwnValues(current.draft) && gameChoice(),
    button(blocking ? 'Go on with the form as it is' : 'Hide this', pass, { id: 'go-on' }));
}

/** @param {Cast} cast */
const seatBox = (cast) => el('div', { class: 'origin', id: 'vacant' },
  el('p', {}, 'This seat is open: make its character below, or',
    button('use one that exists', () => showJoin(cast, current), { id: 'seat-one', class: 'link' })),
  gameChoice());

/**
 * Goes to the next character with an error or, if none has one, with a warning.
 * @param {Cast} cast
 */
async function nextToMend(cast) {
  const lines = (await groupsOf(cast)).flatMap((group) => group.lines);
  const here = lines.findIndex(({ character }) => character.id === current.id);
  const others = [...lines.slice(here + 1), ...lines.slice(0, Math.max(here, 0))];
  const next = others.find(({ problems }) => problems.some(isError)) ?? others.find(({ problems }) => problems.length);
  if (next) edit(next.character, next.problems[0]);
  else showCast(cast);
}

export function showSource() {
  const [cast, origin] = [castById(current.cast), current.origin];
  const elsewhere = followed?.id && followed.id !== cast?.id;
  byId('cast-bar').hidden = !cast || !isList(cast);
  steady(() => keepingFocus(() => {
    fill(byId('cast-bar'),
      cast && button(el('span', {}, cast.name), () => showCast(cast), { id: 'to-list', title: 'Back to the list' }),
      cast && button('Next to mend', () => attempt(() => nextToMend(cast)), { id: 'next' }));
    fill(byId('source'),
      cast && origin && originLine(cast, origin),
      cast && isVacant(current) && seatBox(cast),
      elsewhere && el('p', { class: 'origin' },
        button(`Back to ${followed?.name}`, () => attempt(showFollowed), { id: 'to-followed', class: 'link' })),
      cast && castBox(cast, castProblems(cast).filter((problem) => isError(problem) || !isList(cast))),
      cast && origin && rowBox(cast, origin));
  }));
}

// Draws one table of a cast's list.

import { downloadPack } from './cast-downloads.js';
import { isEdited, isUnread } from './character.js';
import { button, el, fill } from './dom.js';
import { edit } from './list.js';
import { isError, ofKind } from './listing.js';
import { attempt } from './notices.js';
import { fillSeats } from './seats.js';
import { gameOf } from './setup.js';
import { listed } from './state.js';
import { characterById, save } from './store.js';
import { entryName, headCount, nameOf, sentence } from './words.js';

/** @import { Group, Line } from './listing.js' */
/** @import { Character, Problem } from './types.js' */

/** The most problems on one line. */
const maxProblems = 4;

/** @type {(character: Character, problem: Problem) => HTMLElement} */
function problemLink(character, problem) {
  const entry = entryName(gameOf(character.draft), problem.path);
  const { severity, code, message } = problem;
  return fill(button('', () => edit(character, problem), { class: `problem ${severity}`, 'data-code': code }),
    el('span', { class: 'unseen' }, `${severity}: `), entry && el('b', {}, `${entry}: `), sentence(message));
}

/** @param {Line} line */
function wordsFor({ character, kind }) {
  const { draft, origin } = character;
  if (origin && isUnread(character)) {
    return draft.name ? { name: nameOf(draft), about: [origin.place] } : { name: origin.place, about: [] };
  }
  const game = gameOf(draft).title;
  const changed = origin && isEdited(character) && (origin.open && kind === 'character' ? 'made here' : 'changed here');
  if (kind === 'character') return { name: nameOf(draft), about: [draft.player, game, changed] };
  return { name: draft.player ? `Open seat for ${draft.player}` : 'Open seat', about: [game, changed] };
}

/** @param {Line} line */
function row(line) {
  const { character, kind, problems, ready } = line;
  const { id, draft, origin, omitted } = character;
  const { name, about } = wordsFor(line);
  const wrong = isUnread(character) || problems.some(isError);
  const tone = omitted ? 'needed' : (wrong && 'error') || (problems.length ? 'warning' : 'ready');
  const toggle = () => save([{ ...(characterById(id) ?? character), omitted: !omitted }]);
  const verb = omitted ? 'Put back' : 'Leave out';
  return el('li', { class: kind === 'character' ? tone : `${tone} open` },
    el('span', { class: 'seat', dir: 'auto' }, draft.seat && el('span', { class: 'unseen' }, 'Seat '), draft.seat),
    fill(button('', () => edit(character), { id: `edit-${id}`, class: 'who' }),
      el('b', { dir: 'auto' }, name), el('small', {}, about.filter(Boolean).join(' · '))),
    el('div', { class: 'found' },
      ...problems.slice(0, maxProblems).map((problem) => problemLink(character, problem)),
      problems.length > maxProblems && el('small', {}, `and ${problems.length - maxProblems} more`),
      origin?.conflict && isEdited(character) && el('small', {}, 'The file has changed this character too.'),
      kind === 'open' && ready && button('Surprise me', () => attempt(() => fillSeats([character])),
        { id: `fill-${id}`, class: 'fill', 'aria-label': `Surprise me: ${name}` }),
      kind === 'character' && tone === 'ready' && el('span', { class: 'fine' }, 'Ready')),
    button(verb, toggle, { id: `omit-${id}`, class: 'link omit', 'aria-label': `${verb} ${name}` }));
}

/** @param {Group} table */
function reprintButton({ slot, title, lines }) {
  const [cast, { id }] = [listed(), lines[0].character];
  const label = `Reprint ${[slot, title].filter(Boolean).join(', ')}`;
  return cast && button('Reprint', () => attempt(() => downloadPack(cast, id)),
    { id: `reprint-${id}`, class: 'link reprint', 'aria-label': label, title: 'Download this table’s sheets alone' });
}

/**
 * @param {Group} group
 * @param {Line[]} drawn those of its lines that are in sight
 */
export function groupPart(group, drawn) {
  const { slot, title, gm, game, lines } = group;
  const characters = ofKind(lines, 'character').length;
  const about = [slot, game, gm && `run by ${gm}`, headCount(characters, lines.length - characters)];
  return el('div', { class: 'part' },
    el('div', { class: 'head' },
      el('h2', { dir: 'auto', 'aria-level': slot ? 3 : undefined }, title), slot !== undefined && reprintButton(group)),
    slot !== undefined && el('p', { class: 'about' }, about.filter(Boolean).join(' · ')),
    el('ul', {}, ...drawn.map(row)));
}

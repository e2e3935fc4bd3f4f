// Shows a cast as a list: each character at its table, with its problems.

import { castProblems } from './cast.js';
import { isEdited, isUnread } from './character.js';
import { encodingChoice, paperChoices, ruleChoices, tick } from './choices.js';
import { button, byId, el, fill, keepingFocus } from './dom.js';
import { focusOn } from './form.js';
import { latest } from './latest.js';
import { groupsOf, isError } from './listing.js';
import { attempt } from './notices.js';
import { refresh } from './preview.js';
import { reread } from './read.js';
import { gameOf } from './setup.js';
import { castNotes } from './source.js';
import { listed, show, showCast } from './state.js';
import { castById, characterById, save } from './store.js';
import { count, entryName, nameOf, reason, sentence } from './words.js';

/** @import { Group, Line } from './listing.js' */
/** @import { Cast, Character, Problem } from './types.js' */

/** The most lines that are drawn at first, and the most problems on one. */
const [pageSize, maxProblems] = [200, 4];

const search = /** @type {HTMLInputElement} */ (byId('search'));
const onlyProblems = /** @type {HTMLInputElement} */ (byId('only-problems'));

/** @type {Group[]} */
let groups = [];
let [shownId, limit] = ['', pageSize];

/** @type {{top: number, id: string} | undefined} where the list was left */
let left;

/** @type {(character: Character, problem?: Problem) => Promise<void>} */
export async function edit({ id, cast }, problem) {
  if (listed()) {
    left = { top: byId('list').scrollTop, id: `edit-${id}` };
    history.replaceState({ list: cast }, '');
    history.pushState({ character: id }, '');
  }
  const character = characterById(id);
  if (character) show(character);
  byId('to-list')?.focus();
  if (!problem) return;
  await refresh(); // the problems take room in the form
  if (document.activeElement?.id !== 'to-list') return;
  focusOn(problem.path || 'go-on');
  document.activeElement?.scrollIntoView({ block: 'center' });
}

addEventListener('popstate', ({ state }) => {
  const [cast, character] = [castById(state?.list), characterById(state?.character)];
  if (cast) showCast(cast);
  else if (character) show(character);
});

/** @type {(character: Character, problem: Problem) => HTMLElement} */
function problemLink(character, problem) {
  const entry = entryName(gameOf(character.draft), problem.path);
  const { severity, code, message } = problem;
  return fill(button('', () => edit(character, problem), { class: `problem ${severity}`, 'data-code': code }),
    el('span', { class: 'unseen' }, `${severity}: `), entry && el('b', {}, `${entry}: `), sentence(message));
}

/** @param {Line} line */
function row({ character, problems }) {
  const { id, draft, origin, omitted } = character;
  const unread = isUnread(character) && origin?.place;
  const name = unread && !draft.name ? unread : nameOf(draft);
  const wrong = unread || problems.some(isError);
  const edited = origin && isEdited(character);
  const about = [draft.player, unread ? draft.name && unread : gameOf(draft).title, edited && 'changed here'];
  const toggle = () => save([{ ...(characterById(id) ?? character), omitted: !omitted }]);
  const verb = omitted ? 'Put back' : 'Leave out';
  return el('li', { class: omitted ? 'needed' : (wrong && 'error') || (problems.length ? 'warning' : 'ready') },
    el('span', { class: 'seat', dir: 'auto' }, draft.seat && el('span', { class: 'unseen' }, 'Seat '), draft.seat),
    fill(button('', () => edit(character), { id: `edit-${id}`, class: 'who' }),
      el('b', { dir: 'auto' }, name), el('small', {}, about.filter(Boolean).join(' · '))),
    el('div', { class: 'found' },
      ...problems.slice(0, maxProblems).map((problem) => problemLink(character, problem)),
      problems.length > maxProblems && el('small', {}, `and ${problems.length - maxProblems} more`),
      edited && origin.conflict && el('small', {}, 'The file has changed this character too.'),
      !problems.length && !omitted && !wrong && el('span', { class: 'fine' }, 'Ready')),
    button(verb, toggle, { id: `omit-${id}`, class: 'link omit', 'aria-label': `${verb} ${name}` }));
}

/** @param {string} text */
const fold = (text) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

function drawLines() {
  const words = fold(search.value).split(/\s+/).filter(Boolean);
  /** @type {(title: string, line: Line) => boolean} */
  const wanted = (title, { character: { draft }, problems }) => {
    const text = words.length ? fold([title, draft.name, draft.player, draft.seat, draft.concept].join(' ')) : '';
    return (!onlyProblems.checked || problems.length > 0) && words.every((word) => text.includes(word));
  };
  let found = 0;
  const sections = groups.map(({ title, lines }) => {
    const matching = lines.filter((line) => wanted(title, line));
    const drawn = matching.slice(0, Math.max(limit - found, 0));
    found += matching.length;
    return drawn.length > 0 && el('div', { class: 'part' },
      el('div', { class: 'head' },
        el('h2', { dir: 'auto' }, title), el('span', { class: 'total' }, count(lines.length, 'character'))),
      el('ul', {}, ...drawn.map(row)));
  });
  const more = () => {
    limit += 5 * pageSize;
    drawLines();
  };
  keepingFocus(() => fill(byId('lines'), ...sections,
    found > limit && button(`Show more (${found - limit} to go)`, more, { id: 'more', class: 'add' }),
    !found && groups.length > 0 && el('p', { class: 'about' }, 'No character matches.')));
}

/** @param {Cast} cast */
function drawSummary(cast) {
  const lines = groups.flatMap((group) => group.lines).filter(({ character }) => !character.omitted);
  const problems = [...castProblems(cast), ...lines.flatMap((line) => line.problems)];
  const [ready, errors] = [lines.filter((line) => line.ready).length, problems.filter(isError).length];
  const warnings = problems.length - errors;
  const found = [errors && count(errors, 'error'), warnings && count(warnings, 'warning')]
    .filter(Boolean).join(' and ');
  byId('summary').className = ready < lines.length ? 'error' : 'ready';
  const share = `${ready.toLocaleString('en')} of ${count(lines.length, 'character')}`;
  byId('summary').textContent = `${share} ${ready === 1 ? 'is' : 'are'} ready to print${found && `; ${found}`}.`;
  byId('pack').textContent = ready && ready < lines.length ? `Pack of the ${ready} ready` : 'Download the pack';
}

/** @param {Cast} cast */
function drawChoices({ id, printing, reading, misread }) {
  /** @type {(act: (cast: Cast) => unknown) => void} */
  const withCast = (act) => void attempt(async () => act(/** @type {Cast} */ (castById(id))));
  /** @param {Partial<Cast['printing']>} change */
  const print = (change) => withCast((cast) => save([{ ...cast, printing: { ...cast.printing, ...change } }]));
  fill(byId('list-choices'), ...paperChoices(),
    tick('covers', 'Table covers', 'A game master’s leaf before each table.', printing.covers, print),
    tick('largePrint', 'All in large print', 'Every sheet in the pack, in 16 pt type.', printing.largePrint, print),
    ...ruleChoices(),
    (misread || reading.encoding) &&
      encodingChoice(reading.encoding, (encoding) => withCast((cast) => reread(cast, { encoding }))));
}

const check = latest(async () => {
  const cast = listed();
  if (!cast) return;
  try {
    const found = await groupsOf(cast);
    if (cast.id !== listed()?.id) return;
    groups = found;
    drawSummary(cast);
    drawLines();
  } catch (error) {
    byId('summary').className = 'error';
    byId('summary').textContent = `Not checked. ${reason(error)}`;
  }
}, byId('lines'));

/** Shows the list that the tab is on, as it is now. */
export function showList() {
  const cast = listed();
  if (!cast) return;
  if (cast.id !== shownId) {
    [shownId, groups, limit, search.value, onlyProblems.checked, left] = [cast.id, [], pageSize, '', false, undefined];
    byId('summary').textContent = 'Checking…';
    drawLines();
    byId('list').scrollTop = 0;
  }
  byId('cast-name').textContent = cast.name;
  keepingFocus(() => fill(byId('cast-notes'), ...castNotes(cast)));
  if (!document.activeElement?.matches('#list [name=event]')) keepingFocus(() => drawChoices(cast));
  if (left) {
    byId('list').scrollTop = left.top;
    document.getElementById(left.id)?.focus({ preventScroll: true });
    left = undefined;
  }
  check();
}

for (const filter of [search, onlyProblems]) filter.addEventListener('input', drawLines);

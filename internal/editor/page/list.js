// Shows a cast as a list: each character and open seat at its table, with its problems.

import { castProblems, isVacant, membersOf } from './cast.js';
import { encodingChoice, paperChoices, ruleChoices, tick } from './choices.js';
import { showColumns, unknownColumns } from './columns.js';
import { button, byId, el, fill, keepingFocus } from './dom.js';
import { focusOn } from './form.js';
import { showJoin } from './join.js';
import { latest } from './latest.js';
import { groupPart } from './lines.js';
import { groupsOf, isError, linesOf, ofKind } from './listing.js';
import { attempt } from './notices.js';
import { refresh } from './preview.js';
import { reread } from './read.js';
import { fillSeats } from './seats.js';
import { castNotes } from './source.js';
import { listed, show, showCast } from './state.js';
import { castById, characterById, save } from './store.js';
import { count, reason } from './words.js';

/** @import { Group, Line } from './listing.js' */
/** @import { Cast, Character, Problem } from './types.js' */

/** The most lines that are drawn at first. */
const pageSize = 200;

const search = /** @type {HTMLInputElement} */ (byId('search'));
const slotChoice = /** @type {HTMLSelectElement} */ (byId('slot'));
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
  if (cast || character) document.querySelector('dialog')?.close();
  if (cast) showCast(cast);
  else if (character) show(character);
});

/** @param {string} text */
const fold = (text) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** @type {(words: string[], group: Group, line: Line) => boolean} */
function isWanted(words, group, { character: { draft }, kind, problems }) {
  if ((onlyProblems.checked && !problems.length) || (slotChoice.value && slotChoice.value !== group.slot)) return false;
  const about = [group.slot, group.title, group.gm, draft.system, kind === 'open' && 'open seat'].filter(Boolean);
  const text = words.length ? fold([...about, draft.name, draft.player, draft.seat, draft.concept].join(' ')) : '';
  return words.every((word) => text.includes(word));
}

function drawLines() {
  const words = fold(search.value).split(/\s+/).filter(Boolean);
  let [found, slot] = [0, ''];
  const sections = groups.flatMap((group) => {
    const matching = group.lines.filter((line) => isWanted(words, group, line));
    const drawn = matching.slice(0, Math.max(limit - found, 0));
    found += matching.length;
    if (!drawn.length) return [];
    const heading = group.slot && group.slot !== slot && el('h2', { class: 'slot', dir: 'auto' }, group.slot);
    slot = group.slot ?? '';
    return [heading, groupPart(group, drawn)];
  });
  const more = () => {
    limit += 5 * pageSize;
    drawLines();
  };
  keepingFocus(() => fill(byId('lines'), ...sections,
    found > limit && button(`Show more (${found - limit} to go)`, more, { id: 'more', class: 'add' }),
    !found && groups.length > 0 && el('p', { class: 'about' }, 'Nobody matches.')));
}

/**
 * Whether it is, say, a form's export whose questions are all in its own words.
 * @param {Cast} cast
 */
const isAllUnknown = (cast) => unknownColumns(cast).length === cast.headings?.length;

function drawSlots() {
  const [slots, chosen] = [[...new Set(groups.flatMap(({ slot }) => slot || []))], slotChoice.value];
  slotChoice.hidden = slots.length < 2;
  fill(slotChoice, el('option', { value: '' }, 'All slots'),
    ...slots.map((value) => el('option', { value, selected: value === chosen && !slotChoice.hidden }, value)));
}

/** @param {Cast} cast */
function drawSummary(cast) {
  const lines = linesOf(groups);
  const [characters, open] = [ofKind(lines, 'character'), ofKind(lines, 'open').length];
  const problems = [...castProblems(cast), ...lines.flatMap((line) => line.problems)];
  const [ready, errors] = [characters.filter((line) => line.ready).length, problems.filter(isError).length];
  const warnings = problems.length - errors;
  const share = `${ready.toLocaleString('en')} of ${count(characters.length, 'character')}`;
  const said = [
    (characters.length || !open) && `${share} ${ready === 1 ? 'is' : 'are'} ready to print`,
    open && count(open, 'open seat'),
    [errors && count(errors, 'error'), warnings && count(warnings, 'warning')].filter(Boolean).join(' and '),
  ];
  byId('summary').className = errors || ready < characters.length ? 'error' : 'ready';
  byId('summary').textContent = isAllUnknown(cast)
    ? 'No heading is understood yet: say what the columns mean.'
    : `${said.filter(Boolean).join('; ')}.`;
  const some = ready && ready < characters.length;
  byId('pack').textContent = some ? `Pack of the ${ready} ready` : 'Pack';
  const inKit = lines.filter((line) => line.ready).length; // it has the open seats too
  byId('kit').textContent = errors && inKit ? `Kit of the ${inKit} ready` : 'Download the kit';
}

/** @param {Cast} cast */
function drawActions(cast) {
  const open = ofKind(linesOf(groups), 'open').filter((line) => line.ready).map((line) => line.character);
  const unknown = unknownColumns(cast).length;
  fill(byId('list-actions'),
    cast.headings && button(unknown ? `Columns (${unknown} not read)…` : 'Columns…', () => showColumns(cast),
      { id: 'columns', class: isAllUnknown(cast) && 'main', title: 'Say what each column means' }),
    button('Add characters…', () => showJoin(cast), { id: 'join', title: 'From files, a link or Your drafts' }),
    open.length > 0 && button(`Invent for ${count(open.length, 'open seat')}`, () => attempt(() => fillSeats(open)),
      { id: 'fill-all', title: 'A new character for each, ready to play or to edit' }));
}

/** @param {Cast} shown */
function drawChoices(shown) {
  const { id, printing, reading, misread } = shown;
  /** @type {(act: (cast: Cast) => unknown) => void} */
  const withCast = (act) => void attempt(async () => act(/** @type {Cast} */ (castById(id))));
  /** @param {Partial<Cast['printing']>} change */
  const print = (change) => withCast((cast) => save([{ ...cast, printing: { ...cast.printing, ...change } }]));
  fill(byId('list-choices'), ...paperChoices(),
    tick('covers', 'Table covers', 'A game master’s leaf before each table.', printing.covers, print),
    membersOf(shown).some(isVacant) &&
      tick('blanks', 'Blanks for open seats', 'Each stamped with its seat.', Boolean(printing.blanks), print),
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
    drawSlots();
    keepingFocus(() => drawActions(cast));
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
    fill(byId('list-actions'));
    drawSlots();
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

for (const filter of [search, slotChoice, onlyProblems]) filter.addEventListener('input', drawLines);

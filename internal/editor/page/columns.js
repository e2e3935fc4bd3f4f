// Asks what a roster's columns mean. It shows their headings only, since a cell may be private.

import { askJSON } from './api.js';
import { el, formDialog } from './dom.js';
import { attempt } from './notices.js';
import { reread } from './read.js';
import { showCast } from './state.js';
import { castById } from './store.js';

/** @import { Cast, Heading } from './types.js' */

/** @typedef {{heading: string, means: string}} Meaning */
/** @typedef {{title: string, headings: string[]}} MeaningGroup */

/** The value of the choice that lets any heading be typed. */
const another = '*';

/** @type {(cast: Cast) => Map<string, string>} by heading */
function meaningsOf({ reading }) {
  /** @type {Meaning[]} */
  const meanings = JSON.parse(reading.columns || '[]');
  return new Map(meanings.map(({ heading, means }) => [heading, means]));
}

/**
 * The columns that are not read, and of which nothing has been said.
 * @param {Cast} cast
 */
export function unknownColumns(cast) {
  const meanings = meaningsOf(cast);
  return (cast.headings ?? []).filter(({ text, unread }) => unread && !meanings.has(text));
}

/** @type {(heading: Heading, meanings: Map<string, string>, groups: MeaningGroup[], id: string) => HTMLElement} */
function choice({ text, unread }, meanings, groups, id) {
  const chosen = meanings.get(text) ?? '';
  const select = el('select', { id, 'data-heading': text },
    el('option', { value: '' }, unread || chosen ? 'Not chosen' : 'As it is headed'),
    el('option', { value: 'ignore' }, 'Ignore it'),
    ...groups.map(({ title, headings }) =>
      el('optgroup', { label: title }, ...headings.map((heading) => el('option', {}, heading)))),
    el('option', { value: another }, 'Another heading…'));
  select.value = chosen;
  if (select.selectedIndex < 0) select.value = another;
  const typed = el('input', {
    type: 'text', value: chosen, placeholder: 'Such as Memory 5 Rating', 'aria-label': `What ${text} means`,
    hidden: select.value !== another,
  });
  const note = () => {
    typed.hidden = select.value !== another;
    meanings.set(text, typed.hidden ? select.value : typed.value.trim());
  };
  select.addEventListener('change', note);
  typed.addEventListener('input', note);
  return el('div', { class: 'column choices' }, el('label', { for: id, dir: 'auto' }, text), select, typed);
}

/** @param {Cast} cast */
async function askForMeanings(cast) {
  /** @type {MeaningGroup[]} */
  const groups = await askJSON('meanings');
  const [meanings, headings] = [meaningsOf(cast), cast.headings ?? []];
  // A column that has gone from the file still has its meaning, which must be taken back here.
  const lost = [...meanings.keys()].filter((text) => !headings.some((heading) => heading.text === text));
  const asked = headings.filter(({ text, unread }) => unread || meanings.has(text))
    .concat(lost.map((text) => ({ text })));
  const understood = headings.filter((heading) => !asked.includes(heading));
  const rest = el('details', { id: 'understood' },
    el('summary', {}, `Columns that are understood (${understood.length})`));
  // A wide roster has hundreds of them.
  rest.addEventListener('toggle', () => {
    rest.append(...understood.map((heading, i) => choice(heading, meanings, groups, `understood-${i}`)));
  }, { once: true });
  rest.open = !asked.length;
  const { form, say } = formDialog('What the columns mean', 'Read the file this way', () => attempt(async () => {
    const columns = [...meanings].filter(([, means]) => means).map(([heading, means]) => ({ heading, means }));
    const read = await reread(castById(cast.id) ?? cast, { columns: JSON.stringify(columns) });
    form.closest('dialog')?.close();
    showCast(read);
  }, say), [
    el('p', {}, 'A column that is not understood is never shown or printed until you choose what it means. ',
      'A list of sign-ups needs only Player. Your changes here are kept.'),
    el('div', {}, ...asked.map((heading, i) => choice(heading, meanings, groups, `column-${i}`))),
    understood.length > 0 && rest,
  ]);
}

/** @param {Cast} cast */
export const showColumns = (cast) => attempt(() => askForMeanings(cast));

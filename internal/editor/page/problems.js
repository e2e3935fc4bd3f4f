// Shows problems and running totals: beside their fields, and summed up as a verdict.

import { castProblems } from './cast.js';
import { fileProblems } from './character.js';
import { noValue } from './controls.js';
import { all, byId, el, fill } from './dom.js';
import { focusOn } from './form.js';
import { isError } from './listing.js';
import { current } from './state.js';
import { steady } from './steady.js';
import { castById } from './store.js';
import { setView } from './view.js';
import { count, sentence } from './words.js';

/** @import { Previewed, Problem } from './types.js' */

/**
 * An empty field is not yet a mistake, so it is shown more gently than one.
 * @param {Problem} problem
 */
const kindOf = ({ severity, code, place }) => (code === 'missing' && !place ? 'needed' : severity);

/** @param {Problem} problem */
export function problemNote(problem) {
  const { severity, code, message, hint, place, quote } = problem;
  return el(
    'p',
    { class: `problem ${kindOf(problem)}`, 'data-code': code },
    el('span', { class: 'unseen' }, `${severity}: `),
    place && el('span', { class: 'place' }, place),
    el('b', {}, sentence(message)),
    hint && ` ${sentence(hint)}`,
    quote && el('code', { dir: 'auto' }, quote),
  );
}

/**
 * The nearest path that has a place in the form.
 * @param {string} path
 * @returns {string}
 */
const shownPath = (path) =>
  (!path || document.getElementById(`problems-${path}`) ? path : shownPath(path.split('.').slice(0, -1).join('.')));

/** @type {Pick<Previewed, 'problems' | 'totals' | 'defaults'>} */
export const unchecked = { problems: [], totals: {}, defaults: {} };

let latest = unchecked;

/** The errors of the file that the draft came from, which the player has yet to pass. */
export const fileErrors = () =>
  [...castProblems(castById(current.cast)), ...fileProblems(current)].filter(isError).length;

export const hasErrors = () => latest.problems.some(isError);

export function mark(found = latest) {
  latest = found;
  steady(() => {
    markForm(found);
    showVerdict();
  });
}

/**
 * Touches only what differs, so that a screen reader does not hear it again, nor the browser lay it out again.
 * @param {typeof latest} found
 */
function markForm(found) {
  for (const box of /** @type {HTMLInputElement[]} */ (all(byId('form'), '.stepper input'))) {
    const text = found.defaults[box.id.replace('field-', '')] ?? noValue;
    if (!box.value && box.placeholder !== text) box.placeholder = text;
  }
  for (const total of all(byId('form'), '.total')) {
    const text = found.totals[total.id.replace('total-', '')] ?? '';
    if (total.textContent !== text) total.textContent = text;
  }
  const byPath = Map.groupBy(found.problems, (problem) => shownPath(problem.path));
  for (const place of all(byId('form'), '.problems')) {
    const here = byPath.get(place.id.replace('problems-', '')) ?? [];
    const said = JSON.stringify(here);
    if (said !== (place.dataset.said ?? '[]')) fill(place, ...here.map(problemNote)).dataset.said = said;
  }
  for (const holder of all(byId('form'), '[data-path]')) {
    const kinds = byPath.get(holder.dataset.path ?? '')?.map(kindOf) ?? [];
    const worst = ['error', 'needed', 'warning'].find((kind) => kinds.some((one) => one === kind)) ?? '';
    if (worst === (holder.dataset.state ?? '')) continue;
    holder.dataset.state = worst;
    document.getElementById(`field-${holder.dataset.path}`)?.setAttribute('aria-invalid', String(worst === 'error'));
  }
}

function showVerdict() {
  /** @param {string} kind */
  const number = (kind) => latest.problems.filter((problem) => kindOf(problem) === kind).length;
  const [errors, needed, warnings] = [number('error') + fileErrors(), number('needed'), number('warning')];
  const words = [
    errors && count(errors, 'error'), needed && `${needed} to fill in`,
    !errors && !needed && 'Ready to print', warnings && count(warnings, 'warning'),
  ];
  const [status] = all(byId('verdict'), 'span');
  const text = latest === unchecked ? 'Not checked' : words.filter(Boolean).join(', ');
  if (status.textContent !== text) status.textContent = text;
  byId('verdict').className =
    (errors && 'error') || ((needed || latest === unchecked) && 'needed') || (warnings && 'warning') || 'ready';
}

let visited = -1;

/** @param {boolean} firstError rather than the next problem of any kind */
export function goToProblem(firstError) {
  setView('form');
  const notes = all(byId('editor'), firstError ? '.problem:not(.warning)' : '.problem');
  visited = firstError ? 0 : (visited + 1) % notes.length || 0;
  const place = notes[visited]?.closest('.problems');
  if (place) focusOn(place.id.replace('problems-', ''));
  else notes[visited]?.parentElement?.querySelector('button')?.focus();
  notes[visited]?.scrollIntoView({ block: 'center' });
}

byId('form').addEventListener('drawn', () => mark());

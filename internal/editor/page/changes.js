// Offers what the game declares may happen to a character between games, such as a purchase.

import { askJSON } from './api.js';
import { choices, labelled, tick } from './choices.js';
import { all, button, dialog, el, fill, formDialog } from './dom.js';
import { isHeld, isHeldByFile } from './downloads.js';
import { latest } from './latest.js';
import { attempt } from './notices.js';
import { problemNote } from './problems.js';
import { gameOf, statsOf } from './setup.js';
import { current, replaceDraft, travel } from './state.js';
import { nameOf, reason, sentence } from './words.js';

/** @import { Change, Field, Outcome } from './types.js' */

/** The widest range that is picked from a list, and not typed. */
const listRange = 10;

/** @param {Field} field */
function optionsOf({ type, choices: words, min, max }) {
  if (type === 'choice') return words?.map((word) => [word, word]);
  if (type !== 'number' || (!words && max - min > listRange)) return undefined;
  return Array.from({ length: max - min + 1 }, (_, i) => [String(min + i), words?.[i] ?? String(min + i)]);
}

/** @param {Field} field */
function input(field) {
  const { key: name, label, help = '', unit, type, required } = field;
  const options = optionsOf(field);
  const none = !(required && options?.length === 1) && el('option', { value: '' }, required ? 'Choose…' : '');
  const box = options
    ? el('select', { name }, none, ...options.map(([value, words]) => el('option', { value }, words)))
    : el('input', { type: 'text', name, dir: 'auto', autocomplete: 'off', inputmode: type === 'number' && 'numeric' });
  const control = type === 'switch' ? tick(name, label, help, false)
    : labelled(unit ? `${label} (${unit})` : label, help, box);
  return el('div', { class: 'choices' }, control, el('p', { class: 'about', 'aria-hidden': 'true' }, help));
}

/** The figures that a change is likely to turn on. */
function standing() {
  const { draft } = current;
  const figures = statsOf(gameOf(draft)).filter(({ key }) => draft[key]).map((one) => `${one.label} ${draft[one.key]}`);
  return el('p', { class: 'standing' }, el('b', { dir: 'auto' }, nameOf(draft)), ` ${figures.join(' · ')}`);
}

/** @param {Change} change */
function showChange({ key, label, terms, inputs }) {
  const { id, draft } = current;
  const cost = el('p', { class: 'price', 'aria-live': 'polite' });
  /** @type {Outcome | undefined} */
  let outcome;
  const { form, values, say } = formDialog(label, 'Apply', () => attempt(async () => {
    await reckon();
    if (!form.isConnected) return;
    if (current.id !== id || current.draft !== draft) throw new Error('another tab has changed it; go back');
    if (!outcome?.draft) {
      status.scrollIntoView({ block: 'nearest' });
      return all(form, `[name="${outcome?.problems[0]?.path}"]`)[0]?.focus();
    }
    replaceDraft(outcome.draft);
    await showChanges(outcome.line);
  }, say), [standing(), el('p', {}, terms), el('div', { class: 'inputs' }, ...inputs.map(input)), cost]);
  const [[apply], [status]] = [all(form, '.main'), all(form, '[role=status]')];
  apply.after(button('Back', () => attempt(showChanges, say), { id: 'back' }));
  const reckon = latest(async () => {
    outcome = undefined;
    try {
      const options = { ...choices, change: key, inputs: JSON.stringify(values()) };
      outcome = /** @type {Outcome} */ (await askJSON('change', options, JSON.stringify(draft)));
      const { price, refusal, problems, line } = outcome;
      say('');
      fill(cost, price && 'Price: ', el('b', {}, price));
      fill(status, refusal && el('span', { class: 'problem error' }, el('b', {}, sentence(refusal))),
        ...problems.map(problemNote), line && el('span', { class: 'about' }, `For the chronicle: ${line}`));
    } catch (error) {
      say(reason(error), true);
    }
    apply.ariaDisabled = outcome?.draft ? null : 'true';
  }, form);
  form.classList.add('change');
  form.addEventListener('input', reckon);
  all(form, '[name]')[0]?.focus();
  reckon();
}

/** @param {Change} change */
function offer(change) {
  const { key, label, terms, refusal } = change;
  const words = el('span', {}, el('b', {}, label), el('small', {}, terms),
    refusal && el('small', { class: 'warning' }, `Not now: ${refusal}.`));
  const attributes = { id: `change-${key}`, class: 'card', 'aria-disabled': Boolean(refusal) && 'true' };
  return el('li', {}, fill(button('', () => refusal || showChange(change), attributes), words));
}

/** @param {string} [done] the line that the last change added to the chronicle */
export async function showChanges(done) {
  if (isHeldByFile()) return;
  /** @type {Change[]} */
  const changes = await askJSON('changes', choices, JSON.stringify(current.draft));
  if (changes.every(({ refusal }) => refusal) && await isHeld('This must be put right before any change.')) return;
  const made = current.draft;
  const undo = () => attempt(async () => {
    if (current.draft === made) travel('past');
    await showChanges();
  });
  const said = el('p', { id: 'done', class: 'ready', tabindex: -1 }, el('span', {}, done),
    button('Undo', undo, { id: 'undo-change' }));
  dialog('Between games', standing(), done && said, el('ul', { class: 'cards' }, ...changes.map(offer)));
  said.focus();
}

// One control for each kind of single value. Each holds whatever it is given, right
// or wrong: judging is the Go code's job.

import { choices, choose } from './choices.js';
import { button, el } from './dom.js';
import { get, set } from './state.js';

/** @import { Field } from './types.js' */

/** The widest range that is a row of rings, and that is worth stepping through. */
const ringRange = 10;
const stepRange = 100;

export const noValue = '·';

/** @type {(field: Field, path: string) => Parameters<typeof el>[1]} */
const identity = (field, path) => ({
  id: `field-${path}`,
  'aria-labelledby': `label-${path}`,
  'aria-describedby': `total-${path} problems-${path}`,
  'aria-required': field.required && 'true',
  title: field.help,
});

/**
 * @param {Field} field
 * @param {string} path
 * @param {NonNullable<Parameters<typeof el>[1]>} more
 */
function text(field, path, more = {}) {
  const value = get(path) ?? '';
  const placeholder = field.help?.replace(/\.$/, '');
  const attributes = { ...identity(field, path), dir: 'auto', autocomplete: 'off', placeholder, ...more };
  // A one-line box would drop the line breaks of a value from a file.
  const lines = field.long || value.includes('\n');
  // Where a box can grow, a line too long for it wraps and is not cut off.
  const wraps = field.type === 'text' && !more.list && CSS.supports('field-sizing', 'content');
  const box = lines || wraps
    ? el('textarea', { rows: 2, ...attributes })
    : el('input', { type: 'text', ...attributes });
  if (!lines) box.onbeforeinput = ({ inputType }) => inputType !== 'insertLineBreak';
  box.value = value;
  box.addEventListener('input', (event) => set(path, box.value, event instanceof InputEvent));
  return box;
}

/** @type {(field: Field, path: string) => HTMLElement} */
function stepper(field, path) {
  const box = text(field, path, {
    role: 'spinbutton', inputmode: 'numeric', placeholder: noValue,
    'aria-valuemin': field.min, 'aria-valuemax': field.max,
  });
  const tell = () => (box.ariaValueNow = /^-?\d+$/.test(box.value) ? box.value : null);
  /** @param {number} by */
  const step = (by) => {
    // An empty box shows the value in effect, if there is one, as its placeholder.
    const next = (parseInt(box.value || box.placeholder, 10) || 0) + by;
    const emptied = !field.required && box.value !== '' && box.placeholder === noValue && next < Math.max(field.min, 0);
    box.value = emptied ? '' : String(Math.min(Math.max(next, field.min, 0), field.max));
    box.dispatchEvent(new Event('input'));
  };
  box.addEventListener('input', tell);
  box.onkeydown = (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (by) step(by);
    return !by;
  };
  tell();
  /** @type {(sign: string, word: string, by: number) => HTMLElement} */
  const arrow = (sign, word, by) => button(sign, () => step(by), {
    tabindex: -1, 'aria-label': `${word} ${field.label}`, 'data-step': by, 'data-repeat': true,
  });
  const look = field.max > stepRange ? 'stepper roomy' : 'stepper';
  return el('span', { class: look }, arrow('−', 'Lower', -1), box, arrow('+', 'Raise', 1));
}

/**
 * @param {Field} field
 * @param {string} path
 * @param {string} look
 * @param {[value: string, label: string][]} options
 */
function buttons(field, path, look, options) {
  const value = get(path) ?? '';
  const stray = value && !options.some(([option]) => option === value);
  const group = el('span', { ...identity(field, path), class: look, role: 'radiogroup' });
  for (const [option, label] of stray ? [...options, [value, value]] : options) {
    const radio = el('input', {
      type: 'radio', id: `field-${path}-${option}`, name: path, value: option, checked: option === value,
    });
    const clear = () => ((radio.checked = false), set(path, ''));
    // Pressing the chosen one again leaves an optional value out.
    radio.addEventListener('click', () => (get(path) === option && !field.required ? clear() : set(path, option)));
    radio.addEventListener('keydown', (event) =>
      !field.required && radio.checked && ['Backspace', 'Delete'].includes(event.key) && clear());
    group.append(el('label', { class: stray && option === value && 'stray' }, radio, el('span', {}, label)));
  }
  return group;
}

/** @type {(field: Field, path: string) => HTMLElement} */
function tickBox(field, path) {
  // "serve --large-print" ticks this box for every character, until it is unticked.
  const byFlag = () => path === 'large_print' && choices.largePrint;
  const box = el('input', { ...identity(field, path), type: 'checkbox', checked: get(path) === 'true' || byFlag() });
  box.addEventListener('change', () => {
    if (byFlag()) choose({ largePrint: false });
    set(path, box.checked ? 'true' : '');
  });
  return box;
}

/**
 * The number that a whole character turns on is a track, as on its sheet.
 * @type {(field: Field, path: string) => boolean}
 */
export const isRings = ({ type, required, min, max }, path) =>
  type === 'number' && Boolean(required) && !path.includes('.') && max - min <= ringRange;

/** @type {(field: Field, path: string) => HTMLElement} */
function number(field, path) {
  const { min, max, choices } = field;
  /** @type {(labels: string[]) => [string, string][]} */
  const numbered = (labels) => labels.map((word, i) => [String(min + i), `${min + i} ${word}`.trim()]);
  if (choices) return buttons(field, path, 'buttons', numbered(choices));
  if (isRings(field, path)) return buttons(field, path, 'rings', numbered(Array(max - min + 1).fill('')));
  // A stated limit that is far off marks a measure, such as a distance, which is quicker typed.
  if (max <= stepRange || max >= 1e6) return stepper(field, path);
  const box = text(field, path, {
    inputmode: 'numeric', placeholder: false, 'aria-labelledby': `label-${path} unit-${path}`,
  });
  return el('span', { class: 'measure' }, box, el('span', { id: `unit-${path}` }, field.unit));
}

/**
 * @param {Field} field
 * @param {string} path
 * @param {string} [suggestions] the id of a datalist
 */
export function control(field, path, suggestions) {
  const value = get(path);
  if (field.type === 'number') return number(field, path);
  const { choices: words = [] } = field;
  if (field.type === 'choice') return buttons(field, path, 'buttons', words.map((word) => [word, word]));
  if (field.type === 'switch' && (!value || value === 'true')) return tickBox(field, path);
  return text(field, path, suggestions ? { list: suggestions } : undefined);
}

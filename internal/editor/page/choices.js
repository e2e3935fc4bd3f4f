// The choices that are not the character's own: paper, event, and how strictly it is judged.

import { el } from './dom.js';
import { setup } from './setup.js';
import { keep, recall } from './storage.js';

// Remembered choices hold only while the server is started with the same flags.
const start = JSON.stringify(setup.choices);
const remembered = [recall('sessionStorage', 'choices'), recall('localStorage', 'choices')]
  .find((kept) => kept?.start === start);

/** @type {import('./types.js').Choices} */
export const choices = { ...setup.choices, ...remembered?.choices };

/** @type {Set<() => void>} */
export const choiceListeners = new Set();

/** @param {Partial<typeof choices>} change */
export function choose(change) {
  Object.assign(choices, change);
  keep('sessionStorage', 'choices', { start, choices });
  keep('localStorage', 'choices', { start, choices: { paper: choices.paper } });
  for (const listener of choiceListeners) listener();
}

/**
 * @param {string} label
 * @param {string} help
 * @param {HTMLElement} control
 */
export function labelled(label, help, control) {
  const words = el('span', {}, label);
  control.setAttribute('aria-description', help);
  return el('label', { title: help }, ...(control.matches('[type=checkbox]') ? [control, words] : [words, control]));
}

/**
 * @template {string} Name
 * @param {Name} name
 * @param {string} label
 * @param {string} help
 * @param {boolean} checked
 * @param {(change: Record<Name, boolean>) => void} [change]
 */
export function tick(name, label, help, checked, change) {
  const box = el('input', { type: 'checkbox', name, checked, value: 'true' });
  box.addEventListener('change', () => change?.(/** @type {Record<Name, boolean>} */ ({ [name]: box.checked })));
  return labelled(label, help, box);
}

export function paperChoices() {
  const papers = setup.papers.map((name) => el('option', { selected: name === choices.paper }, name));
  const paper = el('select', { name: 'paper' }, ...papers);
  paper.addEventListener('change', () => choose({ paper: paper.value }));
  const event = el('input', { type: 'text', name: 'event', value: choices.event, dir: 'auto' });
  event.addEventListener('input', () => choose({ event: event.value }));
  return [
    labelled('Paper', 'The size of the paper in your printer.', paper),
    labelled('Event', 'A name for the top of every page.', event),
  ];
}

export const ruleChoices = () => [
  tick('houseRules', 'House rules', 'Allow what a table may waive, and stamp the sheet.', choices.houseRules, choose),
  tick('strict', 'Strict', 'Hold to the rules for a new character: warnings are errors.', choices.strict, choose),
];

const encodings = {
  '': 'Unicode (UTF-8)', 'windows-1252': 'Western (Windows)', macintosh: 'Western (old Mac)',
  'windows-1250': 'Central European', 'windows-1251': 'Cyrillic', 'windows-1253': 'Greek', 'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew', 'windows-1256': 'Arabic', 'windows-1257': 'Baltic', 'windows-874': 'Thai',
  shift_jis: 'Japanese', 'euc-kr': 'Korean', gb18030: 'Chinese (simplified)', big5: 'Chinese (traditional)',
};

/** @type {(chosen: string, change: (encoding: string) => void) => HTMLElement} */
export function encodingChoice(chosen, change) {
  const options = Object.entries({ [chosen]: chosen, ...encodings })
    .map(([value, name]) => el('option', { value, selected: value === chosen }, name));
  const select = el('select', { name: 'encoding' }, ...options);
  select.addEventListener('change', () => change(select.value));
  return labelled('Encoding', 'How the file’s letters were saved. Check that the names look right.', select);
}

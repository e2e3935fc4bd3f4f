// The choices that are not the character's own: paper, event, and how strictly it is judged.

import { el } from './dom.js';
import { setup } from './setup.js';
import { keep, recall } from './storage.js';

// Remembered choices hold only while the server is started with the same flags.
const start = JSON.stringify(setup.choices);
const remembered = [recall('sessionStorage', 'choices'), recall('localStorage', 'choices')].find((kept) => kept?.start === start);

/** @type {import('./types.js').Choices} */
export const choices = { ...setup.choices, ...remembered?.choices };

/** @type {Set<() => void>} */
export const choiceListeners = new Set();

/** @param {Partial<typeof choices>} change */
function choose(change) {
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
 * @param {'largePrint' | 'strict' | 'houseRules'} name
 * @param {string} label
 * @param {string} help
 */
function tick(name, label, help) {
  const box = el('input', { type: 'checkbox', name, checked: choices[name] });
  box.addEventListener('change', () => choose({ [name]: box.checked }));
  return labelled(label, help, box);
}

export function printChoices() {
  const paper = el('select', { name: 'paper' }, ...setup.papers.map((name) => el('option', { selected: name === choices.paper }, name)));
  paper.addEventListener('change', () => choose({ paper: paper.value }));
  const event = el('input', { type: 'text', name: 'event', value: choices.event, dir: 'auto' });
  event.addEventListener('input', () => choose({ event: event.value }));
  return [
    labelled('Paper', 'The size of the paper in your printer.', paper),
    labelled('Event', 'A name for the top of every page.', event),
    tick('largePrint', 'Large print', 'Plain type of 16 pt or more, for everything printed from here.'),
  ];
}

export const ruleChoices = () => [
  tick('houseRules', 'House rules', 'Allow what a table may waive, and stamp the sheet.'),
  tick('strict', 'Strict', 'Hold to the rules for a new character: warnings are errors.'),
];

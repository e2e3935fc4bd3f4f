// Adds, removes and reorders the entries of a list.

import { button, dialog, el, fill } from './dom.js';
import { canonical } from './draft.js';
import { toast } from './notices.js';
import { setup } from './setup.js';
import { get, set, travel } from './state.js';

/** @import { Field } from './types.js' */
/** @typedef {(focus: string) => void} Redraw Draws the form again, and gives the focus to an id or a path. */

/** @type {(path: string) => unknown[]} */
export const entriesAt = (path) => get(path) ?? [];

/**
 * Offers the entries that the game supplies.
 * @type {(item: Field, named: Field, add: (entry: object) => void) => void}
 */
function showSuggestions({ label, fields = [] }, named, add) {
  const cards = (named.suggestions ?? []).map(({ text, values }) => {
    const given = fields.filter(({ key }) => values[key]);
    const figures = given.filter((one) => !one.long).map((one) => `${one.label}: ${values[one.key]}`).join(' · ');
    const about = [figures, ...given.filter((one) => one.long).map((one) => values[one.key])];
    const choose = () => (box.close(), add({ [named.key]: text, ...values }));
    return el('li', {}, fill(button('', choose, { class: 'card', 'data-suggestion': text }),
      el('span', {}, el('b', {}, text), ...about.map((words) => el('small', {}, words)))));
  });
  const box = dialog(`Choose a ${label}`, el('ul', { class: 'cards' }, ...cards));
}

/** @type {(item: Field, path: string, redraw: Redraw) => import('./dom.js').Child[]} */
export function addButtons(item, path, redraw) {
  /** @param {unknown} entry */
  const add = (entry) => {
    set(path, [...entriesAt(path), entry]);
    redraw(`${path}.${entriesAt(path).length}`);
  };
  const disabled = entriesAt(path).length >= setup.limits.entries;
  const named = item.fields?.find((field) => field.suggestions);
  return [
    button(`Add ${item.label}`, () => add(item.type === 'record' ? {} : ''), {
      id: `add-${path}`, class: 'add', disabled,
    }),
    named && button('One of the game’s…', () => showSuggestions(item, named, add), {
      id: `suggest-${path}`, class: 'add', disabled,
    }),
  ];
}

/** @type {(name: string, path: string, i: number, redraw: Redraw) => HTMLElement} */
export function entryTools(name, path, i, redraw) {
  /** @type {(sign: string, way: string, to: number) => HTMLElement} */
  const mover = (sign, way, to) => {
    const stuck = to < 0 || to >= entriesAt(path).length;
    const move = () => {
      if (stuck) return;
      const entries = entriesAt(path);
      set(path, entries.with(i, entries[to]).with(to, entries[i]));
      redraw(`${way}-${path}.${to + 1}`);
    };
    return button(sign, move, {
      id: `${way}-${path}.${i + 1}`, class: 'tool', title: `Move ${way}`,
      'aria-label': `Move ${name} ${way}`, 'aria-disabled': stuck && 'true',
    });
  };
  const remove = () => {
    const before = entriesAt(path);
    set(path, before.toSpliced(i, 1));
    redraw(i < before.length - 1 ? `up-${path}.${i + 1}` : `add-${path}`);
    const undo = () => (travel('past'), redraw(`${path}.${i + 1}`));
    if (canonical(before[i])) toast(`Removed ${name}.`, ['Undo', undo]);
  };
  const remover = button('×', remove, {
    id: `remove-${path}.${i + 1}`, class: 'tool', title: 'Remove', 'aria-label': `Remove ${name}`,
  });
  return el('span', { class: 'tools' }, mover('↑', 'up', i - 1), mover('↓', 'down', i + 1), remover);
}

// Adds, removes and reorders the entries of a list.

import { edited, get, set, work } from './desk.js';
import { button, el } from './dom.js';
import { gist } from './draft.js';
import { toast } from './notices.js';
import { setup } from './setup.js';

/** @import { Field } from './types.js' */
/** @typedef {(focus: string) => void} Redraw Draws the form again, and gives the focus to an id or a path. */

/** @type {(path: string) => unknown[]} */
export const entriesAt = (path) => get(path) ?? [];

/** @type {(item: Field, path: string, redraw: Redraw) => HTMLElement} */
export function addButton(item, path, redraw) {
  const add = () => {
    set(path, [...entriesAt(path), item.type === 'record' ? {} : '']);
    redraw(`${path}.${entriesAt(path).length}`);
  };
  return button(`Add ${item.label}`, add, { id: `add-${path}`, class: 'add', disabled: entriesAt(path).length >= setup.limits.entries });
}

/** @type {(name: string, path: string, i: number, redraw: Redraw) => HTMLElement} */
export function entryTools(name, path, i, redraw) {
  /** @type {(sign: string, way: string, to: number) => HTMLElement} */
  const mover = (sign, way, to) => {
    const entries = entriesAt(path);
    const stuck = to < 0 || to >= entries.length;
    const move = () => {
      if (stuck) return;
      set(path, entries.with(i, entries[to]).with(to, entries[i]));
      redraw(`${way}-${path}.${to + 1}`);
    };
    return button(sign, move, { id: `${way}-${path}.${i + 1}`, class: 'tool', title: `Move ${way}`, 'aria-label': `Move ${name} ${way}`, 'aria-disabled': stuck && 'true' });
  };
  const remove = () => {
    const [removed, from] = [entriesAt(path)[i], work];
    // The list's own holder is kept, since an outer list may be reordered before the undoing.
    const [key, ...outer] = path.split('.').reverse();
    const holder = outer.length ? get(outer.reverse().join('.')) : work.draft;
    set(path, entriesAt(path).toSpliced(i, 1));
    redraw(`add-${path}`);
    const undo = () => {
      if (work !== from) return toast(`The form has been replaced since, so ${name} cannot be put back.`);
      holder[key] = holder[key].toSpliced(i, 0, removed);
      edited();
      redraw(`${path}.${i + 1}`);
    };
    if (gist(removed)) toast(`Removed ${name}.`, ['Undo', undo]);
  };
  const remover = button('×', remove, { id: `remove-${path}.${i + 1}`, class: 'tool', title: 'Remove', 'aria-label': `Remove ${name}` });
  return el('span', { class: 'tools' }, mover('↑', 'up', i - 1), mover('↓', 'down', i + 1), remover);
}

// Lists the characters and casts that the browser keeps.

import { isList, isVacant, membersOf, recordsOf } from './cast.js';
import { button, card, dialog, el, fill, keepingFocus } from './dom.js';
import { linkBox } from './link.js';
import { gameOf } from './setup.js';
import { current, listed, show, showCast } from './state.js';
import { castById, remove, save, stored, storeListeners } from './store.js';
import { headCount, nameOf } from './words.js';

/** @import { Cast, Character } from './types.js' */

/** @param {Character | Cast} record */
function describe(record) {
  const members = record.kind === 'cast' ? membersOf(record) : [record];
  const many = record.kind === 'cast' && isList(record);
  const game = gameOf(members[0]?.draft ?? {});
  const saved = members.reduce((last, one) => Math.max(last, one.saved), record.saved);
  const vacant = members.filter(isVacant).length;
  const about = [
    many ? headCount(members.length - vacant, vacant) : game.title,
    record.kind === 'cast' && !many && `from ${record.name}`,
    new Date(saved).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' }),
  ];
  const name = many ? record.name : nameOf(members[0].draft);
  return { record, game, saved, name, about: about.filter(Boolean).join(' · ') };
}

/** @typedef {ReturnType<typeof describe> & {undo?: () => void}} Entry */

/** @param {Character | Cast} record */
const open = (record) => (record.kind === 'cast' ? showCast(record) : show(record));

export function showDrafts() {
  /** @type {Map<string, Entry>} those deleted here, which keep their line while the dialog is open */
  const deleted = new Map();
  const list = el('ul', { class: 'cards' });

  /** @param {Entry} entry */
  function discard(entry) {
    const { record } = entry;
    const records = record.kind === 'cast' ? [record, ...recordsOf(record)] : [record];
    const [form, shownList] = [current, listed()];
    const undo = () => {
      deleted.delete(record.id);
      save(records);
      if (shownList?.id === record.id) showCast(shownList);
      else if (!shownList && records.some(({ id }) => id === form.id)) show(form);
    };
    deleted.set(record.id, { ...entry, undo });
    remove(records);
  }

  /** @param {Entry} entry */
  function row(entry) {
    const { record, game, name, about, undo } = entry;
    const id = `delete-${record.id}`;
    if (undo) return el('li', {}, el('span', { class: 'gone' }, `Deleted ${name}.`), button('Undo', undo, { id }));
    return el('li', {}, card(game, name, about, () => open(record), `open-${record.id}`),
      button('×', () => discard(entry), { id, class: 'tool', title: 'Delete', 'aria-label': `Delete ${name}` }));
  }

  function draw() {
    const kept = stored().filter((one) => one.kind === 'cast' || !castById(one.cast)).map(describe);
    const entries = [...kept, ...deleted.values()].sort((a, b) => b.saved - a.saved);
    keepingFocus(() => fill(list, ...entries.map(row), !entries.length && el('li', {}, 'There are none yet.')));
  }

  draw();
  storeListeners.add(draw);
  const about = 'Whatever you type or open is kept here, in this browser only. To keep it for good, download it.';
  dialog('Your drafts', el('p', {}, about), linkBox(), list)
    .addEventListener('close', () => storeListeners.delete(draw));
}

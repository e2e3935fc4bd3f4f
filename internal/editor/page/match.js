// Finds which row of a file, read again, is which of the characters that came from it.

import { isEdited, wasNeverRead } from './character.js';
import { canonical, isEmpty } from './draft.js';
import { hasOwnValues } from './setup.js';

/** @import { Character, Draft, Origin, Row } from './types.js' */

/** @typedef {Character & {origin: Origin}} Known */

/**
 * Whether two drafts agree in most of their values, their names aside.
 * @type {(a: Draft, b: Draft) => boolean}
 */
export function areAlike(a, b) {
  const keys = Object.keys({ ...a, ...b })
    .filter((key) => key !== 'system' && key !== 'name' && (canonical(a[key]) || canonical(b[key])));
  return keys.filter((key) => canonical(a[key]) === canonical(b[key])).length > keys.length / 2;
}

/** @type {(draft: Draft, keys: string[]) => string} */
const valuesOf = (draft, keys) => JSON.stringify(keys.map((key) => draft[key]));

/**
 * @param {Known[]} known
 * @param {Row[]} rows
 * @param {boolean} sameFile it has not changed, but is read in another way
 * @returns {{pairs: Map<Row, Known>, sure: number}} sure counts the pairs that have one name or open seat
 */
export function match(known, rows, sameFile) {
  /** @type {Map<Row, Known>} */
  const pairs = new Map();
  // Of seats that are alike, those that were filled here are the last to be taken by the file's characters.
  /** @param {Known} one */
  const isFilled = (one) => Number(Boolean(one.origin.open) && isEdited(one));
  const free = new Set(known.toSorted((a, b) => isFilled(b) - isFilled(a)));
  /** @type {(keyOf: (row: Row) => unknown, fits?: (was: Row, is: Row) => unknown) => void} */
  const pairBy = (keyOf, fits = () => true) => {
    if (!free.size) return; // as on a first reading, when the keys of 1,000 rows would be worked out for nothing
    const byKey = Map.groupBy(free, (one) => keyOf(one.origin));
    for (const row of rows) {
      const key = !pairs.has(row) && keyOf(row);
      if (!key) continue;
      const found = byKey.get(key)?.find((one) => free.has(one) && fits(one.origin, row));
      if (!found) continue;
      pairs.set(row, found);
      free.delete(found);
    }
  };
  if (sameFile) pairBy((row) => row.place);
  pairBy(({ draft }) => !isEmpty(draft) && canonical(draft));
  for (const keys of [['slot', 'table', 'seat'], ['slot', 'player'], ['table', 'seat'], ['player'], ['slot'], []]) {
    pairBy(({ draft }) => draft.name && valuesOf(draft, ['name', ...keys]));
  }
  // An open seat follows its player, if they are moved.
  for (const keys of [['slot', 'table', 'seat'], ['slot'], []]) {
    pairBy(({ draft }) => draft.player && valuesOf(draft, ['player', ...keys]), (was) => was.open);
  }
  pairBy(({ draft }) => draft.table && valuesOf(draft, ['slot', 'table', 'seat']),
    (was, is) => was.open && (!was.draft.player || Boolean(is.draft.seat) && !is.open));
  const sure = pairs.size;
  pairBy((row) => row.unreadable && (row.typed ?? row.problems.map(({ quote }) => quote ?? '').join('')));
  pairBy((row) => row.place, (was, is) => is.unreadable || wasNeverRead(was) || areAlike(was.draft, is.draft));
  return { pairs, sure };
}

/**
 * The one character of a file of one, which takes whatever is read from it. Any
 * YAML file reads as a character, but only a real one has a value of a game's own.
 * @type {(known: Known[], rows: Row[]) => Known | undefined}
 */
export function onlyOne(known, rows) {
  const present = known.filter((one) => !one.origin.gone);
  return present.length === 1 && rows.length === 1 && hasOwnValues(rows[0].draft) ? present[0] : undefined;
}

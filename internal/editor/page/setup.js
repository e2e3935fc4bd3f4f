// The games, their fields and the limits, as the Go code declares them.

import { askJSON } from './api.js';

/** @type {import('./types.js').Setup} */
export const setup = await askJSON('setup');

/** @param {import('./types.js').Draft} draft */
export const gameOf = (draft) => setup.games.find((game) => game.name === draft.system) ?? setup.games[0];

/**
 * The single values that a whole character turns on, such as its Conscience.
 * @param {import('./types.js').Game} game
 */
export const statsOf = (game) =>
  game.fields.filter(({ key, item, fields, long }) => !setup.common.includes(key) && !item && !fields && !long);

/** @param {File[]} files */
export function checkSize(files) {
  if (files.reduce((size, file) => size + file.size, 0) > setup.limits.bytes) {
    throw new Error(`this is over ${setup.limits.bytes >> 20} MiB, the most that the editor takes`);
  }
}

/**
 * Whether a draft has any value but those that all games share.
 * @param {import('./types.js').Draft} draft
 */
export const hasOwnValues = (draft) =>
  gameOf(draft).fields.some(({ key }) => !setup.common.includes(key) && draft[key]);

/**
 * A draft's game, and its values that all games share.
 * @type {(draft: import('./types.js').Draft) => import('./types.js').Draft}
 */
export const commonPart = (draft) =>
  Object.fromEntries(Object.entries(draft).filter(([key]) => key === 'system' || setup.common.includes(key)));

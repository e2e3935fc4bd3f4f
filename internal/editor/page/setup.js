// The games, their fields and the limits, as the Go code declares them.

import { askJSON } from './api.js';

/** @type {import('./types.js').Setup} */
export const setup = await askJSON('setup');

/** @param {import('./types.js').Draft} draft */
export const gameOf = (draft) => setup.games.find((game) => game.name === draft.system) ?? setup.games[0];

// Puts things into words.

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * The server words messages for the middle of a line.
 * @param {string} text
 */
export const sentence = (text) => capital(text) + (/[.?!]$/.test(text) ? '' : '.');

/**
 * @param {number} n
 * @param {string} noun
 */
export const count = (n, noun) => `${n.toLocaleString('en')} ${noun}${n === 1 ? '' : 's'}`;

/** @param {import('./types.js').Draft} draft */
export const nameOf = (draft) => String(draft.name ?? '').trim().slice(0, 80) || 'The unnamed character';

// Puts things into words.

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * The Go code words messages for the middle of a line.
 * @param {string} text
 */
export const sentence = (text) => capital(text) + (/[.?!]$/.test(text) ? '' : '.');

/** @param {unknown} error */
export const reason = (error) => sentence(/** @type {Error} */ (error).message);

/**
 * @param {number} n
 * @param {string} noun
 */
export const count = (n, noun) => `${n.toLocaleString('en')} ${noun}${n === 1 ? '' : 's'}`;

/** @type {(characters: number, open: number) => string} */
export const headCount = (characters, open) =>
  [(characters || !open) && count(characters, 'character'), open && count(open, 'open seat')]
    .filter(Boolean).join(' and ');

/** @param {import('./types.js').Draft} draft */
export const nameOf = (draft) => String(draft.name ?? '').trim().slice(0, 80) || 'The unnamed character';

/**
 * Names the entry that a path is in, such as "Memory 2", if it is in one.
 * @type {(game: import('./types.js').Game, path: string) => string | undefined}
 */
export function entryName({ fields }, path) {
  const [key, number] = path.split('.');
  const item = fields.find((field) => field.key === key)?.item;
  return item && number && `${item.label} ${number}`;
}

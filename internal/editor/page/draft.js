// Reads and writes a draft by paths such as "memories.2.rating", which count from 1.

/** @import { Draft } from './types.js' */

/** @param {string} path */
const stepsOf = (path) => path.split('.').map((step) => (/^\d+$/.test(step) ? Number(step) - 1 : step));

/**
 * @param {Draft} draft
 * @param {string} path
 * @returns {any}
 */
export const valueAt = (draft, path) => stepsOf(path).reduce((value, step) => value?.[step], draft);

/**
 * @param {Draft} draft
 * @param {string} path
 * @param {unknown} value
 */
export function setValue(draft, path, value) {
  const steps = stepsOf(path);
  const last = steps.pop() ?? '';
  steps.reduce((holder, step) => (holder[step] ??= {}), draft)[last] = value;
}

/**
 * What a value says, whatever its empty fields and the order of its keys.
 * @param {any} value
 * @returns {string}
 */
export function gist(value) {
  if (typeof value !== 'object') return value?.trim() ? JSON.stringify(value.trim()) : '';
  const parts = Array.isArray(value) ? value.map(gist) : Object.keys(value).sort().map((key) => gist(value[key]) && key + gist(value[key]));
  return parts.some(Boolean) ? `(${parts.filter(Boolean)})` : '';
}

/** @param {Draft} draft */
export const isEmpty = (draft) => !gist({ ...draft, system: '' });

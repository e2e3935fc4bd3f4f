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
 * @returns {Draft} a copy, which shares all that has not changed
 */
export function withValue(draft, path, value) {
  /** @type {(holder: any, steps: (string | number)[]) => any} */
  const put = (holder, [step, ...rest]) => {
    const next = rest.length ? put(holder?.[step], rest) : value;
    return Array.isArray(holder) ? holder.with(Number(step), next) : { ...holder, [step]: next };
  };
  return put(draft, stepsOf(path));
}

/**
 * What a value says, whatever its empty fields and the order of its keys.
 * @param {any} value
 * @returns {string}
 */
export function canonical(value) {
  if (typeof value !== 'object') return value?.trim() ? JSON.stringify(value.trim()) : '';
  /** @param {string} key */
  const part = (key) => {
    const text = canonical(value[key]);
    return text && key + text;
  };
  const parts = Array.isArray(value) ? value.map(canonical) : Object.keys(value).sort().map(part);
  return parts.some(Boolean) ? `(${parts.filter(Boolean)})` : '';
}

/** @param {Draft} draft */
export const isEmpty = (draft) => !canonical({ ...draft, system: '' });

// Keeps small settings in the browser, which may refuse: it may be full, or set to keep nothing.

/** @typedef {'localStorage' | 'sessionStorage'} Store One for all tabs, and one for this tab. */

/**
 * @param {Store} store
 * @param {string} key
 * @returns {any}
 */
export function recall(store, key) {
  try {
    return JSON.parse(window[store].getItem(key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * Keeps a value, or forgets it if it is undefined, and reports whether that worked.
 * @param {Store} store
 * @param {string} key
 * @param {unknown} value
 */
export function keep(store, key, value) {
  try {
    if (value === undefined) window[store].removeItem(key);
    else window[store].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {Store} store */
export function keys(store) {
  try {
    return Object.keys(window[store]);
  } catch {
    return [];
  }
}

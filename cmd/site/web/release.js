// The builder writes this file afresh, with the values.

export const version = '';

/** @type {Record<string, import('./messages.js').Packed>} */
export const packed = {};

/** @type {import('./types.js').Setup} */
export const setup = JSON.parse('');

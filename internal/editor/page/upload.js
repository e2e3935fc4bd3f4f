// Has the server read files, and makes work of what it finds.

import { askJSON } from './api.js';
import { choices } from './choices.js';

/** @import { Opened, Source, Upload } from './types.js' */

/**
 * @param {Upload} upload
 * @param {{index?: number, name?: string}} wanted the character for the form; by default the first
 * @returns {Promise<Opened>}
 */
export const read = ({ files, encoding }, wanted = {}) => askJSON('open', { ...choices, encoding, ...wanted }, files);

/**
 * @param {Upload} upload
 * @param {Opened} opened
 * @returns {Promise<Source>}
 */
export async function sourceOf({ files }, { picked, characters, count, problems, notes = [] }) {
  const index = picked?.index ?? 0;
  const commented = /\.(ya?ml|txt)$/i.test(files[0].name) && /(^|\s)# /.test(await files[0].text());
  return {
    name: nameOfAll(files), count, index, character: characters[index]?.name ?? '',
    leftovers: picked?.leftovers ?? problems, unreadable: !picked,
    notes: commented ? [...notes, 'Its comments stay in it; a downloaded copy has none.'] : notes,
  };
}

/** @param {File[]} files */
export const nameOfAll = (files) => (files.length === 1 ? files[0].name : `${files.length} files`);

// Asks the server about the draft after each change. One request is out at a
// time, so a late reply can never replace a newer one.

import { askJSON, Unreachable } from './api.js';
import { choices } from './choices.js';
import { work } from './desk.js';
import { byId } from './dom.js';
import { notice } from './notices.js';
import { mark, unchecked } from './problems.js';
import { showSheet } from './sheet.js';
import { sentence } from './words.js';

let [wanted, typed] = [false, false];

/** @type {Promise<void> | undefined} */
let running;

async function catchUp() {
  byId('pages').ariaBusy = 'true';
  while (wanted) {
    wanted = false;
    const { id, draft } = work;
    try {
      const preview = await askJSON('preview', choices, JSON.stringify(draft));
      if (id !== work.id) continue;
      mark(preview);
      showSheet(preview, typed);
      notice('preview');
      byId('pages').classList.remove('stale');
    } catch (error) {
      mark(unchecked);
      byId('pages').classList.add('stale');
      if (!(error instanceof Unreachable)) notice('preview', `The sheet cannot be redrawn. ${sentence(/** @type {Error} */ (error).message)}`);
    }
  }
  byId('pages').ariaBusy = 'false';
  running = undefined;
}

/**
 * Resolves once the page shows the draft as it is now.
 * @param {boolean} inForm the change was made in the form
 */
export function refresh(inForm = false) {
  [wanted, typed] = [true, inForm];
  return (running ??= catchUp());
}

// Has the character checked and drawn after each change.

import { askJSON, Unreachable } from './api.js';
import { choices } from './choices.js';
import { byId } from './dom.js';
import { latest } from './latest.js';
import { seatProblems } from './listing.js';
import { notice } from './notices.js';
import { mark, unchecked } from './problems.js';
import { showReading } from './reading.js';
import { shownHashes, showSheet } from './sheet.js';
import { current } from './state.js';
import { isReading } from './view.js';
import { reason } from './words.js';

let typed = false;

/** Resolves when the redrawing that was last asked for is done. */
export let drawing = Promise.resolve();

const redraw = latest(async () => {
  const character = current;
  try {
    // While a phone shows the form, typing need not pay for it.
    const reading = isReading() && (!typed || byId('reading').offsetParent !== null);
    const options = { ...choices, reading, shown: shownHashes.join(',') };
    const preview = await askJSON('preview', options, JSON.stringify(character.draft));
    if (character.id !== current.id) return;
    showSheet(preview, typed);
    if (preview.reading) showReading(preview.reading);
    const seating = await seatProblems(character);
    if (character.id !== current.id) return;
    /** @type {import('./types.js').Problem[]} */
    const own = preview.problems;
    const shared = seating.filter(({ code, path }) => !own.some((one) => one.code === code && one.path === path));
    mark({ ...preview, problems: [...shared, ...own] });
    notice('preview');
    byId('sheet').classList.remove('stale');
  } catch (error) {
    mark(unchecked);
    byId('sheet').classList.add('stale');
    if (!(error instanceof Unreachable)) notice('preview', `The sheet cannot be redrawn. ${reason(error)}`);
  }
}, byId('pages'));

/**
 * Resolves once the page shows the draft as it is now.
 * @param {boolean} inForm the change was made in the form
 */
export function refresh(inForm = false) {
  typed = inForm;
  drawing = redraw();
  return drawing;
}

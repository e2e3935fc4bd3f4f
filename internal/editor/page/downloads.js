// Downloads the character in the form, or its game's guide.

import { download } from './api.js';
import { choices } from './choices.js';
import { toast } from './notices.js';
import { refresh } from './preview.js';
import { fileErrors, goToProblem, hasErrors } from './problems.js';
import { current } from './state.js';

/** Goes to the error, if the form lacks something that its file has. */
export function isHeldByFile() {
  if (!fileErrors()) return false;
  goToProblem(true);
  toast('First see what the form could not take from the file.');
  return true;
}

/**
 * Goes to the first error, if there is one.
 * @param {string} why
 */
export async function isHeld(why) {
  await refresh();
  if (isHeldByFile()) return true;
  if (!hasErrors()) return false;
  document.querySelector('dialog')?.close();
  goToProblem(true);
  toast(why);
  return true;
}

/** @param {'pdf' | 'yaml'} kind */
export async function downloadCharacter(kind) {
  if (kind === 'pdf' ? await isHeld('The PDF needs this put right first.') : isHeldByFile()) return;
  toast(`Downloaded ${await download(kind, choices, JSON.stringify(current.draft))}.`);
}

export async function downloadGuide() {
  const { system, large_print: large } = current.draft;
  toast(`Downloaded ${await download('guide', { ...choices, system, largePrint: choices.largePrint || !!large })}.`);
}

// Downloads the character in the form, or the cast in the list.

import { download } from './api.js';
import { asMember, membersOf } from './cast.js';
import { fileProblems, isUnread } from './character.js';
import { choices } from './choices.js';
import { el, formDialog } from './dom.js';
import { groupsOf, isError } from './listing.js';
import { attempt, toast } from './notices.js';
import { refresh } from './preview.js';
import { fileErrors, goToProblem, hasErrors } from './problems.js';
import { current } from './state.js';
import { count } from './words.js';

/** @import { Cast } from './types.js' */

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

/** @param {Cast} cast */
export async function downloadPack(cast) {
  const stopper = new AbortController();
  const progress = el('progress', { 'aria-label': 'Sheets made' });
  const stop = () => stopper.abort(new Error('the pack was stopped'));
  toast(el('span', {}, 'Making the pack… ', progress), ['Stop', stop]);
  const lines = (await groupsOf(cast)).flatMap((group) => group.lines).filter(({ character }) => !character.omitted);
  const ready = new Set(lines.filter((line) => line.ready).map(({ character }) => character));
  if (!ready.size) throw new Error('no character is ready to print yet');
  const body = JSON.stringify(membersOf(cast).filter((one) => ready.has(one)).map(asMember));
  const name = await download('pack', { ...choices, ...cast.printing, name: cast.name }, body, {
    signal: stopper.signal, progress: (value, max) => Object.assign(progress, { max, value }),
  });
  const missing = lines.length - ready.size;
  toast(`Downloaded ${name}${missing ? `, without the ${missing} with errors` : ''}.`);
}

const formats = { xlsx: 'Excel workbook (XLSX)', csv: 'CSV', yaml: 'YAML' };

/** @param {Cast} cast */
export function showRosterDownload(cast) {
  const members = membersOf(cast);
  const written = members.filter((one) => !one.omitted && !isUnread(one));
  const lacking = members.length - written.length;
  const partial = written.filter((one) => fileProblems(one).some(isError)).length;
  const usual = Object.keys(formats).find((format) => cast.name.toLowerCase().endsWith(format)) ?? 'xlsx';
  const options = Object.entries(formats).map(([value, name]) =>
    el('label', {}, el('input', { type: 'radio', name: 'format', value, checked: value === usual }), name));
  /** @param {string} text */
  const warning = (text) => el('p', { class: 'problem warning' }, text);
  const { say } = formDialog('Download the roster', 'Download', (values) => attempt(async () => {
    const body = JSON.stringify(written.map(asMember));
    say(`Downloaded ${await download('roster', { ...values, name: cast.name }, body)}.`);
  }, say), [
    el('p', {}, `A new file of ${count(written.length, 'character')}, with your changes. `,
      el('b', {}, 'Your own columns, such as emails, are not in it'), `, nor are comments, so keep ${cast.name} too.`),
    lacking > 0 && warning(`It lacks ${count(lacking, 'character')}, left out or not read.`),
    cast.problems.some(isError) && warning(`It lacks the part of ${cast.name} that could not be read.`),
    partial > 0 && warning(`It has only what could be read of ${count(partial, 'character')}.`),
    el('div', { class: 'choices', role: 'radiogroup', 'aria-label': 'Format' }, ...options),
  ]);
}

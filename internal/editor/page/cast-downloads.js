// Downloads the cast in the list: its pack, one table, its kit or its roster.

import { download } from './api.js';
import { asMember, castProblems, isVacant, membersOf } from './cast.js';
import { fileProblems } from './character.js';
import { choices } from './choices.js';
import { el, formDialog } from './dom.js';
import { bodyFor, groupsOf, isError, linesOf, ofKind, seatedOf } from './listing.js';
import { attempt, toast } from './notices.js';
import { count, headCount } from './words.js';

/** @import { Cast } from './types.js' */

/**
 * @param {'pack' | 'kit'} request
 * @param {Cast} cast
 * @param {AbortSignal} signal
 * @param {HTMLProgressElement} bar
 * @param {string} [memberId] if given, only its table is printed
 */
async function print(request, cast, signal, bar, memberId) {
  const [seated, groups] = [seatedOf(cast), await groupsOf(cast)];
  const table = groups.find(({ lines }) => lines.some(({ character }) => character.id === memberId));
  const lines = linesOf(table ? [table] : groups);
  const ready = lines.filter((line) => line.ready);
  if (castProblems(cast).some(isError)) throw new Error(`first see what could not be read of ${cast.name}`);
  if (!ready.length) throw new Error('no character is ready to print yet');
  const part = table ? [table.slot, table.title].join(' ') : '';
  const body = bodyFor(seated, ready.map((line) => line.character));
  const name = await download(request, { ...choices, ...cast.printing, name: cast.name, part }, body, {
    signal, progress: (value, max) => Object.assign(bar, { max, value }),
  });
  const wrong = lines.filter((line) => (line.kind === 'void' ? line.problems.some(isError) : !line.ready)).length;
  const open = request === 'pack' && !cast.printing.blanks && ofKind(ready, 'open').length;
  const without = [wrong && `the ${wrong} with errors`, open && `blanks for ${count(open, 'open seat')}`]
    .filter(Boolean).join(' or ');
  toast(`Downloaded ${name}${without && `, without ${without}`}.`);
}

/** @type {AbortController | undefined} of the download that is being made; the toast has room for one */
let stopper;

/** @type {(request: 'pack' | 'kit', cast: Cast, memberId?: string) => Promise<void>} */
async function printWithProgress(request, cast, memberId) {
  if (stopper) return;
  const own = (stopper = new AbortController());
  const bar = el('progress', { 'aria-label': 'Sheets made' });
  const stop = () => own.abort(new Error(`the ${request} was stopped`));
  toast(el('span', {}, `Making the ${request}… `, bar), ['Stop', stop]);
  await print(request, cast, own.signal, bar, memberId).finally(() => (stopper = undefined));
}

/** @type {(cast: Cast, memberId?: string) => Promise<void>} */
export const downloadPack = (cast, memberId) => printWithProgress('pack', cast, memberId);

/** @param {Cast} cast */
export const downloadKit = (cast) => printWithProgress('kit', cast);

const formats = { xlsx: 'Excel workbook (XLSX)', csv: 'CSV', yaml: 'YAML' };

/** @param {Cast} cast */
export async function showRosterDownload(cast) {
  const written = seatedOf(cast);
  const lacking = membersOf(cast).length - written.length;
  const open = ofKind(linesOf(await groupsOf(cast)), 'open').length;
  const partial = written.filter((one) => fileProblems(one).some(isError)).length;
  const named = Object.keys(formats).find((format) => cast.name.toLowerCase().endsWith(format));
  const usual = !named || (open && named === 'yaml') ? 'xlsx' : named;
  const options = Object.entries(formats).map(([value, name]) =>
    el('label', {}, el('input', { type: 'radio', name: 'format', value, checked: value === usual }),
      name, value === 'yaml' && open > 0 && ', without the open seats'));
  /** @param {string} text */
  const warning = (text) => el('p', { class: 'problem warning' }, text);
  const { say } = formDialog('Download the roster', 'Download', (values) => attempt(async () => {
    const body = JSON.stringify(written.map(asMember));
    say(`Downloaded ${await download('roster', { ...values, name: cast.name }, body)}.`);
  }, say), [
    el('p', {}, `A new file of ${headCount(written.filter((one) => !isVacant(one)).length, open)}, with your changes. `,
      el('b', {}, 'Your own columns, such as emails, are not in it'), `, nor are comments, so keep ${cast.name} too.`),
    lacking > 0 && warning(`It lacks ${count(lacking, 'row')}, left out or not read.`),
    cast.problems.some(isError) && warning(`It lacks the part of ${cast.name} that could not be read.`),
    partial > 0 && warning(`It has only what could be read of ${count(partial, 'row')}.`),
    el('div', { class: 'choices', role: 'radiogroup', 'aria-label': 'Format' }, ...options),
  ]);
}

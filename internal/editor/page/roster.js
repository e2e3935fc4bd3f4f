// Lists what a roster or several files hold: the problems, the characters, and the way to their pack.

import { download } from './api.js';
import { choices, labelled, printChoices, ruleChoices } from './choices.js';
import { button, dialog, el, fill } from './dom.js';
import { attempt } from './notices.js';
import { problemNote } from './problems.js';
import { nameOfAll, read } from './upload.js';
import { count } from './words.js';

/** @import { Opened, Upload } from './types.js' */

const maxListed = 1000;

const encodings = {
  '': 'Unicode (UTF-8)', 'windows-1252': 'Western (Windows)', macintosh: 'Western (old Mac)', 'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic', 'windows-1253': 'Greek', 'windows-1254': 'Turkish', 'windows-1255': 'Hebrew', 'windows-1256': 'Arabic',
  'windows-1257': 'Baltic', 'windows-874': 'Thai', shift_jis: 'Japanese', 'euc-kr': 'Korean', gb18030: 'Chinese (simplified)', big5: 'Chinese (traditional)',
};

/** @param {Upload} upload */
function encodingChoice(upload) {
  const options = Object.entries(encodings).map(([value, name]) => el('option', { value, selected: value === upload.encoding }, name));
  const select = el('select', { name: 'encoding' }, ...options);
  select.addEventListener('change', () => (upload.encoding = select.value));
  return labelled('Encoding', 'How the file’s letters were saved. Check that the names look right.', select);
}

/** @type {(opened: Opened, edit: (index: number) => void) => HTMLElement} */
function table({ characters }, edit) {
  const headings = ['Character', 'Player', 'Table', 'Seat', 'State'].map((word) => el('th', { scope: 'col' }, word));
  const rows = characters.slice(0, maxListed).map(({ name, player, table, seat, ready }, i) =>
    el('tr', { class: !ready && 'error' },
      ...[button(name || 'Unnamed', () => edit(i), { class: 'link', title: 'Show in the form' }), player, table, seat, ready ? 'ready' : 'has errors']
        .map((cell) => el('td', { dir: 'auto' }, cell))));
  const more = characters.length > maxListed && el('caption', {}, `The first ${count(maxListed, 'character')} are listed.`);
  return el('table', {}, more, el('thead', {}, el('tr', {}, ...headings)), el('tbody', {}, ...rows));
}

/** @param {Opened} opened */
function summary({ characters, count: all, errors, warnings }) {
  if (!characters.length) return 'No character could be read.';
  const ready = characters.filter((one) => one.ready).length;
  const found = [errors && count(errors, 'error'), warnings && count(warnings, 'warning')].filter(Boolean).join(' and ');
  return `${ready} of ${count(all, 'character')} ${ready === 1 ? 'is' : 'are'} ready to print${found && `; ${found}`}.`;
}

/**
 * @param {Upload} upload
 * @param {Opened} first what it holds
 * @param {(upload: Upload, opened: Opened) => Promise<void>} edit shows the picked character in the form
 */
export function showRoster(upload, first, edit) {
  const [status, actions, lists] = [el('p', { role: 'status', class: 'summary' }), el('div', { class: 'actions' }), el('div')];
  /** @param {string} text */
  const say = (text) => (status.textContent = text);
  const covers = el('input', { type: 'checkbox', name: 'covers' });
  const misread = first.problems.some((problem) => problem.code === 'encoding');
  const judging = el('div', { class: 'choices' }, ...ruleChoices(), misread && encodingChoice(upload));
  const printing = el('div', { class: 'choices' }, ...printChoices(), labelled('Table covers', 'A game master’s leaf before each table.', covers));
  const box = dialog(nameOfAll(upload.files), status, judging, printing, actions, lists);

  /** @param {number} index */
  const pick = (index) => attempt(async () => (await edit(upload, await read(upload, { index })), box.close()), say);

  /** @param {Opened} opened */
  function list(opened) {
    const { characters, problems, errors, warnings, notes = [] } = opened;
    const ready = characters.filter((one) => one.ready).length;
    const pack = async () => {
      const query = { ...choices, encoding: upload.encoding, covers: covers.checked, skipInvalid: errors > 0 };
      say('Making the pack…');
      say(`${summary(opened)} Downloaded ${await download('pack', query, upload.files)}.`);
    };
    say(summary(opened));
    printing.hidden = !ready;
    fill(actions, ready > 0 && button(errors ? `Download a pack of only the ${ready} ready` : 'Download the pack', () => attempt(pack, say), { id: 'pack', class: !errors && 'main' }));
    fill(lists, ...problems.map(problemNote),
      errors + warnings > problems.length && el('p', {}, `${count(errors + warnings - problems.length, 'more problem')} will show once these are put right.`),
      ...notes.map((note) => el('p', {}, note)), characters.length > 0 && table(opened, pick));
  }

  let asked = 0;
  judging.addEventListener('change', () => attempt(async () => {
    const mine = ++asked;
    const opened = await read(upload);
    if (mine === asked) list(opened);
  }, say));
  list(first);
  return box;
}

// Lays out a game's declared fields as a form. Every value's element has its
// path, a place for its running total and a place for its problems.

import './autofill.js';
import { control, isRings } from './controls.js';
import { all, byId, el, emblem, fill, keepingFocus } from './dom.js';
import { addButtons, entriesAt, entryTools } from './entries.js';
import { pictureControl } from './picture.js';
import { gameOf, setup, statsOf } from './setup.js';
import { current } from './state.js';
import { capital } from './words.js';

/** @import { Field, Game } from './types.js' */

/** @param {Field} field */
const isSingle = (field) => field.type !== 'list' && field.type !== 'record';

/** @param {string} path */
const total = (path) => el('span', { id: `total-${path}`, class: 'total' });

/** @param {string} path */
const problems = (path) => el('div', { id: `problems-${path}`, class: 'problems' });

/** @type {(path: string, text: string) => HTMLElement} */
const heading = (path, text) =>
  el(/** @type {const} */ (['h2', 'h3'])[path.split('.').length - 1] ?? 'h4', { id: `label-${path}` }, text);

/**
 * A text that is called what a list calls its entries, as a spell's Knowledge
 * is, probably names one of them.
 * @type {(field: Field, path: string) => Field | undefined}
 */
const listNamedBy = (field, path) =>
  gameOf(current.draft).fields.find((list) =>
    list.item?.label === field.label && field.type === 'text' && !field.long && !path.startsWith(`${list.key}.`));

/** @type {(field: Field, path: string, label?: string) => HTMLElement} */
function single(field, path, label = field.label) {
  const list = listNamedBy(field, path);
  const input = control(field, path, list && `names-${list.key}`);
  const isGroup = input.role === 'radiogroup';
  const caption =
    el(isGroup ? 'span' : 'label', { id: `label-${path}`, class: 'label', for: !isGroup && `field-${path}` }, label);
  const attributes = {
    class: `field ${field.type}${field.long ? ' long' : ''}`,
    'data-path': path, 'data-help': field.help && `${field.label}: ${field.help}`,
  };
  return el('div', attributes, caption, input, total(path));
}

/**
 * The styles put problems under the whole line, so that no button moves from under the pointer.
 * @type {(fields: Field[], prefix: string) => HTMLElement}
 */
const line = (fields, prefix) =>
  el('div', { class: 'line' }, ...fields.flatMap((one) => [single(one, prefix + one.key), problems(prefix + one.key)]));

/** @type {(fields: Field[], prefix: string) => HTMLElement[]} */
function members(fields, prefix) {
  /** @type {Field[][]} */
  const runs = [];
  /** @param {Field} field */
  const shares = (field) =>
    isSingle(field) && (!field.long || fields.length <= 2) && !isRings(field, prefix + field.key);
  // A line must not wrap, or a problem would be far from its field. So a long record's texts go in twos, apart.
  /** @type {(run: Field[], field: Field) => boolean} */
  const fits = (run, field) =>
    fields.length <= 3 || (field.type === 'text' ? run[0].type === 'text' && run.length < 2 : run[0].type !== 'text');
  for (const field of fields) {
    const run = runs.at(-1);
    const tagsAlong = field === fields.at(-1) && field.type === 'number' && run?.[0].long;
    if (run && shares(field) && (shares(run[0]) || tagsAlong) && fits(run, field)) run.push(field);
    else runs.push([field]);
  }
  return runs.map((run) => (isSingle(run[0]) ? line(run, prefix) : group(run[0], prefix + run[0].key)));
}

/** @type {(item: Field, listPath: string, i: number) => HTMLElement} */
function entry(item, listPath, i) {
  const [name, path] = [`${item.label} ${i + 1}`, `${listPath}.${i + 1}`];
  const tools = entryTools(name, listPath, i, drawForm);
  if (!item.fields) {
    const only = el('div', { class: 'line' }, single(item, path, name), problems(path));
    return el('li', { class: 'entry bare' }, only, tools);
  }
  const brief = item.fields.length <= 2 && item.fields.every(isSingle);
  const head = el('div', { class: 'head' }, heading(path, name), total(path));
  const listsLast = item.fields.toSorted((a, b) => Number(a.type === 'list') - Number(b.type === 'list'));
  const body = el('div', { role: 'group', 'aria-label': name, 'data-path': path },
    head, ...members(listsLast, `${path}.`), problems(path));
  return el('li', { class: brief ? 'entry brief' : 'entry' }, body, tools);
}

/** @type {(field: Field, path: string) => HTMLElement} */
function group(field, path) {
  const { item, fields = [], help } = field;
  const outermost = !path.includes('.');
  const head = el('div', { class: 'head' },
    heading(path, field.label), total(path));
  const content = item
    ? [el('ol', {}, ...entriesAt(path).map((_, i) => entry(item, path, i))), ...addButtons(item, path, drawForm)]
    : members(fields, `${path}.`);
  const attributes = {
    class: `${outermost ? 'part' : 'inner'} ${field.type}`, role: 'group',
    'aria-labelledby': `label-${path}`, 'aria-describedby': `total-${path} problems-${path}`,
    'data-path': path, 'data-help': help && `${field.label}: ${help}`,
  };
  return el('div', attributes, head,
    outermost && help && el('p', { class: 'about' }, help), ...content, problems(path));
}

/**
 * The fields that all games share. Texts after the concept say where the character sits at an event.
 * @param {Game} game
 */
function commonFields(game) {
  const common = game.fields.filter((field) => setup.common.includes(field.key));
  const [name, player, pronouns, concept, ...rest] = common.filter((field) => !field.picture);
  return {
    pictures: common.filter((field) => field.picture),
    lines: [[name], [player, pronouns], [concept, ...rest.filter((field) => field.type !== 'text')]],
    seating: rest.filter((field) => field.type === 'text'),
  };
}

/** @param {Game} game */
function masthead(game) {
  const { pictures, lines } = commonFields(game);
  const title = el('h1', {}, emblem(game), el('span', {}, game.title, el('small', {}, `The ${capital(game.noun)}`)));
  return el('div', { class: 'masthead' }, title,
    ...pictures.flatMap((field) => [pictureControl(field), problems(field.key)]),
    ...lines.map((fields) => line(fields, '')));
}

/**
 * It comes last, since most players leave it empty.
 * @param {Game} game
 */
const seating = (game) => el('div', { class: 'part', role: 'group', 'aria-labelledby': 'seating' },
  el('div', { class: 'head' }, el('h2', { id: 'seating' }, 'At an event')), ...members(commonFields(game).seating, ''));

/**
 * Offers a list's names, as they are now, to a box that is about to be typed in.
 * @param {HTMLElement} box
 */
function suggest(box) {
  const key = box.getAttribute('list')?.replace('names-', '');
  if (!key) return;
  const names = entriesAt(key).flatMap((one) => /** @type {{name?: string}} */ (one).name || []);
  fill(byId(`names-${key}`), ...names.map((value) => el('option', { value })));
}

/**
 * The element of a value or, if the form has none, of the nearest that holds it.
 * @param {string} path
 * @returns {HTMLElement | undefined}
 */
const holderOf = (path) =>
  all(byId('form'), `[data-path="${CSS.escape(path)}"]`)[0] ??
  (path.includes('.') ? holderOf(path.slice(0, path.lastIndexOf('.'))) : undefined);

/**
 * Brings a value into sight, unless some of it is.
 * @param {string} path
 */
export const reveal = (path) => holderOf(path)?.scrollIntoView({ block: 'nearest' });

/**
 * Focuses the first control of a value, or an element by its id.
 * @param {string} place
 */
export function focusOn(place) {
  const holder = holderOf(place);
  const controls = holder?.matches('.list') ? ':scope > .add' : 'input:not([hidden]), textarea, .frame';
  const [first] = holder ? all(holder, controls) : [document.getElementById(place)];
  const radios = first?.closest('[role=radiogroup]');
  const [chosen = first] = radios ? all(radios, ':checked') : [];
  chosen?.focus();
}

/** @param {string} [focus] where the focus goes; by default it stays where it was */
export function drawForm(focus) {
  const game = gameOf(current.draft);
  const own = game.fields.filter((field) => !setup.common.includes(field.key));
  const stats = statsOf(game);
  const top = byId('editor').scrollTop;
  keepingFocus(() => fill(
    byId('form'),
    masthead(game),
    problems(''),
    stats.length > 0 && el('div', { class: 'plate' }, ...members(stats, '')),
    ...members(own.filter((field) => !stats.includes(field)), ''),
    seating(game),
    el('p', { class: 'credit' }, game.credit),
    ...own.map((field) => field.item && el('datalist', { id: `names-${field.key}` })),
  ));
  byId('form').dispatchEvent(new Event('drawn'));
  byId('editor').scrollTop = top;
  if (focus) focusOn(focus);
}

/** @param {Event} event */
function explain({ target }) {
  const help = target instanceof Element && target.closest('[data-help]')?.getAttribute('data-help');
  byId('help').textContent = help || '';
}

byId('form').addEventListener('focusin', (event) => suggest(/** @type {HTMLElement} */ (event.target)));
byId('form').addEventListener('focusin', explain);
byId('form').addEventListener('click', explain);

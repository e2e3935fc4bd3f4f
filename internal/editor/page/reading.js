// Shows the character and its rules as headings, lists and tables.

import { button, byId, el, fill } from './dom.js';

/** @import { Paragraph, Reading, Section, Table } from './types.js' */

/**
 * A paragraph runs the way of its first words. Later ones may run the other way, so each span is set apart.
 * @param {Paragraph} paragraph
 */
function spansOf({ spans }) {
  const first = spans.findIndex(({ text }) => /\p{L}/u.test(text));
  return spans.flatMap(({ text, bold, own }, i) => {
    const words = text.trim();
    if (!words) return [text];
    const attributes = {
      class: own && 'own', dir: i > first && /\p{L}/u.test(words) && 'auto',
      'aria-hidden': /^[☐☆\s]+$/.test(words) && 'true',
    };
    const start = text.indexOf(words);
    return [text.slice(0, start), el(bold ? 'b' : 'span', attributes, words), text.slice(start + words.length)];
  });
}

/** @type {(paragraphs: Paragraph[]) => HTMLElement} */
const list = (paragraphs) => el('ul', { role: 'list' }, ...paragraphs.map((one) => // Safari drops the role otherwise
  el('li', { dir: 'auto' }, el('p', {}, ...spansOf(one)), one.parts && list(one.parts))));

/** @type {(table: Table, title: string) => HTMLElement} */
function table({ columns, rows }, title) {
  const head = el('tr', {}, ...columns.map((text) => el('th', { scope: 'col' }, text)));
  const body = rows.map(([name, ...cells]) =>
    el('tr', {}, el('th', { scope: 'row' }, name), ...cells.map((text) => el('td', {}, text))));
  return el('table', { 'aria-label': title }, el('thead', {}, head), el('tbody', {}, ...body));
}

/** @param {Section} section */
const sectionOf = (section) => el('section', {},
  el('div', { class: 'title' }, el('h3', {}, section.title), section.hint && el('p', {}, section.hint)),
  section.table && table(section.table, section.title), section.items && list(section.items));

/** @type {Map<string, string>} each part's content, as JSON */
const shown = new Map();

/**
 * Fills a part unless it would be the same, so that a screen reader keeps its place.
 * @type {(id: string, content: unknown, draw: () => import('./dom.js').Child[]) => void}
 */
function update(id, content, draw) {
  const json = JSON.stringify(content);
  if (shown.get(id) !== json) fill(byId(id), ...draw());
  shown.set(id, json);
}

function goToRules() {
  byId('rules-title').scrollIntoView();
  byId('rules-title').focus({ preventScroll: true });
}

/** @param {Reading} reading */
export function showReading({ reference, ...character }) {
  const { name, portrait, about, sections } = character;
  update('reading-character', character, () => [
    el('div', { class: 'who-is' },
      portrait && el('img', { src: portrait, alt: 'Portrait' }),
      el('h2', { dir: 'auto' }, name || 'No name yet'),
      el('p', { class: 'game' }, about.title, button('Go to the rules', goToRules, { id: 'to-rules', class: 'link' })),
      about.items && list(about.items)),
    ...sections.map(sectionOf),
  ]);
  update('reading-rules', reference, () =>
    [el('h2', { id: 'rules-title', tabindex: -1 }, `${about.title} rules`), ...reference.map(sectionOf)]);
}

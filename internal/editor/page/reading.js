// Shows the character and its rules as headings, lists and tables.

import { button, byId, el } from './dom.js';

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

/** @type {WeakMap<Element, string>} what each part was drawn from, as JSON */
const shown = new WeakMap();

/**
 * Draws only the parts that differ, which is quicker and lets a screen reader keep its place.
 * @type {(holder: Element, parts: [content: unknown, draw: () => Element][]) => void}
 */
function update(holder, parts) {
  while (holder.children.length > parts.length) holder.lastElementChild?.remove();
  for (const [i, [content, draw]] of parts.entries()) {
    const [old, json] = [holder.children[i], JSON.stringify(content)];
    if (shown.get(old) === json) continue;
    const part = draw();
    shown.set(part, json);
    if (old) old.replaceWith(part);
    else holder.append(part);
  }
}

/** @type {(section: Section) => [Section, () => Element]} */
const sectionPart = (section) => [section, () => sectionOf(section)];

function goToRules() {
  byId('rules-title').scrollIntoView();
  byId('rules-title').focus({ preventScroll: true });
}

/** @param {Reading} reading */
export function showReading({ name, portrait, about, sections, reference }) {
  const whoIs = () => el('div', { class: 'who-is' },
    portrait && el('img', { src: portrait, alt: 'Portrait' }),
    el('h2', { dir: 'auto' }, name || 'No name yet'),
    el('p', { class: 'game' }, about.title, button('Go to the rules', goToRules, { id: 'to-rules', class: 'link' })),
    about.items && list(about.items));
  const rulesTitle = () => el('h2', { id: 'rules-title', tabindex: -1 }, `${about.title} rules`);
  update(byId('reading-character'), [[[name, portrait, about], whoIs], ...sections.map(sectionPart)]);
  update(byId('reading-rules'), [[about.title, rulesTitle], ...reference.map(sectionPart)]);
}

// Shows the sheet's pages.

import { byId, picture } from './dom.js';
import { count } from './words.js';

/** @type {string[][]} each page's markup, by its top-level elements */
const shown = [];

/** @type {string[]} of the pages that are shown, so that the Go code need not send those again */
export let shownHashes = [];

/**
 * The Go code ends each shape, text and group of art with a line break. Only a
 * group has lines inside it.
 * @param {string} svg
 */
const elementsOf = (svg) =>
  svg.slice(svg.indexOf('\n') + 1, svg.lastIndexOf('</svg>')).match(/<g [^]*?<\/g>|<[^\n]+/g) ?? [];

/**
 * Replaces only the run of elements that differs, since the art is most of a page
 * and the browser would otherwise parse and lay it out at every keystroke.
 * @param {Element} page
 * @param {string[]} before
 * @param {string[]} after
 * @returns {Element[]} the texts that are new
 */
function patch(page, before, after) {
  let [start, end] = [0, 0];
  const most = Math.min(before.length, after.length);
  while (start < most && before[start] === after[start]) start++;
  while (end < most - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  const [paper, ...old] = page.children;
  const fresh = [...picture(`<svg>${after.slice(start, after.length - end).join('')}</svg>`).children];
  for (const element of old.slice(start, before.length - end)) element.remove();
  (old[start - 1] ?? paper).after(...fresh);
  const known = new Set(before);
  return fresh.filter((element, i) => element.tagName === 'text' && !known.has(after[start + i]));
}

/**
 * Brings what was just typed into sight, unless some of it is.
 * @param {Element[]} texts
 */
function reveal(texts) {
  const scroller = byId('sheet');
  const frame = scroller.getBoundingClientRect();
  const boxes = texts.map((text) => text.getBoundingClientRect());
  const inSight = boxes.some((box) => box.top >= frame.top && box.bottom <= frame.bottom);
  if (frame.height > 0 && boxes.length > 0 && !inSight) {
    scroller.scrollTop += boxes[0].top - frame.top - frame.height / 2;
  }
}

/**
 * @param {import('./types.js').Previewed} preview
 * @param {boolean} typed the change was made in the form
 */
export function showSheet({ pages, hashes, pageCount, continued }, typed) {
  const holder = byId('pages');
  while (holder.children.length > pages.length) holder.lastElementChild?.remove();
  const texts = pages.flatMap((svg, i) => {
    if (!svg) return [];
    const [before, after, page] = [shown[i], elementsOf(svg), holder.children[i]];
    shown[i] = after;
    if (page && svg.includes(`viewBox="${page.getAttribute('viewBox')}"`)) return patch(page, before, after);
    const whole = picture(svg);
    whole.setAttribute('role', 'img');
    whole.setAttribute('aria-label', `Page ${i + 1}`);
    if (page) page.replaceWith(whole);
    else holder.append(whole);
    return [];
  });
  shownHashes = hashes;
  if (typed) reveal(texts);
  const caption = [
    `${count(pageCount, 'page')}${pageCount > pages.length ? `, of which the first ${pages.length} are shown` : ''}.`,
    continued ? 'Long text goes on to a continuation page.' : '',
    'Print two-sided, flipped on the long edge, at actual size.',
  ].join(' ');
  if (byId('caption').textContent !== caption) byId('caption').textContent = caption;
}

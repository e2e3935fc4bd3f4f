// Builds elements. Text goes in only as text nodes, so it can never become markup.

/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined>} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? '' : String(value));
  }
  return fill(element, ...children);
}

/**
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => child || []));
  return parent;
}

/**
 * @param {Child} label
 * @param {() => unknown} press
 * @param {Parameters<typeof el>[1]} attributes
 */
export function button(label, press, attributes = {}) {
  const element = el('button', { type: 'button', ...attributes }, label);
  element.addEventListener('click', press);
  return element;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export const all = (root, selector) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/**
 * Parses a picture that the server drew, in which the user's text is escaped.
 * @param {string} markup
 */
export function picture(markup) {
  const template = el('template');
  template.innerHTML = markup;
  return /** @type {SVGSVGElement} */ (template.content.firstElementChild);
}

/** @param {import('./types.js').Game} game */
export function emblem({ emblem, box: [width, height] }) {
  const svg = picture(emblem);
  svg.querySelector('rect')?.remove(); // the paper
  svg.setAttribute('viewBox', `-1 -1 ${width + 2} ${height + 2}`);
  svg.setAttribute('aria-hidden', 'true');
  svg.classList.add('emblem');
  return svg;
}

/**
 * Opens a dialog, which is gone once it is closed.
 * @param {string} title
 * @param {Child[]} content
 */
export function dialog(title, ...content) {
  document.querySelector('dialog')?.remove();
  const close = button('×', () => box.close(), { class: 'tool', 'aria-label': 'Close' });
  const box = el('dialog', { 'aria-label': title }, el('h2', {}, el('span', {}, title), close), ...content);
  box.addEventListener('close', () => box.remove());
  document.body.append(box);
  box.showModal();
  return box;
}

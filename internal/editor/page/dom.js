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
 * Parses a picture that the Go code drew, in which the user's text is escaped.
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
  document.querySelector('dialog')?.close();
  const close = button('×', () => box.close(), { class: 'tool', 'aria-label': 'Close' });
  const head = el('div', { class: 'title' }, el('h2', {}, title), close);
  const box = el('dialog', { 'aria-label': title }, head, ...content);
  box.addEventListener('close', () => box.remove());
  document.body.append(box);
  box.showModal();
  return box;
}

/**
 * Opens a dialog that Enter submits.
 * @param {string} title
 * @param {string} action the words on its button
 * @param {(values: Record<string, unknown>) => Promise<unknown>} submit
 * @param {Child[]} content
 */
export function formDialog(title, action, submit, content) {
  const [status, send] = [el('p', { role: 'status' }), el('button', { class: 'main' }, action)];
  const form = el('form', { novalidate: true }, ...content, el('div', { class: 'actions' }, send), status);
  const values = () => Object.fromEntries(new FormData(form));
  let busy = false;
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    await submit(values());
    busy = false;
  });
  /** @type {(text: string, wrong?: boolean) => void} */
  const say = (text, wrong) => {
    status.className = wrong ? 'problem error' : '';
    fill(status, wrong ? el('b', {}, text) : text);
  };
  dialog(title, form);
  // Otherwise the focus starts on Close, and Enter would press that.
  all(form, '[autofocus], [type=radio]:checked')[0]?.focus();
  return { form, values, say };
}

/**
 * A choice in a dialog, which closes it.
 * @type {(game: import('./types.js').Game, name: string, about: string, choose: () => unknown, id?: string) => Node}
 */
export function card(game, name, about, choose, id) {
  const element = button('', () => (element.closest('dialog')?.close(), choose()), { id, class: 'card' });
  return fill(element, emblem(game), el('span', {}, el('b', { dir: 'auto' }, name), el('small', {}, about)));
}

/**
 * Draws something again, and gives the focus back to the element with the same id or name.
 * @param {() => unknown} draw
 */
export function keepingFocus(draw) {
  const had = document.activeElement;
  const region = had?.parentElement?.closest('[id]');
  draw();
  if (!had || had.isConnected) return;
  const namesake = region?.querySelector(`[name="${CSS.escape(had.getAttribute('name') ?? '')}"]`);
  const twin = document.getElementById(had.id) ?? namesake;
  if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
  const [old, box] = /** @type {HTMLInputElement[]} */ ([had, twin]);
  const inText = typeof old.selectionStart === 'number' && typeof box?.selectionStart === 'number';
  if (inText && old.value === box.value) box.setSelectionRange(old.selectionStart, old.selectionEnd);
}

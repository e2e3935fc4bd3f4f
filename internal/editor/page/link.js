// Opens a character's link, from the page's address or pasted, as a new draft.

import { askJSON } from './api.js';
import { newCast } from './cast.js';
import { newCharacter } from './character.js';
import { button, dialog, el, fill } from './dom.js';
import { isEmpty } from './draft.js';
import { offerToJoin } from './join.js';
import { attempt, toast } from './notices.js';
import { merge, problemsOf } from './read.js';
import { current, listed, show, showCast } from './state.js';
import { save } from './store.js';
import { setView } from './view.js';
import { nameOf } from './words.js';

/** @param {string} link */
async function openLink(link) {
  /** @type {import('./types.js').Opened} */
  const opened = await askJSON('open-link', {}, JSON.stringify({ link }));
  const list = listed();
  document.querySelector('dialog')?.close();
  if (problemsOf(opened).length || opened.rows.length !== 1) {
    // Only a cast keeps what the form could not take.
    const files = [{ name: 'link', bytes: await new Blob([link]).arrayBuffer() }];
    const cast = await merge({ ...newCast('a link'), files }, opened);
    showCast(cast);
    return offerToJoin(list, cast);
  }
  const character = newCharacter(opened.rows[0].draft);
  save([character]);
  show(character);
  setView('sheet');
  toast(`${nameOf(character.draft)} is now in Your drafts.`);
  offerToJoin(list, character);
}

/**
 * A box to paste a link into, since a phone can paste nowhere else.
 * @param {string} action the word on its button
 * @param {(link: string) => Promise<unknown>} take
 */
export function linkBox(action = 'Open', take = openLink) {
  const box = el('input', {
    type: 'text', id: 'pasted', autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false',
    placeholder: 'Paste a character’s link', 'aria-label': 'A character’s link',
  });
  const status = el('p', { role: 'status' });
  /** @param {string} text */
  const say = (text) => fill(status, el('span', { class: 'problem error' }, text));
  const open = button(action, async () => {
    if (!box.value.trim()) return box.focus();
    open.disabled = true;
    await attempt(() => take(box.value), say);
    open.disabled = false;
  }, { id: 'open-link' });
  box.addEventListener('keydown', ({ key }) => key === 'Enter' && open.click());
  return el('div', { class: 'link-box' }, el('div', { class: 'choices' }, box, open), status);
}

/** @param {string} why */
function showRefusal(why) {
  toast();
  dialog('This link cannot be opened', el('p', { class: 'problem error' }, why), linkBox());
}

/** A chat program may have cut it anywhere. */
export const addressHasLink = () => location.hash.startsWith('#char');

/** The link then leaves the address, or each reload would make another copy. */
async function openAddress() {
  if (!addressHasLink()) return;
  const { hash } = location;
  toast('Opening the link…');
  await attempt(() => openLink(hash), showRefusal);
  if (location.hash === hash) history.replaceState(history.state, '', location.pathname + location.search);
}

/** @param {ClipboardEvent} event */
function openPasted(event) {
  const text = event.clipboardData?.getData('text') ?? '';
  const box = document.activeElement?.closest('input[type=text], input[type=search], textarea');
  // In a character's notes, a link is only text.
  const isText = box && !(box.closest('#form') && !listed() && isEmpty(current.draft));
  if (isText || !/(#|%23)character(=|%3D)/i.test(text)) return;
  event.preventDefault();
  attempt(() => openLink(text), showRefusal);
}

export function acceptLinks() {
  addEventListener('hashchange', openAddress);
  addEventListener('paste', openPasted);
  openAddress();
}

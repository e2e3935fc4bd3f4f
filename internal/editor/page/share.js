// Shares the character in the form as a link.

import { askJSON, followsFiles } from './api.js';
import { button, dialog, el } from './dom.js';
import { isHeldByFile } from './downloads.js';
import { toast } from './notices.js';
import { current } from './state.js';
import { nameOf } from './words.js';

/** @typedef {{title: string, url: string, note?: string}} Link */

/** @type {{draft: import('./types.js').Draft, asked: Promise<Link>, link?: Link} | undefined} */
let prepared;

/** @type {(draft: import('./types.js').Draft) => Promise<Link>} */
async function linkTo(draft) {
  const { fragment, note } = await askJSON('link', {}, JSON.stringify(draft));
  // The rest of the address may have the key of a followed file.
  return { title: nameOf(draft), url: location.origin + location.pathname + fragment, note };
}

/** Safari copies or shares only straight after a tap, so the link is asked for as the finger comes down. */
export function prepareLink() {
  if (prepared?.draft === current.draft) return prepared;
  /** @type {NonNullable<typeof prepared>} */
  const next = { draft: current.draft, asked: linkTo(current.draft) };
  next.asked.then((link) => (next.link = link), () => prepared === next && (prepared = undefined));
  return (prepared = next);
}

const hasShareSheet = () => !followsFiles && 'share' in navigator && matchMedia('(pointer: coarse)').matches;

/** @typedef {'copied' | 'sent' | 'cancelled' | 'refused'} Outcome */

/** @type {(link: Link) => Promise<Outcome>} */
const send = ({ title, url }) => navigator.share({ title, url })
  .then(() => 'sent', (error) => (error.name === 'AbortError' ? 'cancelled' : 'refused'));

/**
 * There is no clipboard over plain HTTP.
 * @type {(link: Link) => Promise<Outcome>}
 */
const copy = async ({ url }) => navigator.clipboard?.writeText(url).then(() => 'copied', () => 'refused') ?? 'refused';

const said = {
  copied: 'The link is copied.', sent: 'The link is sent.', cancelled: '', refused: 'Copy the link from the box.',
};

const onlyHere = 'This address opens only on this computer, while the editor runs. The whole character is in it, ' +
  'though, so you can still paste it into a sign-up form, a command, or the editor anywhere else.';

/** @type {(link: Link, outcome: Outcome) => void} */
function showLink(link, outcome) {
  const box = el('textarea', { id: 'link', class: 'address', rows: 3, readonly: true, 'aria-label': 'Link' }, link.url);
  const status = el('p', { role: 'status' }, said[outcome]);
  const select = () => (box.focus(), box.setSelectionRange(0, link.url.length, 'backward'));
  /** @param {typeof copy} act */
  const again = (act) => async () => {
    const next = await act(link);
    status.textContent = said[next];
    if (next === 'refused') select();
  };
  box.addEventListener('click', select);
  dialog(`Share ${link.title}`, status, box,
    el('div', { class: 'actions' }, button('Copy the link', again(copy), { id: 'copy', class: 'main' }),
      hasShareSheet() && button('Send…', again(send), { id: 'send' })),
    link.note && el('p', { class: 'problem warning' }, link.note),
    followsFiles && el('p', {}, onlyHere),
    el('p', { class: 'about' }, 'Anyone who has the link gets their own copy of the character, as it is now.'));
  if (outcome === 'refused') select();
}

export async function share() {
  if (isHeldByFile()) return;
  const { link: ready, asked } = prepareLink();
  const link = ready ?? await asked;
  const outcome = await (hasShareSheet() ? send : copy)(link);
  if (outcome === 'cancelled') return;
  if (outcome === 'refused' || link.note || followsFiles) showLink(link, outcome);
  else toast(said[outcome]);
}

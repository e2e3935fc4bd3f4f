// Starts the page, and adds what only the site shows: loading, being offline, and a new version.

import './main.js';
import { button, byId, el, fill } from './dom.js';
import { goneListeners, loadEngine, loading, loadListeners, root } from './files.js';
import { drawing, refresh } from './preview.js';
import { version } from './release.js';
import { steady } from './steady.js';

const [words, bar] = [el('span'), el('progress', { 'aria-label': 'Loaded' })];
const loadingBox = el('div', { id: 'loading', role: 'status', hidden: true }, words, bar);
const offline = el('span', { id: 'offline' });

/** Progress stays up from the first byte until the first sheet. */
let starting = true;

function showLoading() {
  const [file] = loading.values();
  loadingBox.hidden = !file && !starting;
  const text = file ? `Loading ${file.what}…` : 'Drawing the sheet…';
  if (words.textContent !== text) words.textContent = text;
  if (file?.done) Object.assign(bar, { max: file.total, value: file.done });
  else bar.removeAttribute('value');
}

function offerReload() {
  if (document.getElementById('update')) return;
  const reload = button('Reload', () => location.reload());
  const offer = el('p', { id: 'update' }, 'There is a new version. Your drafts are kept. ', reload);
  steady(() => byId('notices').append(offer));
}

/** Keeps the site for use offline. There is no service worker over plain HTTP, or in some private windows. */
async function install() {
  const { serviceWorker } = navigator;
  serviceWorker.onmessage = ({ data: installed }) => {
    if (installed === version) offline.textContent = 'Ready for use offline.';
    else if (serviceWorker.controller) offerReload();
  };
  const { active } = await serviceWorker.register(new URL('service.js', root));
  active?.postMessage(version);
  const registration = await serviceWorker.ready;
  const update = () => registration.update().catch(() => {});
  // On a home screen the page may stay open for weeks.
  document.addEventListener('visibilitychange', () => document.hidden || update());
  await update();
}

byId('editor').prepend(el('p', { id: 'privacy' }, 'Nothing that you type or open leaves this device.'));
byId('form').after(fill(el('p', { id: 'about' }), offline, ' ', el('a', { href: 'licences/index.html' }, 'Licences')));
document.querySelector('main')?.append(loadingBox);
loadListeners.add(showLoading);
goneListeners.add(offerReload);
addEventListener('online', () => refresh());
showLoading();
await drawing;
starting = false;
showLoading();
// Only now, or the service worker would fetch the engine a second time.
await loadEngine('light').catch(() => {});
await install().catch(() => {});

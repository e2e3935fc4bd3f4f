// Joins the parts of the page.

import { followsFiles } from './api.js';
import { showBlanks } from './blanks.js';
import { downloadKit, downloadPack, showRosterDownload } from './cast-downloads.js';
import { isVacant } from './cast.js';
import { showChanges } from './changes.js';
import { newCharacter } from './character.js';
import { choiceListeners, labelled, paperChoices, ruleChoices } from './choices.js';
import { guardClicks } from './clicks.js';
import { all, button, byId, el, emblem, fill } from './dom.js';
import { downloadCharacter, downloadGuide } from './downloads.js';
import { isEmpty } from './draft.js';
import { showDrafts } from './drafts.js';
import { follow } from './follow.js';
import { drawForm, focusOn } from './form.js';
import { acceptLinks, addressHasLink } from './link.js';
import { showList } from './list.js';
import { attempt, notice } from './notices.js';
import { acceptFiles } from './open.js';
import { refresh } from './preview.js';
import { goToProblem, mark, unchecked } from './problems.js';
import { showSamples, surprise } from './samples.js';
import { fillSeats } from './seats.js';
import { gameOf, setup } from './setup.js';
import { prepareLink, share } from './share.js';
import { showSource } from './source.js';
import { current, listed, show, stateListeners, switchGame } from './state.js';
import { release } from './steady.js';
import { failure } from './store.js';
import { acceptUndo, showUndo } from './undo.js';
import { setLook, setView, view, viewBefore } from './view.js';

const zooms = Object.entries({ fit: 'To fit', pair: 'Side by side', close: 'Close up' });
const zoom = el('select', {}, ...zooms.map(([value, name]) => el('option', { value }, name)));
zoom.addEventListener('change', () => (byId('pages').dataset.zoom = zoom.value));

function drawChoices() {
  fill(byId('choices'), ...paperChoices(), ...ruleChoices(),
    labelled('View', 'How large the sheet is shown here.', zoom));
}

const storageTrouble = {
  '': '',
  full: 'This browser’s storage is full, so it is not keeping your changes. Download your work, or delete some drafts.',
  blocked: 'This browser’s storage is blocked, so it is not keeping your changes. Download your work before you leave.',
};

/** @type {import('./types.js').Character | undefined} the one that the form was last drawn or typed in for */
let drawn;

/** With nothing typed there is nothing to share or change, and a newcomer has less to choose from. */
function showActions() {
  document.body.classList.toggle('unstarted', isEmpty(current.draft));
  for (const one of all(document, '.changes')) one.hidden = !gameOf(current.draft).hasChanges;
}

/** @param {boolean} inForm the form made the change, and so already shows it */
function showCharacter(inForm) {
  const [before, hidden] = [drawn, view() === 'list'];
  drawn = current;
  if (hidden || current.id !== before?.id) {
    setView(!before && viewBefore === 'sheet' ? 'sheet' : 'form');
    drawChoices();
    release();
    mark(unchecked);
    byId('editor').scrollTop = byId('sheet').scrollTop = 0;
    byId('help').textContent = '';
  }
  showSource();
  showUndo();
  showActions();
  if (!inForm && (current.draft !== before?.draft || hidden)) drawForm();
  refresh(inForm);
}

/** @param {boolean} inForm */
function showPage(inForm = false) {
  const [cast, game] = [listed(), gameOf(current.draft)];
  for (const tab of all(byId('games'), 'button')) tab.ariaPressed = String(!cast && tab.dataset.game === game.name);
  document.title = cast?.name ?? [current.draft.name?.trim(), game.title].filter(Boolean).join(' · ');
  notice('storage', storageTrouble[failure]);
  if (!cast) return showCharacter(inForm);
  setView('list');
  showList();
}

function switchView() {
  setView(view() === 'form' ? 'sheet' : 'form');
  refresh();
}

/** @param {string} look */
function showLook(look) {
  setLook(look);
  refresh();
}

function startNew() {
  show(newCharacter({ system: current.draft.system }));
  focusOn('name');
}

/** @type {(act: (cast: import('./types.js').Cast) => unknown) => () => unknown} */
const onCast = (act) => () => attempt(async () => {
  const cast = listed();
  if (cast) await act(cast);
});

fill(byId('games'), ...setup.games.map((game) =>
  fill(button('', () => switchGame(game.name), { 'data-game': game.name }), emblem(game), game.title)));

for (const [id, press] of Object.entries({
  new: startNew,
  samples: showSamples,
  drafts: showDrafts,
  blanks: showBlanks,
  surprise: () => attempt(() => (isVacant(current) ? fillSeats([current]) : surprise())),
  guide: () => attempt(downloadGuide),
  changes: () => attempt(showChanges),
  'sheet-changes': () => attempt(showChanges),
  share: () => attempt(share),
  'sheet-share': () => attempt(share),
  'as-reading': () => showLook('reading'),
  'as-printed': () => showLook('printed'),
  view: switchView,
  verdict: () => goToProblem(false),
  yaml: () => attempt(() => downloadCharacter('yaml')),
  pdf: () => attempt(() => downloadCharacter('pdf')),
  roster: onCast(showRosterDownload),
  pack: onCast(downloadPack),
  kit: onCast(downloadKit),
})) {
  // A press while the last is still being answered would download twice.
  let busy = false;
  byId(id).addEventListener('click', async () => {
    if (busy) return;
    busy = true;
    await Promise.resolve().then(press).finally(() => (busy = false));
  });
}

for (const one of all(document, '.share')) {
  for (const type of ['pointerdown', 'focus']) one.addEventListener(type, prepareLink);
}

stateListeners.add(showPage);
choiceListeners.add(() => {
  if (document.querySelector('dialog[open]')) drawChoices(); // the dialog has its own copy of them
  showPage();
});
guardClicks();
acceptUndo();
acceptFiles();
showPage();
if (followsFiles) follow(showPage, addressHasLink());
acceptLinks();

// Joins the parts of the page.

import { download } from './api.js';
import { showBlanks } from './blanks.js';
import { choiceListeners, choices, labelled, printChoices, ruleChoices } from './choices.js';
import { newWork, on, show, switchGame, work } from './desk.js';
import { all, button, byId, el, emblem, fill } from './dom.js';
import { follow } from './follow.js';
import { drawForm, focusOn } from './form.js';
import { showDrafts, showSamples } from './library.js';
import { attempt, toast } from './notices.js';
import { acceptFiles } from './open.js';
import { refresh } from './preview.js';
import { goToProblem, hasErrors, leftoverErrors, mark, unchecked } from './problems.js';
import { gameOf, setup } from './setup.js';
import { showSource } from './source.js';

/** @param {'form' | 'sheet'} view which one a narrow window shows */
function setView(view) {
  document.body.dataset.view = view;
  byId('view').textContent = view === 'form' ? 'Sheet & options' : 'Back to the form';
}

/** @param {'pdf' | 'yaml'} kind */
async function finish(kind) {
  await refresh();
  if (leftoverErrors() || (kind === 'pdf' && hasErrors())) {
    setView('form');
    goToProblem(true);
    toast(leftoverErrors() ? 'First see what the form could not take from the file.' : 'The PDF needs this put right first.');
  } else {
    toast(`Downloaded ${await download(kind, choices, JSON.stringify(work.draft))}.`);
  }
}

const zoom = el('select', {}, ...Object.entries({ fit: 'To fit', pair: 'Side by side', close: 'Close up' }).map(([value, name]) => el('option', { value }, name)));
zoom.addEventListener('change', () => (byId('pages').dataset.zoom = zoom.value));

function drawChoices() {
  fill(byId('choices'), el('div', { class: 'choices' }, ...printChoices(), ...ruleChoices(), labelled('View', 'How large the sheet is shown here.', zoom)));
}

function showName() {
  document.title = [work.draft.name?.trim(), gameOf(work.draft).title].filter(Boolean).join(' · ');
}

let shownId = '';

function showWork() {
  for (const tab of all(byId('games'), 'button')) tab.ariaPressed = String(tab.dataset.game === work.draft.system);
  if (work.id !== shownId) {
    mark(unchecked);
    byId('desk').scrollTop = byId('light').scrollTop = 0;
    byId('help').textContent = '';
  }
  shownId = work.id;
  showName();
  showSource();
  drawForm();
  refresh();
}

fill(byId('games'), ...setup.games.map((game) =>
  fill(button('', () => switchGame(game.name), { 'data-game': game.name }), emblem(game), game.title)));

for (const [id, press] of Object.entries({
  new: () => (show(newWork({ system: work.draft.system })), setView('form'), focusOn('name')),
  samples: showSamples,
  drafts: showDrafts,
  blanks: showBlanks,
  view: () => setView(document.body.dataset.view === 'form' ? 'sheet' : 'form'),
  verdict: () => (setView('form'), goToProblem(false)),
  yaml: () => attempt(() => finish('yaml')),
  pdf: () => attempt(() => finish('pdf')),
})) {
  byId(id).addEventListener('click', press);
}

on('shown', showWork);
on('edited', () => (refresh(true), showName(), showSource()));
choiceListeners.add(() => {
  if (document.querySelector('dialog[open]')) drawChoices(); // the dialog has its own copy of them
  refresh();
});
drawChoices();
showWork();
acceptFiles();
follow();

// Keeps in touch with the server, and shows its file again whenever that is saved.

import { ask, askJSON, Unreachable } from './api.js';
import { newWork, noteSource, on, show, work } from './desk.js';
import { gist } from './draft.js';
import { notice } from './notices.js';
import { refresh } from './preview.js';
import { showRoster } from './roster.js';
import { keep, recall } from './storage.js';
import { read, sourceOf } from './upload.js';
import { sentence } from './words.js';

/** @import { FileStatus, Opened, Upload, Work } from './types.js' */

/** @type {FileStatus | undefined} */
export let followed;

/** @param {Work} one */
export const isFollowing = (one) => Boolean(followed?.id) && one.source?.id === followed?.id;

/** @type {(file: FileStatus) => Promise<Upload>} */
const fetchFile = async ({ name, encoding }) => ({ files: [new File([await ask('file-content')], name)], encoding });

/** @type {(file: FileStatus, upload: Upload, opened: Opened) => Promise<Work>} */
const workOf = async ({ id, version }, upload, opened) =>
  newWork(opened.picked?.draft ?? { system: work.draft.system }, { ...(await sourceOf(upload, opened)), id, version });

/**
 * Shows the followed file as it is now. Its characters are listed first if it has
 * several, or if that is asked for.
 */
export async function showFollowed(listed = false) {
  const file = followed;
  if (!file) return;
  const upload = await fetchFile(file);
  const opened = await read(upload);
  /** @type {Parameters<typeof showRoster>[2]} */
  const edit = async (from, picked) => show(await workOf(file, from, picked));
  if (!listed) await edit(upload, opened);
  if (listed || opened.count > 1) showRoster(upload, opened, edit).classList.add('followed');
}

/** The work and the version that the player is being asked about. */
let asking = '';

function stopAsking() {
  asking = '';
  notice('saved');
}

/** @param {FileStatus} file */
async function takeSave(file) {
  const { id, source } = work;
  const upload = await fetchFile(file);
  const opened = await read(upload, { index: source?.index ?? 0, name: source?.character ?? '' });
  const saved = await workOf(file, upload, opened);
  if (id !== work.id) return;
  if (!opened.picked) {
    noteSource({ leftovers: opened.problems, unreadable: true, version: file.version });
  } else if (!work.changed) {
    show({ ...saved, id });
  } else if (gist(saved.draft) === gist(work.draft)) {
    show(saved);
  } else {
    asking = id + file.version;
    notice('saved', `${file.name} has been saved, but the form has changes of its own.`,
      ['Load the file', () => show(saved)],
      ['Keep my changes', () => noteSource({ version: file.version, leftovers: source?.unreadable ? [] : source?.leftovers, unreadable: false })]);
  }
  if (document.querySelector('dialog.followed[open]')) await showFollowed(true);
}

/** The file that this tab has shown before, so that a reload leaves the form as it was. */
let seen = recall('sessionStorage', 'followed') ?? '';

async function look() {
  const before = followed;
  const file = /** @type {FileStatus} */ (await askJSON('file'));
  followed = file;
  if (file.id !== (before?.id ?? '')) noteSource({}); // whether the work is followed has changed
  notice('file', file.trouble && `${file.trouble}. It will show again when it is back.`);
  if (file.trouble) return;
  if (file.id !== seen) {
    if (file.id) await showFollowed();
    keep('sessionStorage', 'followed', (seen = file.id));
  } else if (!isFollowing(work) || file.version === work.source?.version) {
    stopAsking();
  } else if (asking !== work.id + file.version) {
    await takeSave(file);
  }
}

/** Asks again and again, since a browser allows only a few open connections for all its tabs. */
export async function follow() {
  on('shown', stopAsking);
  for (let lost = false; ; await new Promise((wake) => setTimeout(wake, followed?.id ? 200 : 1000))) {
    try {
      await look();
      if (lost) refresh();
      lost = false;
      notice('server');
    } catch (error) {
      lost = error instanceof Unreachable;
      notice('server', sentence(/** @type {Error} */ (error).message) + (lost ? ' What you type meanwhile is kept.' : ''));
    }
  }
}

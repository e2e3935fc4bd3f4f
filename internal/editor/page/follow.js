// Keeps in touch with the server, and reads its file again whenever that is saved.

import { ask, askJSON, Unreachable } from './api.js';
import { newCast } from './cast.js';
import { notice } from './notices.js';
import { isRelated, merge, problemsOf, read } from './read.js';
import { showCast } from './state.js';
import { keep, recall } from './storage.js';
import { castById, save } from './store.js';
import { reason } from './words.js';

/** @import { FileStatus } from './types.js' */

/** @type {FileStatus | undefined} its id is also that of its cast */
export let followed;

let key = '';

/**
 * The key comes in the address, and is then kept for reloads and other tabs.
 * @returns {Promise<FileStatus>}
 */
async function status() {
  const given = new URLSearchParams(location.hash.slice(1)).get('key');
  /** @type {FileStatus} */
  let file = await askJSON('file', { key: given ?? key });
  const kept = recall('localStorage', 'key');
  if (file.locked && kept) file = await askJSON('file', { key: kept });
  if (!file.key) return file;
  key = file.key;
  const remembered = kept === key || keep('localStorage', 'key', key);
  if (given && (remembered || given !== key)) {
    history.replaceState(history.state, '', remembered ? location.pathname : `#key=${key}`);
  }
  return file;
}

/**
 * Reads the file into its cast. A save that has none of the cast's characters is only noted.
 * @param {FileStatus} file
 * @param {boolean} asked the user wants to see the file, whatever it holds
 */
async function load({ id, name, version, encoding }, asked) {
  const files = [{ name, bytes: await (await ask('file-content', { key })).arrayBuffer() }];
  const chosen = castById(id)?.reading;
  const reading = { ...chosen, encoding: (asked && encoding) || (chosen?.encoding ?? encoding) };
  const opened = await read({ ...castById(id), files, reading });
  const before = castById(id) ?? { ...newCast(name), id };
  const cast = { ...before, files, reading, version };
  if (asked || isRelated(cast, opened)) return merge(cast, opened, before.version === version && !before.refused);
  await save([{ ...cast, refused: problemsOf(opened).slice(0, 3) }]);
  return cast;
}

export async function showFollowed() {
  if (followed) showCast(await load(followed, true));
}

/** The file that this tab has shown before, so that a reload leaves the page as it was. */
let seen = recall('sessionStorage', 'followed') ?? '';

/** @type {(redraw: () => void, aside: boolean) => Promise<void>} */
async function look(redraw, aside) {
  const before = followed?.id ?? '';
  const file = await status();
  followed = file;
  if (file.id !== before) redraw();
  const locked = 'To see the file that this editor follows, open the whole address that “eidolon serve” printed.';
  notice('file', file.locked ? locked : file.trouble && `${file.trouble}. It will show again when it is back.`);
  if (!file.id || file.trouble) return;
  const cast = castById(file.id);
  if (file.id !== seen) {
    if (!aside) await showFollowed();
    seen = file.id;
    keep('sessionStorage', 'followed', seen);
  } else if (cast && cast.version !== file.version) {
    await load(file, false);
  }
}

/**
 * Asks again and again, since a browser allows only a few open connections for all its tabs.
 * @param {() => void} redraw shows the whole page afresh
 * @param {boolean} aside the page was opened for something else, which the file must not push out of sight
 */
export async function follow(redraw, aside) {
  for (let lost = false; ; await new Promise((wake) => setTimeout(wake, followed?.id ? 200 : 1000))) {
    try {
      await look(redraw, aside);
      aside = false;
      if (lost) redraw();
      lost = false;
      notice('server');
    } catch (error) {
      lost = error instanceof Unreachable;
      notice('server', reason(error) + (lost ? ' What you type meanwhile is kept.' : ''));
    }
  }
}

// Opens files that are picked or dropped.

import { membersOf, newCast } from './cast.js';
import { byId } from './dom.js';
import { offerToJoin } from './join.js';
import { attempt } from './notices.js';
import { takePicture } from './picture.js';
import { contentOf, isMisread, merge, overlap, ownRows, read } from './read.js';
import { checkSize, gameOf } from './setup.js';
import { current, listed, showCast } from './state.js';
import { stored } from './store.js';

/**
 * A browser saves a roster that is exported again as "answers (1).csv".
 * @param {string} name
 */
const unnumbered = (name) => name.replace(/ ?\(\d{1,3}\)(?=\.\w+$)/, '');

/**
 * A file that was opened before, and still has most of its characters, goes into the same cast.
 * A picture alone is for the character in the form.
 * @param {File[]} picked
 */
async function open(picked) {
  const field = gameOf(current.draft).fields.find((one) => one.picture);
  if (field && !listed() && picked.length === 1 && picked[0].type.startsWith('image/')) {
    return takePicture(field, picked[0]);
  }
  checkSize(picked);
  const files = await Promise.all(picked.map(contentOf));
  let cast = newCast(files.length === 1 ? files[0].name : `${files.length} files`);
  let opened = await read({ ...cast, files });
  const { name } = cast;
  const namesakes = stored().filter((one) => one.kind === 'cast').filter((one) => !one.version)
    .filter((one) => one.name === name || (one.headings && unnumbered(one.name) === unnumbered(name)))
    .sort((a, b) => Number(b.name === name) - Number(a.name === name));
  for (const earlier of namesakes) {
    const misread = earlier.reading.encoding && isMisread(opened);
    const reading = { ...earlier.reading, encoding: misread ? earlier.reading.encoding : '' };
    const readsAlike = !earlier.added && JSON.stringify(reading) === JSON.stringify(cast.reading);
    const again = readsAlike ? opened : await read({ ...earlier, files, reading });
    // A list of sign-ups may have grown many times over.
    const fewer = Math.min(ownRows(earlier, again).length, membersOf(earlier).length || Infinity);
    if (overlap(earlier, again) < fewer / 2) continue;
    [cast, opened] = [{ ...earlier, name, reading }, again];
    break;
  }
  const merged = await merge({ ...cast, files }, opened);
  document.querySelector('dialog')?.close();
  const list = listed();
  showCast(merged);
  offerToJoin(list, merged);
}

export function acceptFiles() {
  const picker = /** @type {HTMLInputElement} */ (byId('picker'));
  byId('open').addEventListener('click', () => picker.click());
  picker.addEventListener('change', () => {
    const files = [...(picker.files ?? [])];
    picker.value = ''; // so that the same file can be picked again
    if (files.length) attempt(() => open(files));
  });
  /** @type {(type: 'dragover' | 'dragleave' | 'drop', act?: (files: File[]) => void) => void} */
  const onDrag = (type, act) =>
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      document.body.classList.toggle('dropping', type === 'dragover');
      act?.([...event.dataTransfer.files]);
    });
  onDrag('dragover');
  onDrag('dragleave');
  onDrag('drop', (files) => files.length && attempt(() => open(files)));
}

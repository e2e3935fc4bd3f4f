// Opens files that are picked or dropped: one character goes to the form, and anything else is listed.

import { newWork, show } from './desk.js';
import { byId } from './dom.js';
import { attempt } from './notices.js';
import { showRoster } from './roster.js';
import { setup } from './setup.js';
import { read, sourceOf } from './upload.js';

/** @import { Opened, Upload } from './types.js' */

/** @type {(upload: Upload, opened: Opened) => Promise<void>} */
async function edit(upload, opened) {
  if (opened.picked) show(newWork(opened.picked.draft, await sourceOf(upload, opened)));
}

/**
 * A browser reads a file only when it is sent, and refuses if it has changed by then.
 * @param {File} file
 */
async function copyOf(file) {
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`“${file.name}” cannot be read; if it is a folder, open the files in it`);
  });
  return new File([bytes], file.name);
}

/** @param {File[]} files */
async function open(files) {
  if (files.reduce((size, file) => size + file.size, 0) > setup.limits.bytes) {
    throw new Error(`this is over ${setup.limits.bytes >> 20} MiB, the most that the editor takes`);
  }
  const upload = { files: await Promise.all(files.map(copyOf)), encoding: '' };
  const opened = await read(upload);
  const misread = opened.problems.some((problem) => problem.code === 'encoding');
  if (!opened.picked || opened.count > 1 || files.length > 1 || misread) {
    showRoster(upload, opened, edit);
  } else {
    document.querySelector('dialog')?.close();
    await edit(upload, opened);
  }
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

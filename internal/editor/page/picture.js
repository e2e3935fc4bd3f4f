// The control for a picture, such as a portrait. The draft holds the small copy that the Go code makes of it.

import { askJSON } from './api.js';
import { changed } from './character.js';
import { button, el, fill, picture } from './dom.js';
import { valueAt } from './draft.js';
import { attempt, toast } from './notices.js';
import { checkSize } from './setup.js';
import { current, get, travel } from './state.js';
import { characterById, save } from './store.js';

/** @import { Character, Field } from './types.js' */

/** @type {(character: Character, key: string, value: string) => Promise<unknown>} */
const put = (character, key, value) => save([changed(character, { ...character.draft, [key]: value }, key)]);

/** @type {Map<string, AbortController>} by character: stops the picture under way, when another is chosen */
const underWay = new Map();

/** @type {(field: Field, file: File) => Promise<void>} */
export async function takePicture({ key, label }, file) {
  checkSize([file]);
  const [owner, stopper] = [current, new AbortController()];
  underWay.get(owner.id)?.abort();
  underWay.set(owner.id, stopper);
  toast(el('span', {}, 'Preparing the picture… ', el('progress', { 'aria-label': label })));
  // With a signal the site gives it a worker of its own, so that typing still redraws the sheet.
  const answer = await askJSON('portrait', {}, [file], { signal: stopper.signal }).catch((error) => {
    if (!stopper.signal.aborted) throw error;
  });
  if (stopper.signal.aborted) return;
  toast();
  // Meanwhile it may have been typed in, left or deleted.
  const character = characterById(owner.id) ?? (owner.saved ? undefined : owner);
  if (character && valueAt(character.draft, key) !== answer.uri) await put(character, key, answer.uri);
}

const bust = '<svg viewBox="0 0 24 24" aria-hidden="true"><circle cx="12" cy="8" r="4.5"/>' +
  '<path d="M3 22a9 7.5 0 0 1 18 0"/></svg>';

/** @param {Field} field which is not inside another */
export function pictureControl(field) {
  const { key, label } = field;
  const [value, noun] = [get(key) ?? '', label.toLowerCase()];
  // A phone offers its camera for "image/*", and gives a JPEG whatever it stores.
  const picker = el('input', { type: 'file', id: `picker-${key}`, accept: 'image/*', hidden: true });
  picker.addEventListener('change', () => {
    const [file] = picker.files ?? [];
    picker.value = '';
    if (file) attempt(() => takePicture(field, file));
  });
  const choose = button('', () => picker.click(), {
    id: `field-${key}`, class: 'frame', 'aria-label': `${value ? 'Change the' : 'Add a'} ${noun}`,
    'aria-describedby': `problems-${key}`, title: 'A photo or a drawing. You can also drop one on the page.',
  });
  if (value.startsWith('data:image/')) fill(choose, el('img', { src: value, alt: '' }));
  else fill(choose, picture(bust), el('span', {}, value ? 'Not found' : `Add a ${noun}`));
  const remove = () => {
    put(current, key, '');
    document.getElementById(`field-${key}`)?.focus();
    toast(`Removed the ${noun}.`, ['Undo', () => travel('past')]);
  };
  return el('div', { class: 'picture', 'data-path': key },
    value && button('×', remove, { id: `remove-${key}`, class: 'tool', 'aria-label': `Remove the ${noun}` }),
    choose, picker);
}

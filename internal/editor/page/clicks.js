// Drops the second click of a double click, so that it neither acts twice nor lands on
// whatever the first has brought under the pointer.

/** Where clicks in quick succession are meant. */
const repeatable = '[data-repeat], textarea, input:not([type=checkbox], [type=radio]), select';

/** Not every touch screen counts taps, so one this soon (ms) and near (px) is taken as a second. */
const [soon, near] = [300, 12];

/** @type {{target: EventTarget | null, timeStamp: number, clientX: number, clientY: number} | undefined} */
let first;
let quickTap = false;

/** @param {MouseEvent} event */
function guard(event) {
  const { target, detail, type } = event;
  if (detail === 0 || !(target instanceof Element)) return; // a key, or a script
  if (detail === 1 && !quickTap) {
    if (type === 'click') first = event;
    return;
  }
  // A word of plain text may still be selected.
  const isText = !target.closest('button, label, input, summary');
  const meant = target === first?.target && (isText || target.closest(repeatable));
  if (meant) return;
  event.preventDefault();
  event.stopPropagation();
}

export function guardClicks() {
  addEventListener('pointerdown', ({ pointerType, timeStamp, clientX, clientY }) => {
    quickTap = pointerType === 'touch' && first !== undefined && timeStamp - first.timeStamp < soon &&
      Math.hypot(clientX - first.clientX, clientY - first.clientY) < near;
  }, true);
  addEventListener('mousedown', guard, true);
  addEventListener('click', guard, true);
}

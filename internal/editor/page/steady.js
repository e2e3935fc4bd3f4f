// Keeps the control that is being used where it is on the screen, whatever appears or goes above it.

import { byId } from './dom.js';

const scroller = byId('editor');

/** @type {Element | undefined} */
let anchor;

/** Room above the form, in pixels, that stands in for scrolling past its top. */
let slack = 0;

/** @param {number} pixels */
function setSlack(pixels) {
  slack = pixels;
  byId('form').style.marginTop = `${pixels}px`;
}

for (const type of ['pointerdown', 'keydown']) {
  byId('form').addEventListener(type, ({ target }) => (anchor = /** @type {Element} */ (target)));
}

/** Lets go of the control, when another character is shown. */
export function release() {
  anchor = undefined;
  setSlack(0);
}

/** @param {() => void} change */
export function steady(change) {
  const before = anchor?.isConnected ? anchor.getBoundingClientRect() : undefined;
  const frame = scroller.getBoundingClientRect();
  change();
  if (!anchor || !before || before.bottom <= frame.top || before.top >= frame.bottom) return;
  const moved = anchor.getBoundingClientRect().top - before.top;
  if (Math.abs(moved) < 0.5) return;
  const top = scroller.scrollTop + moved - slack;
  setSlack(Math.max(-top, 0));
  scroller.scrollTop = Math.max(top, 0);
}

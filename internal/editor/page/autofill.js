// At each key, Chromium's autofill scans every control that shares the box's <form>, or has none.
// That is an eighth of a keystroke's time, so the box being typed in gets a form to itself.

import { byId, el } from './dom.js';

const own = el('form', { id: 'typing', hidden: true });
own.addEventListener('submit', (event) => event.preventDefault());
document.body.append(own);

byId('form').addEventListener('focusin', ({ target }) => {
  const isText = target instanceof Element && target.matches('textarea, [type=text]');
  // Not on a phone, whose Next key goes only to boxes of the same form.
  if (isText && !matchMedia('(pointer: coarse)').matches) target.setAttribute('form', own.id);
});
byId('form').addEventListener('focusout', ({ target }) => /** @type {Element} */ (target).removeAttribute('form'));

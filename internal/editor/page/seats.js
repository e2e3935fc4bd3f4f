// Fills a cast's open seats with invented characters.

import { askJSON } from './api.js';
import { changed, stepped } from './character.js';
import { bodyFor, seatedOf } from './listing.js';
import { offer } from './notices.js';
import { castById, characterById, save } from './store.js';
import { count, nameOf } from './words.js';

/** @import { Character, Row } from './types.js' */

/**
 * Finds a character as it is kept now, unless its draft has changed.
 * @param {Character} was
 */
function unchanged({ id, draft }) {
  const now = characterById(id);
  return now?.draft === draft ? [now] : [];
}

/** @param {Character[]} seats all of one cast */
async function invent(seats) {
  const cast = castById(seats[0].cast);
  if (!cast) return;
  const seated = seatedOf(cast);
  /** @type {{rows: (Row & {index: number})[]}} */
  const { rows } = await askJSON('invent-seats', {}, bodyFor(seated, seats));
  const filled = rows.flatMap(({ index, draft }) => unchanged(seated[index]).map((seat) => changed(seat, draft)));
  if (!filled.length) return;
  save(filled);
  const undo = () => save(filled.flatMap(unchanged).map((one) => stepped(one, 'past')));
  const who = filled.length === 1 ? nameOf(filled[0].draft) : count(filled.length, 'character');
  offer(`Invented ${who}.`, ['Undo', undo]);
}

let queue = Promise.resolve();

/**
 * Requests take turns, so that each character is unlike those that were asked for just before it.
 * @param {Character[]} seats all of one cast
 */
export function fillSeats(seats) {
  const turn = queue.then(async () => {
    const waiting = seats.flatMap(unchanged);
    if (waiting.length) await invent(waiting);
  });
  queue = turn.catch(() => {});
  return turn;
}

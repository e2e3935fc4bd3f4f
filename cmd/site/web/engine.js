// Runs the Go code in a worker, and notices if that dies.

import { loadEngine, loadFont } from './files.js';

/** @import { FromWorker, Reply, Request, ToWorker } from './messages.js' */
/** @import { Job } from './api.js' */

export class Crash extends Error {
  constructor() {
    super('the sheet maker stopped twice at this, perhaps for lack of memory; your drafts are kept');
  }
}

/** @typedef {{resolve: (reply: Reply) => void, reject: (error: unknown) => void, progress: Job['progress']}} Waiting */

export class Engine {
  stopped = false;
  #worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
  #lock = `engine ${Math.random()}`;
  #lastID = 0;
  /** @type {Map<number, Waiting>} */
  #waiting = new Map();
  /** @type {Map<string, string>} why each font could not be fetched, until the next request */
  #missing = new Map();

  /**
   * The worker starts while the Go code is on its way, and holds requests until that runs.
   * @param {'light' | 'full'} kind
   */
  constructor(kind) {
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.stop(new Crash());
    };
    loadEngine(kind)
      .then((module) => this.#send({ kind: 'start', module, lock: this.#lock }))
      .catch((error) => this.stop(error));
  }

  /**
   * @param {Request} request
   * @param {Job['progress']} progress
   * @returns {Promise<Reply>}
   */
  ask(request, progress) {
    this.#missing.clear();
    return new Promise((resolve, reject) => {
      this.#waiting.set(++this.#lastID, { resolve, reject, progress });
      this.#send({ kind: 'request', id: this.#lastID, request });
    });
  }

  /** @param {unknown} [reason] is thrown to all who wait */
  stop(reason) {
    this.stopped = true;
    this.#worker.terminate();
    for (const { reject } of this.#waiting.values()) reject(reason);
    this.#waiting.clear();
  }

  /** @param {ToWorker} message */
  #send(message) {
    this.#worker.postMessage(message);
  }

  /** @param {FromWorker} message */
  #receive(message) {
    switch (message.kind) {
      case 'locked':
        // A worker that the browser ends sends no event, but lets go of its lock.
        return navigator.locks.request(this.#lock, () => this.stop(new Crash()));
      case 'crashed':
        return this.stop(new Crash());
      case 'progress':
        return this.#waiting.get(message.id)?.progress?.(message.done, message.total);
      case 'font':
        return this.#font(message.path).then((font) => this.#send({ kind: 'font', id: message.id, font }));
      case 'reply':
        this.#waiting.get(message.id)?.resolve(message.reply);
        return this.#waiting.delete(message.id);
    }
  }

  /**
   * Each character of a roster asks for a missing font again, and would wait for the network again.
   * @param {string} path
   */
  async #font(path) {
    return this.#missing.get(path) ?? loadFont(path).catch(({ message }) => {
      this.#missing.set(path, message);
      return message;
    });
  }
}

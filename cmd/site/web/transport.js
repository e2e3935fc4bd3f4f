// Takes the place of the page's transport.js: requests go to a worker, and never to the network.

import { Crash, Engine } from './engine.js';
import { regionalPaper } from './region.js';
import { setup } from './release.js';

/** @import { Job } from './api.js' */
/** @import { Reply, Request } from './messages.js' */

export const followsFiles = false;

/** @type {{light?: Engine, full?: Engine}} */
const shared = { light: new Engine('light') };

/**
 * A job that can be stopped is long. It has a worker of its own, so that previews
 * do not wait for it and ending the worker stops it at once.
 * @type {(kind: 'light' | 'full', request: Request, job: Job) => Promise<Reply>}
 */
async function askOnce(kind, request, { signal, progress }) {
  if (!signal) {
    const engine = shared[kind]?.stopped === false ? shared[kind] : new Engine(kind);
    shared[kind] = engine;
    return engine.ask(request, progress);
  }
  signal.throwIfAborted();
  const engine = new Engine(kind);
  signal.addEventListener('abort', () => engine.stop(signal.reason));
  return engine.ask(request, progress).finally(() => engine.stop());
}

/**
 * The Go code holds no work, so after a crash a new worker can take the same request.
 * @type {typeof askOnce}
 */
const askEngine = (...call) => askOnce(...call).catch((error) => {
  if (error instanceof Crash) return askOnce(...call);
  throw error;
});

/** @type {import('./api.js').Send} */
export async function send(name, options, body, job) {
  // The builder has asked for this, so that the form need not wait for the Go code.
  if (name === 'setup') {
    const regional = { ...setup, choices: { ...setup.choices, paper: regionalPaper() } };
    return { type: 'application/json', fileName: '', data: new TextEncoder().encode(JSON.stringify(regional)) };
  }
  const [text, picked] = typeof body === 'string' ? [body, []] : ['', body];
  const files = await Promise.all(picked.map(async (file) =>
    ({ name: file.name, data: new Uint8Array(await file.arrayBuffer()) })));
  const request = { name, options, files, body: new TextEncoder().encode(text) };
  let reply = await askEngine('light', request, job);
  if ('error' in reply && reply.needsFull) reply = await askEngine('full', request, job);
  if ('error' in reply) throw new Error(reply.error);
  return reply;
}

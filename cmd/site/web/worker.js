// Carries messages between the page and the Go code, whose half is package engine.

import './wasm_exec.js';

/** @import { FromWorker, Reply, Request, ToWorker } from './messages.js' */

/** @typedef {(done: number, total: number) => void} Progress */
/** @typedef {(request: Request, progress: Progress, reply: (reply: Reply) => void) => void} Answerer */

/** @type {(message: FromWorker, transfer?: Transferable[]) => void} */
const send = (message, transfer = []) => postMessage(message, { transfer });

/** @type {Map<number, (font: Uint8Array | string) => void>} */
const fontsWanted = new Map();
let lastFontID = 0;

/** @type {(path: string, receive: (font: Uint8Array | string) => void) => void} */
function readFont(path, receive) {
  fontsWanted.set(++lastFontID, receive);
  send({ kind: 'font', id: lastFontID, path });
}

/** @type {Promise<Answerer>} */
const started = new Promise((ready) => Object.assign(globalThis, { host: { ready, readFont } }));

/**
 * Returns only if the Go code panics.
 * @type {(module: WebAssembly.Module, lock: string) => Promise<void>}
 */
async function run(module, lock) {
  navigator.locks?.request(lock, () => new Promise(() => send({ kind: 'locked' }))).catch(() => {});
  const go = new (Reflect.get(globalThis, 'Go'))();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
}

/** @type {(id: number, request: Request) => Promise<void>} */
async function answer(id, request) {
  const progressSteps = 100;
  (await started)(
    request,
    (done, total) => {
      if (done % Math.ceil(total / progressSteps) === 0 || done === total) send({ kind: 'progress', id, done, total });
    },
    (reply) => send({ kind: 'reply', id, reply }, 'data' in reply ? [reply.data.buffer] : []),
  );
}

const crashed = () => send({ kind: 'crashed' });

addEventListener('unhandledrejection', crashed);
addEventListener('message', (/** @type {MessageEvent<ToWorker>} */ { data: message }) => {
  if (message.kind === 'start') {
    run(message.module, message.lock).finally(crashed);
  } else if (message.kind === 'request') {
    answer(message.id, message.request);
  } else {
    fontsWanted.get(message.id)?.(message.font);
    fontsWanted.delete(message.id);
  }
});

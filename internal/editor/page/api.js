// Makes requests of the Go code. Only transport.js knows how they get there.

import { send } from './transport.js';

export { followsFiles } from './transport.js';

/** The Go code did not answer. */
export class Unreachable extends Error {
  constructor() {
    super('the editor has stopped; start “eidolon serve” again');
  }
}

/**
 * @typedef {object} Job What a long request may be given.
 * @property {AbortSignal} [signal] stops it
 * @property {(done: number, total: number) => void} [progress] is never called over HTTP
 */

/** @typedef {{type: string, fileName: string, data: Uint8Array<ArrayBuffer>}} Answer */
/** @typedef {(name: string, options: string[][], body: string | File[], job: Job) => Promise<Answer>} Send */

/**
 * Makes a request, which is an editor.Request in Go. A refusal is thrown, in words for the user.
 * @param {string} name
 * @param {object} [options]
 * @param {string | File[]} [body] JSON, or files
 * @param {Job} [job]
 */
const answerTo = (name, options = {}, body = '', job = {}) =>
  send(name, Object.entries(options).map(([option, value]) => [option, String(value)]), body, job);

/**
 * The file has a name if it is a download.
 * @type {(...request: Parameters<typeof answerTo>) => Promise<File>}
 */
export async function ask(...request) {
  const { type, fileName, data } = await answerTo(...request);
  return new File([data], fileName, { type });
}

/** @type {(...request: Parameters<typeof ask>) => Promise<any>} */
export const askJSON = async (...request) => JSON.parse(new TextDecoder().decode((await answerTo(...request)).data));

/**
 * Has the browser save the answer, and gives its name.
 * @type {(...request: Parameters<typeof ask>) => Promise<string>}
 */
export async function download(...request) {
  const file = await ask(...request);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return file.name;
}

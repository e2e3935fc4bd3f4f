// Carries requests to the Go code. No other script knows how they get there.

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

/** @param {string | File[]} body */
function encode(body) {
  if (typeof body === 'string') return body;
  const data = new FormData();
  for (const file of body) data.append('file', file);
  return data;
}

/**
 * Makes a request, which is an editor.Request in Go. A refusal is thrown, in words for the user.
 * @param {string} name
 * @param {object} [options]
 * @param {string | File[]} [body] JSON, or files
 * @param {Job} [job]
 * @returns {Promise<File>} which has a name if it is a download
 */
export async function ask(name, options = {}, body = '', { signal } = {}) {
  const query = new URLSearchParams(Object.entries(options).map(([option, value]) => [option, String(value)]));
  const lost = () => {
    throw signal?.reason ?? new Unreachable();
  };
  const response = await fetch(`api/${name}?${query}`, { method: 'POST', body: encode(body), signal }).catch(lost);
  const data = await response.blob().catch(lost);
  if (!response.ok) throw new Error((await data.text()).trim());
  const disposition = response.headers.get('Content-Disposition') ?? '';
  const [, fileName = ''] = /filename\*?=(?:utf-8'')?"?([^"]+)/.exec(disposition) ?? [];
  return new File([data], decodeURIComponent(fileName), { type: data.type });
}

/** @type {(...request: Parameters<typeof ask>) => Promise<any>} */
export const askJSON = async (...request) => JSON.parse(await (await ask(...request)).text());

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

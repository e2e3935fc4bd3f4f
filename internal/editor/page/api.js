// Talks to the server.

/** The server did not answer. */
export class Unreachable extends Error {
  constructor() {
    super('the editor has stopped; start “eidolon serve” again');
  }
}

/**
 * @param {string} path
 * @param {object} [query]
 * @param {BodyInit} [body] makes it a POST
 */
export async function ask(path, query = {}, body = undefined) {
  const search = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]));
  const response = await fetch(`${path}?${search}`, body === undefined ? {} : { method: 'POST', body }).catch(() => {
    throw new Unreachable();
  });
  if (!response.ok) throw new Error((await response.text()).trim());
  return response;
}

/** @type {(...request: Parameters<typeof ask>) => Promise<any>} */
export const askJSON = async (...request) => (await ask(...request)).json();

/**
 * Has the browser save the answer, and gives its name.
 * @type {(...request: Parameters<typeof ask>) => Promise<string>}
 */
export async function download(...request) {
  const response = await ask(...request);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await response.blob());
  link.download = decodeURIComponent(/filename\*?=(?:utf-8'')?"?([^"]+)/.exec(response.headers.get('Content-Disposition') ?? '')?.[1] ?? '');
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return link.download;
}

/** @param {File[]} files */
export function formData(files) {
  const data = new FormData();
  for (const file of files) data.append('file', file);
  return data;
}

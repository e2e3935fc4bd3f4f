// Carries requests to “eidolon serve” over HTTP. The static site has its own script in place of this one.

import { Unreachable } from './api.js';

/** The Go code may have a file to follow. */
export const followsFiles = true;

/** @param {string | File[]} body */
function encode(body) {
  if (typeof body === 'string') return body;
  const data = new FormData();
  for (const file of body) data.append('file', file);
  return data;
}

/** @type {import('./api.js').Send} */
export async function send(name, options, body, { signal }) {
  const lost = () => {
    throw signal?.reason ?? new Unreachable();
  };
  const query = new URLSearchParams(options);
  const response = await fetch(`api/${name}?${query}`, { method: 'POST', body: encode(body), signal }).catch(lost);
  const data = await response.arrayBuffer().catch(lost);
  if (!response.ok) throw new Error(new TextDecoder().decode(data).trim());
  const disposition = response.headers.get('Content-Disposition') ?? '';
  const [, fileName = ''] = /filename\*?=(?:utf-8'')?"?([^"]+)/.exec(disposition) ?? [];
  const type = response.headers.get('Content-Type') ?? '';
  return { type, fileName: decodeURIComponent(fileName), data: new Uint8Array(data) };
}

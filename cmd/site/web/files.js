// Fetches the site's large files, which are shipped compressed, and keeps them for use offline.

import { packed, version } from './release.js';

/** The folder of index.html. */
export const root = new URL('..', import.meta.url);

/** @type {Map<string, {what: string, done: number, total: number}>} the files on their way, by name */
export const loading = new Map();

/** @type {Set<() => void>} called as `loading` changes */
export const loadListeners = new Set();

/** @type {Set<() => void>} called when the host no longer has a file of this version */
export const goneListeners = new Set();

const tell = (/** @type {Set<() => void>} */ listeners) => listeners.forEach((listener) => listener());

/** The service worker's cache for this version. There is none over plain HTTP, or where storage is blocked. */
const cache = Promise.resolve().then(() => caches.open(`${root} ${version}`)).catch(() => undefined);

/** The host answered, but not with the file. */
class Refused extends Error {}

/**
 * Unpacks a body, unless the host or the cache has done so.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} body
 */
async function unpacked(body) {
  const [start, whole] = body.tee();
  const reader = start.getReader();
  const { value } = await reader.read();
  reader.cancel().catch(() => {});
  const gzipMark = 0x1f; // which starts no font and no WebAssembly
  return value?.[0] === gzipMark ? whole.pipeThrough(new DecompressionStream('gzip')) : whole;
}

/** @param {URL} url */
async function fetchPacked(url) {
  const response = await fetch(url);
  // Some hosts give their front page in place of a missing file.
  if (response.status === 404 || (response.ok && response.headers.get('Content-Type')?.startsWith('text/html'))) {
    tell(goneListeners);
    throw new Refused('the site has changed since this page was opened; reload it, and your drafts are kept');
  }
  if (!response.ok) throw new Refused(`the site answered with error ${response.status}; try again later`);
  return response;
}

/**
 * Reads one of the packed files. A failure is thrown in words for the user.
 * @template Result
 * @param {string} name
 * @param {string} what it is, to the user
 * @param {(response: Response) => Promise<Result>} read
 */
async function load(name, what, read) {
  const { path, size } = packed[name];
  const [url, progress, store] = [new URL(path, root), { what, done: 0, total: size }, await cache];
  const counter = new TransformStream({
    transform(chunk, output) {
      progress.done += chunk.length;
      tell(loadListeners);
      output.enqueue(chunk);
    },
    flush() {
      if (progress.done !== size) throw new Error('the file is not whole');
    },
  });
  loading.set(name, progress);
  tell(loadListeners);
  try {
    const kept = await store?.match(url).catch(() => undefined);
    const body = await unpacked((kept ?? (await fetchPacked(url))).body ?? new Blob().stream());
    const type = name.endsWith('.wasm') ? 'application/wasm' : 'application/octet-stream';
    const response = new Response(body.pipeThrough(counter), { headers: { 'Content-Type': type } });
    // A full store costs only the use offline.
    const keeping = kept ? undefined : store?.put(url, response.clone()).catch(() => {});
    const result = await read(response);
    await keeping;
    return result;
  } catch (error) {
    store?.delete(url).catch(() => {});
    if (error instanceof Refused) throw error;
    if (progress.done === size) throw new Error(`this browser cannot run ${what}; try a newer one`, { cause: error });
    const why = navigator.onLine ? 'the site cannot be reached' : 'you are offline';
    throw new Error(`${what} is not on this device yet, and ${why}; connect and try again`, { cause: error });
  } finally {
    loading.delete(name);
    tell(loadListeners);
  }
}

/** @type {Map<string, Promise<any>>} */
const results = new Map();

/**
 * Loads a file once for all who ask. After a failure it is tried afresh.
 * @type {typeof load}
 */
function loadOnce(name, what, read) {
  const result = results.get(name) ?? load(name, what, read);
  results.set(name, result);
  result.catch(() => results.delete(name));
  return result;
}

/** @param {'light' | 'full'} kind */
export function loadEngine(kind) {
  const what = kind === 'light' ? 'the sheet maker' : 'the part for this kind of file';
  return loadOnce(`${kind}.wasm`, what, (response) => WebAssembly.compileStreaming(response));
}

/** @param {string} path in package fontfiles */
export const loadFont = (path) => loadOnce(path, 'the font for some of these letters', async (response) =>
  new Uint8Array(await response.arrayBuffer()));

// Keeps one version of the site whole, for use offline. Every file but index.html has
// an address that changes with its content, so versions cannot mix. The builder puts
// `release` above this text, with index.html in it.

/* global release */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** Several sites may share an origin, and so its caches. */
const cacheName = `${scope} ${release.version}`;

/** The caches of this site's earlier versions. Names come in the order in which they were made. */
async function earlierCaches() {
  const names = (await caches.keys()).filter((name) => name.startsWith(`${scope} `));
  return names.slice(0, Math.max(0, names.indexOf(cacheName)));
}

/** @param {string} url such as "…/packed/0123abcd-full.wasm.gz" */
const withoutHash = (url) => url.replace(/\/[0-9a-f]+-([^/]+)$/, '/$1');

/** @type {(cache: Cache, url: string) => Promise<void>} */
async function keep(cache, url) {
  if (await cache.match(url)) return;
  let response = (await caches.match(url)) ?? (await fetch(url, { cache: 'force-cache' }));
  // The browser may have kept a refusal from while the site was being uploaded.
  if (!isFile(response)) response = await fetch(url, { cache: 'reload' });
  if (!isFile(response)) throw new Error(`the host has no ${url}`);
  await cache.put(url, response);
}

/**
 * Some hosts give their front page in place of a missing file.
 * @param {Response} response
 */
const isFile = (response) => response.ok && !response.headers.get('Content-Type')?.startsWith('text/html');

/** Whatever worked offline in an earlier version must do so in this one, so this fails unless it has all of that. */
async function fill() {
  const cache = await caches.open(cacheName);
  const earlier = await Promise.all((await earlierCaches()).map(async (name) => (await caches.open(name)).keys()));
  const used = new Set(earlier.flat().map(({ url }) => withoutHash(url)));
  const paths = [...release.core, ...release.lazy.filter((path) => used.has(withoutHash(scope + path)))];
  await Promise.all(paths.map((path) => keep(cache, scope + path)));
}

async function tabs() {
  const all = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return all.filter(({ url }) => isPage(url));
}

async function activate() {
  await worker.clients.claim();
  for (const tab of await tabs()) tab.postMessage(release.version);
}

/** An earlier version is kept while any tab may still be running it. */
async function tidy() {
  if ((await tabs()).length === 1) await Promise.all((await earlierCaches()).map((name) => caches.delete(name)));
}

/** @param {string} url */
const isPage = (url) => [scope, `${scope}index.html`].includes(url.replace(/[?#].*/, ''));

worker.addEventListener('install', (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));

// A page says which version it is, and is told which this is.
worker.addEventListener('message', (event) => {
  const ready = event.data === release.version ? fill().then(tidy) : Promise.resolve();
  event.waitUntil(ready.then(() => event.source?.postMessage(release.version)));
});

/** @param {Request} request */
async function respond(request) {
  if (isPage(request.url)) {
    // Without its cache, this version's files may be nowhere.
    const whole = await caches.match(scope + release.core[0], { cacheName });
    return whole ? new Response(release.page, { headers: { 'Content-Type': 'text/html' } }) : fetch(request);
  }
  const options = { ignoreVary: true };
  const kept = (await caches.match(request, { ...options, cacheName })) ?? (await caches.match(request, options));
  return kept ?? fetch(request);
}

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  // The page keeps and reads the packed files itself.
  if (request.method === 'GET' && request.url.startsWith(scope) && !request.url.startsWith(`${scope}packed/`)) {
    event.respondWith(respond(request));
  }
});

// Serves one build of the site with no network. The build puts its own description above this.
import { PrecacheController } from "workbox-precaching";
import { afterPython, download, pythonCacheName, STALLED_MS } from "../python/download.js";
import { scopeOf } from "../storage/scope.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {StoredSite} */
const site = /** @type {any} */ (self).MOONRISE;
const root = new URL(worker.registration.scope);
const UNKNOWN_LINK_MS = 8000;
// So many failures in a row mean that the signal has gone, and not that a file is missing.
const MOST_FAILURES = 3;

/** @param {string} path */
const address = (path) => new URL(path, root).href;

/**
 * While a host changes over it may send another build's page, and a captive portal sends its own.
 * @param {string} url @param {Response} response
 */
async function isOurs(url, response) {
  if (!response.ok) return false;
  if (site.strays.map(address).includes(url)) return true;
  if (/(\/|\.html)$/.test(url)) return (await response.clone().text()).includes(site.build);
  return !response.headers.get("Content-Type")?.includes("text/html");
}

const pages = new PrecacheController({ cacheName: `${scopeOf(root)}:pages` });
pages.addToCacheList(site.precache);

/** @param {Cache} cache @param {string} url @param {string} key the address with its revision, if it has one */
async function storePage(cache, url, key) {
  await afterPython(root);
  const response = await fetch(url, {
    // A name that holds a hash is never stale, so the browser's own copy will do.
    cache: key === url ? "default" : "reload",
    signal: AbortSignal.timeout(STALLED_MS),
  });
  if (!(await isOurs(url, response))) throw new Error(url);
  // The response is copied, since a browser refuses to show a stored one that was redirected.
  await cache.put(key, new Response(response.body, response));
}

/** Store what the cache lacks, in the build's order. What arrives is kept even if the rest fails. */
async function storeMissingPages() {
  const cache = await caches.open(pages.strategy.cacheName);
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  let [whole, failures] = [true, 0];
  for (const [url, key] of pages.getURLsToCacheKeys()) {
    if (stored.has(key) || failures === MOST_FAILURES) continue;
    await storePage(cache, url, key).then(
      () => (failures = 0),
      () => ([whole, failures] = [false, failures + 1]),
    );
  }
  if (!whole) throw new Error("Some pages did not arrive.");
}

/** Tabs that ask at the same time share one pass. @type {Promise<void> | undefined} */
let storing;
const storePages = () => (storing ??= storeMissingPages().finally(() => (storing = undefined)));

/** @param {PythonFile} file @param {boolean} fresh */
async function keepOne(file, fresh) {
  const { response, kept } = await download(root, file, { keep: true, fresh });
  response.body?.cancel();
  await kept;
}

/** A file that fails is asked for again, since the browser's own cache may hold a damaged copy. */
async function storePython() {
  // The rules, which are listed last, are the one file that the next deployment takes away.
  for (const file of Object.values(site.python).reverse())
    await keepOne(file, false).catch(() => keepOne(file, true));
}

// An update waits until it is whole. The first version starts at once, and serves whatever it has.
worker.addEventListener("install", (event) => {
  if (worker.registration.active) event.waitUntil(storePages().then(storePython));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

/** Another tab may still run an older build, and a newer one may be on its way in. @param {ExtendableMessageEvent} event */
async function dropOtherBuilds(event) {
  const asker = /** @type {Client} */ (event.source);
  const othersOpen = (await worker.clients.matchAll()).some(({ id }) => id !== asker.id);
  if (othersOpen || worker.registration.installing || worker.registration.waiting) return;
  await pages.activate(event);
  const wanted = Object.values(site.python).map(({ url }) => address(url));
  const cache = await caches.open(pythonCacheName(root));
  for (const request of await cache.keys())
    if (!wanted.includes(request.url)) await cache.delete(request);
}

// A page asks for each part at every visit, since a browser may have emptied the cache meanwhile.
worker.addEventListener("message", (event) => {
  const [port] = event.ports;
  /** @param {Promise<unknown>} work */
  const answer = (work) =>
    event.waitUntil(work.then(() => "stored", String).then((said) => port.postMessage(said)));
  if (event.data === "take-over") event.waitUntil(worker.skipWaiting());
  if (event.data === "build") port.postMessage(site.build);
  if (event.data === "pages") answer(storePages());
  if (event.data === "python") answer(storePython().then(() => dropOtherBuilds(event)));
});

/** The page for a missing address, with the part that fits unhidden. @param {string} why */
async function missing(why) {
  const stored = await pages.matchPrecache("404.html");
  if (!stored) return Response.error();
  const page = (await stored.text()).replace('data-missing="mistyped"', `data-missing="${why}"`);
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** @param {Request} request @param {boolean} isShortLink */
async function unknown(request, isShortLink) {
  const slow = new Promise((_, reject) => setTimeout(reject, UNKNOWN_LINK_MS));
  try {
    const response = /** @type {Response} */ (await Promise.race([fetch(request), slow]));
    if (response.status >= 500) return missing("no-signal");
    // The link would lead on to a stored page, which lacks the rule.
    return isShortLink && response.ok ? missing("newer") : response;
  } catch {
    return missing("no-signal");
  }
}

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname, search } = new URL(request.url);
  const url = origin + pathname.replace(/\/index\.html$/, "/");
  if (request.method !== "GET" || !url.startsWith(root.href)) return;
  const path = url.slice(root.href.length);
  const id = path.match(/^r\/([^/]+)\/?$/)?.[1] ?? "";
  const fetched = () =>
    request.mode === "navigate" ? fetch(request).catch(() => missing("no-signal")) : fetch(request);
  /** @param {Promise<Response | undefined>} stored */
  const storedOrFetched = (stored) => event.respondWith(stored.then((x) => x ?? fetched()));
  if (pages.getCacheKeyForURL(url)) {
    storedOrFetched(pages.matchPrecache(url));
  } else if (path.startsWith("assets/moonrise/")) {
    // A tab that still runs the previous build asks for that build's files.
    storedOrFetched(caches.match(url));
  } else if (request.mode !== "navigate") {
    return;
  } else if (Object.hasOwn(site.links, id)) {
    event.respondWith(Response.redirect(address(site.links[id])));
  } else if (pages.getCacheKeyForURL(`${url}/`)) {
    event.respondWith(Response.redirect(`${url}/${search}`));
  } else {
    event.respondWith(unknown(request, Boolean(id)));
  }
});

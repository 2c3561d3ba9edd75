// Python's files, fetched once between the Python worker, the service worker and every tab.
import { scopeOf } from "../storage/scope.js";

/** @param {URL} root */
export const pythonCacheName = (root) => `${scopeOf(root)}:python`;

/** This channel carries `{url, loaded}` for each download, wherever it runs. @param {URL} root */
export const progressChannel = (root) => new BroadcastChannel(pythonCacheName(root));

/** @type {BroadcastChannel | undefined} */
let channel;
/** @param {URL} root @param {PythonFile} file @param {number} loaded */
const report = (root, file, loaded, stored = false) =>
  (channel ??= progressChannel(root)).postMessage({ url: file.url, loaded, stored });

/** A download that brings nothing for this long has failed. */
export const STALLED_MS = 30_000;

// A tab that is frozen in mid-download keeps its locks, but reports no progress.
const FROZEN_MS = 10_000;

/**
 * Runs `task` once other downloads have let go of the lock, or have gone silent.
 * @template T @param {URL} root @param {string} name @param {(gaveUp: boolean) => T} task
 * @returns {Promise<Awaited<T>>}
 */
async function inTurn(root, name, task) {
  const silence = new AbortController();
  const progress = progressChannel(root);
  let timer = setTimeout(() => silence.abort(), FROZEN_MS);
  progress.onmessage = () => {
    clearTimeout(timer);
    timer = setTimeout(() => silence.abort(), FROZEN_MS);
  };
  let started = false;
  /** @param {boolean} gaveUp */
  function start(gaveUp) {
    started = true;
    clearTimeout(timer);
    progress.close();
    return task(gaveUp);
  }
  try {
    return await navigator.locks.request(name, { signal: silence.signal }, () => start(false));
  } catch (error) {
    if (started) throw error;
    return await start(true);
  }
}

/**
 * Make the offline copy wait until `downloading` settles.
 * @param {URL} root @param {Promise<unknown>} downloading
 */
export const pythonFirst = (root, downloading) =>
  navigator.locks?.request(pythonCacheName(root), { mode: "shared" }, () => downloading);

let foundFrozen = false;
/** @param {URL} root */
export async function afterPython(root) {
  foundFrozen ||= await inTurn(root, pythonCacheName(root), (gaveUp) => gaveUp);
}

// The Python worker replaces the global `fetch`, so the real one is kept here.
const network = fetch;

export class FileGone extends Error {}

/** @param {URL} root @param {PythonFile} file @param {boolean} fresh @returns {Promise<Response>} */
async function fetchWithProgress(root, file, fresh) {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), STALLED_MS);
  let timer = watch();
  const response = await network(new URL(file.url, root), {
    priority: "low",
    signal: stalled.signal,
    cache: fresh ? "reload" : "default",
  });
  // A refusal may be one that the browser has cached.
  if (!response.ok && !fresh) return fetchWithProgress(root, file, true);
  if (response.status === 404) throw new FileGone(file.url);
  if (!response.ok || !response.body) throw new Error(`${file.url}: ${response.status}`);
  let loaded = 0;
  let told = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      clearTimeout(timer);
      timer = watch();
      loaded += chunk.length;
      if (Date.now() - told > 100 || loaded === file.size) {
        told = Date.now();
        report(root, file, loaded);
      }
      stream.enqueue(chunk);
    },
    flush() {
      clearTimeout(timer);
      // A captive portal answers anything with its own page.
      if (loaded !== file.size) throw new Error(`${file.url} arrived damaged`);
    },
  });
  // Hosts often send the wrong type for these, and browsers then refuse to run them.
  const types = { wasm: "application/wasm", js: "text/javascript" };
  const type = Object.entries(types).find(([ending]) => file.url.endsWith(`.${ending}`));
  return new Response(response.body.pipeThrough(counter), {
    headers: { "Content-Type": type?.[1] ?? "application/gzip" },
  });
}

/**
 * The response streams while it is stored; `kept` settles once it is.
 * @param {URL} root @param {PythonFile} file
 * @param {{keep: boolean, fresh: boolean}} how `fresh` goes past the browser's own cache
 * @returns {Promise<{response: Response, kept: Promise<unknown>}>}
 */
export async function download(root, file, { keep, fresh }) {
  const cache = keep && (await globalThis.caches?.open(pythonCacheName(root)).catch(() => null));
  if (!cache)
    return { response: await fetchWithProgress(root, file, fresh), kept: Promise.resolve() };
  const url = new URL(file.url, root).href;
  return new Promise((resolve, reject) => {
    /** @type {Promise<void>} */
    const kept = inTurn(root, url, async (gaveUp) => {
      const stored = await cache.match(url);
      if (stored) {
        report(root, file, file.size, true);
        return resolve({ response: stored, kept });
      }
      // The browser's cache would also wait for the frozen download.
      const response = await fetchWithProgress(root, file, fresh || gaveUp);
      resolve({ response: response.clone(), kept });
      await cache.put(url, response);
    });
    kept.catch(reject);
  });
}

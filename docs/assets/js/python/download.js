// Python's files, fetched once between the Python worker, the service worker and every tab.
import { scopeOf } from "../scope.js";

/** @param {URL} root */
export const pythonCacheName = (root) => `${scopeOf(root)}:python`;

/** Carries `{url, loaded}` for each download, wherever it runs. @param {URL} root */
export const progressChannel = (root) => new BroadcastChannel(pythonCacheName(root));

/** @type {BroadcastChannel | undefined} */
let channel;
/** @param {URL} root @param {PythonFile} file @param {number} loaded */
const report = (root, file, loaded, stored = false) =>
  (channel ??= progressChannel(root)).postMessage({ url: file.url, loaded, stored });

/** A download that brings nothing for this long has failed. */
export const STALLED_MS = 30_000;

/** The offline copy waits until this settles. @param {URL} root @param {Promise<unknown>} downloading */
export const pythonFirst = (root, downloading) =>
  navigator.locks?.request(pythonCacheName(root), { mode: "shared" }, () => downloading);

/** @param {URL} root */
export const afterPython = (root) => navigator.locks.request(pythonCacheName(root), () => {});

// The Python worker replaces the global one.
const network = fetch;

export class FileGone extends Error {}

/** @param {URL} root @param {PythonFile} file */
async function fetchWithProgress(root, file) {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), STALLED_MS);
  let timer = watch();
  const options = { priority: /** @type {const} */ ("low"), signal: stalled.signal };
  const response = await network(new URL(file.url, root), options);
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
 * @param {URL} root @param {PythonFile} file @param {boolean} keep
 * @returns {Promise<{response: Response, kept: Promise<unknown>}>}
 */
export async function download(root, file, keep) {
  const cache = keep && (await globalThis.caches?.open(pythonCacheName(root)).catch(() => null));
  if (!cache) return { response: await fetchWithProgress(root, file), kept: Promise.resolve() };
  const url = new URL(file.url, root).href;
  return new Promise((resolve, reject) => {
    /** @type {Promise<void>} */
    const kept = navigator.locks.request(url, async () => {
      const stored = await cache.match(url);
      if (stored) {
        report(root, file, file.size, true);
        return resolve({ response: stored, kept });
      }
      const response = await fetchWithProgress(root, file);
      resolve({ response: response.clone(), kept });
      await cache.put(url, response);
    });
    kept.catch(reject);
  });
}

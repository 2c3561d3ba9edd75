// The page's side of the Python worker. It fires "change" as loading goes on.
import { config, currentGame, root, siteUrl } from "../page/site.js";
import { progressChannel } from "./download.js";

const HOST_COMPRESSION = 3;
const RECENT_MS = 8000;

/** A refusal from the rules, or any other failure, with a sentence for the reader. */
export class Trouble extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.message);
    this.fault = fault;
  }
}

/** @param {unknown} error @returns {Fault} */
export function faultOf(error) {
  if (error instanceof Trouble) return error.fault;
  console.error(error);
  return { message: "Something went wrong on our side, and nothing was changed." };
}

/** @typedef {{message: object, resolve: (result: any) => void, reject: (error: Error) => void}} Call */

class Python extends EventTarget {
  /** @type {"idle" | "loading" | "ready" | "failed"} */
  status = "idle";
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, Call>} */
  #calls = new Map();
  /** @type {Record<string, number>} */
  #loaded = {};
  /** When each share was reached, while the network was in use. @type {number[][]} */
  #samples = [];
  #lastId = 0;
  #outdated = false;

  constructor() {
    super();
    progressChannel(root).onmessage = ({ data }) => {
      this.#loaded[data.url] = data.loaded;
      if (!data.stored) this.#samples.push([performance.now(), this.progress]);
      this.#become(this.status);
    };
    addEventListener("online", () => this.status === "failed" && !this.#outdated && this.start());
    if (window.earlyPython) this.start();
  }

  /** The share of Python that has been downloaded. */
  get progress() {
    /** @param {(file: PythonFile) => number} bytes */
    const sent = (bytes) =>
      Object.values(config.python).reduce(
        (sum, file) => sum + bytes(file) / (file.url.endsWith(".gzip") ? 1 : HOST_COMPRESSION),
        0,
      );
    return sent((file) => this.#loaded[file.url] ?? 0) / sent((file) => file.size);
  }

  /** Whether Python is coming over the network. Its stored copy takes only a moment to start. */
  get isDownloading() {
    return this.status === "loading" && this.#samples.length > 0;
  }

  /** The time left at the speed of the last few seconds, or 0 until there is enough to tell by. */
  get secondsLeft() {
    const [now, share] = this.#samples.at(-1) ?? [];
    const [then, before] = this.#samples.find(([at]) => at > now - RECENT_MS) ?? [];
    if (!(now - then > 1000 && share > before)) return 0;
    return ((1 - share) * (now - then)) / (share - before) / 1000;
  }

  /** Calls that were waiting when loading failed are still waiting, and go ahead now. */
  start() {
    if (this.#worker) return;
    if (this.#outdated) return location.reload();
    const early = window.earlyPython;
    delete window.earlyPython;
    const worker = early?.worker ?? new Worker(siteUrl(config.worker), { type: "module" });
    /** @param {Event} event */
    const hear = (event) =>
      this.#receive(
        event instanceof MessageEvent ? event.data : { failed: true, gone: navigator.onLine },
      );
    this.#worker = worker;
    worker.onmessage = worker.onerror = hear;
    if (!early)
      worker.postMessage({
        config,
        game: currentGame(),
        touchPoints: navigator.maxTouchPoints,
        retry: this.status === "failed",
      });
    for (const call of this.#calls.values()) worker.postMessage(call.message);
    this.#become("loading");
    early?.heard.forEach(hear);
  }

  /** Start again after a failure, now that the offline copy has all of Python's files. */
  recover() {
    if (this.status !== "failed") return;
    this.#outdated = false;
    this.start();
  }

  /**
   * Once `signal` is aborted the call never settles, so a late answer cannot overwrite a newer one.
   * @param {string} method @param {object} args
   * @param {{signal?: AbortSignal, file?: ArrayBuffer}} [options]
   * @returns {Promise<any>}
   */
  call(method, args, { signal, file } = {}) {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) return;
      if (this.status === "idle") this.start();
      const id = ++this.#lastId;
      const message = { id, method, args: JSON.stringify(args), file };
      this.#calls.set(id, { message, resolve, reject });
      this.#worker?.postMessage(message);
      signal?.addEventListener("abort", () => {
        if (this.#calls.delete(id)) this.#worker?.postMessage({ cancel: id });
      });
    });
  }

  /** @param {any} data */
  #receive(data) {
    if (data.ready) return this.#become("ready");
    if (data.failed) {
      this.#worker?.terminate();
      this.#worker = undefined;
      // A newer deployment has replaced this page's files; only its own pages can use it.
      this.#outdated = data.gone;
      return this.#become("failed");
    }
    const call = this.#calls.get(data.id);
    this.#calls.delete(data.id);
    if (data.crash) return call?.reject(new Error(data.crash));
    const { result, error } = JSON.parse(data.reply);
    if (error) call?.reject(new Trouble(error));
    else call?.resolve(result);
  }

  /** @param {Python["status"]} status */
  #become(status) {
    this.status = status;
    this.dispatchEvent(new Event("change"));
  }
}

export const python = new Python();

// Talking to the service worker.
import { config, siteUrl } from "../page/site.js";

/** Service workers are absent on plain HTTP, in some private windows, and under live editing. */
export const workers = config.offline ? navigator.serviceWorker : undefined;
export const workerUrl = siteUrl("sw.js");

/** Find this site's own registration: one further up the same host may also cover this address. */
export async function registered() {
  const found = await workers?.getRegistration(workerUrl).catch(() => undefined);
  return found?.scope === siteUrl("") ? found : undefined;
}

/** @param {ServiceWorker} worker @param {"build" | "pages" | "python"} question @returns {Promise<string>} */
export const ask = (worker, question) =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(question, [port2]);
  });

/**
 * @param {ServiceWorker} worker @param {ServiceWorkerState[]} passing the states to wait out
 * @returns {Promise<boolean>} false if the worker failed
 */
export const past = (worker, ...passing) =>
  new Promise((resolve) => {
    const check = () => passing.includes(worker.state) || resolve(worker.state !== "redundant");
    worker.addEventListener("statechange", check);
    check();
  });

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

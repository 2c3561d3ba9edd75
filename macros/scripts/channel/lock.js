// Lets one tab at a time write to a channel, and passes over a tab that the browser has suspended.
import { remembered } from "../storage/remembered.js";
import { root } from "../page/site.js";

// The tab that holds the lock shows that it is running this often.
const HEARTBEAT_MS = 500;
const SUSPENDED_MS = 2000;

/**
 * Rejects if the page is put away while it waits, or if another tab takes the lock from it.
 * @template T @param {string} name @param {(isLost: () => boolean) => Promise<T>} task
 * @returns {Promise<T>}
 */
export async function withLock(name, task) {
  const [lock, key] = [`${root}channel:${name}`, `channel-heartbeat:${name}`];
  let [timer, isOver] = [0, false];
  const hold = () => {
    clearInterval(timer);
    timer = window.setInterval(() => remembered.set(key, Math.random()), HEARTBEAT_MS);
    return task(() => isOver);
  };
  const waiting = new AbortController();
  let last = remembered.get(key, 0);
  timer = window.setInterval(() => {
    if (last === (last = remembered.get(key, 0))) waiting.abort();
  }, SUSPENDED_MS);
  try {
    return await navigator.locks.request(lock, { signal: waiting.signal }, hold).catch((error) => {
      if (!waiting.signal.aborted) throw error;
      return navigator.locks.request(lock, { steal: true }, hold);
    });
  } finally {
    isOver = true;
    clearInterval(timer);
  }
}

// The waits that Discord has asked for. Tabs share them, and each times them by a clock that cannot be set.
import { remembered } from "../storage/remembered.js";

/** @returns {Record<string, {until: number, ms: number}>} */
const stored = () => remembered.get("channel-pauses", {});

/** For each stored pause, when it ends by `performance.now()`. @type {Record<string, {until: number, ends: number}>} */
const timed = {};

/** @param {Connection} connection @param {string} limit @returns {number} in milliseconds */
export function pauseLeft({ webhook }, limit) {
  const key = `${webhook.id} ${limit}`;
  const { until, ms } = stored()[key] ?? timed[key] ?? {};
  if (until !== timed[key]?.until) {
    const left = until - Date.now();
    // More cannot be left than was asked for, unless the clock has been put back since.
    timed[key] = { until, ends: performance.now() + (left > ms ? 0 : left) };
  }
  return Math.max(0, (timed[key]?.ends ?? 0) - performance.now());
}

/** @param {Connection} connection @param {string} limit @param {number} seconds */
export function pause({ webhook }, limit, seconds) {
  const [key, ms] = [`${webhook.id} ${limit}`, seconds * 1000];
  const until = Date.now() + ms;
  timed[key] = { until, ends: performance.now() + ms };
  const running = Object.entries(stored()).filter(([, each]) => each.until > Date.now());
  remembered.set("channel-pauses", { ...Object.fromEntries(running), [key]: { until, ms } });
}

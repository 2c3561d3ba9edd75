// Web storage, for what can be lost without harm. A value that the browser refuses to store lasts
// for the visit.
import { scopeOf } from "./scope.js";
import { root } from "../page/site.js";

/** @param {() => Storage} storage */
function valuesIn(storage) {
  /** @type {Map<string, unknown>} */
  const refused = new Map();
  /** @param {string} key */
  const scoped = (key) => `${scopeOf(root)}:${key}`;
  return {
    /** @template T @param {string} key @param {T} fallback @returns {T} */
    get(key, fallback) {
      if (refused.has(key)) return /** @type {T} */ (refused.get(key) ?? fallback);
      try {
        return JSON.parse(storage().getItem(scoped(key)) ?? "null") ?? fallback;
      } catch {
        return fallback;
      }
    },
    /** A value of null removes the key. @param {string} key @param {unknown} value */
    set(key, value) {
      try {
        if (value === null) storage().removeItem(scoped(key));
        else storage().setItem(scoped(key), JSON.stringify(value));
        refused.delete(key);
      } catch {
        // If storage is full, the next page must find no value, and not the outdated one.
        if (value !== null) this.set(key, null);
        refused.set(key, value);
      }
    },
  };
}

export const remembered = valuesIn(() => localStorage);
export const thisTab = valuesIn(() => sessionStorage);

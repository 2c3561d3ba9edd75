// Small preferences. They last for the visit where the browser refuses to store them.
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
      if (refused.has(key)) return /** @type {T} */ (refused.get(key));
      try {
        return JSON.parse(storage().getItem(scoped(key)) ?? "null") ?? fallback;
      } catch {
        return fallback;
      }
    },
    /** @param {string} key @param {unknown} value */
    set(key, value) {
      try {
        storage().setItem(scoped(key), JSON.stringify(value));
        refused.delete(key);
      } catch {
        refused.set(key, value);
      }
    },
  };
}

export const remembered = valuesIn(() => localStorage);
export const thisTab = valuesIn(() => sessionStorage);

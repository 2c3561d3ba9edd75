// Changed figures, by name. In an address and among a calculator's inputs, a name follows "set.".
import { tableRules } from "../table-rules.js";

const PREFIX = /^\s*set\./i;

/** @param {string} game @returns {Inputs} */
export const houseRules = (game) => tableRules(game).numbers ?? {};

/** @param {Inputs} settings @returns {Inputs} */
export const asInputs = (settings) =>
  Object.fromEntries(Object.entries(settings).map(([name, value]) => [`set.${name}`, value]));

/**
 * The settings among some inputs. One given twice keeps both values, for Python to refuse.
 * @param {Iterable<[string, string]>} inputs
 */
export function settingsIn(inputs) {
  /** @type {Map<string, string>} */
  const found = new Map();
  for (const [key, value] of inputs) {
    const name = key.replace(PREFIX, "");
    if (name !== key) found.set(name, found.has(name) ? `${found.get(name)},${value}` : value);
  }
  return Object.fromEntries(found);
}

/** @param {Inputs} settings */
export const hasAny = (settings) => Object.keys(settings).length > 0;

/** @param {Inputs} settings */
const inOrder = (settings) => JSON.stringify(Object.entries(settings).sort());

/** @param {Inputs} one @param {Inputs} other */
export const areSame = (one, other) => inOrder(one) === inOrder(other);

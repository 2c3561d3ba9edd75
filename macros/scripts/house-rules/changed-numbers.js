// Changed numbers are kept by name. In an address or a calculator's inputs, a name follows "set.".
import { tableRules } from "../table/in-use.js";

const PREFIX = /^\s*set\./i;

/** @param {string} game @returns {Inputs} */
export const houseRules = (game) => tableRules(game).numbers ?? {};

/** @param {Inputs} changed_numbers @returns {Inputs} */
export const asInputs = (changed_numbers) =>
  Object.fromEntries(
    Object.entries(changed_numbers).map(([name, value]) => [`set.${name}`, value]),
  );

/**
 * The changed numbers among some inputs. One given twice keeps both values, for Python to refuse.
 * @param {Iterable<[string, string]>} inputs
 */
export function changedNumbersIn(inputs) {
  /** @type {Map<string, string>} */
  const found = new Map();
  for (const [key, value] of inputs) {
    const name = key.replace(PREFIX, "");
    if (name !== key) found.set(name, found.has(name) ? `${found.get(name)},${value}` : value);
  }
  return Object.fromEntries(found);
}

/** @param {Inputs} changed_numbers */
export const hasAny = (changed_numbers) => Object.keys(changed_numbers).length > 0;

/** @param {Inputs} changed_numbers */
const inOrder = (changed_numbers) => JSON.stringify(Object.entries(changed_numbers).sort());

/** @param {Inputs} one @param {Inputs} other */
export const areSame = (one, other) => inOrder(one) === inOrder(other);

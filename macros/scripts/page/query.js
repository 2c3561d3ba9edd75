// The inputs in a page's address.

/** @param {string} name */
const folded = (name) => name.trim().toLowerCase().replaceAll("-", "_");

/**
 * Keys that are not these fields' are ignored. A key given twice keeps both values, for Python
 * to accept as a list or refuse.
 * @param {Field[]} fields
 */
export function readQuery(fields) {
  /** @type {Inputs} */
  const inputs = {};
  for (const [key, value] of new URLSearchParams(location.search)) {
    const name = fields.find((field) => folded(field.name) === folded(key))?.name;
    if (name) inputs[name] = name in inputs ? `${inputs[name]},${value}` : value;
  }
  return inputs;
}

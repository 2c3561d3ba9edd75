// Making ids for stored values, and comparing and merging those values.

export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

/** Key order makes no difference to a stored value. @param {unknown} value */
const canonical = (value) =>
  JSON.stringify(value, (_, part) =>
    part?.constructor === Object
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );

/** @param {unknown} one @param {unknown} other */
export const isSame = (one, other) => canonical(one) === canonical(other);

/** @param {object} parts @returns {Map<unknown, unknown>} */
const byKey = (parts) =>
  new Map(Array.isArray(parts) ? parts.map((x) => [x.id ?? x, x]) : Object.entries(parts));

/**
 * Gives `mine` with whatever changed between `before` and `now`. A list's entries are known by id.
 * @template {object} T @param {T} mine @param {object} [now] @param {object} [before] @returns {T}
 */
export function merged(mine, now = {}, before = {}) {
  const [all, is, was] = [mine, now, before].map(byKey);
  for (const key of was.keys()) if (!is.has(key)) all.delete(key);
  for (const [key, value] of is) if (!isSame(value, was.get(key))) all.set(key, value);
  return /** @type {T} */ (Array.isArray(mine) ? [...all.values()] : Object.fromEntries(all));
}

// Times, in the reader’s own way of writing them, and counts.

/** @param {string | number} at @param {Intl.DateTimeFormatOptions} parts */
function written(at, parts) {
  const date = new Date(at);
  return at && date.getTime() ? date.toLocaleString(undefined, parts) : "";
}

/** @param {string} at */
export const dayOf = (at) =>
  written(at, { weekday: "short", day: "numeric", month: "short", year: "numeric" }) || "Undated";
/** @param {string} at */
export const timeOf = (at) => written(at, { timeStyle: "short" });
/** @param {string | number} at */
export const momentOf = (at) =>
  written(at, { dateStyle: "medium", timeStyle: "short" }) || "at an unknown time";

/** @param {number} count @param {string} one */
export const counted = (count, one, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

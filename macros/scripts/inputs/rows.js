// Lists that are drawn as rows, such as who gives what to a roll. A row's first entry says whom it
// is for. What a sheet knows of them is not copied into what was typed, so it stays up to date.

const FROM_SHEET = "*";

/** @param {Field[]} fields */
const listsIn = (fields) => /** @type {SeriesField[]} */ (fields.filter((field) => "row" in field));

/** @param {SeriesField[]} lists @param {Inputs} values */
export function toRows(lists, values) {
  const [{ fewest, most }] = lists;
  const typed = lists.map(({ name }) => (values[name] ? values[name].split(/[,;]/) : []));
  const count = Math.min(most + 1, Math.max(fewest, ...typed.map((entries) => entries.length)));
  return Array.from({ length: count }, (_, row) =>
    lists.map((list, column) => typed[column][row] ?? list.item.default ?? ""),
  );
}

/** @param {SeriesField[]} lists @param {string[][]} rows @returns {Inputs} */
export const toLists = (lists, rows) =>
  Object.fromEntries(lists.map(({ name }, at) => [name, rows.map((row) => row[at]).join(",")]));

/**
 * Gives the lists to remember, and whom the sheet `listed` at the time. A row that is turned to
 * someone else does not keep what was the last person's.
 * @param {FormBlock} form @param {Inputs} before @param {Inputs} changes
 */
export function changedRows({ fields, known, values }, before, changes) {
  const lists = listsIn(fields);
  if (!known || !lists.some(({ name }) => name in changes)) return;
  const [old, rows] = [toRows(lists, before), toRows(lists, { ...before, ...changes })];
  const kept = rows.map((row, at) =>
    row.map((entry, column) => {
      const [{ name }, was] = [lists[column], old.length === rows.length ? old[at] : row];
      const isAnothers = was[0] !== row[0] && was[column] === entry;
      const follows = isAnothers
        ? name in { ...known[was[0]], ...known[row[0]] }
        : entry === known[row[0]]?.[name];
      return follows ? FROM_SHEET : entry;
    }),
  );
  return { lists: toLists(lists, kept), listed: toRows(lists, values).map(([who]) => who) };
}

/**
 * Brings the rows up to date: whoever has joined the sheet's list since gets one, and whoever has
 * left loses theirs.
 * @param {FormBlock} form @param {Inputs} resolved @param {string[]} [listed]
 */
export function currentRows({ fields, known, values }, resolved, listed) {
  const lists = listsIn(fields);
  if (!known || !lists.length) return {};
  const [rows, own] = [toRows(lists, resolved), toRows(lists, values)];
  /** @param {string[][]} among @param {string} who */
  const has = (among, who) => among.some(([each]) => each === who);
  const staying = rows.filter(([who]) => !listed?.includes(who) || has(own, who));
  const joining = own.filter(([who]) => listed?.includes(who) === false && !has(rows, who));
  const filled = [...staying, ...joining].map((row) =>
    lists.map(({ name, item }, column) =>
      row[column] === FROM_SHEET ? (known[row[0]]?.[name] ?? item.default ?? "") : row[column],
    ),
  );
  return toLists(lists, filled);
}

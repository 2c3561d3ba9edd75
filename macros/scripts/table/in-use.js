// The character and the table that are in use, and that table's rules. Reading them waits for
// nothing. Any change fires "moonrise:table" on the document.
import { toast } from "../page/announce.js";
import { config } from "../page/site.js";
import { remembered, thisTab } from "../storage/remembered.js";
import { summary } from "../storage/summary.js";

/** These changes show at once, while they are on their way to the store. @type {Set<{table: string, change: (rules: TableRules) => TableRules}>} */
const pending = new Set();

/** A tab keeps to its own choice, and a new tab starts on the last one made. @param {string} key */
function chosen(key) {
  const own = thisTab.get(key, /** @type {string | null} */ (null));
  const id = own ?? remembered.get(key, null);
  // One drawing asks this hundreds of times, and a write is slow even if it changes nothing.
  if (id !== own) thisTab.set(key, id);
  return id ?? "";
}

/** @param {string} game */
export const currentId = (game) => chosen(`current:${game}`);

/** The character in use decides. @param {string} game */
export function tableInUse(game) {
  const { tables, tableOf } = summary();
  const id = tableOf[currentId(game)] ?? chosen(`table:${game}`);
  return Object.hasOwn(tables, id) ? id : game;
}

/** @param {string} game @param {string} character @param {string} [table] matters with no character */
export function setCurrentId(game, character, table = tableInUse(game)) {
  for (const place of [thisTab, remembered]) {
    place.set(`current:${game}`, character);
    place.set(`table:${game}`, summary().tableOf[character] ?? table);
  }
  tellIfChanged();
}

/** One of the table's characters comes into use with it. @param {string} game @param {string} table */
export function chooseTable(game, table) {
  const { tableOf } = summary();
  const character = [currentId(game), ...Object.keys(tableOf)].find((id) => tableOf[id] === table);
  setCurrentId(game, character ?? "", table);
}

/** @param {string} table @returns {TableRules} */
export function rulesOf(table) {
  let rules = summary().tables[table]?.rules ?? { values: {}, rows: [], numbers: {} };
  for (const each of pending) if (each.table === table) rules = each.change(rules);
  return rules;
}

/** @param {string} game */
export const tableRules = (game) => rulesOf(tableInUse(game));

/** A page of rules loads the store only when the reader is about to change something. */
export const loadDocuments = () =>
  import("../storage/on-demand.js").catch((error) => {
    toast("Not saved. Try again with a signal.");
    throw error;
  });

/**
 * Takes a step that Undo can take back. Making the `change` twice must do no harm.
 * @param {string} game @param {(rules: TableRules) => TableRules} change @param {string} words
 * @param {string} [page] where it was made, if that page offers to undo only its own steps
 */
export async function changeTableRules(game, change, words, page) {
  const coming = { table: tableInUse(game), change };
  pending.add(coming);
  try {
    await (await loadDocuments()).changeRules(coming.table, change, words, page);
  } finally {
    pending.delete(coming);
    tellIfChanged();
  }
}

const inUse = () =>
  JSON.stringify(config.games.map((game) => [tableInUse(game), tableRules(game)]));
let last = inUse();

function tellIfChanged() {
  if (last !== (last = inUse())) document.dispatchEvent(new Event("moonrise:table"));
}
document.addEventListener("moonrise:stored", tellIfChanged);
addEventListener("beforeunload", (event) => pending.size && event.preventDefault());

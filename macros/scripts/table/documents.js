// Reading a table's documents, and the steps that change its rules.
import { store } from "../storage/store.js";
import { takeStep, takeStepOn, told } from "../storage/steps.js";
import { summary } from "../storage/summary.js";
import { isSame, newId } from "../storage/values.js";
import { blankBoard, blankRolls, blankTable } from "./blanks.js";

/** @template {StoredDocument} T @param {T} blank @returns {T} */
const storedOr = (blank) => store.get(blank.id) ?? blank;

/** Only a game's first table may not be stored yet. @param {string} id */
export const tableAt = (id) => storedOr(blankTable(id, id));
/** @param {string} table */
export const boardOf = (table) => storedOr(blankBoard(table));
/** @param {string} table */
export const rollsOf = (table) => storedOr(blankRolls(table));
/** @returns {StoredDocument<string[]>} */
export const storedPins = () => storedOr({ id: "pins", kind: "pins", state: [] });

/** @param {StoredTable} table */
export const nameOfTable = ({ id, game, name }) =>
  name || (id === game ? "First table" : "Unnamed");

/** The first table leads, and the rest follow by name. @param {string} game */
export function tablesOf(game) {
  const later = Object.keys(summary().tables)
    .filter((id) => id !== game)
    .map(tableAt)
    .filter((table) => table.game === game);
  return [tableAt(game), ...later.sort((a, b) => a.name.localeCompare(b.name))];
}

/** @param {TableRules} rules */
export const isBlank = ({ values, rows, numbers }) =>
  !rows.length && !Object.keys({ ...values, ...numbers }).length;

/** @param {string} table @param {(rules: TableRules) => TableRules} change @param {string} words @param {string} [page] */
export const changeRules = (table, change, words, page) =>
  takeStep(() => {
    const record = tableAt(table);
    const state = change(record.state);
    const edit = { record, parts: { state }, told: told(words) };
    return { edits: isSame(state, record.state) ? [] : [edit], page };
  });

/** @param {string} id a character's @param {string} table */
export function moveCharacter(id, table) {
  const words = `Moved to the table “${nameOfTable(tableAt(table))}”.`;
  return takeStepOn(words, () => ({ record: store.get(id), parts: { table } }));
}

/** Resolves to the new table's id. @param {string} game @param {string} name */
export async function startTable(game, name) {
  const table = { ...blankTable(newId(), game), name };
  await store.apply(() => [{ record: table }]);
  return table.id;
}

/** Resolves to whether the pins were saved. @param {(pins: string[]) => string[]} change */
export const changePins = (change) =>
  takeStepOn("Pins changed.", () => {
    const record = storedPins();
    return { record, parts: { state: change(record.state) } };
  }).then(() => !store.warning);

/**
 * A table takes the id of its GM's, and that table's name if it has none of its own.
 * @param {StoredTable} table @param {TableLabel} gms @returns {StoredTable}
 */
export const joinedTo = (table, { id, name }) => ({
  ...table,
  public_id: id,
  name: table.name || name,
  joined: true,
});

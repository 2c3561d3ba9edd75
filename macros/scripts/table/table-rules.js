// What a table has settled for a game: its readings and prices, its own things, and house rules.
// Reading them needs no Python. Storing them fires "moonrise:table" on the document.
import { remembered } from "../storage/remembered.js";

/** @param {string} game @returns {TableRules} */
export const tableRules = (game) => ({
  values: remembered.get(`switches:${game}`, {}),
  rows: remembered.get(`table-rows:${game}`, []),
  numbers: remembered.get(`table-numbers:${game}`, {}),
});

/** @param {string} game @param {TableRules} rules */
export function storeTableRules(game, { values, rows, numbers = {} }) {
  remembered.set(`switches:${game}`, values);
  remembered.set(`table-rows:${game}`, rows);
  remembered.set(`table-numbers:${game}`, numbers);
  document.dispatchEvent(new Event("moonrise:table"));
}

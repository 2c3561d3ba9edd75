// The ids of a table's documents, and what each holds before anything is stored. A game's first
// table has the game's id.
import { newId } from "../storage/values.js";

/** @param {string} table */
export const channelId = (table) => `channel:${table}`;
/** @param {string} table */
export const webhookId = (table) => `webhook:${table}`;

/** A first table's cards must name it in the same way until it is stored. */
const FIRST_PUBLIC_ID = newId();

/** @param {string} id @param {string} game @returns {StoredTable} */
export const blankTable = (id, game) => ({
  id,
  kind: "table",
  game,
  name: "",
  public_id: (id === game ? FIRST_PUBLIC_ID : id).slice(0, 8),
  state: { values: {}, rows: [], numbers: {} },
});

/** @param {string} table @returns {StoredDocument<PlayState>} */
export const blankBoard = (table) => ({
  id: `board:${table}`,
  kind: "board",
  table,
  state: { character: null, roll: null, roll_tag: null, last_inputs: {}, sent: [] },
});

/** @param {string} table @returns {StoredRolls} */
export const blankRolls = (table) => ({
  id: `rolls:${table}`,
  kind: "rolls",
  table,
  state: {},
  early: [],
});

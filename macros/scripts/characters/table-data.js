// What a backup holds besides characters: each table's rules, each GM's board, and pins.
import { remembered } from "../storage/remembered.js";
import { markDelivered } from "../sharing/delivered.js";
import { config } from "../page/site.js";
import { storeTableRules, tableRules } from "../table/table-rules.js";

/** @param {string} game */
export const boardKey = (game) => `board:${game}`;

/** @param {TableRules} rules */
export const isBlank = ({ values, rows, numbers }) =>
  !rows.length && !Object.keys({ ...values, ...numbers }).length;

/** Only the parts that hold something. @returns {TableData} */
export function tableDataToSave() {
  /** @type {TableData} */
  const tableData = {};
  for (const game of config.games) {
    const board = remembered.get(boardKey(game), /** @type {PlayState | null} */ (null));
    if (!isBlank(tableRules(game))) (tableData.tables ??= {})[game] = tableRules(game);
    if (board) (tableData.boards ??= {})[game] = board;
  }
  /** @type {string[]} */
  const pins = remembered.get("pins", []);
  return pins.length ? { ...tableData, pins } : tableData;
}

/**
 * Pins and a board's cards are added to what is here. A table's rules are taken only where this
 * browser has none, unless they are to `replace` its own.
 * @param {TableData} tableData @param {boolean} replace
 */
export function restoreTableData({ tables = {}, boards = {}, pins = [] }, replace) {
  remembered.set("pins", [...new Set([...remembered.get("pins", []), ...pins])]);
  for (const [game, rules] of Object.entries(tables))
    if (replace || isBlank(tableRules(game))) storeTableRules(game, rules);
  for (const [game, board] of Object.entries(boards)) {
    const mine = remembered.get(boardKey(game), { ...board, sent: /** @type {SentCard[]} */ ([]) });
    const added = board.sent?.filter(({ id }) => !mine.sent.some((card) => card.id === id)) ?? [];
    // They belong in the board's log, not among the cards still to send.
    for (const { id } of added) markDelivered(id);
    remembered.set(boardKey(game), { ...mine, sent: [...added, ...mine.sent] });
  }
}

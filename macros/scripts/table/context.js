// What Python can see of a table besides the state that it acts on.
import { withdrawnAt } from "../channel/connection.js";
import { idsOf, labelOf, playedAt, soundCharacters } from "../characters/character-store.js";
import { tableOf } from "../storage/steps.js";
import { store } from "../storage/store.js";
import { boardOf, nameOfTable, tableAt, tablesOf } from "./documents.js";
import { rulesOf } from "./in-use.js";

/** @param {string} table @param {string} [me] the character who acts @returns {Promise<PlayContext>} */
export async function contextAt(table, me) {
  const party = await soundCharacters(table);
  const { game, public_id, name } = tableAt(table);
  const others = party
    .filter(({ record }) => record.id !== me)
    .map(({ record: { id, state, shared } }) => [id, { state, shared: shared?.at ?? "" }]);
  /** @type {StoredCharacter[]} */
  const records = [...store.documents.values()].map(({ record }) => record);
  const gone = records.filter(
    (record) =>
      !record.kind &&
      record.game === game &&
      (record.deleted ? record.played : !record.shared && tableOf(record) !== table),
  );
  const otherTables = tablesOf(game).filter(({ id }) => id !== table);
  return {
    me,
    others: Object.fromEntries(others),
    gone: gone.map(({ id }) => id),
    labels: Object.fromEntries(party.map((each) => [each.record.id, labelOf(each)])),
    table: rulesOf(table),
    on_board: boardOf(table).state.sent.filter((card) => card.awaits?.length),
    withdrawn: withdrawnAt(table),
    this_table: { id: public_id, name },
    other_tables: otherTables.map((other) => ({
      key: other.id,
      id: other.public_id,
      name: nameOfTable(other),
      played: idsOf(playedAt(other.id)),
    })),
  };
}

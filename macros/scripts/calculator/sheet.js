// What a calculator tells Python of the reader's character and table.
import { characterAt, characters, labelOf } from "../characters/character-store.js";
import { contextAt } from "../table/context.js";
import { currentId, tableInUse, tableRules } from "../table/in-use.js";

const UNOPENED = "The current character could not be opened, so it is not used here.";

/** This changes with anything besides its own inputs that a question rests on. @param {string} game */
export const sheetAndTable = (game) =>
  JSON.stringify([
    tableRules(game),
    currentId(game) && [currentId(game), characters().map(({ record }) => record.revision)],
  ]);

/** @param {string} game @returns {Promise<SheetInUse>} */
export async function sheetInUse(game) {
  const id = currentId(game);
  if (!id && !tableRules(game).rows.length) return {};
  const context = await contextAt(tableInUse(game), id || undefined);
  const loaded = characterAt(id);
  if (!loaded || loaded.fault) {
    const warning = loaded && UNOPENED;
    return context.table?.rows.length ? { context, warning } : { warning };
  }
  return { context, character: loaded.record.state.character, name: labelOf(loaded) };
}

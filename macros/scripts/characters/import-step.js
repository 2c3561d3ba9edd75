// An import is one step: its characters, their tables, the boards and the pins.
import { config } from "../page/site.js";
import { OWED } from "../play/stored-step.js";
import { python } from "../python/client.js";
import { delivering } from "../sharing/delivered.js";
import { tableOf, takeStep, takeStepOn, told } from "../storage/steps.js";
import { store } from "../storage/store.js";
import { reversalOf } from "../storage/undo.js";
import { isSame, merged, newId } from "../storage/values.js";
import { blankTable } from "../table/blanks.js";
import { boardOf, isBlank, rollsOf, storedPins, tableAt, tablesOf } from "../table/documents.js";
import { tableInUse } from "../table/in-use.js";
import { characterAt, characters } from "./character-store.js";
import { adding } from "./deleted.js";

/** A choice settles whose rules a disputed table keeps. @typedef {"mine" | "theirs" | "apart"} Choice */
/** @typedef {Awaited<ReturnType<typeof matchTables>>} Matches */

/** This document only holds the history of imports, and of characters taken from cards. */
const imports = () => store.get("imports") ?? { id: "imports", kind: "imports", state: null };

export const undoImport = () => reversalOf("imports", "undo")?.run();

/**
 * Finds this phone's table for each of a backup's, if it has one, and how their rules differ.
 * @param {TableData} data @param {SavedCharacter[]} sound
 */
export async function matchTables({ tables = {}, boards = {} }, sound) {
  const named = [...Object.keys({ ...tables, ...boards }), ...sound.map(tableOf)];
  const keys = new Set([...config.games.filter((game) => named.includes(game)), ...named]);
  const matches = [];
  /** @type {Set<string>} */
  const taken = new Set();
  for (const key of keys) {
    const party = sound.filter((saved) => tableOf(saved) === key);
    const { game = party[0]?.game ?? key, name, public_id, joined, ...given } = tables[key] ?? {};
    if (!config.games.includes(game)) continue;
    const [all, blank] = [tablesOf(game), blankTable(key, game).state];
    const [known] = party.flatMap(({ id }) => characterAt(id) ?? []);
    const ids = Object.values(tables).flatMap(
      (each) => (each.game === game && each.public_id) || [],
    );
    // A backup that names no tables is for the one that its characters are at, or the one in use.
    const likely = !ids.length
      ? tableAt(known ? tableOf(known.record) : tableInUse(game))
      : (all.length === 1 || (key === game && (known || !public_id))) && all[0];
    const mine =
      all.find((table) => table.public_id === public_id || (table.id === key && key !== game)) ??
      (likely && !ids.includes(likely.public_id) && !taken.has(likely.id) ? likely : undefined);
    if (mine) taken.add(mine.id);
    const [ours, rules] = [mine?.state ?? blank, { ...blank, ...given }];
    const differs = !isBlank(rules) && !isSame(rules, { numbers: {}, ...ours });
    const lines = differs
      ? await python.call("saves.table_changes", { game, ours, theirs: rules })
      : [];
    const changes = differs ? lines.join(" ") || "Its readings are other than these." : "";
    const isDisputed = differs && mine && (!isBlank(ours) || characters(mine.id).length > 0);
    const label = { name, public_id, joined };
    matches.push({ key, game, mine, rules, changes, isDisputed, label });
  }
  return matches;
}

/** Cards are added to the board, and a roll that is still owed waits there. @param {string} table @param {PlayState} saved */
function boardEdits(table, { roll, roll_tag, ...saved }) {
  const [board, rolls] = [boardOf(table), rollsOf(table)];
  const sent = merged(saved.sent, board.state.sent);
  const last_inputs = { ...saved.last_inputs, ...board.state.last_inputs };
  const owed = roll && { [OWED]: { ...saved, roll, roll_tag, sent: [], last_inputs: {} } };
  return [
    { record: board, parts: { state: { ...board.state, sent, last_inputs } } },
    { record: rolls, parts: { state: { ...(owed || {}), ...rolls.state } } },
  ];
}

/** @param {SavedCharacter[]} chosen @param {Matches} matches @param {TableData} data @param {Choice} choice */
export function storeImport(chosen, matches, { boards = {}, pins = [], delivered }, choice) {
  store.notice = "";
  return takeStep(() => {
    /** @type {Edit[]} */
    const edits = [{ record: storedPins(), parts: { state: merged(storedPins().state, pins) } }];
    /** @type {Record<string, string>} */
    const tableFor = {};
    for (const { key, game, mine, rules, changes, isDisputed, label } of matches) {
      const isNew = !mine || (isDisputed && choice === "apart");
      const isKeyTaken = key === game || store.documents.has(key);
      const id = (tableFor[key] = !isNew ? mine.id : isKeyTaken ? newId() : key);
      const blank = { ...blankTable(id, game), closed: isNew };
      const record = store.get(id) ?? (label.public_id ? { ...blank, ...label } : blank);
      // Two tables here must never answer to one id.
      if (isNew && record.public_id === mine?.public_id) record.public_id = blank.public_id;
      const adopts = isNew || (changes && (!isDisputed || choice === "theirs"));
      if (adopts || (label.public_id && !store.get(id)))
        edits.push({ record, parts: { state: adopts ? rules : record.state, closed: false } });
      if (boards[key]) edits.push(...boardEdits(id, /** @type {PlayState} */ (boards[key])));
    }
    const placed = chosen.map(({ log, ...saved }) => {
      const table = tableFor[tableOf(saved)];
      const record = table === tableOf(saved) ? saved : { ...saved, table };
      return { record: /** @type {StoredCharacter} */ (record), log };
    });
    // Before format 4 a file did not say, and its board's cards belong in the board's log.
    const onBoards = matches.flatMap(({ key, label }) =>
      label.public_id ? [] : (boards[key]?.sent ?? []),
    );
    const gone = delivered ?? onBoards.map(({ id }) => id);
    const real = edits.filter(
      ({ record, parts }) =>
        !isSame(parts.state, record.state) || (record.kind === "table" && !store.get(record.id)),
    );
    const all = [{ record: imports(), parts: {}, moves: adding(placed) }, ...real];
    return {
      edits: all.map((edit) => ({ ...edit, told: told("Imported a backup.") })),
      besides: delivering(gone),
      page: "import",
    };
  });
}

/** Keeps a character from a card, in place of any of its id. @param {StoredCharacter} record */
export function keepFromCard(record) {
  const plan = () => ({ record: imports(), parts: {}, moves: adding([{ record, log: [] }]) });
  return takeStepOn("Took a character from a card.", plan);
}

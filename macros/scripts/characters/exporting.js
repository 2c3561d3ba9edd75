// Characters as backup files. This needs neither Python nor storage, so it works when they fail.
import { config } from "../page/site.js";
import { owedRoll } from "../play/stored-step.js";
import { deliveredIn } from "../sharing/delivered.js";
import { remembered } from "../storage/remembered.js";
import { tableOf } from "../storage/steps.js";
import { store } from "../storage/store.js";
import { newId } from "../storage/values.js";
import { boardOf, storedPins, tablesOf } from "../table/documents.js";
import { idsOf, nameOf } from "./character-store.js";

/** The length of each character's log at its last export. @returns {Record<string, number>} */
const exported = () => remembered.get("exported", {});

/** @param {LoadedCharacter} loaded */
export const changesSinceExport = ({ record, log }) =>
  Math.max(0, log.length - (exported()[record.id] ?? 0));

/** @param {{record: {id: string}, log: LogEntry[]}[]} characters */
export function markExported(characters) {
  const lengths = Object.fromEntries(characters.map(({ record, log }) => [record.id, log.length]));
  remembered.set("exported", { ...exported(), ...lengths });
}

/**
 * The character with the later half of its log, and a namesake that holds the earlier half.
 * @param {SavedCharacter} saved @returns {SavedCharacter[]}
 */
function halved(saved) {
  const cut = saved.log.length >> 1;
  /** @param {number | undefined} position */
  const moved = (position = -1) => (position < cut ? undefined : position - cut);
  /** @param {UndoEntry[]} steps */
  const within = (steps = []) =>
    steps.filter(({ entry }) => entry >= cut).map((step) => ({ ...step, entry: step.entry - cut }));
  const later = saved.log
    .slice(cut)
    .map((entry) => ({ ...entry, undoes: moved(entry.undoes), redoes: moved(entry.redoes) }));
  return [
    { ...saved, log: later, undo: within(saved.undo), redo: within(saved.redo) },
    { ...saved, id: newId(), log: saved.log.slice(0, cut), undo: [], redo: [] },
  ];
}

/**
 * Gives what a backup holds besides its characters. A whole one has every table, the boards and the
 * pins; any other has only the rules of its characters' tables.
 * @param {LoadedCharacter[]} chosen @param {boolean} isWhole @returns {TableData}
 */
export function tableDataToSave(chosen, isWhole) {
  const theirs = chosen.map(({ record }) => tableOf(record));
  const all = config.games.flatMap(tablesOf);
  const tables = all.filter(({ id }) => (isWhole || theirs.includes(id)) && store.get(id));
  const boards = all
    .filter(({ id }) => isWhole && (store.get(boardOf(id).id) || owedRoll(id).roll))
    .map(({ id }) => /** @type {const} */ ([id, { ...boardOf(id).state, ...owedRoll(id) }]));
  const states = [...chosen.map(({ record }) => record.state), ...boards.map(([, state]) => state)];
  const parts = {
    tables: Object.fromEntries(
      tables.map(({ id, game, name, public_id, joined, state }) => [
        id,
        { game, name, public_id, joined, ...state },
      ]),
    ),
    boards: Object.fromEntries(boards),
    pins: isWhole ? storedPins().state : [],
    delivered: [...new Set(states.flatMap(deliveredIn))],
  };
  return Object.fromEntries(Object.entries(parts).filter(([, part]) => Object.keys(part).length));
}

/** A file has no history of boards and tables, so a step there concerns only its characters. @param {HistoryEntry} step */
function savedStep({ table, page, joint, ...step }) {
  const among = joint?.among?.filter((id) => !store.get(id)?.kind) ?? [];
  return /** @type {UndoEntry} */ (
    joint && among[1] ? { ...step, joint: { ...joint, among } } : step
  );
}

/**
 * Gives the text of each file: one, unless that would be too large to import.
 * @param {LoadedCharacter[]} chosen @param {boolean} isWhole @param {SheetSpec} sheet
 */
export function backupTexts(chosen, isWhole, { format, version, largest }) {
  const tableData = tableDataToSave(chosen, isWhole);
  const faulty = new Set(idsOf(chosen.filter(({ fault }) => fault)));
  /** @param {SavedCharacter[]} all @returns {string[]} */
  function texts(all) {
    const aside = all.filter(({ id }) => faulty.has(id));
    const characters = all.filter(({ id }) => !faulty.has(id));
    const set_aside = aside.length ? aside : undefined;
    const text = JSON.stringify({ format, version, characters, set_aside, ...tableData });
    if (new Blob([text]).size <= largest) return [text];
    if (all.length > 1) return texts(all.splice(0, all.length >> 1)).concat(texts(all));
    return all[0].log.length > 1 ? halved(all[0]).flatMap((half) => texts([half])) : [text];
  }
  return texts(
    chosen.map(({ record: { revision, logged, arrived, ...saved }, log }) => ({
      ...saved,
      // A damaged character may have no history.
      undo: saved.undo?.map?.(savedStep),
      redo: saved.redo?.map?.(savedStep),
      log,
    })),
  );
}

/** @param {LoadedCharacter[]} chosen @param {string[]} texts @param {string} ending @param {string} type */
export function asFiles(chosen, texts, ending, type) {
  const name =
    chosen.length !== 1 ? "characters" : nameOf(chosen[0]).replace(/[^\p{L}\p{N}]+/gu, "-");
  const stem = `moonrise-${name.slice(0, 40)}-${new Date().toLocaleDateString("sv")}`;
  return texts.map(
    (text, index) => new File([text], `${stem}${index ? `-${index + 1}` : ""}.${ending}`, { type }),
  );
}

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

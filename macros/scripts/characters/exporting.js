// Characters as backup files. This needs neither Python nor storage, so it works when they fail.
import { remembered } from "../storage/remembered.js";
import { nameOf } from "./character-store.js";
import { newId } from "./record-store.js";
import { tableDataToSave } from "./table-data.js";

/** @typedef {SavedCharacter & {version?: number}} Exported */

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
 * @param {Exported} saved @returns {Exported[]}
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
 * The text of each file: one, unless that would be too large to import.
 * @param {LoadedCharacter[]} chosen @param {SheetSpec} sheet
 */
export function backupTexts(chosen, { format, version, largest }) {
  const faulty = new Set(chosen.filter((loaded) => loaded.fault).map(({ record }) => record.id));
  /** @param {Exported[]} all @returns {string[]} */
  function texts(all) {
    const aside = all.filter(({ id }) => faulty.has(id));
    const characters = all.filter(({ id }) => !faulty.has(id));
    const set_aside = aside.length ? aside : undefined;
    const text = JSON.stringify({ format, version, characters, set_aside, ...tableDataToSave() });
    if (new Blob([text]).size <= largest) return [text];
    if (all.length > 1) return texts(all.splice(0, all.length >> 1)).concat(texts(all));
    return all[0].log.length > 1 ? halved(all[0]).flatMap((half) => texts([half])) : [text];
  }
  return texts(
    chosen.map(({ record: { revision, logged, arrived, ...saved }, log }) => ({
      ...saved,
      // One that has not been opened yet goes out as it was found, under its own version.
      version: saved.version === version ? undefined : saved.version,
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

// What importing a backup's characters would do. Nothing is stored here.
import { python, Trouble } from "../python/client.js";
import { changedAt, wordsOf } from "../storage/steps.js";
import { store } from "../storage/store.js";
import { isSame, newId } from "../storage/values.js";
import { checked, labelOf } from "./character-store.js";
import { counted, momentOf } from "./phrases.js";

/** Says which version is newer, and what each has that the other lacks. @param {LoadedCharacter} mine @param {SavedCharacter} saved */
function difference(mine, saved) {
  const label = labelOf(mine);
  if (mine.fault) return `${label} cannot be opened here, and the backup’s version can.`;
  let common = 0;
  while (common < mine.log.length && isSame(mine.log[common], saved.log[common])) common++;
  /** @param {string} whose @param {LogEntry[]} log */
  const extra = (whose, log) =>
    log.length > common
      ? ` Only ${whose} has ${counted(log.length - common, "change")}, ending with: “${wordsOf(log.at(-1)) || "Undo"}”`
      : "";
  const [here, there] = [changedAt(mine), changedAt({ record: saved, log: saved.log })];
  const age =
    here === there
      ? "both are of the same age"
      : `${here > there ? "yours" : "the backup’s"} is newer. Yours last changed ${momentOf(here)}, and the backup’s ${momentOf(there)}`;
  const logs = extra("yours", mine.log) + extra("the backup’s", saved.log);
  return `${label}: ${age}.${logs || " The sheets differ, though the logs do not."}`;
}

/**
 * Sorts a backup's characters: those that are new here, those that differ from one here, each with a
 * sentence on how, and a sentence for each that cannot be opened.
 * @param {Blob} file @param {SheetSpec} sheet
 */
export async function readBackup(file, sheet) {
  if (file.size > sheet.largest) {
    throw new Trouble({
      message: `This file is over ${sheet.largest / 1e6} MB, the limit for a save.`,
    });
  }
  /** @type {{sound: SavedCharacter[], damaged: string[], table_data: TableData}} */
  const backup = await python.call("saves.load", {}, { file: await file.arrayBuffer() });
  const { sound, damaged, table_data: tableData } = backup;
  if (!sound.length && !Object.keys(tableData).length) {
    throw new Trouble({ message: damaged[0] ?? "This backup holds no characters." });
  }
  // Storage may have been cleared under this tab, which would otherwise think that it has them.
  await store.refresh();
  const [fresh, clashing, differences] =
    /** @type {[SavedCharacter[], SavedCharacter[], string[]]} */ ([[], [], []]);
  for (const saved of sound) {
    const mine = await checked(saved.id);
    if (!mine || (mine.record.shared && !saved.shared)) {
      fresh.push(saved);
    } else if (saved.shared && !mine.record.shared) {
      // A read-only copy never displaces the character itself.
    } else if (mine.fault || !isSame([saved.state, saved.log], [mine.record.state, mine.log])) {
      clashing.push(saved);
      differences.push(difference(mine, saved));
    }
  }
  return { sound, fresh, clashing, differences, damaged, tableData };
}

/**
 * Gives the `clashing` ones under new ids, and the rest. Those that belonged together still do.
 * @param {SavedCharacter[]} clashing @param {SavedCharacter[]} rest @returns {SavedCharacter[]}
 */
export function asCopies(clashing, rest) {
  const ids = new Map(clashing.map(({ id }) => [id, newId()]));
  /** @param {string} id */
  const renamed = (id) => ids.get(id) ?? id;
  return [...clashing, ...rest].map(({ log, ...saved }) => ({
    ...JSON.parse(JSON.stringify(saved), (key, part) =>
      ["id", "pc"].includes(key) ? renamed(part) : key === "among" ? part.map(renamed) : part,
    ),
    log,
  }));
}

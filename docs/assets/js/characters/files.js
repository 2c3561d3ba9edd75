// Characters as files. Exporting needs neither Python nor storage, so it works when they fail.
import { python, Trouble } from "../python/client.js";
import { remembered } from "../remembered.js";
import { keeper, nameOf } from "./keeper.js";

/** @typedef {import("./database.js").Kept} Kept */

/** The length of each character's log at its last export. @returns {Record<string, number>} */
const exported = () => remembered.get("exported", {});

/** @param {Kept} kept */
export const changesSinceExport = ({ record, log }) => log.length - (exported()[record.id] ?? 0);

/** @param {{id: string, log: LogEntry[]}[]} characters */
export function markExported(characters) {
  const lengths = Object.fromEntries(characters.map(({ id, log }) => [id, log.length]));
  remembered.set("exported", { ...exported(), ...lengths });
}

/** @param {Kept[]} chosen @param {SheetSpec} sheet */
export function exportCharacters(chosen, sheet) {
  const characters = chosen.map(({ record: { version, revision, logged, ...saved }, log }) => ({
    ...saved,
    log,
  }));
  // One that cannot be opened goes out as it was found, under its own version.
  const version = chosen.length === 1 ? chosen[0].record.version : sheet.version;
  const file = new Blob([JSON.stringify({ format: sheet.format, version, characters })], {
    type: "application/json",
  });
  const name =
    chosen.length === 1 ? nameOf(chosen[0]).replace(/[^\p{L}\p{N}]+/gu, "-") : "characters";
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: `moonrise-${name}-${new Date().toLocaleDateString("sv")}.json`,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  markExported(characters);
}

/** Key order makes no difference to a save. @param {unknown} value */
const canonical = (value) =>
  JSON.stringify(value, (_, part) =>
    part?.constructor === Object
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );

/**
 * A file's characters, sorted by what importing them would do. Nothing is stored yet.
 * @param {File} file @param {SheetSpec} sheet
 */
export async function readSave(file, sheet) {
  if (file.size > sheet.largest) {
    throw new Trouble({
      message: `This file is over ${sheet.largest / 1e6} MB, the limit for a save.`,
    });
  }
  /** @type {{characters: SavedCharacter[]}} */
  const { characters } = await python.call("saves.load", {}, { file: await file.arrayBuffer() });
  const known = characters.filter(({ id }) => keeper.characters.has(id));
  const clashing = known.filter(({ id, state, log }) => {
    const kept = keeper.characters.get(id);
    return canonical([state, log]) !== canonical([kept?.record.state, kept?.log]);
  });
  return { fresh: characters.filter((each) => !known.includes(each)), clashing };
}

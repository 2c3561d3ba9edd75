// Exporting and importing, as the reader meets them.
import { toast } from "../page/announce.js";
import { python } from "../python/client.js";
import { asFiles, backupTexts, download, markExported } from "./exporting.js";
import { asCopies, readBackup } from "./importing.js";
import { characterStore, nameOf } from "./character-store.js";
import { restoreTableData } from "./table-data.js";
import { counted } from "./phrases.js";

/** @typedef {import("./prompts.js").Prompts} Prompts */

/**
 * A page cannot tell whether a download was saved, so a backup counts only once the reader says
 * that it was, or has shared or copied it.
 * @param {Prompts} prompts @param {SheetSpec} sheet @param {LoadedCharacter[]} chosen
 */
export async function exportBackup(prompts, sheet, chosen) {
  if (python.status === "ready")
    await Promise.all(chosen.map((loaded) => characterStore.check(loaded)));
  const texts = backupTexts(chosen, sheet);
  asFiles(chosen, texts, "json", "application/json").forEach(download);
  // Phones refuse to share a .json file.
  const files = asFiles(chosen, texts, "txt", "text/plain");
  const done = () => {
    markExported(chosen);
    characterStore.notice = "";
  };
  /** @param {Promise<void>} sending @param {string} sent */
  const send = (sending, sent) =>
    sending.then(
      () => (done(), toast(sent)),
      () => ask("That did not go through. Try another way."),
    );
  /** @param {string} words @returns {void} */
  const ask = (words) =>
    prompts.ask({
      says: [words],
      answers: {
        "It saved": done,
        "Share it":
          navigator.canShare?.({ files }) &&
          (() => send(navigator.share({ files }), "Backup shared")),
        "Copy as text":
          !texts[1] &&
          (() => send(copyText(texts[0]), "Backup copied: paste it into a note to keep it")),
      },
      dismiss: "Not now",
    });
  ask(
    `Did ${texts[1] ? `all ${texts.length} files` : "the file"} save? A chat app’s own browser may ignore downloads.`,
  );
}

/** Plain HTTP and some chat apps' browsers have only the older way. @param {string} text */
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch (error) {
    /** @param {ClipboardEvent} event */
    const fill = (event) => (
      event.clipboardData?.setData("text/plain", text),
      event.preventDefault()
    );
    document.addEventListener("copy", fill);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    if (!copied) throw error;
  }
}

/**
 * Nothing here is replaced, and nothing in the backup is left out, without asking.
 * @param {Prompts} prompts @param {SheetSpec} sheet @param {Blob} file
 * @param {(characters: SavedCharacter[]) => void} show
 */
export async function importBackup(prompts, sheet, file, show) {
  const { sound, fresh, clashing, differences, damaged, tableData, otherTables } = await readBackup(
    file,
    sheet,
  );
  const askAboutTables = () =>
    otherTables &&
    prompts.ask({
      says: ["The backup’s table rules differ from those in this browser."],
      answers: { "Use the backup’s": () => restoreTableData(tableData, true) },
      dismiss: "Keep mine",
    });
  /** @param {SavedCharacter[]} characters */
  async function store(characters) {
    await characterStore.add(characters, sheet.version);
    markExported(characters.map((record) => ({ record, log: record.log })));
    const count = characters.length;
    toast(
      count
        ? `Imported ${counted(count, "character")}`
        : "All of this backup is in this browser now",
    );
    restoreTableData(tableData, false);
    show([...characters, ...sound]);
    askAboutTables();
  }
  /** @param {SavedCharacter[]} characters */
  const names = (characters) => characters.map((record) => nameOf({ record })).join(", ");
  async function replace() {
    const before = characterStore.removed();
    await store([...clashing, ...fresh]);
    const replaced = characterStore.removed().filter((loaded) => !before.includes(loaded));
    const undo = async () => {
      for (const loaded of replaced) await characterStore.bringBack(loaded);
    };
    prompts.ask({
      says: [`Replaced ${names(clashing)}.`],
      answers: {
        "Put mine back": replaced.length > 0 && undo,
        "Use its table rules too": otherTables && (() => restoreTableData(tableData, true)),
      },
      dismiss: "Done",
    });
  }
  if (!clashing.length && !damaged.length) return store(fresh);
  prompts.ask({
    says: [...damaged, ...differences, ...(fresh.length ? [`New here: ${names(fresh)}.`] : [])],
    answers: clashing.length
      ? {
          "Keep both": () => store(asCopies(clashing, fresh)),
          "Replace mine": replace,
          "Only the new ones": fresh.length > 0 && (() => store(fresh)),
        }
      : { "Import the rest": () => store(fresh) },
  });
}

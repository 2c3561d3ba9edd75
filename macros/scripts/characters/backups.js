// Exporting and importing, as the reader meets them.
import { toast } from "../page/announce.js";
import { python } from "../python/client.js";
import { store } from "../storage/store.js";
import { characters, checked, idsOf, nameOf } from "./character-store.js";
import { asFiles, backupTexts, download, markExported } from "./exporting.js";
import { matchTables, storeImport, undoImport } from "./import-step.js";
import { asCopies, readBackup } from "./importing.js";
import { counted } from "./phrases.js";

/** @typedef {import("./prompts.js").Prompts} Prompts */

/**
 * A page cannot tell whether a download was saved, so a backup counts only once the reader says
 * that it was, or has shared or copied it.
 * @param {Prompts} prompts @param {SheetSpec} sheet @param {string} [only] one character's id
 */
export async function exportBackup(prompts, sheet, only) {
  const choose = () => characters().filter(({ record }) => !only || record.id === only);
  if (python.status === "ready") await Promise.all(idsOf(choose()).map(checked));
  const chosen = choose();
  const texts = backupTexts(chosen, !only, sheet);
  asFiles(chosen, texts, "json", "application/json").forEach(download);
  // Phones refuse to share a .json file.
  const files = asFiles(chosen, texts, "txt", "text/plain");
  const done = () => {
    markExported(chosen);
    store.notice = "";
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
  const { sound, fresh, clashing, differences, damaged, tableData } = await readBackup(file, sheet);
  const tables = await matchTables(tableData, sound);
  const disputed = tables.filter(({ isDisputed }) => isDisputed);
  /** @param {SavedCharacter[]} some */
  const names = (some) => some.map((record) => nameOf({ record })).join(", ");

  /** @param {SavedCharacter[]} chosen @param {import("./import-step.js").Choice} choice */
  async function finish(chosen, choice) {
    await storeImport(chosen, tables, tableData, choice);
    markExported(chosen.map((record) => ({ record, log: record.log })));
    const imported = chosen.length && `Imported ${counted(chosen.length, "character")}`;
    toast(imported || "All of this backup is in this browser now");
    show([...chosen, ...sound]);
    const replaced = clashing.filter((saved) => chosen.includes(saved));
    const adopted = tables.filter(({ isDisputed }) => !isDisputed || choice === "theirs");
    const says = [
      ...(replaced.length ? [`Replaced ${names(replaced)}.`] : []),
      ...adopted.flatMap(({ changes }) => (changes ? `It brought table rules. ${changes}` : [])),
    ];
    if (says.length)
      prompts.ask({ says, answers: { "Take back the import": undoImport }, dismiss: "Done" });
  }

  /** @param {SavedCharacter[]} chosen */
  function askAboutTables(chosen) {
    if (!disputed.length) return finish(chosen, "mine");
    const says = disputed.map(
      ({ changes }) =>
        `The backup’s table rules differ from yours. Using them would change this: ${changes}`,
    );
    const answers = {
      "Keep mine": () => finish(chosen, "mine"),
      "Use the backup’s": () => finish(chosen, "theirs"),
      "Keep it as another table": () => finish(chosen, "apart"),
    };
    prompts.ask({ says, answers });
  }

  if (!clashing.length && !damaged.length) return askAboutTables(fresh);
  prompts.ask({
    says: [...damaged, ...differences, fresh.length && `New here: ${names(fresh)}.`],
    answers: clashing.length
      ? {
          "Keep both": () => askAboutTables(asCopies(clashing, fresh)),
          "Replace mine": () => askAboutTables([...clashing, ...fresh]),
          "Only the new ones": fresh.length > 0 && (() => askAboutTables(fresh)),
        }
      : { "Import the rest": () => askAboutTables(fresh) },
  });
}

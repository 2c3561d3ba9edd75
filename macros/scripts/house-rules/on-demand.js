// Loads the “At our table” notes, only for a reader whose table has rules of its own.
import { config } from "../page/site.js";
import { tableRules } from "../table/in-use.js";

export async function loadHouseNotes() {
  const parts = config.games.flatMap((game) => Object.values(tableRules(game)));
  // With no signal the rules still read, and the next page tries again.
  if (parts.some((part) => Object.keys(part).length)) return import("./notes.js").catch(() => {});
}
for (const type of ["moonrise:page", "moonrise:table"])
  document.addEventListener(type, loadHouseNotes);

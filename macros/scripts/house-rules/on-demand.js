// Loads the “At our table” notes, only for a reader who has house rules.
import { config } from "../page/site.js";
import { tableRules } from "../table/in-use.js";

function loadHouseNotes() {
  const any = config.games.some((game) => Object.keys(tableRules(game).numbers ?? {}).length);
  // With no signal the rules still read, and the next page tries again.
  if (any) import("./notes.js").catch(() => {});
}
for (const type of ["moonrise:page", "moonrise:table"])
  document.addEventListener(type, loadHouseNotes);

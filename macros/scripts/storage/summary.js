// What a page must know before it paints: the tables' rules and the pins. The store keeps a copy of
// them in web storage, so that reading a rule waits for nothing. A change fires "moonrise:stored".
import { config, root } from "../page/site.js";
import { remembered } from "./remembered.js";
import { scopeOf } from "./scope.js";

/** @type {StoredSummary} */
const EMPTY = { tables: {}, tableOf: {} };
/** The store's own summary, once this tab has loaded the store. @type {StoredSummary | undefined} */
let live;

const copy = () => remembered.get("summary", /** @type {StoredSummary | null} */ (null));
const tell = () => document.dispatchEvent(new Event("moonrise:stored"));
addEventListener("storage", tell);

export const summary = () => live ?? copy() ?? EMPTY;

/** @param {StoredSummary} latest @param {boolean} isStored */
export function publishSummary(latest, isStored) {
  const text = JSON.stringify(latest);
  const isNews = text !== JSON.stringify(live);
  live = latest;
  const isBlank = !Object.keys({ ...latest.tables, ...latest.tableOf }).length && !latest.pins;
  if (isStored && text !== JSON.stringify(copy()))
    remembered.set("summary", isBlank ? null : latest);
  if (isNews) tell();
}

/** Opening would make the database, so its making is called off. @returns {Promise<boolean>} */
const hasDatabase = () =>
  new Promise((resolve) => {
    const opening = indexedDB.open(scopeOf(root));
    opening.onupgradeneeded = () => opening.transaction?.abort();
    opening.onerror = (event) => (event.preventDefault(), resolve(false));
    opening.onsuccess = () => (opening.result.close(), resolve(true));
  });

async function loadIfNoCopy() {
  if (copy()) return;
  const parts = ["switches", "table-numbers", "channel"];
  const oldKeys = ["pins", ...config.games.flatMap((game) => parts.map((key) => `${key}:${game}`))];
  const isOld = oldKeys.some((key) => remembered.get(key, null));
  if (isOld || (await hasDatabase())) await (await import("./on-demand.js")).store.ready();
}

/** With no copy, as when web storage is full, `summary` is right only once this has resolved. */
export const summaryIsKnown = loadIfNoCopy().catch(() => {});

// Every rule and page, for search, previews, pins and copying. It never waits for Python.
import { html, nothing } from "lit-html";
import { loadHouseNotes } from "../house-rules/on-demand.js";
import { config, shortLink, siteUrl } from "../page/site.js";
import { factList, table } from "../view/parts.js";

const GIVE_UP_MS = 30_000;
// A tap waits this long for the rules' text, and then falls back on its plain link.
const PATIENCE_MS = 1500;

/** @type {Promise<Lookup> | undefined} */
let loading;

/** Load the search data once. After a failure, the next call tries again. */
export function lookup() {
  loading ??= fetch(siteUrl(config.lookup), { signal: AbortSignal.timeout(GIVE_UP_MS) })
    .then((response) => response.json())
    .then(({ entries, ...rest }) => ({
      ...rest,
      entries: new Map(entries.map((/** @type {LookupEntry} */ entry) => [entry.id, entry])),
    }));
  loading.catch(() => (loading = undefined));
  return loading;
}

/**
 * The search data, or nothing if its download fails or is slow.
 * @returns {Promise<Lookup | void>}
 */
export const lookupInTime = () =>
  Promise.race([lookup().catch(() => {}), new Promise((done) => setTimeout(done, PATIENCE_MS))]);

// The search data is fetched before the first tap, but after the page's own answer.
// A long book's file is too large to fetch for a reader who may never ask.
if (!config.lookup.includes("-large"))
  setTimeout(() => lookup().catch(() => {}), document.querySelector(".mr-stage") ? 2000 : 300);

/**
 * An entry's label names its game and its standing.
 * @param {LookupEntry} entry @param {Lookup} from
 */
function label(entry, { games }) {
  /** @type {Record<string, string>} */
  const standings = { ruling: "our ruling", background: "background" };
  const standing = entry.kind === "own" ? "our table’s own" : standings[entry.standing ?? ""];
  const book =
    games[entry.game]?.title ?? (entry.kind === "guide" ? "Author’s guide" : config.name);
  return [entry.within?.join(" › ") ?? book, standing].filter(Boolean).join(" · ");
}

// The build puts these around the words that rest on one of our rulings.
const OUR_RULING = /⟦(.*?)⟧/gs;

/** Rule text, with our rulings underlined as on their pages. @param {string} text */
export const ruleText = (text = "") =>
  text
    .split(OUR_RULING)
    .map((words, at) =>
      at % 2
        ? html`<span class="is-ours">${words}</span><small class="mr-ours"> (our ruling)</small>`
        : words,
    );

/**
 * A rule as plain text, with its link. Brackets show how far each of our rulings reaches.
 * @param {string} id @returns {Promise<string>} rejects if the rules cannot be loaded in time
 */
export async function ruleForChat(id) {
  const from = await lookupInTime();
  const entry = from?.entries.get(id);
  if (!from || !entry) throw new Error("The rule’s text has not loaded: try again with a signal");
  const facts = (entry.facts ?? []).map(([name, value]) => `${name}: ${value}`);
  const rows = (entry.tables ?? [])
    .flatMap(({ columns, rows }) => [columns, ...rows.map((row) => row.map(({ text }) => text))])
    .map((cells) => cells.filter(Boolean).join(" | "));
  const opening = `${entry.title} (${label(entry, from)}): ${entry.text ?? ""}`;
  const ours = (await loadHouseNotes())?.storedReview(entry.game)?.notes[id]?.[1];
  return [opening, ...facts, ...rows, ...(ours ? [`At our table: ${ours}`] : []), shortLink(id)]
    .join("\n")
    .replace(OUR_RULING, "[$1 (our ruling)]");
}

/**
 * A rule in brief, with its title as a link to where it lives.
 * @param {LookupEntry} entry @param {Lookup} from @param {boolean} withTables
 */
export const entryCard = (entry, from, withTables = true) =>
  html`<div
    class="mr-entry"
    data-entry=${entry.id}
    style=${entry.game ? `--hue:${from.games[entry.game].hue}` : nothing}
  >
    <a class="mr-entry__title" href=${siteUrl(entry.url)}>${entry.title}</a>
    ${entry.standing ? html`<moonrise-share data-id=${entry.id}></moonrise-share>` : nothing}
    <div class="mr-standing" data-standing=${entry.standing ?? nothing}>${label(entry, from)}</div>
    <p>${ruleText(entry.text)}</p>
    ${entry.passage ? html`<p class="mr-entry__passage">${ruleText(entry.passage)}</p>` : nothing}
    ${factList(entry.facts, ruleText)}
    ${
      entry.standing
        ? html`<moonrise-house-note data-rule=${entry.id}></moonrise-house-note>`
        : nothing
    }
    ${withTables ? entry.tables?.map((each) => table(each, ({ text }) => ruleText(text))) : nothing}
  </div>`;

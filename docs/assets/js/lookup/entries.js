// Every rule and page, for search, previews, pins and copying. It never waits for Python.
import { html, nothing } from "lit-html";
import { config, siteUrl } from "../site.js";
import { factList, table } from "../view/parts.js";

const GIVE_UP_MS = 30_000;
// As long as a tap may seem to do nothing.
const PATIENCE_MS = 1500;

/** @type {Promise<Lookup> | undefined} */
let loading;

/** After a failure, the next call tries again. */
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

/** Nothing, if it fails or is slow. @returns {Promise<Lookup | void>} */
export const lookupInTime = () =>
  Promise.race([lookup().catch(() => {}), new Promise((done) => setTimeout(done, PATIENCE_MS))]);

// Ahead of the first tap, but behind the page's own answer.
setTimeout(() => lookup().catch(() => {}), document.querySelector(".mr-stage") ? 2000 : 300);

/** Its game and standing. @param {LookupEntry} entry @param {Lookup} from */
export function label(entry, { games }) {
  const standing = { ruling: "our ruling", background: "background" }[entry.standing ?? ""];
  const book = games[entry.game]?.title ?? (entry.kind === "guide" ? "Author’s guide" : "Moonrise");
  return [book, standing].filter(Boolean).join(" · ");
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
    <p>${entry.text}</p>
    ${factList(entry.facts)} ${withTables ? entry.tables?.map((each) => table(each)) : nothing}
  </div>`;

// After an update, lists the rules that differ from those which this reader last had.
import { html } from "lit-html";
import { remembered } from "../storage/remembered.js";
import { config, shortLink, siteUrl } from "../page/site.js";
import { showBanner } from "./banner.js";

/** @param {Edition} before @param {Edition} now */
function differences(before, now) {
  /** @param {string} id */
  function differs(id) {
    // An edition stored by 0.2.0 has only the digest of the words.
    const part = before[id]?.[2] ? 2 : 0;
    return before[id]?.[part] !== now[id][part];
  }
  const changed = Object.entries(now)
    .filter(([id]) => differs(id))
    .map(
      ([id, [, title]]) => html`<a href=${shortLink(id)}>${title}</a>${before[id] ? "" : " (new)"}`,
    );
  const gone = Object.entries(before)
    .filter(([id]) => !now[id])
    .map(([, [, title]]) => `${title} (removed)`);
  return [...changed, ...gone];
}

/** The list comes back on each visit until the reader closes it. */
export async function tellChanges() {
  const seen = remembered.get(
    "edition",
    /** @type {{url: string, rules: Edition} | null} */ (null),
  );
  if (seen?.url === config.edition) return;
  // Versions that kept no edition did note that they were stored.
  const returning = seen || remembered.get("told-offline", false);
  /** @type {Edition} */
  const rules = await (await fetch(siteUrl(config.edition))).json();
  const note = () => remembered.set("edition", { url: config.edition, rules });
  if (!returning) return note();
  if (!seen) return showBanner("The site has been updated since your last visit.", "Close", note);
  const list = differences(seen.rules, rules).map((each, at) => [at ? ", " : "", each]);
  if (!list.length) return note();
  showBanner(
    html`Updated. Rules that changed: <span class="mr-changes">${list}.</span>`,
    "Close",
    note,
  );
}

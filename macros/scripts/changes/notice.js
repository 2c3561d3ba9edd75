// Notes which edition of the rules this reader has, and says in one line when another has come.
import { html } from "lit-html";
import { showBanner } from "../offline/banner.js";
import { config, root, siteUrl } from "../page/site.js";
import { remembered } from "../storage/remembered.js";
import { scopeOf } from "../storage/scope.js";

/**
 * An edition is named by its address, under which `editions` keeps it.
 * @typedef {object} Visits
 * @property {string} latest the edition that the reader had last
 * @property {string} before the edition that the list of changes starts from, if there is a list
 * @property {string} notice the line that the reader has yet to follow or close
 * @property {Record<string, string>} unread for each marked rule, the edition with its old words
 */

export const CHANGES_PAGE = siteUrl("since-your-last-visit/");
export const UPDATED = "The site has been updated since your last visit";
export const editions = () => caches.open(`${scopeOf(root)}:editions`);

/** @returns {Visits} */
export const visits = () =>
  remembered.get("visits", { latest: "", before: "", notice: "", unread: {} });

/** @param {Partial<Visits>} changed */
export const noteVisits = (changed) => remembered.set("visits", { ...visits(), ...changed });

function markRules() {
  const { latest, unread } = visits();
  if (latest === config.edition && Object.keys(unread).some((id) => document.getElementById(id)))
    import("./element.js").then(({ markUnread }) => markUnread()).catch(() => {});
}

/** The notice comes back at each visit until the reader follows it or closes it. */
export async function tellChanges() {
  const cache = await editions();
  if (!(await cache.match(siteUrl(config.edition)))) await cache.add(siteUrl(config.edition));
  const { latest } = visits();
  if (latest && latest !== config.edition) await (await import("./element.js")).takeEdition();
  // Earlier versions kept no words to compare, but did note that they were stored.
  else if (!latest && remembered.get("told-offline", false)) noteVisits({ notice: UPDATED });
  noteVisits({ latest: config.edition });
  const { notice } = visits();
  if (notice)
    showBanner(html`<a href=${CHANGES_PAGE}>${notice}</a>`, "Close", () =>
      noteVisits({ notice: "" }),
    );
  document.dispatchEvent(new Event("moonrise:changes"));
}

for (const type of ["moonrise:page", "moonrise:changes"])
  document.addEventListener(type, markRules);

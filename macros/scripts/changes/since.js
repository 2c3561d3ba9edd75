// What has changed since this reader's last visit, and the marks on the rules not yet seen.
import { html, render } from "lit-html";
import { config, siteUrl } from "../page/site.js";
import { changedPassages, compare } from "./compare.js";
import { markedPassages } from "./drawing.js";
import { editions, noteVisits, UPDATED, visits } from "./notice.js";

// A mark that stays on the screen for this long has been seen.
const SEEN_MS = 5000;

/** A browser may have emptied its cache. @param {string} address @returns {Promise<Edition | undefined>} */
const edition = async (address) => (await (await editions()).match(siteUrl(address)))?.json();

/** @param {string} address @returns {Promise<Changes | undefined>} */
export async function changesSince(address) {
  const [was, now] = await Promise.all([address, config.edition].map(edition));
  return was && now && compare(was, now);
}

/** Move the reader on to this build's edition. Changes that they have not looked at add up. */
export async function takeEdition() {
  const { latest, before, notice, unread } = visits();
  const step = await changesSince(latest);
  if (step?.headline !== "") {
    const from = (notice && before) || latest;
    const all = from === latest ? step : await changesSince(from);
    for (const [id] of step?.reworded.flatMap(({ rules }) => rules) ?? []) unread[id] ??= latest;
    noteVisits({ before: from, notice: all?.headline ?? UPDATED, unread });
  }
  const wanted = [config.edition, visits().before, ...Object.values(unread)].map((x) => siteUrl(x));
  const cache = await editions();
  for (const request of await cache.keys())
    if (!wanted.includes(request.url)) await cache.delete(request);
}

/** @param {string} id */
function noteSeen(id) {
  const { unread } = visits();
  delete unread[id];
  noteVisits({ unread });
}

/** The mark stays while the page does, so that nothing moves. @param {string} id @param {Run[][]} passages */
function markFor(id, passages) {
  const mark = Object.assign(document.createElement("details"), {
    className: "mr-fold is-minor mr-changed",
  });
  render([html`<summary>Changed</summary>`, markedPassages(passages)], mark);
  mark.ontoggle = () => noteSeen(id);
  let timer = 0;
  new IntersectionObserver((seen) => {
    clearTimeout(timer);
    if (seen.at(-1)?.isIntersecting)
      timer = window.setTimeout(() => document.hidden || noteSeen(id), SEEN_MS);
  }).observe(mark);
  return mark;
}

/** Mark each unread rule that this page shows in full, or as a row of a table. */
export async function markUnread() {
  const unread = Object.entries(visits().unread).filter(([id]) => document.getElementById(id));
  const addresses = [...new Set([config.edition, ...unread.map(([, address]) => address)])];
  const loaded = await Promise.all(addresses.map(edition));
  for (const [id, address] of unread) {
    const [was, now] = [loaded[addresses.indexOf(address)], loaded[0]].map((x) => x?.rules[id]);
    const passages = was && now ? changedPassages(was, now) : [];
    const title = document
      .querySelector(`:is([data-home="${id}"], [data-fallback-home="${id}"])`)
      ?.querySelector("h1, h2, h3, h4, h5, h6, th");
    if (!passages.length) noteSeen(id);
    else if (title && !title.parentElement?.querySelector(":scope > .mr-changed, th > .mr-changed"))
      title[title.matches("th") ? "append" : "after"](markFor(id, passages));
  }
}

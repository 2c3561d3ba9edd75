// Changes page without a full load, so that Python starts once. It fires "moonrise:address" when
// the address changes within a page, and keeps the reader's place as `y` in `history.state`.
import { leavePage } from "./offline/updates.js";
import { config, root } from "./site.js";
import { contentOf, showPage } from "./theme.js";

const PATIENCE_MS = 15_000;

/** The path of the page that is showing. On Back, the address changes before the page does. */
let shown = location.pathname;
let fetching = new AbortController();
let noting = 0;
let returning = 0;

const addressChanged = () => document.dispatchEvent(new Event("moonrise:address"));

function notePlace() {
  clearTimeout(noting);
  if (shown === location.pathname) history.replaceState({ ...history.state, y: scrollY }, "");
}

/** Relative links would move with the address. */
function fixLinks() {
  for (const link of document.querySelectorAll(
    "a[href]:not([href^='#']), link[rel*=icon], link[rel=manifest]",
  ))
    if (link instanceof HTMLAnchorElement || link instanceof HTMLLinkElement) link.href += "";
}

function stopFetching() {
  fetching.abort();
  delete document.documentElement.dataset.turning;
}

/** @param {URL} url @returns {Promise<Document | null>} null if only a full load can show it */
async function fetchPage(url) {
  const mine = (fetching = new AbortController());
  const giveUp = setTimeout(() => mine.abort("slow"), PATIENCE_MS);
  document.documentElement.dataset.turning = "";
  const text = await fetch(url.pathname, { signal: mine.signal })
    .then((response) => (response.ok && !response.redirected ? response.text() : ""))
    .catch(() => "");
  clearTimeout(giveUp);
  // The reader has since asked for something else.
  if (mine.signal.aborted && mine.signal.reason !== "slow") return new Promise(() => {});
  stopFetching();
  const page = new DOMParser().parseFromString(text, "text/html");
  const ours = page.querySelector(`moonrise-page[data-build="${config.build}"]`);
  return ours && !contentOf(page)?.querySelector("script") ? page : null;
}

/** @param {Document} page */
function arrive(page) {
  const place = history.state?.y;
  shown = location.pathname;
  showPage(page);
  fixLinks();
  scrollTo(0, place ?? 0);
  // Only a real jump makes `:target` match.
  if (place === undefined && document.getElementById(location.hash.slice(1))) {
    const { state } = history;
    location.replace(location.href);
    history.replaceState(state, "");
  }
}

/** Go to any of the site's pages. @param {string} address */
export async function go(address) {
  const url = new URL(address, location.href);
  stopFetching();
  cancelAnimationFrame(returning);
  notePlace();
  if (url.pathname === shown && shown === location.pathname) {
    // A jump to the same hash keeps this entry, and must not be taken for a return to its place.
    if (url.hash === location.hash) history.replaceState({ ...history.state, y: undefined }, "");
    // With no question of its own, a link leaves the one in the address.
    if (!url.search || (url.search === location.search && url.hash))
      return url.hash ? location.assign(url.hash) : scrollTo(0, 0);
    history.pushState(null, "", url);
    scrollTo(0, 0);
    return void addressChanged();
  }
  const page = (await leavePage()) ? null : await fetchPage(url);
  if (!page) return location.assign(url);
  notePlace();
  history.pushState(null, "", url);
  arrive(page);
}

/** @param {HTMLAnchorElement} link */
const leadsToPage = ({ href, pathname, target }) =>
  !target &&
  href.startsWith(root.href) &&
  (pathname.endsWith("/") || pathname === shown) &&
  !href.startsWith(`${root}r/`);

document.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a");
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!(link instanceof HTMLAnchorElement) || !leadsToPage(link)) return;
  if (modified || event.defaultPrevented) return;
  event.preventDefault();
  link.closest("dialog")?.close();
  go(link.href);
});

addEventListener("popstate", async () => {
  stopFetching();
  if (location.pathname === shown) {
    // After the browser's own move, which may be to the hash and not to where the reader was.
    returning = requestAnimationFrame(() => history.state?.y >= 0 && scrollTo(0, history.state.y));
    return addressChanged();
  }
  const page = (await leavePage()) ? null : await fetchPage(new URL(location.href));
  if (page) arrive(page);
  else location.reload();
});

// Safari refuses more than a few changes to the history a second.
addEventListener("scroll", () => {
  clearTimeout(noting);
  noting = window.setTimeout(notePlace, 120);
});

fixLinks();

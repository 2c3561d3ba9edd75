// Changes page without a full load, so that Python starts once. It fires "moonrise:address" when
// the address changes within a page.
import { announce } from "./announce.js";
import "./composing.js";
import "../sharing/mangled-links.js";
import { leavePage } from "../offline/updates.js";
import { focusOn } from "./focus.js";
import { showTarget, target } from "./marker.js";
import { enterPlace, isSamePlace, leavePlace, savePlace } from "./place.js";
import { config, root } from "./site.js";
import { contentOf, showPage } from "./theme.js";

const PATIENCE_MS = 15_000;

/** The path of the page that is showing. On Back, the address changes before the page does. */
let shown = location.pathname;
let fetching = new AbortController();

const addressChanged = () => document.dispatchEvent(new Event("moonrise:address"));

/** Relative links would move with the address. */
function fixLinks() {
  for (const link of document.querySelectorAll(
    "a[href]:not([href^='#']), link[rel*=icon], link[rel=manifest]",
  ))
    if (link instanceof HTMLAnchorElement || link instanceof HTMLLinkElement) link.href += "";
}

function stopFetching() {
  fetching.abort();
  delete document.documentElement.dataset.fetching;
}

/** @param {URL} url @returns {Promise<Document | null>} null if only a full load can show it */
async function fetchPage(url) {
  const mine = (fetching = new AbortController());
  const giveUp = setTimeout(() => mine.abort("slow"), PATIENCE_MS);
  document.documentElement.dataset.fetching = "";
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

/** Go to what the address points at, or else to the top, as a full load would. */
function startReading() {
  const found = target();
  // Only a real jump makes `:target` match. It may wipe the entry's state.
  if (found && !found.matches(":target")) {
    const { state } = history;
    location.replace(location.href);
    history.replaceState({ ...state, entry: undefined }, "");
    enterPlace(false);
  }
  if (found) showTarget();
  else scrollTo(0, 0);
  focusOn(found ?? document.querySelector("h1"));
}

/** @param {Document} page */
function arrive(page) {
  shown = location.pathname;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  showPage(page);
  fixLinks();
  announce(document.title);
  if (!enterPlace(true)) startReading();
}

/** @param {URL} url @returns {boolean} false if the browser refuses, as Safari does after many */
function addToHistory(url) {
  leavePlace();
  try {
    history.pushState({ entry: String(Math.random()) }, "", url);
    return true;
  } catch {
    return false;
  }
}

/** @param {URL} url */
function moveWithinPage(url) {
  // With no question of its own, a link leaves the one in the address.
  if (url.search && (url.search !== location.search || !url.hash)) {
    if (!addToHistory(url)) return location.assign(url);
    enterPlace(false);
    startReading();
    addressChanged();
  } else if (!url.hash) {
    scrollTo(0, 0);
    focusOn(document.querySelector("h1"));
  } else if (url.hash === location.hash) {
    startReading();
  } else {
    leavePlace();
    location.assign(url.hash);
  }
}

/** Go to any of the site's pages. @param {string} address */
export async function go(address) {
  const url = new URL(address, location.href);
  stopFetching();
  if (url.pathname === shown && shown === location.pathname) return moveWithinPage(url);
  const page = (await leavePage()) ? null : await fetchPage(url);
  if (page && addToHistory(url)) arrive(page);
  else location.assign(url);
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
  go(link.href);
});

addEventListener("popstate", async () => {
  stopFetching();
  if (location.pathname === shown) {
    if (!isSamePlace()) {
      savePlace();
      if (!enterPlace(false)) focusOn(target());
    }
    return addressChanged();
  }
  savePlace();
  const page = (await leavePage()) ? null : await fetchPage(new URL(location.href));
  if (page) arrive(page);
  else location.reload();
});

fixLinks();
enterPlace(true);

// Remembers how each page in the tab's history was left, and puts it back: its folds, pickers,
// scroll position and focus, and the `data-place` attribute in which an element may note its state.
// Places are in the tab's storage, since Safari refuses frequent changes to the history.
import { thisTab } from "../storage/remembered.js";
import { nameFocus, restoreFocus } from "./focus.js";

const MOST_PLACES = 50;
const SETTLE_MS = 300;
const PARTS = "details, select, .mr-table, .mr-widget, [data-place]";
// A picker in one of these may write to a sheet or a table's rules, so it is never set again.
const KEEPS_ITS_OWN = "form, .mr-widget, .mr-stage, moonrise-switch";
const STILL_DRAWING =
  "main :is([data-state=loading], progress, [data-place]:not(:defined)):not(details:not([open]) *)";

/**
 * @typedef {object} SavedPlace
 * @property {number} y
 * @property {import("./focus.js").FocusName} [focus]
 * @property {Record<string, unknown>} parts
 */

/** The id, in `history.state`, of the entry that is showing. */
let entry = "";
/** Whether the page is being put back, and the reader has not yet touched it. */
let holding = false;
let stopRestoring = () => {};
/** @type {WeakSet<EventTarget>} */
const picked = new WeakSet();

/** @returns {[string, SavedPlace][]} */
const savedPlaces = () => thisTab.get("places", []);

/**
 * A part's name is its folds' titles and then its own, so the name survives redrawing.
 * @param {Element | null | undefined} part @returns {string}
 */
function nameOf(part) {
  if (!part) return "";
  const title = [...(part.querySelector(":scope > summary")?.childNodes ?? [])]
    .filter(({ nodeName }) => nodeName !== "SMALL" && nodeName !== "#comment")
    .map(({ textContent }) => textContent?.trim());
  return [nameOf(part.parentElement?.closest("details")), part.localName, ...title].join();
}

/** @returns {[string, HTMLElement][]} */
function namedParts() {
  /** @type {Record<string, number>} */
  const counts = {};
  return [...document.querySelectorAll(/** @type {"div"} */ (PARTS))].map((part) => {
    const name = nameOf(part);
    counts[name] = (counts[name] ?? 0) + 1;
    return [name + counts[name], part];
  });
}

/** @param {HTMLElement} part */
function read(part) {
  if (part instanceof HTMLDetailsElement) return part.open;
  if (part instanceof HTMLSelectElement) return picked.has(part) ? part.value : undefined;
  return part.dataset.place || part.scrollLeft || undefined;
}

/** @param {HTMLElement} part @param {unknown} value */
function write(part, value) {
  if (typeof value === "boolean") part.toggleAttribute("open", value);
  else if (typeof value === "number") part.scrollLeft = value;
  else if (!(part instanceof HTMLSelectElement)) part.dataset.place = String(value);
  else if (!part.disabled && [...part.options].some((option) => option.value === value)) {
    part.value = String(value);
    part.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

/**
 * Put a place back, and again after each change until the page settles, since tools draw late.
 * @param {SavedPlace} place
 */
function restore({ y, focus, parts }) {
  const done = new WeakSet();
  let settling = 0;
  let focused = document.activeElement;
  function apply() {
    for (const [name, part] of namedParts()) {
      // A picker's script may set it after we have.
      const due = part.matches("select") ? holding : !done.has(part);
      if (due && name in parts && read(part) !== parts[name]) write(part, parts[name]);
      done.add(part);
    }
    if (!holding) return;
    scrollTo(0, y);
    // A tool that has since put the focus on a question of its own keeps it.
    if (![focused, document.body].includes(document.activeElement)) return;
    restoreFocus(focus);
    focused = document.activeElement;
  }
  function changed() {
    apply();
    clearTimeout(settling);
    settling = window.setTimeout(() => {
      apply();
      if (!document.querySelector(STILL_DRAWING)) stopRestoring();
    }, SETTLE_MS);
  }
  const drawing = new MutationObserver(changed);
  drawing.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["data-state", "data-mode", "disabled"],
  });
  stopRestoring = () => {
    drawing.disconnect();
    clearTimeout(settling);
    holding = false;
  };
  holding = true;
  changed();
}

function noteEntry() {
  try {
    history.replaceState({ ...history.state, entry }, "");
  } catch {
    // Safari has refused: only this entry's place is lost.
  }
}

/** Call before anything moves. A page that is still being put back keeps the place that it had. */
export function savePlace() {
  if (!entry || holding) return;
  const parts = Object.fromEntries(namedParts().map(([name, part]) => [name, read(part)]));
  const others = savedPlaces().filter(([id]) => id !== entry);
  const place = { y: scrollY, focus: nameFocus(), parts };
  thisTab.set("places", [...others.slice(-MOST_PLACES), [entry, place]]);
}

/** Call before the history gains an entry. Another script may have wiped this one's id. */
export function leavePlace() {
  savePlace();
  stopRestoring();
  if (entry && !history.state?.entry) noteEntry();
  entry = "";
}

/**
 * Call once the history's current entry is showing.
 * @param {boolean} redrawn false after a move within a page, which leaves its folds alone
 * @returns {boolean} whether the reader has been here before, and is being taken back
 */
export function enterPlace(redrawn) {
  stopRestoring();
  entry = history.state?.entry ?? String(Math.random());
  if (!history.state?.entry) noteEntry();
  const place = new Map(savedPlaces()).get(entry);
  if (place) restore(redrawn ? place : { ...place, parts: {} });
  return Boolean(place);
}

/** A dialog's step in the history shares its page's place. */
export const isSamePlace = () => history.state?.entry === entry;

history.scrollRestoration = "manual";
for (const type of ["pointerdown", "wheel", "keydown", "click", "input"])
  addEventListener(type, () => (holding = false), { capture: true, passive: true });
addEventListener("change", ({ target }) => {
  if (target instanceof Element && !target.closest(KEEPS_ITS_OWN)) picked.add(target);
});
// A phone may discard a hidden tab without another word.
document.addEventListener("visibilitychange", savePlace);
addEventListener("pagehide", savePlace);

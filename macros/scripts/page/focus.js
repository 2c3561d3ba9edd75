// Where the reader is on the page, for the Tab key and for screen readers.

// What is in these is gone by the time that the reader comes back.
const PASSING = "dialog *, .mr-preview, .mr-preview *";

/** An element's tag, its words, and its place among others like it. @typedef {[string, string, number]} FocusName */

/** The last element that had the focus or was tapped. @type {Element | null} */
let inUse = null;

/** Move the focus without scrolling, so that screen readers and Tab carry on from `start`. @param {Element | null | undefined} start */
export function focusOn(start) {
  if (!(start instanceof HTMLElement) || start === document.activeElement) return;
  if (start.tabIndex < 0) start.tabIndex = -1;
  start.focus({ preventScroll: true });
}

/** A radio's name and a list's text are made anew with each drawing. @param {Element} element */
function wordsOf(element) {
  if (element.matches("[type=radio]")) return element.getAttribute("value") ?? "";
  return element.getAttribute("name") ?? element.textContent.trim().slice(0, 40);
}

/** @param {string} tag @param {string} words */
const alike = (tag, words) =>
  [...document.getElementsByTagName(tag)].filter(
    (each) => wordsOf(each) === words && !each.matches(PASSING),
  );

/** A name for the element in use, which survives a redrawing of the page. @returns {FocusName | undefined} */
export function nameFocus() {
  if (!inUse?.isConnected || inUse.matches("h1")) return undefined;
  const words = wordsOf(inUse);
  return [inUse.localName, words, alike(inUse.localName, words).indexOf(inUse)];
}

/** With no such element, the focus goes to the first words in view. @param {FocusName} [name] */
export function restoreFocus(name) {
  const found = name && alike(name[0], name[1])[name[2]];
  // A focused box would bring a phone's keyboard up over the page.
  if (found && !(found.matches("[type=text], textarea") && matchMedia("(pointer: coarse)").matches))
    return focusOn(found);
  const passages = [...document.querySelectorAll("article :is(h1, h2, h3, p, tr)")];
  focusOn(passages.find((each) => each.getBoundingClientRect().top > 0));
}

/** @param {Element | null} element */
function note(element) {
  if (element && !element.matches(PASSING)) inUse = element;
}
addEventListener("focusin", ({ target }) => note(/** @type {Element} */ (target)), true);
// Safari does not focus a link or a button that is tapped.
addEventListener(
  "click",
  ({ target, isTrusted }) =>
    isTrusted && note(/** @type {Element} */ (target).closest("a, button, summary")),
  true,
);

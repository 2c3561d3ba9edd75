// A term's definition beside it, on hover, focus or tap. Down moves into it; Escape closes it.
// On a wide page with a roller or a calculator, a tapped rule opens beside them and stays.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { DrawnElement, paint } from "../view/custom-elements.js";
import { siteUrl } from "../page/site.js";
import { smallButton } from "../view/parts.js";
import { entryCard, lookup, lookupInTime, ruleText } from "./entries.js";

const HOVER_MS = 220;
const HEADER = 56;
const GAP = 8;

const preview = Object.assign(document.createElement("div"), {
  id: "mr-preview",
  className: "mr-preview mr-floating md-typeset",
  hidden: true,
  tabIndex: -1,
});
preview.setAttribute("role", "dialog");
document.body.append(preview);

/** @type {HTMLAnchorElement | null} */
let shownFor = null;
let timer = 0;
let touching = false;

/** @param {EventTarget | null} target @returns {HTMLAnchorElement | null} */
const termAt = (target) => (target instanceof Element ? target.closest("a[data-rule]") : null);
/** @param {EventTarget | null} target */
const inPreview = (target) => target instanceof Node && preview.contains(target);

/** @param {LookupEntry} entry @param {Lookup} from */
function inFull(entry, from) {
  const more = entry.more
    ?.split("\n\n")
    .map((text) => html`<p class="mr-preview__more">${ruleText(text)}</p>`);
  return keyed(entry.id, html`${entryCard(entry, from)}${more}`);
}

/** Shows the rule whose id is its `data-place`, so Back restores it. */
class Dock extends DrawnElement {
  static observedAttributes = ["data-place"];
  /** @type {Lookup | void} */
  #from = undefined;
  /** @type {HTMLElement | undefined} */
  #openedBy;

  async attributeChangedCallback() {
    if (this.dataset.place) this.#from = await lookup().catch(() => {});
    this.draw();
  }

  /** @param {HTMLAnchorElement} term */
  async open(term) {
    this.#from = await lookupInTime();
    if (!this.#from) return location.assign(term.href);
    this.#openedBy = term;
    this.dataset.place = term.dataset.rule;
    this.draw();
    this.querySelector("aside")?.focus({ preventScroll: true });
  }

  #close() {
    this.dataset.place = "";
    this.#openedBy?.focus({ preventScroll: true });
  }

  template() {
    const entry = this.#from?.entries.get(this.dataset.place ?? "");
    this.classList.toggle("is-open", Boolean(entry));
    if (!this.#from || !entry) return nothing;
    return html`<aside
      class="md-typeset"
      tabindex="-1"
      aria-label=${entry.title}
      @keydown=${(/** @type {KeyboardEvent} */ { key }) => key === "Escape" && this.#close()}
    >
      ${smallButton("Close", () => this.#close(), "close")} ${inFull(entry, this.#from)}
    </aside>`;
  }
}
customElements.define("moonrise-dock", Dock);

/** The page's dock, if the styles have found room for it. */
function dockWithRoom() {
  const dock = document.querySelector("moonrise-dock");
  return dock instanceof Dock && getComputedStyle(dock).display !== "none" ? dock : null;
}

function close() {
  clearTimeout(timer);
  shownFor?.removeAttribute("aria-describedby");
  shownFor = null;
  preview.hidden = true;
}

/**
 * Put the preview below its term, or above it where there is more room.
 * @param {HTMLAnchorElement} term
 */
function place(term) {
  const { left, top, bottom } = term.getBoundingClientRect();
  const { clientWidth } = document.documentElement;
  const [above, below] = [top - HEADER - GAP, innerHeight - bottom - 2 * GAP];
  preview.style.setProperty("--room", `${Math.max(above, below)}px`);
  const { offsetWidth: width, offsetHeight: height } = preview;
  preview.style.left = `${scrollX + Math.max(GAP, Math.min(left, clientWidth - width - GAP))}px`;
  preview.style.top = `${scrollY + (height <= below ? bottom + GAP : top - GAP - height)}px`;
}

/** @param {HTMLAnchorElement} term @returns {Promise<boolean>} whether there was a rule to show */
async function open(term) {
  if (term === shownFor) return true;
  close();
  shownFor = term;
  const from = await lookupInTime();
  const entry = from?.entries.get(term.dataset.rule ?? "");
  if (shownFor !== term) return true;
  if (!from || !entry) return Boolean((shownFor = null));
  paint(inFull(entry, from), preview);
  preview.setAttribute("aria-label", entry.title);
  preview.hidden = false;
  preview.scrollTop = 0;
  term.setAttribute("aria-describedby", preview.id);
  place(term);
  return true;
}

/**
 * Point a term at its rule's own address, since a short link reloads the page and Python.
 * @param {HTMLAnchorElement} term
 */
function aimDirectly(term) {
  lookup().then(
    ({ entries }) => {
      const entry = entries.get(term.dataset.rule ?? "");
      if (entry) term.href = siteUrl(entry.url);
    },
    () => {},
  );
}

/** @param {() => void} action */
function soon(action) {
  clearTimeout(timer);
  timer = window.setTimeout(action, HOVER_MS);
}

document.addEventListener("pointerover", ({ target, pointerType }) => {
  if (pointerType !== "mouse") return;
  const term = termAt(target);
  if (term) aimDirectly(term);
  if (term) soon(() => open(term));
  else if (inPreview(target) || !shownFor || shownFor.matches(":focus-visible"))
    clearTimeout(timer);
  else soon(close);
});

document.addEventListener("pointerdown", ({ target, pointerType }) => {
  touching = pointerType !== "mouse";
  if (!inPreview(target) && termAt(target) !== shownFor) close();
});

// This listener captures, so that it hears a click before navigation.js does.
document.addEventListener(
  "click",
  async (event) => {
    const term = termAt(event.target);
    const dock = !(event.metaKey || event.ctrlKey || event.shiftKey) && term && dockWithRoom();
    if (term && dock) {
      event.preventDefault();
      close();
      dock.open(term);
    } else if (term && touching) {
      event.preventDefault();
      event.stopPropagation();
      if (term === shownFor) close();
      else if (!(await open(term))) location.assign(term.href);
    } else if (/** @type {Element} */ (event.target).closest("a")) {
      // The preview is about to go, so Back returns to its term.
      if (inPreview(event.target)) shownFor?.focus({ preventScroll: true });
      setTimeout(close);
    }
  },
  true,
);

document.addEventListener("focusin", ({ target }) => {
  const term = termAt(target);
  if (term) aimDirectly(term);
  if (term?.matches(":focus-visible") && !touching) open(term);
  else if (!term && !inPreview(target)) close();
});

/** @param {KeyboardEvent} event */
function tabLeaves({ target, shiftKey }) {
  const stops = [...preview.querySelectorAll("a, button, [tabindex]")];
  return shiftKey ? target === preview || target === stops[0] : target === stops.at(-1);
}

document.addEventListener("keydown", (event) => {
  touching = false;
  if (!shownFor) return;
  if (event.key === "Escape") {
    if (inPreview(document.activeElement)) shownFor.focus();
    close();
  } else if (event.key === "ArrowDown" && document.activeElement === shownFor) {
    event.preventDefault();
    preview.focus();
  } else if (event.key === "Tab" && tabLeaves(event)) {
    // The preview is at the end of the page, so the keyboard carries on from its term.
    if (event.shiftKey) event.preventDefault();
    shownFor.focus();
    close();
  }
});

document.addEventListener("moonrise:page", close);
addEventListener("resize", () => shownFor && place(shownFor));

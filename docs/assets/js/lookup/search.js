// The search dialog, whose results are the rules themselves, and suggestions for a dead link.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { DrawnElement } from "../element.js";
import { go } from "../navigation.js";
import { currentGame, root } from "../site.js";
import { entryCard, lookup } from "./entries.js";

const MOST_RESULTS = 12;

const SLOW_MS = 700;
const INSTEAD = "Every page is in the menu.";

/** @type {ReturnType<typeof import("./ranking.js").makeFinder> | undefined} */
let finder;

/** @param {string} typed @param {number} most */
async function search(typed, most) {
  const [from, { makeFinder }] = await Promise.all([lookup(), import("./ranking.js")]);
  const find = await (finder ??= makeFinder(from));
  const found = find(typed, currentGame()).slice(0, most);
  const list = html`<ol class="mr-results">
    ${repeat(
      found,
      ({ id }) => id,
      (entry, place) => html`<li>${entryCard(entry, from, !place)}</li>`,
    )}
  </ol>`;
  return { count: found.length, list };
}

class Search extends DrawnElement {
  #typed = "";
  #summary = "";
  /** @type {unknown} */
  #list = nothing;
  #searching = Promise.resolve();
  /** The result to open, once search's own step has left the history. */
  #chosen = "";
  #leaving = false;

  get #dialog() {
    return /** @type {HTMLDialogElement} */ (this.querySelector("dialog"));
  }

  arrive() {
    document.addEventListener("keydown", (event) => {
      const typing = /** @type {Element} */ (event.target).matches(
        "input:not([type=checkbox], [type=radio]), select, textarea",
      );
      if (
        (event.key === "/" && !typing) ||
        (event.key === "k" && (event.ctrlKey || event.metaKey))
      ) {
        event.preventDefault();
        this.#open();
      }
    });
    this.listen(document, "moonrise:address", () => {
      const [chosen, reopened] = [this.#chosen, this.#leaving && this.#dialog.open];
      [this.#chosen, this.#leaving] = ["", false];
      if (history.state?.searching || reopened) return this.#open();
      this.#dialog.close();
      // The browser has yet to finish going back, and would undo a jump within the page.
      if (chosen) setTimeout(() => go(chosen));
    });
    // A reload leaves search closed, but its step still in the history.
    if (history.state?.searching) history.back();
  }

  #open() {
    // A step of its own, so that Back closes search and stays on the page.
    if (!history.state?.searching)
      history.pushState({ ...history.state, y: scrollY, searching: true }, "");
    if (!this.#dialog.open) this.#dialog.showModal();
    this.querySelector("input")?.select();
    // Last, or the lines above would make the browser lay the whole page out again at once.
    document.documentElement.classList.add("is-searching");
    this.#searching = this.#search(this.#typed);
  }

  #closed() {
    if (this.#dialog.open) return;
    document.documentElement.classList.remove("is-searching");
    if (!history.state?.searching || this.#leaving) return;
    this.#leaving = true;
    history.back();
  }

  /** @param {string} typed */
  async #search(typed) {
    this.#typed = typed;
    const slow = setTimeout(() => {
      this.#summary = `Search is still loading. ${INSTEAD}`;
      this.draw();
    }, SLOW_MS);
    const found = await search(typed, MOST_RESULTS).catch(() => null);
    clearTimeout(slow);
    if (typed !== this.#typed) return;
    this.#list = found?.list ?? nothing;
    if (!found) this.#summary = `Search could not load: try again with a signal. ${INSTEAD}`;
    else if (!typed.trim()) this.#summary = "";
    else
      this.#summary = found.count ? `Best matches for “${typed}”` : `Nothing matches “${typed}”.`;
    this.querySelector(".mr-search__results")?.scrollTo(0, 0);
    this.draw();
  }

  /** @param {KeyboardEvent} event */
  async #key(event) {
    const inBox = event.target instanceof HTMLInputElement;
    /** @returns {HTMLElement[]} */
    const stops = () => [
      ...this.#dialog.querySelectorAll(/** @type {"a"} */ ("input, .mr-entry__title")),
    ];
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by) {
      event.preventDefault();
      stops()[stops().indexOf(/** @type {HTMLElement} */ (event.target)) + by]?.focus();
    } else if (event.key === "Enter" && inBox) {
      event.preventDefault();
      await this.#searching;
      stops()[1]?.click();
    } else if (event.key === "Escape") {
      this.#dialog.close();
    }
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const target = /** @type {Element} */ (event.target);
    const link = target.closest("a");
    if (link && !(event.metaKey || event.ctrlKey || event.shiftKey)) {
      event.preventDefault();
      this.#chosen = link.href;
      this.#dialog.close();
    } else if (target.matches("dialog, .mr-search__box > button")) this.#dialog.close();
  }

  template() {
    /** @param {Event} event */
    const type = (event) =>
      (this.#searching = this.#search(/** @type {HTMLInputElement} */ (event.target).value));
    return html`<button
        type="button"
        class="mr-search__button"
        data-icon="search"
        aria-keyshortcuts="/"
        @click=${() => this.#open()}
      >
        Search
      </button>
      <dialog
        class="mr-search md-typeset"
        aria-label="Search"
        @close=${() => this.#closed()}
        @keydown=${(/** @type {KeyboardEvent} */ event) => this.#key(event)}
        @click=${(/** @type {MouseEvent} */ event) => this.#click(event)}
      >
        <div class="mr-search__box">
          <input
            type="search"
            name="query"
            aria-label="Search the rules"
            placeholder="A rule, a term or a question"
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            autofocus
            @input=${type}
          />
          <button
            type="button"
            class="mr-icon-button"
            data-icon="close"
            aria-label="Close search"
          ></button>
        </div>
        <div class="mr-search__results">
          <div>
            <p class="mr-status" role="status">${this.#summary}</p>
            ${this.#list}
          </div>
        </div>
      </dialog>`;
  }
}
customElements.define("moonrise-search", Search);

class Suggestions extends DrawnElement {
  /** @type {unknown} */
  #shown = nothing;

  async arrive() {
    const path = location.pathname.slice(root.pathname.length).replace(/^r\//, "");
    const found = await search(path.replace(/%[0-9a-f]{2}/gi, " "), 4).catch(() => null);
    if (found?.count)
      this.#shown = html`<h2>Did you mean</h2>
        ${found.list}`;
    this.draw();
  }

  template() {
    return this.#shown;
  }
}
customElements.define("moonrise-suggestions", Suggestions);

// The search dialog, whose results are the rules themselves, and suggestions for a dead link.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { loadHouseNotes } from "../house-rules/on-demand.js";
import { withHistoryStep } from "../page/dialog-step.js";
import { DrawnElement, paint } from "../view/custom-elements.js";
import { closeButton } from "../view/parts.js";
import "../page/menu.js";
import { config, currentGame, root } from "../page/site.js";
import { entryCard, lookup } from "./entries.js";

const MOST_RESULTS = 12;

const SLOW_MS = 700;
const INSTEAD = "The menu leads to every rule.";

/** @type {ReturnType<typeof import("./ranking.js").makeFinder> | undefined} */
let finder;

/** @param {string} typed @param {number} most */
async function search(typed, most) {
  const [from, { makeFinder }] = await Promise.all([lookup(), import("./ranking.js")]);
  const find = await (finder ??= makeFinder(from));
  const matches = find(typed, currentGame());
  const own = (await loadHouseNotes())?.ownEntries(typed) ?? [];
  const found = [...own, ...(matches ?? [])].slice(0, most);
  const list = html`<ol class="mr-results">
    ${repeat(
      found,
      ({ id }) => id,
      (entry, place) => html`<li>${entryCard(entry, from, !place && !entry.passage)}</li>`,
    )}
  </ol>`;
  return { count: found.length, tooShort: !matches, list };
}

class Search extends DrawnElement {
  #typed = "";
  #summary = "";
  /** @type {unknown} */
  #list = nothing;
  #searching = Promise.resolve();
  #open = () => {};

  get #dialog() {
    return /** @type {HTMLDialogElement} */ (this.querySelector("dialog"));
  }

  arrive() {
    this.draw();
    this.#open = withHistoryStep(this.#dialog, "search", () => {
      this.querySelector("input")?.select();
      this.#searching = this.#search(this.#typed);
    });
    document.addEventListener("keydown", (event) => {
      const typing = /** @type {Element} */ (event.target).matches(
        "input:not([type=checkbox], [type=radio]), select, textarea",
      );
      // A layout with no Latin letters has no K, so the key in its place serves.
      const isK = /^[ -~]$/.test(event.key) ? event.key === "k" : event.code === "KeyK";
      if ((event.key === "/" && !typing) || (isK && (event.ctrlKey || event.metaKey))) {
        event.preventDefault();
        if (!document.querySelector("dialog[open]")) this.#open();
      }
    });
  }

  /** @param {string} typed */
  openOn(typed) {
    /** @type {HTMLInputElement} */ (this.querySelector("input")).value = this.#typed = typed;
    this.#open();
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
    else if (found.count) this.#summary = `Best matches for “${typed}”`;
    else if (found.tooShort) this.#summary = `“${typed}” is not enough to go on: keep typing.`;
    else this.#summary = `Nothing matches “${typed}”.`;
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
        @keydown=${(/** @type {KeyboardEvent} */ event) => this.#key(event)}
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
          ${closeButton("Close search", () => this.#dialog.close())}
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

class Suggestions extends HTMLElement {
  async connectedCallback() {
    const path = location.pathname.slice(root.pathname.length);
    const words = path.replace(/^r\/|%[0-9a-f]{2}|[-/]/gi, " ").trim();
    // A book's heading takes its short link with it when it is reworded.
    const wasHeading = config.root_game && path.startsWith("r/");
    if (wasHeading && document.querySelector("[data-missing=mistyped]"))
      /** @type {Search} */ (document.querySelector("moonrise-search")).openOn(words);
    const found = await search(words, 4).catch(() => null);
    if (found?.count)
      paint(
        html`<h2>Did you mean</h2>
          ${found.list}`,
        this,
      );
  }
}
customElements.define("moonrise-suggestions", Suggestions);

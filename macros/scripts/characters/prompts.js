// Runs one task at a time, such as an import, with its question or its fault shown where the reader can see it.
import { html, nothing } from "lit-html";
import { faultOf } from "../python/client.js";
import { faultMessage } from "../view/status.js";

/**
 * @typedef {object} Question
 * @property {unknown[]} says a paragraph each
 * @property {unknown} [shows] a template below them
 * @property {Record<string, (() => unknown) | false>} [answers]
 * @property {string} [dismiss] the label of the answer that does nothing
 */

export class Prompts {
  busy = false;
  /** @type {Fault | null} */
  fault = null;
  /** @type {Question | null} */
  #question = null;
  #id;
  #draw;

  /** @param {string} id unique in the page @param {() => void} draw */
  constructor(id, draw) {
    this.#id = id;
    this.#draw = draw;
  }

  /** @param {() => unknown} task which may `ask` */
  async run(task) {
    if (this.busy) return;
    [this.busy, this.fault] = [true, null];
    const answered = this.#question;
    this.#draw();
    try {
      await task();
    } catch (error) {
      this.fault = faultOf(error);
    }
    if (this.#question === answered) this.#question = null;
    this.busy = false;
    this.#draw();
    if (this.#question || this.fault) reveal(this.#id);
  }

  get isAsking() {
    return this.#question !== null;
  }

  /** @param {Question} question */
  ask(question) {
    this.#question = question;
  }

  #prompt() {
    if (!this.#question) return nothing;
    const { says, shows, answers, dismiss = "Cancel" } = this.#question;
    return html`<div class="mr-question">
      ${says.map((words) => html`<p>${words}</p>`)} ${shows}
      <p class="mr-answers">
        ${Object.entries({ ...answers, [dismiss]: () => {} }).map(([label, task]) =>
          task
            ? html`<button type="button" class="mr-button" @click=${() => this.run(task)}>
                ${label}
              </button>`
            : nothing,
        )}
      </p>
    </div>`;
  }

  dismiss() {
    this.#question = this.fault = null;
  }

  template() {
    // A tool draws itself anew for another character.
    if (this.#question && !document.getElementById(this.#id)) reveal(this.#id);
    return html`<div id=${this.#id} class="mr-prompt-area" tabindex="-1" aria-live="polite">
      ${faultMessage(this.fault)} ${this.#prompt()}
      ${this.busy ? html`<progress class="mr-working" aria-label="Working"></progress>` : nothing}
    </div>`;
  }
}

/** Unfold to it, scroll to it and focus it, once it has been drawn. @param {string} id */
export function reveal(id) {
  requestAnimationFrame(() => {
    const target = document.getElementById(id);
    for (
      let fold = target?.closest("details");
      fold;
      fold = fold.parentElement?.closest("details")
    ) {
      fold.open = true;
    }
    target?.scrollIntoView({ block: "nearest" });
    target?.focus({ preventScroll: true });
  });
}

// Runs one task at a time, such as an import, with its question or its fault shown where the reader can see it.
import { html, nothing } from "lit-html";
import { faultOf } from "../python/client.js";
import { button, onSubmit, smallButton } from "../view/parts.js";
import { faultMessage } from "../view/status.js";

/**
 * @typedef {object} Question
 * @property {unknown[]} says a paragraph each, or nothing for one that is false or empty
 * @property {unknown} [shows] a template below them
 * @property {Answers} [answers]
 * @property {string} [dismiss] the label of the answer that does nothing
 */

export class Prompts {
  busy = false;
  /** @type {Fault | null} */
  fault = null;
  /** @type {Question | null} */
  #question = null;
  #id;
  #host;

  /** @param {{uid: string, draw: () => void}} host @param {string} [id] unique in the page */
  constructor(host, id = `${host.uid}-prompt`) {
    this.#id = id;
    this.#host = host;
  }

  /** @param {() => unknown} task which may `ask` */
  async run(task) {
    if (this.busy) return;
    [this.busy, this.fault] = [true, null];
    const answered = this.#question;
    this.#host.draw();
    try {
      await task();
    } catch (error) {
      this.fault = faultOf(error);
    }
    if (this.#question === answered) this.#question = null;
    this.busy = false;
    this.#host.draw();
    if (this.#question || this.fault) reveal(this.#id);
  }

  get isAsking() {
    return this.#question !== null;
  }

  /** @param {Question} question */
  ask(question) {
    this.#question = question;
  }

  /** Draws a small button that runs a task. @param {string} label @param {() => unknown} task @param {string} [icon] */
  button = (label, task, icon) => smallButton(label, () => this.run(task), icon);

  /** Makes a form's submit handler that runs a task. @param {() => unknown} task */
  onSubmit = (task) => onSubmit(() => this.run(task));

  /** @param {Answers} answers */
  answerButtons = (answers) =>
    Object.entries(answers).map(([label, task]) =>
      task ? button(label, () => this.run(task)) : nothing,
    );

  #prompt() {
    if (!this.#question) return nothing;
    const { says, shows, answers, dismiss = "Cancel" } = this.#question;
    return html`<div class="mr-question">
      ${says.filter(Boolean).map((words) => html`<p>${words}</p>`)} ${shows}
      <p class="mr-answers">${this.answerButtons({ ...answers, [dismiss]: () => {} })}</p>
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
    for (let around = target; around; around = around.parentElement)
      if (around instanceof HTMLDetailsElement) around.open = true;
    target?.scrollIntoView({ block: "nearest" });
    target?.focus({ preventScroll: true });
  });
}

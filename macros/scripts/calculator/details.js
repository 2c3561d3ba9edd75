// The folds under an answer. Each is worked out when it is opened.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { faultOf, python } from "../python/client.js";
import { faultMessage, pythonStatus } from "../view/status.js";

export class Details {
  /** @type {Set<string>} */
  #opened = new Set();
  /** @type {Map<string, {view?: View, fault?: Fault}>} */
  #results = new Map();
  /** @type {{answer: Answer, signal: AbortSignal} | undefined} */
  #question;
  #calculator;
  #redraw;

  /** @param {CalculatorSpec} calculator @param {() => void} redraw */
  constructor(calculator, redraw) {
    this.#calculator = calculator;
    this.#redraw = redraw;
  }

  /** @param {Answer} answer @param {AbortSignal} signal aborted when the question changes */
  follow(answer, signal) {
    if (signal !== this.#question?.signal) this.#results.clear();
    this.#question = { answer, signal };
    for (const { id } of answer.details) if (this.#opened.has(id)) this.#work(id);
  }

  /** @param {string} detail */
  async #work(detail) {
    if (!this.#question || this.#results.has(detail)) return;
    const { answer, signal } = this.#question;
    this.#results.set(detail, {});
    const { game, id } = this.#calculator;
    const args = { game, calculator: id, inputs: answer.inputs, detail };
    try {
      this.#results.set(detail, { view: await python.call("odds.ask", args, { signal }) });
    } catch (error) {
      this.#results.set(detail, { fault: faultOf(error) });
    }
    this.#redraw();
  }

  /** @param {string} id @param {Event} event */
  #toggle(id, event) {
    if (!(/** @type {HTMLDetailsElement} */ (event.target).open)) return this.#opened.delete(id);
    this.#opened.add(id);
    this.#work(id);
  }

  /** @param {Answer} answer @param {(title: string, view?: View) => unknown} inside draws a detail's inputs and view */
  template(answer, inside) {
    const pending = python.status === "failed" ? nothing : pythonStatus(true);
    return repeat(
      answer.details,
      ({ id }) => id,
      ({ id, title }) => {
        const { view, fault } = this.#results.get(id) ?? {};
        return html`<details
          class="mr-fold"
          data-detail=${id}
          ?open=${this.#opened.has(id)}
          @toggle=${(/** @type {Event} */ event) => this.#toggle(id, event)}
        >
          <summary>${title}</summary>
          ${inside(title, view)} ${view || fault ? faultMessage(fault) : pending}
        </details>`;
      },
    );
  }
}

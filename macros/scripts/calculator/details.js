// The folds under an answer. Each is worked out when it is opened.
import { html } from "lit-html";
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
  #drawView;
  #redraw;

  /** @param {CalculatorSpec} calculator @param {(view: View) => unknown} drawView @param {() => void} redraw */
  constructor(calculator, drawView, redraw) {
    this.#drawView = drawView;
    this.#calculator = calculator;
    this.#redraw = redraw;
  }

  /** @param {Answer} answer @param {AbortSignal} signal aborted when the question changes */
  follow(answer, signal) {
    this.#question = { answer, signal };
    this.#results.clear();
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

  /** @param {Answer} answer @param {(title: string) => unknown} inputs draws a detail's own */
  template(answer, inputs) {
    return repeat(
      answer.details,
      ({ id }) => id,
      ({ id, title }) => {
        const { view, fault } = this.#results.get(id) ?? {};
        const pending = fault
          ? faultMessage(fault)
          : python.status === "failed"
            ? ""
            : pythonStatus(true);
        return html`<details
          class="mr-fold"
          data-detail=${id}
          ?open=${this.#opened.has(id)}
          @toggle=${(/** @type {Event} */ event) => this.#toggle(id, event)}
        >
          <summary>${title}</summary>
          ${inputs(title)} ${view ? this.#drawView(view) : pending}
        </details>`;
      },
    );
  }
}

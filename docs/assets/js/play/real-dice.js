// Asks for the faces of dice thrown at the table: typed, or tapped one by one.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { dieShape } from "../view/die.js";
import { smallButton } from "../view/parts.js";

export class FacePrompt {
  #typed = "";
  #needs;
  #message;
  #send;
  #redraw;

  /**
   * @param {NonNullable<Fault["needs"]>} needs @param {string} message
   * @param {(faces: string) => void} send @param {() => void} redraw
   */
  constructor(needs, message, send, redraw) {
    this.#needs = needs;
    this.#message = message;
    this.#send = send;
    this.#redraw = redraw;
  }

  #submit() {
    this.#send([...this.#needs.given, this.#typed].join(" "));
  }

  /** @param {number} face */
  #tap(face) {
    this.#typed = `${this.#typed} ${face}`.trim();
    if (this.#typed.split(/[\s,]+/).length >= this.#needs.count) this.#submit();
    this.#redraw();
  }

  /** @param {() => void} cancel */
  template(cancel) {
    const { sides, given } = this.#needs;
    /** @param {Event} event */
    const submit = (event) => {
      event.preventDefault();
      this.#submit();
    };
    /** @param {Event} event */
    const type = (event) => (this.#typed = /** @type {HTMLInputElement} */ (event.target).value);
    return html`<form class="mr-prompt" data-form="faces" tabindex="-1" @submit=${submit}>
      <p role="alert">
        <b>${this.#message}</b> ${given.length ? `So far: ${given.join(" ")}.` : nothing}
      </p>
      <p class="mr-faces">
        ${Array.from({ length: sides }, (_, index) => index + 1).map(
          (face) =>
            html`<button type="button" aria-label="Face ${face}" @click=${() => this.#tap(face)}>
              ${dieShape({ sides, face })}
            </button>`,
        )}
      </p>
      <p class="mr-prompt__line">
        <input
          type="text"
          name="faces"
          aria-label="Faces"
          placeholder="or type them"
          autocomplete="off"
          .value=${live(this.#typed)}
          @input=${type}
        />
        <button class="mr-button">Enter</button> ${smallButton("Cancel", cancel)}
      </p>
    </form>`;
  }
}

// Asks for the faces of dice thrown at the table: typed, or tapped one by one.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { remembered } from "../storage/remembered.js";
import { dieShape } from "../view/die.js";
import { onSubmit, smallButton } from "../view/parts.js";
import { faultMessage } from "../view/status.js";

export const hasRealDice = () => remembered.get("real-dice", false);

/** @param {FacesWanted} asked @param {import("./progress.js").Progress} progress */
export function facePrompt(asked, progress) {
  const { sides = 0, given = [] } = asked.fault.needs ?? {};
  /** @param {Event} event */
  const type = (event) => (asked.typed = /** @type {HTMLInputElement} */ (event.target).value);
  /** A digit is meant for the box, wherever in the prompt the focus is. @param {KeyboardEvent} event */
  const aim = ({ key, currentTarget }) =>
    /^\d$/.test(key) && /** @type {Element} */ (currentTarget).querySelector("input")?.focus();
  return html`<form
    class="mr-prompt"
    data-form="faces"
    tabindex="-1"
    @submit=${onSubmit(() => progress.sendFaces())}
    @keydown=${aim}
  >
    <p role="alert"><b>${asked.fault.message}</b></p>
    <p class="mr-faces" data-repeats>
      ${Array.from({ length: sides }, (_, index) => index + 1).map(
        (face) =>
          html`<button
            type="button"
            aria-label="Face ${face}"
            @click=${() => progress.tapFace(face)}
          >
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
        .value=${live(asked.typed)}
        @input=${type}
      />
      <button class="mr-button">Enter</button> ${smallButton("Cancel", () => progress.cancel())}
    </p>
    ${given.length ? html`<p class="mr-note">So far: ${given.join(" ")}.</p>` : nothing}
    ${faultMessage(asked.wrong)}
  </form>`;
}

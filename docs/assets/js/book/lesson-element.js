// Turns a worked example into steps to play. The build has played every move through the rules.

class Lesson extends HTMLElement {
  connectedCallback() {
    this.onclick = (/** @type {Event} */ { target }) => {
      const button = /** @type {Element} */ (target).closest("button");
      if (!button) return;
      if (!button.dataset.mode) return this.#move(button);
      this.#begin(button.dataset.mode);
      this.scrollIntoView();
      this.querySelector("h2")?.focus({ preventScroll: true });
    };
    this.#begin("play");
  }

  /** @param {string} mode */
  #begin(mode) {
    this.dataset.mode = mode;
    for (const shown of this.querySelectorAll(".is-shown")) shown.classList.remove("is-shown");
    this.firstElementChild?.classList.add("is-shown");
  }

  /** @param {HTMLElement} button */
  #move(button) {
    const step = /** @type {Element} */ (button.closest(".mr-step"));
    const outcomes = step.querySelectorAll(/** @type {"div"} */ (".mr-step__outcome"));
    const outcome =
      outcomes[[...step.querySelectorAll("button")].indexOf(/** @type {never} */ (button))];
    for (const each of outcomes) each.classList.toggle("is-shown", each === outcome);
    if (!outcome.matches(".is-aside")) step.nextElementSibling?.classList.add("is-shown");
    outcome.focus({ preventScroll: true });
    // Brings up what came of the move, and as much of the next step as fits below it.
    step.nextElementSibling?.scrollIntoView({ block: "nearest" });
    outcome.scrollIntoView({ block: "nearest" });
  }
}
customElements.define("moonrise-lesson", Lesson);

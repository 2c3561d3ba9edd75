// Turns a worked example into steps to play. The build has played every move through the rules.

const PARTS = /** @type {"div"} */ (".mr-step, .mr-step__outcome, .mr-lesson__mode");

/** Its `data-place` is its mode, then the number of each part that shows: Back restores that. */
class Lesson extends HTMLElement {
  static observedAttributes = ["data-place"];

  connectedCallback() {
    this.onclick = (/** @type {Event} */ { target }) => {
      const button = /** @type {Element} */ (target).closest("button");
      if (!button) return;
      if (!button.dataset.mode) return this.#move(button);
      this.dataset.place = `${button.dataset.mode} 0`;
      this.scrollIntoView();
      this.querySelector("h2")?.focus({ preventScroll: true });
    };
  }

  attributeChangedCallback() {
    const [mode, ...shown] = (this.dataset.place ?? "").split(" ");
    this.dataset.mode = mode;
    for (const [at, part] of this.querySelectorAll(PARTS).entries())
      part.classList.toggle("is-shown", shown.includes(String(at)));
  }

  /** @param {HTMLElement} button */
  #move(button) {
    const step = /** @type {Element} */ (button.closest(".mr-step"));
    const outcomes = step.querySelectorAll(/** @type {"div"} */ (".mr-step__outcome"));
    const outcome =
      outcomes[[...step.querySelectorAll("button")].indexOf(/** @type {never} */ (button))];
    for (const each of outcomes) each.classList.toggle("is-shown", each === outcome);
    if (!outcome.matches(".is-aside")) step.nextElementSibling?.classList.add("is-shown");
    const shown = [...this.querySelectorAll(PARTS)].flatMap((part, at) =>
      part.matches(".is-shown") ? at : [],
    );
    this.dataset.place = ["play", ...shown].join(" ");
    outcome.focus({ preventScroll: true });
    // Scrolling brings up what came of the move, and as much of the next step as fits below it.
    step.nextElementSibling?.scrollIntoView({ block: "nearest" });
    outcome.scrollIntoView({ block: "nearest" });
  }
}
customElements.define("moonrise-lesson", Lesson);

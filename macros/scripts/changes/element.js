// <moonrise-changes>: a release's changes, or else those since this reader's last visit.
import { html, nothing } from "lit-html";
import { closeBanner } from "../offline/banner.js";
import { config } from "../page/site.js";
import { DrawnElement } from "../view/custom-elements.js";
import { numberSentence } from "./compare.js";
import { rewording, ruleLinks } from "./drawing.js";
import { noteVisits, visits } from "./notice.js";
import { changesSince } from "./since.js";

// The notice loads these with the element, since one file gzips better than two.
export { markUnread, takeEdition } from "./since.js";

const NOT_KEPT = "The site has been updated, but this browser has no earlier rules to compare.";

class ChangesList extends DrawnElement {
  /** @type {Changes | undefined} */
  #changes = JSON.parse(this.dataset.changes ?? "null");
  /** The built page's words stand in where there is nothing to list. */
  #otherwise = this.textContent;

  arrive() {
    this.replaceChildren();
    if (this.dataset.changes) return;
    this.listen(document, "moonrise:changes", () => this.#compare());
    this.#compare();
  }

  async #compare() {
    const { latest, before, notice } = visits();
    if (latest !== config.edition || !(before || notice)) return;
    this.dataset.state = "loading";
    if (notice) closeBanner();
    noteVisits({ notice: "" });
    this.#changes = await changesSince(before);
    if (!this.#changes) this.#otherwise = NOT_KEPT;
    this.dataset.state = "ready";
    this.draw();
  }

  template() {
    if (this.dataset.state === "loading") return nothing;
    if (!this.#changes?.headline) return html`<p>${this.#otherwise}</p>`;
    const { numbers, reworded, added, removed, odds } = this.#changes;
    // A release has a heading of its own above these.
    const level = this.dataset.changes ? 3 : 2;
    /** @param {unknown} words */
    const line = (words) => html`<p>${words}</p>`;
    const sections = {
      Numbers: numbers.map(numberSentence).map(line),
      "Rules that changed": reworded.map(rewording),
      "New rules": added.map((rule) => line(ruleLinks([rule]))),
      "Removed rules": removed.map(([, title]) => line(title)),
      "The odds that moved most": odds.map(numberSentence).map(line),
    };
    return Object.entries(sections).map(([title, parts]) =>
      parts.length ? [html`<h3 aria-level=${level}>${title}</h3>`, parts] : nothing,
    );
  }
}
customElements.define("moonrise-changes", ChangesList);

// The inputs above a table of chances. Each cell's link is its question, so it needs no other data.
import { everydayAnswer } from "../calculator/everyday.js";

class TableInputs extends HTMLElement {
  connectedCallback() {
    for (const dial of this.querySelectorAll("select")) dial.disabled = false;
    this.onchange = () => {
      const links = this.parentElement?.querySelectorAll(/** @type {"a"} */ ("td[style] > a"));
      links?.forEach((link) => this.#ask(link));
    };
  }

  /** @param {HTMLAnchorElement} link */
  async #ask(link) {
    const url = new URL(link.href);
    const inputs = url.searchParams;
    for (const { name, value } of this.querySelectorAll("select")) {
      // An input that is a list has an entry for each person, and they all take the value.
      inputs.set(name, inputs.get(name)?.replace(/[^,]+/g, value) ?? value);
    }
    /** @param {string} words @param {number} share */
    const show = (words, share = 0) => {
      link.textContent = words;
      link.parentElement?.style.setProperty("--share", String(share));
    };
    const asked = (link.href = url.href.replaceAll("%2C", ","));
    show("…");
    const answer = await everydayAnswer(
      url.pathname.split("/").at(-2) ?? "",
      Object.fromEntries(inputs),
    );
    if (link.href !== asked) return;
    const [ways, outOf = 1] = (answer?.chance ?? "0").split("/").map(Number);
    show(answer?.headline.value ?? "Odds", ways / outOf);
  }
}
customElements.define("moonrise-table-inputs", TableInputs);

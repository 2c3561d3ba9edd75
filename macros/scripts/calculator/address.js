// The address spells out the whole question, for whoever is sent it. The tab's own history also
// notes what a link or the reader chose, so that the rest still follows the sheet and the table.
import { hasAny, changedNumbersIn } from "../house-rules/changed-numbers.js";
import { readQuery } from "../page/query.js";
import { siteUrl } from "../page/site.js";

// A key that starts so says which of the sheet's things the question is for.
const PICK = "for_";
// Safari refuses more than 100 changes in 30 seconds, the theme's included.
const QUICK_WRITES = 20;
const QUIET_MS = 30_000;
const SLOW_MS = 500;

export class Address {
  /** @type {number[]} */
  #writtenAt = [];
  /** This is aborted to call off a write that has been put off. */
  #putOff = new AbortController();
  /** @type {{search: string, origins: Origins} | undefined} */
  #note;
  #spec;

  /** @param {Pick<CalculatorSpec, "page" | "fields">} spec */
  constructor(spec) {
    this.#spec = spec;
  }

  /** During instant navigation the address changes before the page does. */
  get #isOwn() {
    const own = new URL(siteUrl(this.#spec.page)).pathname;
    return location.pathname.replace(/index\.html$/, "") === own;
  }

  /** @param {import("../view/custom-elements.js").DrawnElement} element @param {() => void} changed */
  onChange(element, changed) {
    element.listen(document, "moonrise:address", () => this.#isOwn && changed());
    element.leaving.addEventListener("abort", () => this.#putOff.abort());
  }

  /** @returns {Origins} */
  read() {
    this.#putOff.abort();
    // A jump within the page makes an entry with no note of its own.
    const note = history.state?.question ?? (location.hash ? this.#note : undefined);
    if (note?.search === location.search) return note.origins;
    const [{ fields }, query] = [this.#spec, new URLSearchParams(location.search)];
    const linked = readQuery(fields);
    const picked = Object.fromEntries([...query].filter(([name]) => name.startsWith(PICK)));
    const origins = { linked, typed: {}, picked, example: !Object.keys(linked).length };
    const changed_numbers = changedNumbersIn(query);
    // A whole question promises its sender's chance, whatever sheet and house rules the reader has.
    const left = fields.filter(({ name }) => !(name in linked));
    const isWhole = !origins.example && left.every((field) => field.default === "");
    if (isWhole) for (const { name } of left) linked[name] = "";
    const hasOwnNumbers = isWhole ? query.get("set") !== "table" : hasAny(changed_numbers);
    return hasOwnNumbers ? { ...origins, changed_numbers } : origins;
  }

  /** @param {Inputs} inputs @param {Origins} origins */
  write(inputs, origins) {
    this.#putOff.abort();
    const url = new URL(siteUrl(this.#spec.page, inputs) + location.hash);
    const question = structuredClone({ search: url.search, origins });
    const known = JSON.stringify(history.state?.question) === JSON.stringify(question);
    if (known && url.search === location.search) return;
    const write = () => {
      if (!this.#isOwn) return;
      this.#writtenAt.push(Date.now());
      this.#note = question;
      history.replaceState({ ...history.state, question }, "", url);
    };
    this.#writtenAt = this.#writtenAt.filter((at) => at > Date.now() - QUIET_MS);
    if (this.#writtenAt.length < QUICK_WRITES) return write();
    const { signal } = (this.#putOff = new AbortController());
    const writeNow = () => {
      if (signal.aborted) return;
      this.#putOff.abort();
      write();
    };
    setTimeout(writeNow, SLOW_MS);
    // Back must find the latest change, however soon a link is followed.
    /** @param {Event} event */
    const beforeLink = ({ target }) =>
      target instanceof Element && target.closest("a") && writeNow();
    addEventListener("click", beforeLink, { capture: true, signal });
  }
}

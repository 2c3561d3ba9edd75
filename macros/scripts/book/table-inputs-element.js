// The inputs above a table of chances. Each cell's link is its question, so it needs no other data,
// unless the reader's table has rules under which the build did not answer: then Python does.
import { everydayAnswer } from "../calculator/everyday.js";
import { currentId, tableRules } from "../table/in-use.js";
import { currentGame, pageAddress, siteUrl } from "../page/site.js";
import { hasAny, houseRules } from "../house-rules/changed-numbers.js";
import { tableOfChances } from "../house-rules/table-of-chances.js";

/** @param {HTMLAnchorElement} link @param {string} words */
function show(link, words, share = 0) {
  link.textContent = words;
  link.parentElement?.style.setProperty("--share", String(share));
}

class TableInputs extends HTMLElement {
  #asking = new AbortController();
  #pickers = [...this.querySelectorAll("select")];
  /** This holds what the sheet or the reader has put in place of a picker's first value. @type {Record<string, number>} */
  #wanted = {};
  /** The chances last followed these house rules and readings. */
  #followed = "[{},{}]";
  /** This holds what house rules have overwritten, as it was published. @type {Map<Element, string>} */
  #published = new Map();

  #follow = () => JSON.stringify(this.#ours) === this.#followed || this.#refresh();

  /** Gives the table's house rules, and those of its readings that the printed chances do not assume. */
  get #ours() {
    const assumed = JSON.parse(this.dataset.readings ?? "");
    const chosen = Object.entries(tableRules(currentGame()).values);
    const readings = chosen.filter(([name, value]) => (assumed[name] ?? value) !== value);
    return [houseRules(currentGame()), Object.fromEntries(readings)];
  }

  disconnectedCallback() {
    this.#asking.abort();
    document.removeEventListener("moonrise:table", this.#follow);
  }

  connectedCallback() {
    document.addEventListener("moonrise:table", this.#follow);
    for (const picker of this.#pickers) {
      picker.disabled = false;
      const choose = () => (this.#wanted[picker.name] = Number(picker.value));
      picker.onchange = choose;
      // Back may have set it already.
      if (!picker.selectedOptions[0]?.defaultSelected) choose();
    }
    this.onchange = () => this.#refresh();
    if ([this.#wanted, ...this.#ours].some((each) => Object.keys(each).length)) this.#refresh();
    if (currentId(currentGame())) this.#startFromSheet();
  }

  async #startFromSheet() {
    const { store } = await import("../storage/on-demand.js");
    await store.ready();
    const record = store.get(currentId(currentGame()));
    const sheet = new Map(Object.entries(record?.state?.character ?? {}));
    for (const { name, dataset } of this.#pickers) {
      const value = sheet.get(dataset.fromSheet ?? "");
      if (Number.isInteger(value)) this.#wanted[name] ??= Number(value);
    }
    this.#refresh();
  }

  async #refresh() {
    this.#asking.abort();
    const { signal } = (this.#asking = new AbortController());
    const table = /** @type {HTMLElement} */ (this.parentElement);
    const [changed_numbers, readings] = this.#ours;
    const any = hasAny(changed_numbers);
    this.#followed = JSON.stringify(this.#ours);
    /** @type {HTMLElement} */ (this.querySelector("small")).hidden = !any && !hasAny(readings);
    // The printed note names the default readings.
    table.querySelector("[data-tone=switch]")?.toggleAttribute("hidden", hasAny(readings));
    if (!any) {
      for (const [part, markup] of this.#published) part.innerHTML = markup;
      this.#published.clear();
    } else if (!this.#published.size) {
      for (const part of table.querySelectorAll("select, tbody td"))
        this.#published.set(part, part.innerHTML);
    }
    const links = [...table.querySelectorAll(/** @type {"a"} */ ("td[style] > a"))];
    for (const link of links) show(link, "…");
    if (any) return this.#askPython(links, signal);
    for (const picker of this.#pickers) {
      const offered = [...picker.options].map(({ value }) => Number(value));
      const wanted = this.#wanted[picker.name] ?? Number(picker.value);
      picker.value = String(offered.findLast((value) => value <= wanted) ?? offered[0]);
    }
    const found = await Promise.all(links.map((link) => this.#lookUp(link, readings, signal)));
    if (hasAny(readings) && found.includes(false)) this.#askPython(links, signal);
  }

  /** @param {HTMLAnchorElement} link @param {Inputs} readings @param {AbortSignal} signal */
  async #lookUp(link, readings, signal) {
    const url = new URL(link.href);
    const inputs = url.searchParams;
    for (const { name, value } of this.#pickers) {
      // An input that is a list has an entry for each person, and they all take the value.
      inputs.set(name, inputs.get(name)?.replace(/[^,]+/g, value) ?? value);
    }
    link.href = url.href.replaceAll("%2C", ",");
    const calculator = url.pathname.split("/").at(-2) ?? "";
    const answer = await everydayAnswer(calculator, { ...readings, ...Object.fromEntries(inputs) });
    if (signal.aborted) return;
    const [ways, outOf = 1] = (answer?.chance ?? "0").split("/").map(Number);
    show(link, answer?.headline.value ?? "Odds", ways / outOf);
    return Boolean(answer);
  }

  /** @param {HTMLAnchorElement[]} links @param {AbortSignal} signal */
  async #askPython(links, signal) {
    const [game, [changed_numbers, readings]] = [currentGame(), this.#ours];
    const wanted = this.#pickers.map(({ name }) => [name, this.#wanted[name] ?? null]);
    const { figure } = this.parentElement?.dataset ?? {};
    const args = { game, changed_numbers, readings, figure, wanted: Object.fromEntries(wanted) };
    const answer = await tableOfChances(args, this, signal);
    if (!answer) return;
    const { inputs, cells, others } = answer;
    this.parentElement?.querySelectorAll("tbody td:not([style])").forEach((cell, at) => {
      if (cell.textContent !== others[at]) cell.textContent = others[at];
    });
    for (const picker of this.#pickers) {
      const [low, high, asked] = inputs[picker.name];
      const values = Array.from({ length: high - low + 1 }, (_, step) => String(low + step));
      picker.replaceChildren(...values.map((value) => new Option(value, value)));
      picker.value = String(asked);
    }
    cells.forEach(({ text, share, question }, at) => {
      links[at].href = siteUrl(pageAddress(game, question?.calculator ?? ""), question?.inputs);
      show(links[at], text, share);
    });
  }
}
customElements.define("moonrise-table-inputs", TableInputs);

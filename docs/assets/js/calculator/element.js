// <moonrise-calculator>: draws any calculator that Python declares.
import { html, nothing } from "lit-html";
import { announce, copy } from "../announce.js";
import { currentId, keeper, nameOf } from "../characters/keeper.js";
import { DrawnElement } from "../element.js";
import { faultOf, python, Trouble } from "../python/client.js";
import { readQuery } from "../query.js";
import { siteUrl } from "../site.js";
import { rememberSwitches, switchValues } from "../switches.js";
import { drawBlocks, headline, spokenHeadline } from "../view/blocks.js";
import { describeChanges, fieldsIn, panels } from "../view/fields.js";
import { smallButton } from "../view/parts.js";
import { faultMessage, pythonStatus } from "../view/status.js";
import { Details } from "./details.js";

class Calculator extends DrawnElement {
  /** @type {CalculatorSpec} */
  #spec = JSON.parse(this.dataset.spec ?? "");
  #embedded = "embedded" in this.dataset;
  #details = new Details(this.#spec, () => this.draw());
  #asking = new AbortController();
  /** @type {Inputs} */
  #inputs = {};
  /** What the link or the reader set, which a character never overrides. @type {Inputs} */
  #chosen = {};
  #characterId = "";
  #characterNote = "";
  /** @type {Answer | null} */
  #answer = null;
  /** Whether that answer is for the inputs shown, and whether Python has given it. */
  #current = false;
  #confirmed = false;
  /** @type {Fault | null} */
  #fault = null;
  /** @type {{chart: ChartBlock, words: string} | null} */
  #held = null;
  #writing = 0;

  arrive() {
    this.listen(python, "change");
    this.leaving.addEventListener("abort", () => this.#asking.abort());
    if (!this.#embedded) {
      this.listen(document, "moonrise:address", () => this.#atOwnAddress() && this.#open());
      this.addEventListener("click", (event) => this.#followOwnLink(event), {
        signal: this.leaving,
      });
    }
    this.whenShown(() => this.#open());
  }

  /** During instant navigation the address changes before the page does. */
  #atOwnAddress() {
    const own = new URL(siteUrl(this.#spec.page)).pathname;
    return this.isConnected && location.pathname.replace(/index\.html$/, "") === own;
  }

  #open() {
    const { fields, opening, game } = this.#spec;
    this.#chosen = this.#embedded ? {} : readQuery(fields);
    const linked = Object.keys(this.#chosen).length > 0;
    const start = fields.map((field) => [
      field.name,
      (linked ? field.default : null) ?? opening.inputs[field.name],
    ]);
    this.#inputs = { ...Object.fromEntries(start), ...switchValues(game, fields), ...this.#chosen };
    this.#characterId = fields.every(({ name }) => name in this.#chosen) ? "" : currentId(game);
    this.#characterNote = "";
    this.#answer = null;
    this.#ask();
  }

  /** The theme ignores a link that differs from this page only in its query. @param {MouseEvent} event */
  #followOwnLink(event) {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link?.href.startsWith(`${siteUrl(this.#spec.page)}?`) || event.metaKey || event.ctrlKey)
      return;
    event.preventDefault();
    event.stopPropagation();
    clearTimeout(this.#writing);
    history.pushState(null, "", link.href);
    this.#open();
    this.scrollIntoView();
  }

  /** @param {Inputs} changes */
  #change(changes) {
    Object.assign(this.#inputs, changes);
    Object.assign(this.#chosen, changes);
    this.#ask(true);
    // Safari refuses more than a few address changes a second.
    clearTimeout(this.#writing);
    const write = () =>
      this.#atOwnAddress() && history.replaceState(history.state, "", this.#link());
    if (!this.#embedded) this.#writing = window.setTimeout(write, 120);
  }

  #link() {
    return siteUrl(this.#spec.page, this.#inputs);
  }

  /** @param {AbortSignal} signal */
  async #takeCharacter(signal) {
    await keeper.ready();
    const kept = keeper.characters.get(this.#characterId);
    try {
      const args = { calculator: this.#spec.id, stored: kept?.record };
      const given = kept ? await python.call("play.inputs", args, { signal }) : {};
      if (signal.aborted) return;
      const used = Object.keys(given).some((name) => !(name in this.#chosen));
      this.#inputs = { ...this.#inputs, ...given, ...this.#chosen };
      if (kept && used) this.#characterNote = `Started from the sheet of ${nameOf(kept)}.`;
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      this.#characterNote = "The current character could not be opened, so it is not used here.";
    }
    this.#characterId = "";
  }

  /** @param {boolean} [aloud] */
  async #ask(aloud) {
    this.#asking.abort();
    const { signal } = (this.#asking = new AbortController());
    const { id, game, opening } = this.#spec;
    const isExample = Object.entries(opening.inputs).every(
      ([name, value]) => this.#inputs[name] === value,
    );
    this.#current = isExample && !this.#characterId;
    this.#confirmed = false;
    this.#fault = null;
    if (this.#current) this.#show(opening, signal);
    else if (python.status !== "ready") this.#answer = null;
    this.draw();
    try {
      if (this.#characterId) await this.#takeCharacter(signal);
      /** @type {Answer} */
      const answer = await python.call(
        "odds.ask",
        { game, calculator: id, inputs: this.#inputs },
        { signal },
      );
      this.#adopt(answer.inputs);
      if (!this.#current) this.#show(answer, signal);
      this.#confirmed = true;
      if (aloud) announce(spokenHeadline(answer.blocks));
    } catch (error) {
      this.#fault = faultOf(error);
      this.#answer = null;
    }
    this.draw();
  }

  /** @param {Answer} answer @param {AbortSignal} signal */
  #show(answer, signal) {
    this.#answer = answer;
    this.#current = true;
    this.#details.follow(answer, signal);
  }

  /** Take Python's spelling of the inputs, except in the box being typed in. @param {Inputs} inputs */
  #adopt(inputs) {
    const typing = /** @type {HTMLInputElement | null} */ (this.querySelector("[type=text]:focus"));
    this.#inputs = { ...inputs, ...(typing && { [typing.name]: this.#inputs[typing.name] }) };
  }

  /** @returns {import("../view/fields.js").Form} */
  #form() {
    const { fields, game } = this.#spec;
    /** @param {Inputs} changes */
    const change = (changes) => {
      rememberSwitches(game, fields, changes);
      this.#change(changes);
    };
    return { id: this.uid, fields, values: this.#inputs, invalid: this.#fault?.field, change };
  }

  #switchNotice() {
    const { fields, game } = this.#spec;
    const mine = Object.entries(switchValues(game, fields));
    const differing = mine.filter(([name, value]) => this.#inputs[name] !== value);
    if (!differing.length) return nothing;
    return html`<p class="mr-note" data-tone="switch">
      This link’s switches are not your table’s.
      ${smallButton("Use mine", () => this.#change(Object.fromEntries(differing)))}
    </p>`;
  }

  /** @param {ChartBlock} chart @param {Answer} answer */
  #holdableChart(chart, answer) {
    const held = this.#held?.chart.axis === chart.axis ? this.#held : null;
    const hold = () => {
      const setUp = describeChanges({ ...this.#form(), values: answer.inputs }, this.#spec.fields);
      const figure = answer.blocks.find((block) => block.type === "headline")?.value;
      this.#held = held ? null : { chart, words: `Held: ${figure}. ${setUp}` };
      this.draw();
    };
    return html`<moonrise-chart .charts=${held ? [chart, held.chart] : [chart]}></moonrise-chart>
      <p class="mr-held">
        ${smallButton(held ? "Let go" : "Hold to compare", hold, "pin")} ${held?.words}
      </p>`;
  }

  /** @param {Answer} answer */
  #afterHeadline(answer) {
    const [first, ...rest] = answer.blocks;
    const holdable = rest.find((block) => block.type === "chart");
    /** @param {ChartBlock} chart */
    const chart = (chart) =>
      chart === holdable
        ? this.#holdableChart(chart, answer)
        : html`<moonrise-chart .charts=${[chart]}></moonrise-chart>`;
    const exact = first.type === "headline" && first.exact?.includes("/") ? first.exact : "";
    return html`${exact ? html`<p class="mr-exact" tabindex="0">Exactly ${exact}</p>` : nothing}
    ${drawBlocks(first.type === "headline" ? rest : answer.blocks, { ...answer, titles: this.#spec.titles }, { chart })}
    ${this.#details.template(answer)}`;
  }

  template() {
    if (!Object.keys(this.#inputs).length) return nothing;
    const form = this.#form();
    const answer = this.#answer;
    const first = answer?.blocks[0];
    const stale = this.#current ? "" : "is-stale";
    return html`<div class="mr-calculator">
      <div class="mr-calculator__inputs">${fieldsIn(form)} ${panels(form)}</div>
      <div class="mr-calculator__headline">
        <div class=${stale}>${first?.type === "headline" ? headline(first) : nothing}</div>
        ${faultMessage(this.#fault)} ${pythonStatus(!this.#confirmed && !this.#fault)}
      </div>
      <div class="mr-calculator__rest">
        ${this.#characterNote ? html`<p class="mr-note">${this.#characterNote}</p>` : nothing}
        ${this.#switchNotice()}
        <div class=${stale}>${answer ? this.#afterHeadline(answer) : nothing}</div>
        ${
          answer
            ? html`<p class="mr-actions">
                ${smallButton("Copy link", () => copy(this.#link(), "Link"), "link")}
                ${this.#embedded ? html`<a class="mr-button is-quiet" href=${this.#link()}>Open on its own page</a>` : nothing}
              </p>`
            : nothing
        }
      </div>
    </div>`;
  }

  draw() {
    super.draw();
    const failed = this.#fault || python.status === "failed";
    const chance = this.#current && this.#answer?.chance;
    if (chance) this.dataset.chance = chance;
    else delete this.dataset.chance;
    this.dataset.state = failed ? "error" : this.#confirmed ? "ready" : "loading";
  }
}
customElements.define("moonrise-calculator", Calculator);

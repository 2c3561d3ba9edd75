// <moonrise-calculator>: draws any calculator that Python declares.
import { html, nothing } from "lit-html";
import { announce, copy } from "../page/announce.js";
import { store } from "../storage/store.js";
import { summaryIsKnown } from "../storage/summary.js";
import { currentId } from "../table/in-use.js";
import { DrawnElement } from "../view/custom-elements.js";
import { areSame, hasAny, houseRules } from "../house-rules/changed-numbers.js";
import { faultOf, python } from "../python/client.js";
import { siteUrl } from "../page/site.js";
import { switchValues } from "../table/switches.js";
import { drawBlocks, headline, spokenHeadline } from "../view/blocks.js";
import { describeChanges, fieldsIn, panels } from "../view/fields.js";
import { smallButton } from "../view/parts.js";
import { faultMessage, pythonStatus } from "../view/status.js";
import { Address } from "./address.js";
import { InputSources } from "./input-sources.js";
import { Details } from "./details.js";
import { everydayAnswer } from "./everyday.js";
import { formOf } from "./form.js";
import { numbersNotice } from "./numbers-notice.js";
import { fromSheet, revisions } from "./sheet.js";
import { Switcher } from "./switcher.js";

/** Made in a blank document, since a tool reads its spec as it is constructed. @param {ToolSpec | null} spec */
function toolElement(spec) {
  const tool = document.implementation.createHTMLDocument().createElement("moonrise-tool");
  tool.className = "mr-widget";
  Object.assign(tool.dataset, { embedded: "", spec: JSON.stringify(spec) });
  return tool;
}

class Calculator extends DrawnElement {
  /** @type {CalculatorSpec} */
  #spec = JSON.parse(this.dataset.spec ?? "");
  #ownPage = !("embedded" in this.dataset);
  #address = this.#ownPage ? new Address(this.#spec) : null;
  #switcher = this.#ownPage ? new Switcher(this.#spec) : null;
  #details = new Details(
    this.#spec,
    (view) => this.#blocks(view.blocks, view),
    () => this.draw(),
  );
  #asking = new AbortController();
  /** @type {InputSources | undefined} */
  #asked;
  /** What the sheet gave, or nothing while it has yet to be asked. @type {FromSheet | undefined} */
  #sheet;
  /** Its picks stay on screen while it is asked again. */
  #sheetIsStale = false;
  /**
   * How far the inputs on show are answered: not yet, by a published headline, by the page's own
   * example, or by Python.
   * @type {"waiting" | "headline" | "example" | "answered"}
   */
  #phase = "waiting";
  /** @type {Partial<Glance>} */
  #headlineOnly = {};
  /** @type {Answer | null} */
  #answer = null;
  /** @type {Fault | null} */
  #fault = null;
  /** @type {{chart: ChartBlock, words: string} | null} */
  #held = null;
  /** @type {HTMLElement | undefined} */
  #tool;

  arrive() {
    this.listen(python, "change");
    this.listen(store, "change", () => this.#followSheet());
    this.listen(document, "moonrise:table", () => this.#followTable());
    this.leaving.addEventListener("abort", () => {
      this.#asking.abort();
      this.#address?.stop();
    });
    this.listen(document, "moonrise:address", () => this.#address?.isOwn && this.#open());
    const open = () => this.#open(JSON.parse(this.dataset.place ?? "null") ?? undefined);
    this.whenShown(() => summaryIsKnown.then(open));
  }

  /** @param {Origins} [origins] */
  #open(origins = this.#address?.read()) {
    const { fixed, opening } = this.#spec;
    const own = Object.fromEntries(fixed.map((name) => [name, opening.inputs[name]]));
    this.#asked = new InputSources(
      this.#spec,
      origins ?? { linked: own, typed: {}, example: true },
    );
    this.#sheet = undefined;
    this.#answer = null;
    this.#headlineOnly = {};
    this.#ask(this.#asked);
  }

  #followTable() {
    const asked = this.#asked;
    if (asked && !areSame(asked.houseRules, houseRules(this.#spec.game))) this.#open(asked.origins);
  }

  /** The character may have been played in another tab. */
  #followSheet() {
    const seen = this.#sheet?.revisions;
    if (!this.#asked || !seen || seen === revisions()) return;
    this.#sheet = undefined;
    this.#ask(this.#asked);
  }

  /** @param {InputSources} asked @param {Inputs} changes */
  #change(asked, changes) {
    asked.change(changes);
    // What a sheet gives depends on what is picked, such as the goal, and its notes on what is typed.
    const fields = /** @type {Partial<SeriesField>[]} */ (this.#spec.fields);
    const picked = fields.some(
      ({ name = "", options, item }) => name in changes && (options ?? item?.options),
    );
    if (picked || this.#sheet?.notes.length) this.#sheet = undefined;
    this.#ask(asked, true);
  }

  /** @param {InputSources} asked @param {boolean} [aloud] */
  async #ask(asked, aloud) {
    this.#asking.abort();
    // Back restores this attribute, where the address cannot hold the question.
    if (!this.#ownPage) this.dataset.place = JSON.stringify(asked.origins);
    const { signal } = (this.#asking = new AbortController());
    const { id, game, fields, replaces } = this.#spec;
    const open = fields.some(
      ({ name, ruling }) => !ruling && !((replaces[name] ?? name) in asked.chosen),
    );
    if (!open || !currentId(game)) this.#sheet ??= { inputs: (asked.sheet = {}), notes: [] };
    this.#phase = "waiting";
    this.#fault = null;
    if (python.status !== "ready") [this.#answer, this.#headlineOnly] = [null, {}];
    /** @returns {Promise<Answer>} */
    const call = () =>
      python.call("odds.ask", { game, calculator: id, inputs: asked.inputs }, { signal });
    // Python works while the page draws.
    const settled = this.#sheet && !this.#sheetIsStale && !asked.awaitsLimits;
    const answering = settled ? call() : undefined;
    if (settled) this.#answerEarly(asked, signal, aloud);
    else if (aloud && python.status !== "ready")
      this.#address?.write({ ...asked.chosen, ...asked.linkedSettings }, asked.origins);
    this.draw();
    try {
      if (asked.awaitsLimits) {
        const args = {
          game,
          calculator: id,
          changed_numbers: asked.changed_numbers,
          stored: !asked.origins.changed_numbers,
        };
        asked.useLimits(await python.call("odds.form", args, { signal }));
      }
      if (!this.#sheet || this.#sheetIsStale) {
        const sheet = await fromSheet(this.#spec, asked, signal);
        if (sheet.relevant && this.#spec.stand_in) await import("../play/element.js");
        if (signal.aborted) return;
        [this.#sheet, this.#sheetIsStale, asked.sheet] = [sheet, false, sheet.inputs];
        this.#address?.write(asked.inputs, asked.origins);
      }
      this.#confirm(asked, await (answering ?? call()), signal, aloud);
    } catch (error) {
      if (signal.aborted) return;
      [this.#fault, this.#headlineOnly] = [faultOf(error), {}];
      // An input in a detail must stay on screen, to be put right.
      if (!this.#detailAtFault) this.#answer = null;
      this.#phase = "waiting";
    }
    this.draw();
  }

  /** @param {InputSources} asked @param {AbortSignal} signal @param {boolean} [aloud] */
  async #answerEarly({ inputs, origins, changed_numbers }, signal, aloud) {
    const { id, opening } = this.#spec;
    this.#address?.write(inputs, origins);
    // What the build worked out is for the published numbers.
    if (hasAny(changed_numbers)) return;
    if (Object.entries(opening.inputs).every(([name, value]) => inputs[name] === value)) {
      this.#show("example", opening, signal);
    } else if (python.status !== "ready") {
      const headlineOnly = await everydayAnswer(id, inputs);
      if (!headlineOnly || signal.aborted || this.#phase !== "waiting" || this.#fault) return;
      [this.#phase, this.#headlineOnly] = ["headline", headlineOnly];
      this.draw();
    }
    if (aloud && this.#phase !== "waiting") this.#sayHeadline();
  }

  /** @param {InputSources} asked @param {Answer} answer @param {AbortSignal} signal @param {boolean} [aloud] */
  #confirm(asked, answer, signal, aloud) {
    const known = this.#phase !== "waiting";
    // The box being typed in keeps its own spelling.
    const typing = this.querySelector("[type=text]:focus")?.getAttribute("name");
    const spelt = Object.entries(answer.inputs).filter(([name]) => name !== typing);
    asked.respell(Object.fromEntries(spelt));
    this.#address?.write(answer.inputs, asked.origins);
    if (this.#phase === "example") this.#phase = "answered";
    else this.#show("answered", answer, signal);
    if (aloud && !known) this.#sayHeadline();
  }

  /** @param {"example" | "answered"} phase @param {Answer} answer @param {AbortSignal} signal */
  #show(phase, answer, signal) {
    const [first] = answer.blocks;
    this.#phase = phase;
    this.#answer = answer;
    this.#headlineOnly = {
      chance: answer.chance,
      ...(first.type === "headline" && { headline: first }),
    };
    this.#details.follow(answer, signal);
  }

  #sayHeadline() {
    if (this.#headlineOnly.headline) announce(spokenHeadline([this.#headlineOnly.headline]));
  }

  /** @param {InputSources} asked */
  #form(asked) {
    const change = (/** @type {Inputs} */ changes) => this.#change(asked, changes);
    const invalid = this.#fault?.field;
    return formOf(asked.spec, { id: this.uid, values: asked.inputs, invalid, change });
  }

  /** @param {Field} field */
  #isInDetail = (field) => this.#answer?.details.some(({ title }) => title === field.panel);

  /** The title of the detail that holds the input at fault, if one does. */
  get #detailAtFault() {
    const field = this.#spec.fields.find(({ name }) => name === this.#fault?.field);
    return field && this.#isInDetail(field) ? field.panel : undefined;
  }

  /** Which of the sheet's things the odds are for. @param {InputSources} asked */
  #sheetPicks(asked) {
    const fields = this.#sheet?.picks ?? [];
    const values = Object.fromEntries(fields.map((field) => [field.name, field.default ?? ""]));
    /** @param {Inputs} changes */
    const change = (changes) => {
      Object.assign(asked.picked, changes);
      this.#sheetIsStale = true;
      this.#ask(asked, true);
    };
    return fieldsIn({
      id: `${this.uid}-sheet`,
      fields,
      values: { ...values, ...asked.picked },
      change,
    });
  }

  /** An input that a sheet or a link has replaced can be taken back. @param {InputSources} asked */
  #replaced(asked) {
    const { fields, replaces } = this.#spec;
    return Object.entries(replaces).map(([name, plain]) => {
      const label = fields.find((field) => field.name === plain)?.label;
      const byHand = () => this.#change(asked, { [plain]: asked.inputs[plain] });
      return asked.inputs[name] ? smallButton(`Set ${label} by hand`, byHand) : nothing;
    });
  }

  /** @param {InputSources} asked */
  #notices(asked) {
    const { fields, game } = this.#spec;
    const { name, relevant, notes = [], remarks = [] } = this.#sheet ?? {};
    const mine = Object.entries(switchValues(game, fields));
    const differing = mine.filter(([name, value]) => asked.inputs[name] !== value);
    const useMine = () => this.#change(asked, Object.fromEntries(differing));
    /** @param {Inputs} [changed_numbers] */
    const useNumbers = (changed_numbers) => this.#open({ ...asked.origins, changed_numbers });
    return html`${numbersNotice(asked, useNumbers)}
    ${notes.map((text) => html`<p class="mr-note" data-tone="warning">${text}</p>`)}
    ${
      name && Object.keys(asked.sheet).length
        ? html`<p class="mr-note">Started from the sheet of ${name}. ${remarks.join(" ")}</p>
            ${this.#sheetPicks(asked)}`
        : nothing
    }
    ${this.#replaced(asked)}
    ${
      relevant && this.#spec.stand_in
        ? smallButton(`See the list for ${name}`, () =>
            this.#open({ linked: {}, typed: {}, example: true }),
          )
        : nothing
    }
    ${
      differing.length
        ? html`<p class="mr-note" data-tone="switch">
            This link reads a rule differently from your table. ${smallButton("Use mine", useMine)}
          </p>`
        : nothing
    }`;
  }

  /** @param {ChartBlock} chart @param {Answer} answer @param {InputSources} asked */
  #holdableChart(chart, answer, asked) {
    const held = this.#held?.chart.axis === chart.axis ? this.#held : null;
    const hold = () => {
      const form = { ...this.#form(asked), values: answer.inputs };
      const words = `Held: ${this.#headlineOnly.headline?.value}. ${describeChanges(form, form.fields)}`;
      this.#held = held ? null : { chart, words };
      this.draw();
    };
    return html`<moonrise-chart .charts=${held ? [chart, held.chart] : [chart]}></moonrise-chart>
      <p class="mr-held">
        ${smallButton(held ? "Let go" : "Hold to compare", hold, "pin")} ${held?.words}
      </p>`;
  }

  /**
   * A table that has picked a reading is not told about the others.
   * @param {Block[]} blocks @param {View} view @param {import("../view/blocks.js").Overrides} [overrides]
   */
  #blocks(blocks, view, overrides) {
    const { game, fields, titles } = this.#spec;
    const picked = Object.entries(switchValues(game, fields));
    const settled = picked.filter(([name, value]) => this.#answer?.inputs[name] === value);
    const told = blocks.filter(
      (block) =>
        !("changed_numbers" in block) &&
        settled.every(([name]) => !("switch" in block) || block.switch !== name),
    );
    return drawBlocks(told, { ...view, titles }, overrides);
  }

  /** @param {Answer} answer @param {InputSources} asked */
  #afterHeadline(answer, asked) {
    const [first, ...rest] = answer.blocks;
    const holdable = rest.find((block) => block.type === "chart");
    /** @param {ChartBlock} chart */
    const chart = (chart) =>
      chart === holdable
        ? this.#holdableChart(chart, answer, asked)
        : html`<moonrise-chart .charts=${[chart]}></moonrise-chart>`;
    /** @param {string} title */
    const inputs = (title) =>
      html`${fieldsIn(this.#form(asked), title)}
      ${this.#detailAtFault === title ? faultMessage(this.#fault) : nothing}`;
    const exact = first.type === "headline" && first.exact?.includes("/") ? first.exact : "";
    return html`${this.#blocks(first.type === "headline" ? rest : answer.blocks, answer, { chart })}
    ${this.#details.template(answer, inputs)}
    ${
      exact
        ? html`<details class="mr-fold is-minor">
            <summary>The exact fraction</summary>
            <p class="mr-exact">${exact}</p>
          </details>`
        : nothing
    }`;
  }

  /** @param {InputSources} asked @param {string} stale */
  #actions(asked, stale) {
    const { game, page, roller } = this.#spec;
    const [given, instead] = [this.#sheet?.given, this.#answer?.roll_instead];
    const lacking = currentId(game) && instead?.without.some((name) => !given?.[name]);
    const roll = lacking ? instead?.inputs : this.#answer?.roll;
    const link = siteUrl(page, asked.inputs);
    return html`<p class="mr-actions ${stale}">
      ${smallButton("Copy link", () => copy(link, "Link"), "link")}
      ${
        roller && roll && asked.isAsAtTable
          ? html`<a class="mr-button" href=${siteUrl(roller, roll)}>Roll this</a>`
          : nothing
      }
      ${
        this.#ownPage
          ? nothing
          : html`<a class="mr-button is-quiet" href=${link}>Open on its own page</a>`
      }
    </p>`;
  }

  /** Whether a tool that reads the whole sheet answers instead. */
  get #standsIn() {
    const untouched = !Object.keys(this.#asked?.chosen ?? {}).length;
    return Boolean(
      this.#spec.stand_in && this.#sheet?.relevant && untouched && this.#asked?.isAsAtTable,
    );
  }

  /** @param {InputSources} asked */
  #standIn(asked) {
    return html`<p class="mr-note">
        For ${this.#sheet?.name}, from the whole sheet. A link shares only the general list.
        ${smallButton("See the general list", () => this.#change(asked, { ...asked.sheet }))}
      </p>
      ${(this.#tool ??= toolElement(this.#spec.stand_in))}`;
  }

  template() {
    const asked = this.#asked;
    if (!asked) return nothing;
    const switcher = this.#switcher?.template(
      this.#sheet ? asked.carried : asked.chosen,
      asked.linkedSettings,
    );
    return html`${switcher} ${this.#standsIn ? this.#standIn(asked) : this.#calculator(asked)}`;
  }

  /** @param {InputSources} asked */
  #calculator(asked) {
    const form = this.#form(asked);
    const [answer, first] = [this.#answer, this.#headlineOnly.headline];
    const stale = this.#phase === "waiting" ? "is-stale" : "";
    const status = pythonStatus(this.#phase !== "answered" && !this.#fault);
    // With the figure already there, Python's progress is no longer the news.
    const aside = first && python.status === "loading";
    return html`<div class="mr-calculator">
      <div class="mr-calculator__inputs">
        ${fieldsIn(form)}
        ${panels({ ...form, fields: form.fields.filter((field) => !this.#isInDetail(field)) })}
      </div>
      <div class="mr-calculator__headline">
        ${this.#fault ? nothing : html`<div class=${stale}>${first && headline(first)}</div>`}
        ${this.#detailAtFault ? nothing : faultMessage(this.#fault)} ${aside ? nothing : status}
      </div>
      <div class="mr-calculator__rest">
        ${this.#notices(asked)} ${answer || first ? this.#actions(asked, stale) : nothing}
        <div class=${stale}>${answer ? this.#afterHeadline(answer, asked) : nothing}</div>
        ${aside ? status : nothing}
      </div>
    </div>`;
  }

  draw() {
    super.draw();
    const failed = this.#fault || python.status === "failed";
    const chance = this.#phase !== "waiting" && !this.#standsIn && this.#headlineOnly.chance;
    if (chance) this.dataset.chance = chance;
    else delete this.dataset.chance;
    this.dataset.state = failed ? "error" : this.#phase === "answered" ? "ready" : "loading";
  }
}
customElements.define("moonrise-calculator", Calculator);

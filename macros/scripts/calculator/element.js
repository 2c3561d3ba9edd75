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
import { readingsNotice } from "../inputs/resolve.js";
import { switchValues } from "../table/switches.js";
import { drawBlocks, headline, spokenHeadline } from "../view/blocks.js";
import { describeChanges, fieldsIn, panels } from "../view/fields.js";
import { linkButton, note, smallButton } from "../view/parts.js";
import { faultMessage, pythonStatus, stateName } from "../view/status.js";
import { Address } from "./address.js";
import { InputSources } from "./input-sources.js";
import { Details } from "./details.js";
import { everydayAnswer } from "./everyday.js";
import { formOf } from "./form.js";
import { numbersNotice } from "./numbers-notice.js";
import { sheetAndTable, sheetInUse } from "./sheet.js";
import { Switcher } from "./switcher.js";

/** The element is made in a blank document, since a tool reads its spec as it is constructed. @param {ToolSpec | null} spec */
function toolElement(spec) {
  const tool = document.implementation.createHTMLDocument().createElement("moonrise-tool");
  tool.className = "mr-widget";
  Object.assign(tool.dataset, { embedded: "", spec: JSON.stringify(spec) });
  return tool;
}

/** @param {string} [exact] */
const exactFraction = (exact) =>
  exact?.includes("/")
    ? html`<details class="mr-fold is-minor">
        <summary>The exact fraction</summary>
        <p class="mr-exact">${exact}</p>
      </details>`
    : nothing;

class Calculator extends DrawnElement {
  /** @type {CalculatorSpec} */
  #spec = JSON.parse(this.dataset.spec ?? "");
  #ownPage = !("embedded" in this.dataset);
  #address = this.#ownPage ? new Address(this.#spec) : null;
  #switcher = this.#ownPage ? new Switcher(this.#spec) : null;
  #details = new Details(this.#spec, () => this.draw());
  /** @type {InputSources | undefined} */
  #asked;
  /** @type {SheetInUse} */
  #sheet = {};
  /** The question was last asked with this sheet and table, and under these house rules. */
  #askedWith = { sheetAndTable: "", houseRules: {} };
  /**
   * The phase says how far the inputs on show are answered: not yet, by what the build worked out,
   * or by Python.
   * @type {"waiting" | "early" | "answered"}
   */
  #phase = "waiting";
  /** While the phase is "waiting", this is the answer to an earlier question. @type {Answer | null} */
  #answer = null;
  /** @type {Fault | null} */
  #fault = null;
  /** @type {{chart: ChartBlock, words: string} | null} */
  #held = null;
  /** @type {HTMLElement | undefined} */
  #tool;

  arrive() {
    this.listen(python, "change");
    this.listen(store, "change", () => this.#follow());
    this.listen(document, "moonrise:table", () => this.#follow());
    this.#address?.onChange(this, () => this.#open());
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
    this.#asked.origins.refits ||= this.#switcher?.ledHere;
    [this.#sheet, this.#answer] = [{}, null];
    this.#ask(this.#asked);
  }

  /** The character may have been played in another tab, or the table's rules changed. */
  #follow() {
    const [asked, { game }, was] = [this.#asked, this.#spec, this.#askedWith];
    if (!asked || !was.sheetAndTable || was.sheetAndTable === sheetAndTable(game)) return;
    if (areSame(was.houseRules, houseRules(game))) this.#ask(asked);
    else this.#open(asked.under(asked.origins.changed_numbers));
  }

  /** @param {InputSources} asked @param {Inputs} changes */
  #change(asked, changes) {
    asked.change(changes);
    this.#ask(asked, true);
  }

  /** @param {InputSources} asked @param {boolean} [aloud] */
  async #ask(asked, aloud) {
    const signal = this.nextSignal();
    // Back restores this attribute, where the address cannot hold the question.
    if (!this.#ownPage) this.dataset.place = JSON.stringify(asked.origins);
    const { id: calculator, game, fields, replaces } = this.#spec;
    const open = fields.some(
      ({ name, ruling }) => !ruling && !((replaces[name] || name) in asked.chosen),
    );
    [this.#phase, this.#fault, this.#askedWith.sheetAndTable] = ["waiting", null, ""];
    if (python.status !== "ready") this.#answer = null;
    // What the build worked out is for the published numbers, and knows no sheet.
    if (!hasAny(asked.changed_numbers) && !(open && currentId(game)))
      this.#answerEarly(asked, signal, aloud);
    else if (aloud && python.status !== "ready")
      this.#address?.write({ ...asked.chosen, ...asked.context }, asked.origins);
    if (python.status === "idle") python.start();
    this.draw();
    try {
      const sheet = await sheetInUse(game);
      if (signal.aborted) return;
      this.#askedWith = { sheetAndTable: sheetAndTable(game), houseRules: houseRules(game) };
      const { character, context } = sheet;
      const args = { game, calculator, asked: asked.request, character, context };
      /** @type {Resolved} */
      const resolved = await python.call("odds.resolve", args, { signal });
      if (resolved.sheet && this.#spec.stand_in) await import("../play/element.js");
      if (signal.aborted) return;
      this.#sheet = sheet;
      asked.take(resolved, this.querySelector("[type=text]:focus")?.getAttribute("name"));
      if (resolved.fault) this.#fail(resolved.fault);
      else this.#show("answered", resolved.answer, signal, aloud);
      this.#address?.write(resolved.answer?.inputs ?? asked.inputs, asked.origins);
    } catch (error) {
      if (signal.aborted) return;
      this.#fail(faultOf(error));
    }
    this.draw();
  }

  /** @param {Fault} fault */
  #fail(fault) {
    [this.#fault, this.#phase] = [fault, "waiting"];
    // An input in a detail must stay on screen, to be put right.
    if (!this.#detailAtFault) this.#answer = null;
  }

  /** @param {InputSources} asked @param {AbortSignal} signal @param {boolean} [aloud] */
  async #answerEarly({ inputs, origins }, signal, aloud) {
    const { id, opening } = this.#spec;
    this.#address?.write(inputs, origins);
    if (Object.entries(opening.inputs).every(([name, value]) => inputs[name] === value))
      return this.#show("early", opening, signal, aloud);
    const found = python.status !== "ready" && (await everydayAnswer(id, inputs));
    if (!found || signal.aborted || this.#phase !== "waiting" || this.#fault) return;
    const answer = { chance: found.chance, blocks: [found.headline], inputs };
    this.#show("early", { ...answer, details: [], titles: {}, pages: {} }, signal, aloud);
    this.draw();
  }

  /** @param {"early" | "answered"} phase @param {Answer} answer @param {AbortSignal} signal @param {boolean} [aloud] */
  #show(phase, answer, signal, aloud) {
    const isNews = this.#phase === "waiting";
    [this.#phase, this.#answer] = [phase, answer];
    this.#details.follow(answer, signal);
    if (aloud && isNews && this.#headline) announce(spokenHeadline([this.#headline]));
  }

  get #headline() {
    const first = this.#answer?.blocks[0];
    return first?.type === "headline" ? first : undefined;
  }

  /** @param {InputSources} asked */
  #form(asked) {
    const change = (/** @type {Inputs} */ changes) => this.#change(asked, changes);
    const invalid = this.#fault?.field;
    return formOf(asked.spec, { id: this.uid, values: asked.inputs, invalid, change });
  }

  /** @param {Field} field */
  #isInDetail = (field) => this.#answer?.details.some(({ title }) => title === field.panel);

  /** This is the title of the detail that holds the input at fault, if one does. */
  get #detailAtFault() {
    const field = this.#spec.fields.find(({ name }) => name === this.#fault?.field);
    return field && this.#isInDetail(field) ? field.panel : undefined;
  }

  /** The reader says which of the sheet's things the odds are for. @param {InputSources} asked */
  #sheetPicks(asked) {
    const fields = asked.resolved?.sheet_picks ?? [];
    const values = Object.fromEntries(fields.map((field) => [field.name, field.default ?? ""]));
    /** @param {Inputs} changes */
    const change = (changes) => {
      asked.origins.picked = { ...values, ...changes };
      for (const field of fields) field.default = asked.origins.picked[field.name];
      this.#ask(asked, true);
    };
    return fieldsIn({ id: `${this.uid}-sheet`, fields, values, change });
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
    const { fields, game, stand_in } = this.#spec;
    const { sheet, warnings = [], remarks = [] } = asked.resolved ?? {};
    const { name, warning } = this.#sheet;
    const started = Object.keys(sheet ?? {}).length ? [`Started from the sheet of ${name}.`] : [];
    const told = [...started, ...remarks].join(" ");
    const seeList = () => this.#open({ linked: {}, typed: {}, example: true });
    return html`${numbersNotice(asked, (numbers) => this.#open(asked.under(numbers)))}
    ${[...warnings, warning].map((text) => note(text, "warning"))} ${note(told)}
    ${this.#sheetPicks(asked)} ${this.#replaced(asked)}
    ${sheet && stand_in ? smallButton(`See the list for ${name}`, seeList) : nothing}
    ${readingsNotice(game, fields, asked.inputs, (changes) => this.#change(asked, changes))}`;
  }

  /** @param {ChartBlock} chart @param {Answer} answer @param {InputSources} asked */
  #holdableChart(chart, answer, asked) {
    const held = this.#held?.chart.axis === chart.axis ? this.#held : null;
    const hold = () => {
      const form = { ...this.#form(asked), values: answer.inputs };
      const words = `Held: ${this.#headline?.value}. ${describeChanges(form, form.fields)}`;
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
    const rest = answer.blocks.slice(this.#headline ? 1 : 0);
    const holdable = answer.blocks.slice(1).find((block) => block.type === "chart");
    /** @param {Block} block @param {unknown} drawn */
    const around = (block, drawn) =>
      block === holdable ? this.#holdableChart(holdable, answer, asked) : drawn;
    /** @param {string} title @param {View} [view] */
    const detail = (title, view) =>
      html`${fieldsIn(this.#form(asked), title)}
      ${this.#detailAtFault === title ? faultMessage(this.#fault) : nothing}
      ${view && this.#blocks(view.blocks, view)}`;
    return html`${this.#blocks(rest, answer, { around })} ${this.#details.template(answer, detail)}
    ${exactFraction(this.#headline?.exact)}`;
  }

  /** @param {InputSources} asked @param {string} stale */
  #actions(asked, stale) {
    const { game, page, roller } = this.#spec;
    // Only Python knows which of a character's things the roll is for.
    const isKnown = asked.isAsAtTable && (this.#phase !== "early" || !currentId(game));
    const { roll, roll_differs: differs } = (isKnown && this.#answer) || {};
    const link = siteUrl(page, asked.inputs);
    const words = differs ? `Roll for ${this.#sheet.name}` : "Roll this";
    const rollIt = roller && roll && linkButton(words, siteUrl(roller, roll));
    return html`<p class="mr-actions ${stale}">
      ${smallButton("Copy link", () => copy(link, "Link"), "link")}
      ${rollIt}${rollIt && differs && html`<small>${differs}.</small>`}
      ${this.#ownPage ? nothing : linkButton("Open on its own page", link, "is-quiet")}
    </p>`;
  }

  /** Says whether a tool that reads the whole sheet answers instead. */
  get #standsIn() {
    const untouched = !Object.keys(this.#asked?.chosen ?? {}).length;
    return Boolean(
      this.#spec.stand_in && this.#asked?.resolved?.sheet && untouched && this.#asked?.isAsAtTable,
    );
  }

  /** @param {InputSources} asked */
  #standIn(asked) {
    return html`<p class="mr-note">
        For ${this.#sheet.name}, from the whole sheet. A link shares only the general list.
        ${smallButton("See the general list", () => this.#change(asked, { ...asked.resolved?.sheet }))}
      </p>
      ${(this.#tool ??= toolElement(this.#spec.stand_in))}`;
  }

  template() {
    const asked = this.#asked;
    if (!asked) return nothing;
    // Until the sheet is known, an example may stand where one of its values will.
    const carried = asked.resolved || !currentId(this.#spec.game) ? asked.carried : asked.chosen;
    const tabs = this.#phase === "waiting" ? undefined : this.#answer?.tabs;
    const switcher = this.#switcher?.template(carried, asked.context, tabs);
    return html`${switcher} ${this.#standsIn ? this.#standIn(asked) : this.#calculator(asked)}`;
  }

  /** @param {InputSources} asked */
  #calculator(asked) {
    const form = this.#form(asked);
    const [answer, first] = [this.#answer, this.#headline];
    const stale = this.#phase === "waiting" ? "is-stale" : "";
    const status = pythonStatus(this.#phase !== "answered" && !this.#fault);
    // With the chance already there, Python's progress is no longer the news.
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
        ${this.#notices(asked)} ${answer ? this.#actions(asked, stale) : nothing}
        <div class=${stale}>${answer ? this.#afterHeadline(answer, asked) : nothing}</div>
        ${aside ? status : nothing}
      </div>
    </div>`;
  }

  draw() {
    super.draw();
    const chance = this.#phase !== "waiting" && !this.#standsIn && this.#answer?.chance;
    if (chance) this.dataset.chance = chance;
    else delete this.dataset.chance;
    this.dataset.state = stateName(this.#fault, this.#phase !== "answered");
  }
}
customElements.define("moonrise-calculator", Calculator);

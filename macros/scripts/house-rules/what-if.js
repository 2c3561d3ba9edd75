// <moonrise-what-if>: a form over a game's numbers, and what changing them would do.
import { html, nothing } from "lit-html";
import { announce, copy } from "../page/announce.js";
import { Address } from "../calculator/address.js";
import { rewordedRules } from "../changes/compare.js";
import { rewording } from "../changes/drawing.js";
import { faultOf, python } from "../python/client.js";
import { siteUrl } from "../page/site.js";
import "../table/picker.js";
import { fieldsIn, panels } from "../view/fields.js";
import { button, smallButton } from "../view/parts.js";
import { faultMessage, pythonStatus, stateName } from "../view/status.js";
import { adopt, HouseRulesPage, undoButton } from "./adopting.js";
import { areSame, asInputs, hasAny, houseRules, changedNumbersIn } from "./changed-numbers.js";

/** @param {string} name @param {Cell} chance */
const bar = (name, { text, share }) => html`<span style="--share:${share}">${name} ${text}</span>`;

/** @param {MovedOdds} moved */
const movedOdds = ({ words, instead, page, inputs, before, after }) =>
  html`<p class="mr-moved">
    <a href=${siteUrl(page, inputs)}>${words}</a>
    ${bar("Published:", before)} ${bar(`Changed${instead && `, ${instead}`}:`, after)}
  </p>`;

export class WhatIf extends HouseRulesPage {
  #address = new Address(this.spec);
  /** The numbers are kept as they were typed. @type {Inputs} */
  #changed_numbers = {};
  /** @type {WhatIfAnswer | undefined} */
  #answer;
  /** @type {Fault | undefined} */
  #fault;
  #waiting = true;

  arrive() {
    super.arrive();
    this.#address.onChange(this, () => this.#open());
    this.whenShown(() => this.#open());
  }

  /** With no numbers in the address, the form starts from the table's, so that one more can be added. */
  #open() {
    this.#ask(this.#address.read().changed_numbers ?? houseRules(this.spec.game));
  }

  /** @param {Inputs} numbers @param {boolean} [aloud] */
  async #ask(numbers, aloud) {
    const signal = this.nextSignal();
    const { game, fields } = this.spec;
    const inputs = Object.entries(asInputs(numbers)).filter(
      ([name, value]) => value !== fields.find((field) => field.name === name)?.default,
    );
    const changed_numbers = changedNumbersIn(inputs);
    [this.#changed_numbers, this.#fault, this.#waiting] = [changed_numbers, undefined, true];
    const answering = python.call("house_rules.what_if", { game, changed_numbers }, { signal });
    const origins = { linked: {}, typed: {}, example: false, changed_numbers };
    if (aloud) this.#address.write(Object.fromEntries(inputs), origins);
    this.draw();
    try {
      this.#answer = await answering;
      // A link may spell a name or a value in its own way.
      if (!aloud) this.#changed_numbers = this.#answer?.changed_numbers ?? {};
      else announce(this.#answer?.summary ?? "");
    } catch (error) {
      [this.#answer, this.#fault] = [undefined, faultOf(error)];
    }
    this.#waiting = false;
    this.draw();
    this.querySelector(".mr-field .mr-fault")?.scrollIntoView({ block: "nearest" });
  }

  /** @returns {import("../view/fields.js").Form} */
  #form() {
    const typed = asInputs(this.#changed_numbers);
    const fields = this.spec.fields.map((field) => {
      const usual = field.options?.find(({ value }) => value === field.default)?.label;
      return field.name in typed
        ? { ...field, hint: `Published: ${usual ?? field.default}` }
        : field;
    });
    const usual = Object.fromEntries(fields.map((field) => [field.name, field.default ?? ""]));
    return {
      id: this.uid,
      fields,
      values: { ...usual, ...typed },
      invalid: this.#fault?.field,
      complaint: this.#fault,
      change: (changes) => {
        // The latest change goes last, where a refusal looks first for what is at fault.
        const earlier = Object.entries(typed).filter(([name]) => !(name in changes));
        this.#ask(changedNumbersIn([...earlier, ...Object.entries(changes)]), true);
      },
    };
  }

  /** @param {Inputs} changed_numbers */
  #actions(changed_numbers) {
    const { game, page, list } = this.spec;
    const ours = houseRules(game);
    const use = () => this.#waiting || adopt(game, changed_numbers);
    const replacing = hasAny(ours) ? html`<small>In place of its house rules</small>` : nothing;
    const adopting = areSame(changed_numbers, ours)
      ? html`<span>These are <a href=${siteUrl(list)}>your table’s house rules</a>.</span>
          ${undoButton(game)}`
      : button(html`Use at our table ${replacing}`, use);
    return html`${adopting}
    ${smallButton("Copy link", () => copy(siteUrl(page, asInputs(changed_numbers)), "Link"), "link")}`;
  }

  #sentence() {
    if (this.#fault) return faultMessage(this.#fault);
    if (hasAny(this.#changed_numbers) && (this.#waiting || this.#answer?.summary))
      return this.#answer?.summary;
    return "Change a number to see what it does to the odds and the rules.";
  }

  template() {
    const form = this.#form();
    const { odds = [], changed_numbers = {} } = this.#answer ?? {};
    const rules = this.#answer ? rewordedRules(...this.#answer.rules) : [];
    const hasChanges = hasAny(this.#changed_numbers);
    const stale = this.#waiting && hasChanges ? "is-stale" : "";
    // A refusal stands beside its field, where the floating summary would cover it.
    const isBesideField = form.fields.some(({ name }) => name === form.invalid);
    this.dataset.state = stateName(this.#fault, this.#waiting);
    return html`<div class="mr-calculator">
      <div class="mr-calculator__inputs">${fieldsIn(form)} ${panels(form)}</div>
      ${
        isBesideField
          ? nothing
          : html`<div class="mr-calculator__headline">
              <div class="mr-summary ${stale}">${this.#sentence()}</div>
              ${pythonStatus(this.#waiting)}
            </div>`
      }
      <div class="mr-calculator__rest">
        ${hasAny(changed_numbers) ? html`<moonrise-tables data-game=${this.spec.game}></moonrise-tables>` : nothing}
        <p class="mr-actions">
          ${hasAny(changed_numbers) ? this.#actions(changed_numbers) : nothing}
          ${hasChanges ? smallButton("Start again", () => this.#ask({}, true)) : nothing}
        </p>
        <div class=${stale}>
          ${odds.length ? html`<h2>The odds that move most</h2>` : nothing} ${odds.map(movedOdds)}
          ${rules.length ? html`<h2>The rules that change</h2>` : nothing} ${rules.map(rewording)}
        </div>
      </div>
    </div>`;
  }
}

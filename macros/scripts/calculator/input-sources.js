// A calculator's inputs, in layers that remember where each came from.
import { areSame, asInputs, hasAny, houseRules } from "../house-rules/changed-numbers.js";
import { rememberSwitches, switchValues } from "../table/switches.js";

export class InputSources {
  /** The example or the defaults, and the table's switches. @type {Inputs} */
  #usual = {};
  /** @type {Inputs} */
  sheet = {};
  /** Which of the sheet's things the reader means. @type {Inputs} */
  picked = {};
  /** The calculator under changed numbers, once Python has described it. @type {ChangedForm | undefined} */
  changed;

  /** @param {CalculatorSpec} spec @param {Origins} origins */
  constructor(spec, origins) {
    this.spec = spec;
    this.origins = structuredClone(origins);
    this.houseRules = houseRules(spec.game);
    this.changed_numbers = origins.changed_numbers ?? this.houseRules;
    this.#startFrom(spec.opening.inputs);
  }

  /** @param {Inputs} example */
  #startFrom(example) {
    const { game, fields } = this.spec;
    const start = fields.map(({ name, default: usual }) => [
      name,
      (this.origins.example ? null : usual) ?? example[name],
    ]);
    this.#usual = { ...Object.fromEntries(start), ...switchValues(game, fields) };
  }

  /** The page's limits and example are the published game's. */
  get awaitsLimits() {
    return hasAny(this.changed_numbers) && !this.changed;
  }

  /** @param {ChangedForm} changed */
  useLimits(changed) {
    const { fields, picks, changed_numbers, example } = changed;
    [this.changed, this.changed_numbers] = [changed, changed_numbers];
    this.spec = { ...this.spec, fields, picks };
    this.#startFrom(example);
  }

  get isAsAtTable() {
    return !this.origins.changed_numbers || areSame(this.changed_numbers, this.houseRules);
  }

  /** What a link to another calculator must add, to be under the same numbers. */
  get linkedSettings() {
    return asInputs(this.origins.changed_numbers ?? {});
  }

  /** What a link or the reader set, which a sheet never overrides. */
  get chosen() {
    return { ...this.origins.linked, ...this.origins.typed };
  }

  get withoutSheet() {
    return { ...this.#usual, ...this.chosen };
  }

  get inputs() {
    return { ...this.#usual, ...this.sheet, ...this.chosen, ...asInputs(this.changed_numbers) };
  }

  /** What another calculator should be told. It asks the sheet and the table for itself. */
  get carried() {
    const notable = this.spec.fields.filter(
      ({ name, ruling, default: usual }) =>
        !ruling && !(name in this.sheet) && this.#usual[name] !== usual,
    );
    const examples = notable.map(({ name }) => [name, this.#usual[name]]);
    return { ...Object.fromEntries(examples), ...this.chosen };
  }

  /** @param {Inputs} changes by the reader's own hand */
  change(changes) {
    const { game, fields, belongs, replaces } = this.spec;
    const { linked, typed } = this.origins;
    rememberSwitches(game, fields, changes);
    if (Object.values(belongs).some((name) => name in changes)) this.picked = {};
    for (const { name, ruling } of fields) {
      if (name in changes) (ruling ? this.#usual : typed)[name] = changes[name];
      if (name in changes || belongs[name] in changes || replaces[name] in changes) {
        delete linked[name];
        delete this.sheet[name];
      }
    }
  }

  /** The same values, as Python writes them. @param {Inputs} inputs */
  respell(inputs) {
    const layers = [this.origins.typed, this.origins.linked, this.sheet];
    for (const [name, value] of Object.entries(inputs))
      if (name in this.#usual) (layers.find((layer) => name in layer) ?? this.#usual)[name] = value;
  }
}

// A calculator's inputs, in layers that remember where each came from.
import { rememberSwitches, switchValues } from "../switches.js";

export class InputSources {
  /** The example or the defaults, and the table's switches. @type {Inputs} */
  #usual;
  /** @type {Inputs} */
  sheet = {};
  /** Which of the sheet's things the reader means. @type {Inputs} */
  picked = {};
  #spec;

  /** @param {CalculatorSpec} spec @param {Origins} origins */
  constructor(spec, { linked, typed, example }) {
    this.#spec = spec;
    this.origins = { linked: { ...linked }, typed: { ...typed }, example };
    const start = spec.fields.map(({ name, default: usual }) => [
      name,
      (example ? null : usual) ?? spec.opening.inputs[name],
    ]);
    this.#usual = { ...Object.fromEntries(start), ...switchValues(spec.game, spec.fields) };
  }

  /** What a link or the reader set, which a sheet never overrides. */
  get chosen() {
    return { ...this.origins.linked, ...this.origins.typed };
  }

  get withoutSheet() {
    return { ...this.#usual, ...this.chosen };
  }

  get inputs() {
    return { ...this.#usual, ...this.sheet, ...this.chosen };
  }

  /** What another calculator should be told. It asks the sheet and the table for itself. */
  get carried() {
    const notable = this.#spec.fields.filter(
      ({ name, ruling, default: usual }) =>
        !ruling && !(name in this.sheet) && this.#usual[name] !== usual,
    );
    const examples = notable.map(({ name }) => [name, this.#usual[name]]);
    return { ...Object.fromEntries(examples), ...this.chosen };
  }

  /** @param {Inputs} changes by the reader's own hand */
  change(changes) {
    const { game, fields, belongs, replaces } = this.#spec;
    const { linked, typed } = this.origins;
    rememberSwitches(game, fields, changes);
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
      (layers.find((layer) => name in layer) ?? this.#usual)[name] = value;
  }
}

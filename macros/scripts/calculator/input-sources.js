// A calculator's question: what a link and the reader chose, and what Python last made of that.
import { areSame, asInputs, hasAny, houseRules } from "../house-rules/changed-numbers.js";
import { resolveInputs, takeChanges } from "../inputs/resolve.js";

export class InputSources {
  /** Python has laid the sheet under the question, and fitted it to its limits. @type {Resolved | undefined} */
  resolved;
  /** The page's example stands in for each input that has no default, or with no link for all. */
  #usual;
  #spec;

  /** @param {CalculatorSpec} spec @param {Origins} origins */
  constructor(spec, origins) {
    this.#spec = spec;
    this.origins = structuredClone(origins);
    const needed = spec.fields.filter((field) => origins.example || field.default === null);
    this.#usual = Object.fromEntries(needed.map(({ name }) => [name, spec.opening.inputs[name]]));
  }

  /** The page's own limits are the published game's, so Python's take their place. */
  get spec() {
    const { fields, picks } = this.resolved ?? this.#spec;
    return { ...this.#spec, fields, picks };
  }

  get changed_numbers() {
    return this.origins.changed_numbers ?? houseRules(this.#spec.game);
  }

  get isAsAtTable() {
    const theirs = this.resolved?.changed_numbers ?? this.changed_numbers;
    return !this.origins.changed_numbers || areSame(theirs, houseRules(this.#spec.game));
  }

  /** A sheet never overrides what a link or the reader set. */
  get chosen() {
    return { ...this.origins.linked, ...this.origins.typed };
  }

  /** @param {Inputs} sheet */
  #over = (sheet) => resolveInputs(this.#spec.game, this.#spec, this.origins, sheet, this.#usual);

  get inputs() {
    const numbers = this.resolved?.changed_numbers ?? this.changed_numbers;
    return { ...this.#over(this.resolved?.sheet ?? {}), ...asInputs(numbers) };
  }

  /** @returns {Asked} */
  get request() {
    const { typed, linked, picked = {}, refits, changed_numbers: own } = this.origins;
    return {
      inputs: this.#over({}),
      typed: Object.keys(typed),
      linked: Object.keys(linked),
      picked,
      changed_numbers: this.changed_numbers,
      are_house_rules: !own,
      // A printed link is made for the published limits.
      refits: Boolean(refits) || (!own && hasAny(this.changed_numbers)),
    };
  }

  /** A link to another calculator adds these, to be under the same numbers and for the same things. */
  get context() {
    return { ...asInputs(this.origins.changed_numbers ?? {}), ...this.origins.picked };
  }

  /** Another calculator is told these. It asks the sheet and the table for itself. */
  get carried() {
    const { sheet = {} } = this.resolved ?? {};
    const examples = this.#spec.fields.flatMap(({ name, default: usual }) =>
      name in sheet || (this.#usual[name] ?? usual) === usual ? [] : [[name, this.#usual[name]]],
    );
    return { ...Object.fromEntries(examples), ...this.chosen };
  }

  /** @param {Inputs} changes by the reader's own hand */
  change(changes) {
    takeChanges(this.#spec.game, this.#spec, this.origins, changes);
    for (const [name, plain] of Object.entries(this.#spec.replaces))
      if (plain in changes) delete this.resolved?.sheet?.[name];
  }

  /** @param {Resolved} resolved @param {string | null} [typing] the box that keeps its own spelling */
  take(resolved, typing) {
    this.resolved = resolved;
    const { typed, linked } = this.origins;
    const layers = [typed, linked, resolved.sheet ?? {}, this.#usual];
    const spelt = /** @type {Answer | undefined} */ (resolved.answer)?.inputs ?? resolved.inputs;
    for (const [name, value] of Object.entries(spelt)) {
      const layer = name !== typing && layers.find((each) => name in each);
      if (layer) layer[name] = value;
    }
  }

  /** Gives the same question under other numbers, whose limits it is to fit. @param {Inputs} [changed_numbers] @returns {Origins} */
  under(changed_numbers) {
    return { ...this.origins, linked: this.chosen, typed: {}, changed_numbers, refits: true };
  }
}

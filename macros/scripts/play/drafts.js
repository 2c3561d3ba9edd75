// What has been typed into a tool's forms and not yet used. It outlasts other steps, and a reload.
import { houseRules } from "../house-rules/changed-numbers.js";
import { resolveInputs, takeChanges } from "../inputs/resolve.js";
import { changedRows, currentRows } from "../inputs/rows.js";
import { thisTab } from "../storage/remembered.js";
import { formsIn } from "./tree.js";

/**
 * `from` holds the value at which each stepper's taps began, and `link` is the query that `linked` came from.
 * @typedef {import("../inputs/resolve.js").Chosen & {from: Inputs, link?: string, listed?: string[]}} Draft
 */

export class Drafts {
  #game;
  #owner;
  /** @type {Record<string, Record<string, Draft>>} */
  #kept = {};

  /** @param {string} game @param {string} owner */
  constructor(game, owner) {
    this.#game = game;
    this.#owner = owner;
  }

  /** What was typed under other house rules may not fit the limits, so each set has its own. */
  get #key() {
    return `typed:${this.#owner}:${JSON.stringify(houseRules(this.#game))}`;
  }

  /** @returns {Record<string, Draft>} */
  get #forms() {
    return (this.#kept[this.#key] ??= thisTab.get(this.#key, {}));
  }

  /** A link holds only at its own address. @param {string} form @returns {Draft} */
  #draft(form) {
    const draft = this.#forms[form] ?? { typed: {}, linked: {}, from: {} };
    return draft.link === location.search ? draft : { ...draft, linked: {}, link: undefined };
  }

  /** @param {string} form @param {Draft} draft */
  #put(form, draft) {
    this.#forms[form] = draft;
    thisTab.set(this.#key, this.#forms);
  }

  /** @param {FormBlock} form */
  hasTyped = (form) => Object.keys(this.#draft(form.name).typed).length > 0;

  /** Gives what was typed, as an action takes it. @param {FormBlock} form */
  edits(form) {
    const { typed, from } = this.#draft(form.name);
    return { values: { ...typed }, stepped_from: { ...from } };
  }

  /** Gives the form as it is on screen. @param {FormBlock} form @returns {Inputs} */
  values(form) {
    const draft = this.#draft(form.name);
    const resolved = resolveInputs(this.#game, form, draft, form.values);
    return { ...resolved, ...currentRows(form, resolved, draft.listed) };
  }

  /** Says whether the address has filled the form in. @param {FormBlock} form */
  hasFollowedLink = (form) => this.#draft(form.name).link === location.search;

  /** Says whether what the address filled in has yet to be used. @param {FormBlock} form */
  holdsLink = (form) => Object.keys(this.#draft(form.name).linked).length > 0;

  /** A link starts the form afresh. @param {FormBlock} form @param {Inputs} linked */
  followLink(form, linked) {
    this.#put(form.name, { typed: {}, from: {}, linked, link: location.search });
  }

  /** Takes the same values, as Python writes them. @param {FormBlock} form @param {Inputs} values */
  respell(form, values) {
    const draft = this.#draft(form.name);
    for (const [name, value] of Object.entries(values))
      for (const layer of [draft.typed, draft.linked]) if (name in layer) layer[name] = value;
    this.#put(form.name, draft);
  }

  /** @param {FormBlock} form @param {Inputs} changes @param {boolean} [stepped] */
  change(form, changes, stepped) {
    const [before, draft] = [this.values(form), this.#draft(form.name)];
    const { lists, listed = draft.listed } = changedRows(form, before, changes) ?? {};
    for (const name of Object.keys(changes)) {
      if (!stepped) delete draft.from[name];
      else if (!(name in draft.typed)) draft.from[name] = before[name];
    }
    // What was typed for one goal is not for the next.
    for (const [name, owner] of Object.entries(form.belongs ?? {}))
      if (owner in changes && changes[owner] !== before[owner]) delete draft.typed[name];
    takeChanges(this.#game, form, draft, { ...changes, ...lists });
    this.#put(form.name, { ...draft, listed });
  }

  /** After Undo, the form goes back to how it was filled in. @param {FormBlock} form @param {Inputs} values */
  putBack(form, values) {
    this.drop(form.name);
    const filled = form.fields.filter(({ name, ruling }) => !ruling && name in values);
    const owners = Object.values(form.belongs ?? {});
    // The goal goes first, since the inputs that belong to it start afresh when it changes.
    for (const first of [true, false]) {
      const shown = this.values(form);
      const differing = filled.filter(
        ({ name }) => values[name] !== shown[name] && owners.includes(name) === first,
      );
      this.change(form, Object.fromEntries(differing.map(({ name }) => [name, values[name]])));
    }
  }

  /**
   * An action has used these, and with them any link. What has been typed since stays.
   * @param {FormBlock | undefined} form @param {Inputs} used
   */
  spend(form, used) {
    if (!form) return;
    const [shown, { typed, from, link }] = [this.values(form), this.#draft(form.name)];
    for (const name of Object.keys(used)) {
      if (shown[name] === used[name]) for (const layer of [typed, from]) delete layer[name];
      else if (name in from) from[name] = used[name];
    }
    this.#put(form.name, { typed, linked: {}, from, link });
  }

  /** @param {string} form */
  drop(form) {
    this.#put(form, { typed: {}, linked: {}, from: {}, link: this.#draft(form).link });
  }

  /** A choice goes when what was chosen does. @param {View} before @param {View} after */
  follow(before, after) {
    /** @param {FormBlock | undefined} form @param {string} input @param {string} value */
    const offers = (form, input, value) =>
      form?.fields
        .find(({ name }) => name === input)
        ?.options?.some((option) => option.value === value);
    const forms = formsIn(after);
    for (const was of formsIn(before)) {
      const draft = this.#draft(was.name);
      const now = forms.find(({ name }) => name === was.name);
      for (const layer of [draft.typed, draft.linked])
        for (const [input, value] of Object.entries(layer)) {
          if (!offers(was, input, value) || offers(now, input, value)) continue;
          delete layer[input];
          this.#put(was.name, draft);
        }
    }
  }
}

// What has been typed into a tool's forms and not yet used. It outlasts other steps, and a reload.
import { thisTab } from "../storage/remembered.js";
import { rememberSwitches, switchValues } from "../table/switches.js";
import { formsIn } from "./tree.js";

/** `from` is where a stepper's taps began. @typedef {{value: string, from?: string}} Draft */

/** A form's `values` are its own, then the table's switches, then whatever has been typed. */
export class Drafts {
  #game;
  #key;
  /** By form, and then by input. @type {Record<string, Record<string, Draft>>} */
  #forms;

  /** @param {string} game @param {string} owner */
  constructor(game, owner) {
    this.#game = game;
    this.#key = `drafts:${game}:${owner}`;
    this.#forms = thisTab.get(this.#key, {});
  }

  /** @param {string} form @param {[string, Draft][]} drafts */
  #put(form, drafts) {
    if (drafts.length) this.#forms[form] = Object.fromEntries(drafts);
    else delete this.#forms[form];
    thisTab.set(this.#key, this.#forms);
  }

  /** @param {string} form */
  of(form) {
    return Object.entries(this.#forms[form] ?? {});
  }

  /** The form as it is on screen. @param {FormBlock} form @returns {Inputs} */
  values(form) {
    const given = {
      ...form.values,
      ...switchValues(this.#game, form.fields),
      ...Object.fromEntries(this.of(form.name).map(([name, { value }]) => [name, value])),
    };
    return Object.fromEntries(
      form.fields.map(({ name, default: usual }) => [name, given[name] ?? usual ?? ""]),
    );
  }

  /** As a link does: nothing is remembered for the table. @param {FormBlock} form @param {Inputs} changes */
  fill(form, changes) {
    const filled = Object.entries(changes).map(([name, value]) => [name, { value }]);
    this.#put(form.name, [...this.of(form.name), .../** @type {[string, Draft][]} */ (filled)]);
  }

  /** @param {FormBlock} form @param {Inputs} changes @param {boolean} stepped */
  change(form, changes, stepped) {
    const [before, drafts] = [this.values(form), new Map(this.of(form.name))];
    rememberSwitches(this.#game, form.fields, changes);
    for (const [name, value] of Object.entries(changes)) {
      const from = drafts.has(name) ? drafts.get(name)?.from : before[name];
      if (form.fields.find((field) => field.name === name)?.ruling) drafts.delete(name);
      else drafts.set(name, stepped ? { value, from } : { value });
    }
    // What was typed for one goal is not for the next. The form's own values are for its own goal.
    for (const [name, owner] of Object.entries(form.belongs ?? {})) {
      if (!(owner in changes) || name in changes || changes[owner] === before[owner]) continue;
      const usual = form.fields.find((field) => field.name === name)?.default ?? "";
      if (changes[owner] === form.values[owner] || !(name in form.values)) drafts.delete(name);
      else drafts.set(name, { value: usual });
    }
    this.#put(form.name, [...drafts]);
  }

  /** After Undo, the form as it was filled in. @param {FormBlock} form @param {Inputs} values */
  putBack(form, values) {
    this.drop(form.name);
    const shown = this.values(form);
    const differing = form.fields.filter(
      ({ name, ruling }) => !ruling && name in values && values[name] !== shown[name],
    );
    this.fill(form, Object.fromEntries(differing.map(({ name }) => [name, values[name]])));
  }

  /**
   * An action has used these. What has been typed since stays, and so do a link's switches.
   * @param {FormBlock | undefined} form @param {Inputs} used
   */
  spend(form, used) {
    if (!form) return;
    const left = this.of(form.name).filter(
      ([name, { value }]) =>
        value !== used[name] || form.fields.some((field) => field.name === name && field.ruling),
    );
    for (const [name, draft] of left) if (draft.from && name in used) draft.from = used[name];
    this.#put(form.name, left);
  }

  /** @param {string} form */
  drop(form) {
    this.#put(form, []);
  }

  /** A choice goes when what was chosen does. @param {View} before @param {View} after */
  follow(before, after) {
    /** @param {View} view @param {string} form @param {string} input @param {string} value */
    const offers = (view, form, input, value) =>
      formsIn(view)
        .find(({ name }) => name === form)
        ?.fields.find(({ name }) => name === input)
        ?.options?.some((option) => option.value === value);
    for (const form of Object.keys(this.#forms)) {
      const stays = (/** @type {[string, Draft]} */ [input, { value }]) =>
        !offers(before, form, input, value) || offers(after, form, input, value);
      this.#put(form, this.of(form).filter(stays));
    }
  }
}

// The readings that a table has chosen. Only a reader's own tap changes them, never a link.
import { html } from "lit-html";
import { DrawnElement } from "../view/custom-elements.js";
import { changeTableRules, loadDocuments, tableRules } from "./in-use.js";
import { fieldsIn } from "../view/fields.js";

/** Gives the table's choice for each switch among these fields. @param {string} game @param {Field[]} fields */
export function switchValues(game, fields) {
  const chosen = tableRules(game).values;
  const known = fields.filter(
    (field) => field.ruling && field.options?.some((option) => option.value === chosen[field.name]),
  );
  return Object.fromEntries(known.map(({ name }) => [name, chosen[name]]));
}

/** @param {string} game @param {Field[]} fields @param {Inputs} changes */
export function rememberSwitches(game, fields, changes) {
  const changed = fields.filter((field) => field.ruling && field.name in changes);
  if (!changed.length) return;
  const chosen = Object.fromEntries(changed.map(({ name }) => [name, changes[name]]));
  const words = changed.map(
    ({ name, label, options }) =>
      `${label}: ${options?.find(({ value }) => value === changes[name])?.label}.`,
  );
  /** @param {TableRules} rules */
  const change = (rules) => ({ ...rules, values: { ...rules.values, ...chosen } });
  return changeTableRules(game, change, words.join(" "));
}

/** A ruling's switch, set where the ruling is read. */
class SwitchElement extends DrawnElement {
  arrive() {
    this.querySelector(":scope > p")?.remove();
    this.listen(document, "moonrise:table");
    this.onpointerdown = () => void loadDocuments();
  }

  template() {
    const game = this.dataset.game ?? "";
    /** @type {Field} */
    const field = JSON.parse(this.dataset.field ?? "");
    const values = { [field.name]: field.default ?? "", ...switchValues(game, [field]) };
    const shown = { ...field, label: "Your table’s reading", panel: undefined, ruling: undefined };
    /** @param {Inputs} changes */
    const change = (changes) => {
      rememberSwitches(game, [field], changes);
      this.draw();
    };
    return html`${fieldsIn({ id: this.uid, fields: [shown], values, change })}`;
  }
}
customElements.define("moonrise-switch", SwitchElement);

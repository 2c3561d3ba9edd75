// Lays a list of inputs out: the main ones, rows of lists, and closed panels.
import { html, noChange, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { toLists, toRows } from "../inputs/rows.js";
import { control } from "./controls.js";
import { closeButton, ruleLink, smallButton } from "./parts.js";
import { faultMessage } from "./status.js";

const SHORT_LABEL = 12;

/**
 * @typedef {object} Form
 * @property {string} id unique in the page
 * @property {Field[]} fields
 * @property {Inputs} values
 * @property {string} [invalid] the name of the input at fault
 * @property {Fault} [complaint] what to say beside that input
 * @property {(changes: Inputs) => void} change
 */

/** @param {Field} field @param {string} value */
const chosenOption = (field, value) => field.options?.find((option) => option.value === value);

/** @param {Form} form @param {Field} field @returns {boolean} */
function isShown(form, { name, when }) {
  if (!when || name === form.invalid) return true;
  const deciding = form.fields.find((field) => field.name === when[0]);
  if (!deciding || !isShown(form, deciding)) return false;
  return form.values[deciding.name].split(",").some((value) => when[1].includes(value));
}

/** @param {Form} form @param {Field} field */
function single(form, field) {
  const id = `${form.id}-${field.name}`;
  const value = form.values[field.name];
  const invalid = field.name === form.invalid;
  const hint = [field.hint, chosenOption(field, value)?.hint].filter(Boolean).join(" ");
  const ruling = field.ruling && ruleLink(field.ruling, "The ruling");
  const set = (/** @type {string} */ typed) => form.change({ [field.name]: typed });
  const short =
    field.control === "picker" && field.options?.every(({ label }) => label.length <= SHORT_LABEL);
  return html`<div
    class="mr-field"
    data-control=${field.control}
    ?data-half=${short || field.control === "number"}
  >
    ${
      field.control === "buttons"
        ? html`<span class="mr-label">${field.label}</span>`
        : html`<label class="mr-label" for=${id}>${field.label}</label>`
    }
    ${control({ field, id, label: field.label, value, invalid, set })}
    ${hint || ruling ? html`<small>${hint} ${ruling}</small>` : nothing}
    ${invalid ? faultMessage(form.complaint) : nothing}
  </div>`;
}

/**
 * Draw lists that belong together, with one row for each entry.
 * @param {Form} form @param {SeriesField[]} lists
 */
function rows(form, lists) {
  const [{ row: noun, fewest, most }] = lists;
  const grid = toRows(lists, form.values);
  const count = grid.length;
  const write = (/** @type {string[][]} */ next) => form.change(toLists(lists, next));
  const add = () => write([...grid, lists.map((list) => list.fresh)]);
  const remove = (/** @type {number} */ row) => write(grid.toSpliced(row, 1));

  /** @param {string[]} entries @param {number} row */
  const line = (entries, row) =>
    html`<div class="mr-rows__row">
      ${lists.map((list, column) =>
        control({
          field: { ...list.item, name: list.name },
          id: `${form.id}-${list.name}-${row}`,
          label: `${noun} ${row + 1}${lists.length > 1 ? ` ${list.item.label}` : ""}`,
          value: entries[column],
          invalid: list.name === form.invalid,
          // A comma typed into one box would move the rest into other people's rows.
          set: (value) => write(grid.with(row, entries.with(column, value.replace(/[,;]/g, "‚")))),
        }),
      )}
      ${count > fewest ? closeButton(`Remove ${noun.toLowerCase()} ${row + 1}`, () => remove(row)) : nothing}
    </div>`;

  const hint = lists
    .map((list) => list.hint)
    .filter(Boolean)
    .join(" ");
  return html`<div
    class="mr-rows"
    style="--columns:repeat(${lists.length}, minmax(0, 1fr))"
    ?data-removable=${count > fewest}
  >
    <div class="mr-rows__row" aria-hidden="true">
      ${lists.map((list) => html`<span class="mr-label">${list.label}</span>`)}
    </div>
    ${grid.map(line)}
    <div class="mr-rows__foot">
      ${count < most ? smallButton(`Add ${noun.toLowerCase()}`, add, "plus") : nothing}
      ${hint ? html`<small>${hint}</small>` : nothing}
    </div>
  </div>`;
}

/** @param {Form} form @param {string | undefined} panel */
export function fieldsIn(form, panel = undefined) {
  const shown = form.fields.filter((field) => field.panel === panel && isShown(form, field));
  if (!shown.length) return nothing;
  /** @param {Field} field */
  const key = (field) => ("row" in field ? `row:${field.row}` : field.name);
  return html`<div class="mr-fields">
    ${repeat(new Set(shown.map(key)), String, (name) => {
      const group = shown.filter((field) => key(field) === name);
      return "row" in group[0]
        ? rows(form, /** @type {SeriesField[]} */ (group))
        : single(form, group[0]);
    })}
  </div>`;
}

/**
 * Say in words which fields are set away from their defaults.
 * @param {Form} form @param {Field[]} fields
 */
export function describeChanges(form, fields) {
  return fields
    .filter((field) => isShown(form, field))
    .filter((field) => form.values[field.name] && form.values[field.name] !== field.default)
    .map((field) => {
      const value = form.values[field.name];
      if (field.control === "toggle" && value === "on") return field.label;
      return `${field.label}: ${chosenOption(field, value)?.label ?? value}`;
    })
    .join(" · ");
}

/** A closed panel still says what is set inside it. @param {Form} form */
export function panels(form) {
  const folded = form.fields.filter((field) => field.panel && isShown(form, field));
  if (!folded.length) return nothing;
  return html`<div class="mr-panels">
    ${repeat(new Set(folded.map((field) => field.panel)), String, (title) => {
      const inside = folded.filter((field) => field.panel === title);
      const changes = describeChanges(form, inside);
      // A panel opens to show a fault, and stays open while the fault is put right.
      const atFault = inside.some((field) => field.name === form.invalid);
      return html`<details
        class="mr-fold is-minor"
        ?data-changed=${changes}
        .open=${atFault || noChange}
      >
        <summary>${title} <small>${changes}</small></summary>
        ${fieldsIn(form, title)}
      </details>`;
    })}
  </div>`;
}

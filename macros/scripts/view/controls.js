// One control for each kind of input. Values are text, exactly as typed; Python reads them.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { dieShape } from "./die.js";

/**
 * @typedef {object} Binding
 * @property {Field} field
 * @property {string} id unique in the page
 * @property {string} label
 * @property {string} value
 * @property {boolean} invalid
 * @property {(value: string) => void} set
 */

/** @param {Event} event */
const target = (event) => /** @type {HTMLInputElement} */ (event.target);

/** @param {Binding} binding @param {boolean} [numeric] */
const textBox = ({ field, id, label, value, invalid, set }, numeric) =>
  html`<input
    id=${id}
    name=${field.name}
    type="text"
    autocomplete="off"
    aria-label=${label}
    inputmode=${numeric ? "numeric" : nothing}
    placeholder=${field.default || nothing}
    aria-invalid=${invalid}
    .value=${live(value)}
    @focus=${(/** @type {Event} */ event) => numeric && target(event).select()}
    @input=${(/** @type {Event} */ event) => set(target(event).value)}
  />`;

/** @param {Binding} binding */
function stepper(binding) {
  const { field, label, value, set } = binding;
  const { low = 0, high = Infinity } = field;
  /** @param {number} by */
  function step(by) {
    const shown = value.normalize("NFKC").trim() || field.default || "";
    if (!/\d/.test(shown)) return set(field.default || String(low));
    if (field.default === "" && parseFloat(shown) + by < low) return set("");
    // Each number moves, and what is around it stays, as in "50%" and "2/3".
    const whole = by > 0 ? Math.floor : Math.ceil;
    const moved = (/** @type {string} */ number) =>
      String(Math.max(low, Math.min(high, whole(Number(number.replace(",", "."))) + by)));
    // In a free box a comma separates numbers; elsewhere it is a decimal point.
    const numbers = field.free ? /(^-)?\d+(\.\d+)?/g : /(^-)?\d+([.,]\d+)?/g;
    set(shown.replace(/^−/, "-").replace(numbers, moved));
  }
  return html`<div class="mr-stepper" ?data-invalid=${binding.invalid}>
    <button type="button" aria-label="Lower ${label}" @click=${() => step(-1)}>−</button>
    ${textBox(binding, !field.free && low >= 0)}
    <button type="button" aria-label="Raise ${label}" @click=${() => step(1)}>+</button>
  </div>`;
}

/** @param {Binding} binding */
function picker({ field, id, label, value, invalid, set }) {
  const options = field.options ?? [];
  /** @param {FieldOption} option */
  const entry = (option) =>
    html`<option value=${option.value} .selected=${live(option.value === value)}>
      ${option.label}
    </option>`;
  /** @param {string | undefined} name */
  const group = (name) => options.filter((option) => option.group === name).map(entry);
  // A link may hold a value that is not on the list. It is shown, never swapped for another.
  const unlisted = !options.some((option) => option.value === value);
  const blank = field.default === "" && !options.some((option) => !option.value);
  return html`<select
    id=${id}
    name=${field.name}
    aria-label=${label}
    aria-invalid=${invalid}
    @change=${(/** @type {Event} */ event) => set(target(event).value)}
  >
    ${blank ? entry({ value: "", label: "None" }) : nothing}
    ${unlisted && (value || !blank) ? entry({ value, label: value || "Choose…" }) : nothing}
    ${[...new Set(options.map((option) => option.group))].map((name) =>
      name ? html`<optgroup label=${name}>${group(name)}</optgroup>` : group(name),
    )}
  </select>`;
}

/** @param {Binding} binding */
const buttons = ({ field, id, label, value, invalid, set }) =>
  html`<div
    class="mr-choices"
    role="radiogroup"
    aria-label=${label}
    aria-invalid=${invalid}
    data-field=${field.name}
  >
    ${field.options?.map(
      (option) =>
        html`<label class=${option.sides ? "has-die" : ""} ?data-chosen=${option.value === value}>
          <input
            type="radio"
            name=${id}
            value=${option.value}
            .checked=${live(option.value === value)}
            @change=${() => set(option.value)}
          />
          ${
            option.sides
              ? html`${dieShape({ sides: option.sides, colour: option.colour })}<span
                    class="mr-unseen"
                    >${option.label}</span
                  >`
              : html`<span data-colour=${option.colour ?? nothing}>${option.label}</span>`
          }
        </label>`,
    )}
  </div>`;

/** @param {Binding} binding */
const toggle = ({ field, id, label, value, invalid, set }) =>
  html`<input
    id=${id}
    name=${field.name}
    class="mr-toggle"
    type="checkbox"
    role="switch"
    aria-label=${label}
    aria-invalid=${invalid}
    .checked=${live(value === "on")}
    @change=${(/** @type {Event} */ event) => set(target(event).checked ? "on" : "off")}
  />`;

/** @param {Binding} binding */
export function control(binding) {
  const draw = { number: stepper, picker, buttons, toggle, text: textBox, series: textBox };
  return draw[binding.field.control](binding);
}

// Every form, a calculator's or a roller's, takes an input from the first of these that has it:
// what was typed on this screen, the link, the sheet, the table, and its usual value.
import { html, nothing } from "lit-html";
import { rememberSwitches, switchValues } from "../table/switches.js";
import { note, smallButton } from "../view/parts.js";

/**
 * Only these two layers are ever remembered. The rest are read afresh each time.
 * @typedef {{typed: Inputs, linked: Inputs}} Chosen
 * @typedef {{fields: Field[], belongs?: Inputs, replaces?: Inputs}} Declared
 */

/**
 * @param {string} game @param {Declared} form @param {Chosen} chosen
 * @param {Inputs} sheet @param {Inputs} [usual] stands in for the fields' own defaults
 * @returns {Inputs}
 */
export function resolveInputs(game, { fields, belongs = {} }, { typed, linked }, sheet, usual) {
  const chosen = { ...linked, ...typed };
  // What a sheet says of one goal or one die is not for another.
  const fitting = Object.entries(sheet).filter(([name]) => {
    const owner = belongs[name];
    return !(owner in sheet && owner in chosen) || chosen[owner] === sheet[owner];
  });
  const all = {
    ...usual,
    ...switchValues(game, fields),
    ...Object.fromEntries(fitting),
    ...chosen,
  };
  return Object.fromEntries(
    fields.map((field) => [field.name, all[field.name] ?? field.default ?? ""]),
  );
}

/**
 * Takes in a change by the reader's own hand. A reading is the table's, and so is stored there.
 * @param {string} game @param {Declared} form @param {Chosen} chosen @param {Inputs} changes
 */
export function takeChanges(game, { fields, belongs = {}, replaces = {} }, chosen, changes) {
  rememberSwitches(game, fields, changes);
  for (const { name, ruling } of fields) {
    if (replaces[name] in changes) delete chosen.typed[name];
    if (name in changes && !ruling) chosen.typed[name] = changes[name];
    if ([name, belongs[name], replaces[name]].some((each) => each in changes))
      delete chosen.linked[name];
  }
}

/**
 * Says so if a link reads a rule otherwise than the table has chosen, and offers the table's way.
 * @param {string} game @param {Field[]} fields @param {Inputs} values
 * @param {(changes: Inputs) => void} change
 */
export function readingsNotice(game, fields, values, change) {
  const ours = Object.entries(switchValues(game, fields));
  const differing = ours.filter(([name, value]) => values[name] !== value);
  if (!differing.length) return nothing;
  const useOurs = smallButton("Use mine", () => change(Object.fromEntries(differing)));
  return note(html`This link reads a rule differently from your table. ${useOurs}`, "switch");
}

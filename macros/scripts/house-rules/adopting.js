// Makes some changed numbers the table's house rules, and takes that back.
import { nothing } from "lit-html";
import { announce } from "../page/announce.js";
import { thisTab } from "../storage/remembered.js";
import { storeTableRules, tableRules } from "../table/table-rules.js";
import { smallButton } from "../view/parts.js";
import { areSame, hasAny, houseRules } from "./changed-numbers.js";

/** @param {string} game */
const undoKey = (game) => `house-rules-undo:${game}`;

/** @param {string} game @param {Inputs} numbers */
function store(game, numbers) {
  storeTableRules(game, { ...tableRules(game), numbers });
  announce(hasAny(numbers) ? "House rules are on" : "House rules are off");
}

/** @param {string} game @param {Inputs} numbers */
export function adopt(game, numbers) {
  if (areSame(numbers, houseRules(game))) return;
  thisTab.set(undoKey(game), [houseRules(game), numbers]);
  store(game, numbers);
}

/** Offered until the house rules change in some other way. @param {string} game */
export function undoButton(game) {
  const [before, after] = thisTab.get(undoKey(game), /** @type {Inputs[]} */ ([]));
  if (!after || !areSame(after, houseRules(game))) return nothing;
  // It is itself a change, so a second tap takes it back.
  return smallButton("Undo house rules", () => adopt(game, before));
}

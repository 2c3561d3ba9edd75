// Makes some changed numbers the table's house rules, and takes that back.
import { html, nothing } from "lit-html";
import { announce, toast } from "../page/announce.js";
import { faultOf, python } from "../python/client.js";
import { store } from "../storage/store.js";
import { reversalOf } from "../storage/undo.js";
import { changeTableRules, tableInUse } from "../table/in-use.js";
import { smallButton } from "../view/parts.js";
import { faultMessage } from "../view/status.js";
import { hasAny } from "./changed-numbers.js";
import { FollowsHouseRules } from "./notes.js";

const PAGE = "house rules";

/** @param {string} game @param {Inputs} numbers */
export async function adopt(game, numbers) {
  const words = hasAny(numbers) ? "House rules were changed." : "House rules were turned off.";
  await changeTableRules(game, (rules) => ({ ...rules, numbers }), words, PAGE);
  if (!store.warning) announce(hasAny(numbers) ? "House rules are on" : "House rules are off");
}

/** The button is offered until the table's rules change in some other way. @param {string} game */
export function undoButton(game) {
  const buttons = /** @type {Way[]} */ (["undo", "redo"]).map((way) => {
    const reversal = reversalOf(tableInUse(game), way);
    const run = () => reversal?.run().catch((error) => toast(faultOf(error).message));
    const label = `${way === "undo" ? "Undo" : "Redo"} house rules`;
    return reversal?.page === PAGE ? smallButton(label, run, "undo") : nothing;
  });
  return html`${buttons}${faultMessage(store.warning ? { message: store.warning } : null)}`;
}

/** A page on which house rules are made or turned off. Its Undo needs the store. */
export class HouseRulesPage extends FollowsHouseRules {
  /** @type {HouseRulesSpec} */
  spec = JSON.parse(this.dataset.spec ?? "");

  arrive() {
    super.arrive();
    this.listen(store, "change");
    store.ready();
    this.listen(python, "change");
  }
}

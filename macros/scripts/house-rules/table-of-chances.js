// Asks Python for a table's chances under house rules, and says so when it cannot answer.
import { nothing, render } from "lit-html";
import { faultOf, python } from "../python/client.js";
import { faultMessage, pythonStatus } from "../view/status.js";

/**
 * @param {object} args @param {HTMLElement} place where any trouble is shown
 * @param {AbortSignal} signal @returns {Promise<TableOfChances | undefined>}
 */
export async function tableOfChances(args, place, signal) {
  if (signal.aborted) return;
  const say = () => render(python.status === "failed" ? pythonStatus(true) : nothing, place);
  python.addEventListener("change", say, { signal });
  signal.addEventListener("abort", () => render(nothing, place));
  say();
  try {
    return await python.call("house_rules.table_of_chances", args, { signal });
  } catch (error) {
    render(faultMessage(faultOf(error)), place);
  }
}

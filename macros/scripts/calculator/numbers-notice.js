// The notice says, once, when a calculator is not under the published numbers or not under the table's.
import { html, nothing } from "lit-html";
import { asInputs, hasAny, houseRules } from "../house-rules/changed-numbers.js";
import { siteUrl } from "../page/site.js";
import { smallButton } from "../view/parts.js";

/**
 * @param {import("./input-sources.js").InputSources} asked
 * @param {(changed_numbers?: Inputs) => void} use with nothing, it follows the table
 */
export function numbersNotice({ spec, changed_numbers, resolved, isAsAtTable }, use) {
  const [any, ours] = [hasAny(changed_numbers), hasAny(houseRules(spec.game))];
  if (!spec.what_if || !(any || ours)) return nothing;
  const whose = isAsAtTable ? "Your table’s house rules, not" : "Changed numbers, not";
  const link = siteUrl(spec.what_if, asInputs(changed_numbers));
  const said = any
    ? html`<a href=${link}>${whose} the published game.</a> ${resolved?.phrases.join("; ")}`
    : "This is the published game, without your table’s house rules.";
  return html`<p class="mr-note" data-tone="warning" data-numbers>
    ${any || !isAsAtTable ? said : nothing} ${resolved?.failures.join(" ")}
    ${any ? smallButton("See as published", () => use({})) : nothing}
    ${ours && !isAsAtTable ? smallButton("Use our house rules", () => use()) : nothing}
  </p>`;
}

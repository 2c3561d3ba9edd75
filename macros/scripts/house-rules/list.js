// <moonrise-house-rules>: a table's house rules on one page, to print or send.
import { html, nothing } from "lit-html";
import { copy } from "../page/announce.js";
import { siteUrl } from "../page/site.js";
import { linkButton, ruleLink, smallButton } from "../view/parts.js";
import { pythonStatus } from "../view/status.js";
import { adopt, HouseRulesPage, undoButton } from "./adopting.js";
import { storedReview } from "./notes.js";
import { asInputs, hasAny, houseRules } from "./changed-numbers.js";

export class HouseRuleList extends HouseRulesPage {
  /** @param {Review} review */
  #list({ changed_numbers, phrases, failures, notes }) {
    const { game, title, page, table } = this.spec;
    const link = siteUrl(page, asInputs(changed_numbers));
    const text = [`House rules for ${title}`, ...phrases, link].join("\n");
    return html`${failures.map((text) => html`<p class="mr-fault">${text}</p>`)}
      <ul>
        ${phrases.map((phrase) => html`<li>${phrase}</li>`)}
      </ul>
      <p class="mr-actions">
        ${table ? linkButton("Send from Our table", siteUrl(table)) : nothing}
        ${smallButton("Copy as text", () => copy(text, "House rules"))}
        ${smallButton("Print", () => print())} ${linkButton("Change them", link, "is-quiet")}
        ${smallButton("Turn them off", () => adopt(game, {}))} ${undoButton(game)}
      </p>
      ${Object.entries(notes).map(
        ([id, [rule, note]]) => html`<p><b>${ruleLink(id, rule)}:</b> ${note}</p>`,
      )}`;
  }

  template() {
    const { game, page } = this.spec;
    const [any, review] = [hasAny(houseRules(game)), storedReview(game)];
    this.dataset.state = any && !review ? "loading" : "ready";
    if (any) return review ? this.#list(review) : pythonStatus(true);
    return html`<p>Your table has no house rules, and plays the game as published.</p>
      <p class="mr-actions">
        ${linkButton("Change a number", siteUrl(page))} ${undoButton(game)}
      </p>`;
  }
}
